"""The review as a page: the chance to win, the moments that mattered, and another try at each."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from huntkit.kernel.analysis.review import Point, Review, mistakes, swings
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import current_language, signed, tr, tr_plural
from huntkit.kernel.teaching.coach import reason_for
from huntkit.widgets.charts.review import chances_chart
from huntkit.widgets.pages.review.moments import Choice, Luck, Moment, choices, that_mattered
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.address import Address
from huntkit.widgets.toolkit.html import Child, div, span, spoken, tag
from huntkit.widgets.toolkit.job import Job
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.table import STYLES as TABLE_STYLES

STYLES = Path(__file__).with_name("review.css")
_SIDE_BY_SIDE_FROM = 900
_REDRAWINGS, _POINTS_A_DRAWING = 25, 5
_AGAIN = "again"

NewJob: TypeAlias = Callable[[Iterable[None]], Job[None]]


class Retry(NamedTuple):
    page: Page
    remark: str


class ReviewPage(Page):
    """`try_again` gives a table of the player's own, at the step before one of their moves."""

    def __init__(
        self, review: Review, try_again: Callable[[int], Retry], new_job: NewJob = Job
    ) -> None:
        self.review = review
        self.job = new_job(review.work())
        if review.is_stopped:
            self.job.stop()
        self._spec = find_game(review.last_view.game)
        self._renderer = renderer_of(self._spec)
        self._try_again = try_again
        self._retry: Retry | None = None
        self._open: str | None = None
        self._lists_all = False
        self._reasons: dict[object, str] = {}
        self._turns = self._turns_rendered = 0

    def subject(self) -> Setup:
        return self.review.last_view.setup

    def still(self) -> str:
        return picture.as_image(self._renderer, self.review.public_view)

    def close(self) -> None:
        retry, self._retry = self._retry, None
        if retry:
            retry.page.close()

    def address(self) -> Address:
        place = [self._open, self._retry and _AGAIN]
        return tuple(part for part in place if part)

    def visit(self, address: Address, ui: Ui) -> None:
        """Another try is not kept, so its address leads to its moment."""
        if address != self.address():
            self.close()
            self._show(address[0] if address else None)

    def render(self, ui: Ui, head: Child = None) -> Markup:
        """`head` goes beside the title."""
        ui.stylesheets += [TABLE_STYLES, *self._renderer.stylesheets, STYLES]
        ui.scope += f" review {self.review.player} {self._turns}"
        if self._retry:
            ui.bar.pop("home", None)
            return self._another_try(ui, self._retry)
        self.review.is_stopped = not (self.job.running or self.job.finished)
        points, is_wide = self.review.points(), ui.width >= _SIDE_BY_SIDE_FROM
        moments = that_mattered(points)
        opened = self._opened(points, moments if is_wide and not self.job.running else ())
        if opened and not is_wide:
            self.job.keep_going(ui)
            back = partial(self._show, None)
            ui.bar["home"] = ui.button(
                tr("Review"), back, id="review:back", emblem="back", cls="quiet"
            )
            body = [self._moment(ui, opened), self._next(ui, opened, moments)]
        else:
            overview = self._overview(ui, points, moments, opened)
            columns = div("hk-review-columns", overview, opened and self._moment(ui, opened))
            body = [div("hk-row spread", tag("h2", tr("Review")), head), columns]
        return div("hk-stack hk-review", self._to_the_top(), body)

    def _to_the_top(self) -> Markup:
        """The browser scrolls to a notice that is new."""
        has_turned, self._turns_rendered = self._turns != self._turns_rendered, self._turns
        return span("hk-unseen", " " * (self._turns % 2), data_notice=has_turned)

    def _opened(self, points: Sequence[Point], by_default: Sequence[Moment]) -> Moment | None:
        every: list[Moment] = [*choices(points), *map(Luck, swings(points))]
        worst = max(by_default, key=lambda m: isinstance(m, Choice) + m.point.cost, default=None)
        return next((moment for moment in every if moment.id == self._open), worst)

    def _show(self, id_: str | None, *, turns: bool = True) -> None:
        self._open = id_
        self._turns += turns

    # The whole game

    def _overview(
        self, ui: Ui, points: Sequence[Point], moments: Sequence[Moment], opened: Moment | None
    ) -> Markup:
        review, every = self.review, choices(points)
        key = f"review {review.player} {int(review.progress * _REDRAWINGS)} {self.job.running}"
        make = partial(chances_chart, review.last_view, points)
        news = f"{len(points) // _POINTS_A_DRAWING} {len(mistakes(points))}"
        ui.chart(f"{key} {news}", make, viewer=review.player)
        toggle = partial(setattr, self, "_lists_all", not self._lists_all)
        label = tr("All your choices ({count})", count=len(every))
        return div(
            "hk-stack",
            div("hk-offer", self._progress(ui)),
            tag("p", self._summary(ui, points), cls="hk-review-summary"),
            ui.chart_slot(),
            tag("h3", tr("The moments that mattered"), hidden=not moments),
            self._list(ui, "moment", moments, opened),
            ui.button(label, toggle if every else None, id="review:all", pressed=self._lists_all),
            self._list(ui, "choice", every if self._lists_all else (), opened),
            tag("p", _method(), cls="hk-soft"),
        )

    def _progress(self, ui: Ui) -> Child:
        job, done = self.job, self.review.progress
        bar = job.render(ui, tr("Trying other moves"), id="review", share=done)
        if bar or job.finished or done == 1:
            return bar
        go_on = ui.button(tr("Go on"), job.resume, id="review:go-on", emblem="play")
        return div("hk-row spread", span("hk-soft", tr("Stopped at {done:.0%}.", done=done)), go_on)

    def _summary(self, ui: Ui, points: Sequence[Point]) -> str:
        found, is_whole = mistakes(points), self.review.progress == 1
        if found:
            words = tr_plural(
                "{count} sure mistake cost you {cost:.0f} percentage points.",
                "{count} sure mistakes cost you {cost:.0f} percentage points in all.",
                len(found),
                cost=100 * (cost := sum(point.cost for point in found)),
            )
            if cost > 1:
                words += " " + tr("That is over 100 because your chance recovered in between.")
        elif is_whole:
            words = tr("None of your moves was surely a mistake.")
        else:
            words = tr("No sure mistake has been found so far.")
        if is_whole and (steps := swings(points)):
            luck = tr(
                "You began with a chance of {start:.0%}. Luck, the others' moves and choices too "
                "small to judge changed it by {luck} points.",
                start=points[0].before.value,
                luck=signed(round(100 * sum(swing.luck for swing in steps))),
            )
            words = f"{words} {luck}"
        if not self.job.running and self._open is None:
            ui.announce(words)
        return words

    def _list(self, ui: Ui, name: str, moments: Sequence[Moment], opened: Moment | None) -> Markup:
        def item(moment: Moment) -> Markup:
            line = moment.line(self._renderer)
            show = partial(self._show, moment.id, turns=ui.width < _SIDE_BY_SIDE_FROM)
            is_open = opened is not None and opened.id == moment.id
            id_ = f"{name}:{moment.id}"
            button = ui.button(spoken(line), show, id=id_, content=line, pressed=is_open)
            return tag("li", button, data_key=id_)

        return tag("ul", map(item, moments), cls="hk-moments", hidden=not moments)

    # One moment

    def _next(self, ui: Ui, opened: Moment, moments: Sequence[Moment]) -> Markup:
        def place(moment: Moment) -> tuple[int, bool]:
            return moment.point.step, isinstance(moment, Choice)

        later = next((moment for moment in moments if place(moment) > place(opened)), None)
        go_on = partial(self._show, later.id) if later else None
        return ui.button(tr("Next moment"), go_on, id="review:next", emblem="next")

    def _moment(self, ui: Ui, moment: Moment) -> Markup:
        renderer, point = self._renderer, moment.point
        if isinstance(moment, Choice):
            again = partial(self._begin_again, moment)
            label = tr("Try it again from here")
            story = [
                moment.story(renderer, self._reason(point)),
                ui.button(label, again, id="review:again", emblem="undo", cls="primary"),
            ]
        else:
            story = [moment.story(renderer)]
        return tag(
            "section",
            tag("h3", moment.line(renderer)),
            story,
            moment.board(renderer, compact=ui.width < _SIDE_BY_SIDE_FROM),
            cls="hk-stack hk-opened",
            data_key=moment.id,
        )

    def _reason(self, point: Point) -> str:
        key = point.step, point.judgement.best, current_language().code
        if key not in self._reasons:
            adviser = self._spec.adviser if self._spec.has("adviser") else None
            self._reasons[key] = reason_for(point, adviser)
        return self._reasons[key]

    # Trying again

    def _begin_again(self, moment: Choice) -> None:
        self._retry = self._try_again(moment.point.step)
        self._show(moment.id)

    def _end_the_try(self) -> None:
        self.close()
        self._turns += 1

    def _another_try(self, ui: Ui, retry: Retry) -> Markup:
        back = ui.button(
            tr("Review"), self._end_the_try, id="review:return", emblem="back", cls="quiet"
        )
        strip = div("hk-retry", back, span("hk-soft", retry.remark))
        return div("hk-stack", strip, retry.page.render(ui))


def _method() -> str:
    return tr(
        "Each move is judged by what you could know at the time. Bots play the game on after it, "
        "and after the other moves, many times over. Against people the chances may differ."
    )
