"""The table as a page. One screen holds the turn, and the rest is in sheets, one tap away."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.games.registry import spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Audience, Role, SharedScreen, Teacher, Turn
from huntkit.kernel.session.session import Session
from huntkit.widgets.pages.table.answer import answer
from huntkit.widgets.pages.table.choices import Choices, choices
from huntkit.widgets.pages.table.curtain import secrets
from huntkit.widgets.pages.table.interaction import TWO_COLUMNS_FROM, Interaction
from huntkit.widgets.pages.table.reviewing import Reviewing
from huntkit.widgets.pages.table.share import Share
from huntkit.widgets.pages.table.sheets import Sheet, Sheets, sheet_of
from huntkit.widgets.pages.table.stepper import stepper
from huntkit.widgets.pages.table.story import story
from huntkit.widgets.pages.table.toolbar import branch_name, settings, viewer_switch, what_ifs
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.address import Address
from huntkit.widgets.toolkit.html import Child, div, join, span
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.table import STYLES, prompt

LAYOUT = Path(__file__).with_name("layout.css")
FULL_BOARD_FROM = 1000
_PROJECTED_CHART_FROM = 1600
_BAR_CLASSES = {"several": 3, "many": 7, "overflowing": 9}
"""From so many moves on."""
_STORY_LINES = 12
_ANNOUNCED = 8


class Guidance(NamedTuple):
    """What a lesson adds to its table."""

    words: Child = None
    buttons: Child = None
    heading: str = ""
    """If there is one, it takes the place of the prompt, and `buttons` that of the moves."""
    later: Child = None
    """Words that go after the news."""
    moment: str = ""
    """When this changes, the words are shown from their top again."""
    tools: Child = None
    """Buttons beside those of the sheets."""


class TablePage(Page):
    """One role's page on a session, which it joins until it is closed.

    `tabs` makes its further sheets. `menu` adds buttons to its menu, and `tools` adds some that
    stay in sight where there is room. With `practice`, a finished game can be reviewed, and that
    makes the tables on which a move is tried again.
    """

    def __init__(
        self,
        session: Session,
        role: Role,
        *,
        step: int | None = None,
        tabs: Callable[[], Sequence[Panel]] = tuple,
        coach: Panel | None = None,
        menu: Callable[[Ui], Child] = lambda ui: None,
        tools: Callable[[Ui], Child] = lambda ui: None,
        with_controls: bool = True,
        practice: "Callable[[Session, Role], TablePage] | None" = None,
    ) -> None:
        session.join(role, step)
        self.session, self.role = session, role
        self.interaction = Interaction(spec_of(session.match), session, role)
        self._make_tabs, self._coach, self._menu, self._tools = tabs, coach, menu, tools
        self._with_controls = with_controls
        self._share = Share(self.interaction)
        self._reviewing = practice and Reviewing(self.interaction, partial(self._lend, practice))
        self._in_the_open = Sheets(tabs())
        self._behind_the_curtain: dict[int, Sheets] = {}
        self._visit: int | None = None
        self._announced: tuple[int, object, object] | None = None

    def close(self) -> None:
        self.session.leave(self.role)
        if self._reviewing:
            self._reviewing.close()

    def _lend(
        self, practice: "Callable[[Session, Role], TablePage]", session: Session, role: Role
    ) -> Page:
        """A practice table makes its downloads as this one does."""
        table = practice(session, role)
        table.interaction.deliver = self.interaction.deliver
        return table

    def address(self) -> Address:
        return self._reviewing.address() if self._reviewing else ()

    def visit(self, address: Address, ui: Ui) -> None:
        if self._reviewing:
            self._reviewing.visit(address, ui)
        else:
            super().visit(address, ui)

    def still(self) -> str:
        return picture.as_image(self.interaction.renderer, self.interaction.match.view())

    @property
    def tabs(self) -> Sheets:
        """Each look behind the curtain starts afresh, and leaves no trace on the open table."""
        if not self.interaction.is_behind_a_curtain:
            self._behind_the_curtain.clear()
            return self._in_the_open
        look = self.interaction.curtain_moves
        if look not in self._behind_the_curtain:
            self._behind_the_curtain = {look: Sheets(self._make_tabs())}
        return self._behind_the_curtain[look]

    def render(self, ui: Ui, guidance: Guidance | None = None) -> Markup:
        if self._reviewing and (review := self._reviewing.render(ui)):
            return review
        self._keep_up(ui)
        table, role, sheets = self.interaction, self.role, self.tabs
        view, turn = table.view(), self.session.turn(role)
        clicks = table.clicks(view, turn, table.chosen) if turn else None
        scene, is_narrow = self._scene(view, turn), ui.width < TWO_COLUMNS_FROM
        self._announce(ui, view)
        sheets.usual = self._usual_sheet(turn, ui.width)

        if guidance and guidance.heading:
            offered = Choices()
        elif view.over:
            review_button = self._reviewing.button(ui) if self._reviewing else None
            offered = Choices([review_button, self._menu(ui)] if self._with_controls else None)
        else:
            offered = choices(ui, table, view, turn, clicks)
        lights, compact = clicks.lights() if clicks else {}, ui.width < FULL_BOARD_FROM
        board = picture.board(table.renderer, view, lights, compact=compact)
        own = self._own(ui, scene)
        fixed = self._fixed_sheets(ui, view, is_narrow=is_narrow)
        bar = [sheet for sheet, _ in own] + [sheet_of(panel) for panel in sheets.panels]
        bar += [sheet for sheet, _ in fixed]
        shown = [(sheet, body) for sheet, body in own if sheet.id == sheets.open] + fixed
        leftovers = [body for sheet, body in own if sheet.id != sheets.open]
        if not isinstance(role, SharedScreen) and self._has_begun():
            leftovers.reverse()  # The coach has news, and the player knows their character by now.
        guidance, steps = guidance or Guidance(), self._steps(ui, is_narrow=is_narrow)
        classes = {
            "hk-table": True,
            "teacher": isinstance(role, Teacher),
            "audience": isinstance(role, Audience),
            "narrow": is_narrow,
            "wide": not is_narrow,
            "timeless": steps is None,
            "with-strip": any(sheet.is_a_strip and sheet.id == sheets.open for sheet in bar),
        }
        return div(
            " ".join(name for name, holds in classes.items() if holds),
            self._head(ui, view, turn, guidance.heading),
            ui.spots("board", table.click, board, cls="hk-board", answers=table.asked),
            self._side(view, guidance, offered.aside, leftovers),
            _bar_of_moves(join(offered.buttons, guidance.buttons)),
            steps,
            div(
                "hk-tabs",
                guidance.tools,
                (sheets.button(ui, sheet) for sheet in bar),
                role="group",
                aria_label=tr("More about the game"),
            ),
            div(
                "hk-sheets",
                (sheets.frame(ui, *sheet) for sheet in shown),
                sheets.open_panel(ui, scene),
            ),
            answer(ui, table, view),
        )

    def _keep_up(self, ui: Ui) -> None:
        table = self.interaction
        if self._visit != ui.visit and table.is_behind_a_curtain:
            self.session.drop_curtain(self.role)
        self._visit = ui.visit
        table.catch_up()
        ui.style(STYLES)
        ui.style(LAYOUT)
        ui.stylesheets += table.renderer.stylesheets
        ui.bar.pop("ask", None)
        ui.fills = "projector" if isinstance(self.role, Audience) else "screen"
        ui.watch(self.session)
        ui.scope += f" curtain {table.curtain_moves}"
        ui.is_private |= table.is_behind_a_curtain
        if self.session.runs_by_itself(self.role):
            ui.after(table.pace, table.tick)

    def _scene(self, view: View[Any], turn: Turn | None) -> Scene:
        table, session, role = self.interaction, self.session, self.role
        match, seat = table.match, turn.decision.seat if turn and turn.private else None

        def branches() -> list[tuple[str, int, View[Any]]]:
            return [(branch_name(i), fork, end) for i, fork, end in session.other_branches(role)]

        mover_view = None
        if seat is not None:
            mover_view = view if seat == view.seat else match.view(view.players[seat])
        return Scene(
            spec=table.spec,
            view=view,
            key=repr((table.cursor.jumps, view.step, view.viewer, table.curtain_moves)),
            mover_view=mover_view,
            moves=[] if seat is None else match.legal_moves(seat),
            play=lambda move: table.attempt(match.read(move)),
            branches=branches,
            rig=partial(session.alter, role) if view.viewer is EVERYTHING else None,
        )

    def _has_begun(self) -> bool:
        return any(seat in self.role.seats for seat, _ in self.interaction.match.lines)

    def _usual_sheet(self, turn: Turn | None, width: int) -> str | None:
        if width < TWO_COLUMNS_FROM:
            return "you" if self.interaction.is_behind_a_curtain and turn is None else None
        has_room = isinstance(self.role, Audience) and width >= _PROJECTED_CHART_FROM
        is_shown = has_room or isinstance(self.role, Teacher)
        return self.tabs.panels[0].id if is_shown and self.tabs.panels else None

    def _head(self, ui: Ui, view: View[Any], turn: Turn | None, heading: str) -> Markup:
        switch = viewer_switch(ui, self.role, view) if isinstance(self.role, Teacher) else None
        looks = _switches(ui) if isinstance(self.role, Audience) else None
        return div(
            "hk-head",
            prompt(view, asking=turn is not None and not heading, words=heading),
            switch,
            looks,
        )

    def _side(self, view: View[Any], guidance: Guidance, aside: Child, leftovers: Child) -> Markup:
        """What must be read to go on, then the news, and then whatever else there is room for."""
        renderer, news = self.interaction.renderer, self.session.news(self.role)
        now = renderer.ending(view) if view.over else renderer.spotlight(view)
        pressing = [guidance.words, aside, div("hk-stack hk-now", now) if now else None]
        label = tr("What has just happened")
        return div(
            "hk-side long" if view.over or guidance.words else "hk-side",
            div("hk-stack hk-pressing", pressing, tabindex=0),
            div("hk-news", renderer.recap(view, news), tabindex=0, role="group", aria_label=label),
            div("hk-stack hk-own", guidance.later, leftovers, tabindex=0),
            data_key=f"{guidance.moment} {self.interaction.warned}",
        )

    def _own(self, ui: Ui, scene: Scene) -> list[tuple[Sheet, Child]]:
        """The sheets that also show beside the board, as far as there is room."""
        table, view = self.interaction, scene.view
        own: list[tuple[Sheet, Child]] = []
        if isinstance(self.role, SharedScreen):
            sheet = Sheet("you", tr("Secrets"), "eye")
            own.append((sheet, [table.renderer.hand(view), secrets(ui, table, view)]))
        elif view.seat is not None:
            title = tr("You") if self.role.seats else view.players[view.seat]
            own.append((Sheet("you", title, "person"), table.renderer.hand(view)))
        if self._coach and (coaching := self._coach.render(ui, scene)):
            own.append((sheet_of(self._coach), coaching))
        return own

    def _fixed_sheets(
        self, ui: Ui, view: View[Any], *, is_narrow: bool
    ) -> list[tuple[Sheet, Child]]:
        """The story and the menu. On a phone they also hold what a laptop keeps in sight.

        A host writes every seat's page after every move, so it leaves a closed one empty.
        """
        is_tucked_away, shown = self._with_controls and is_narrow, self.tabs.open
        so_far = Sheet("story", tr("The story so far"), "book", tr("Story"))
        fills = {so_far: partial(self._story, ui, view)}
        if self._with_controls:
            self._share.is_open &= shown == "menu"
            menu = Sheet("menu", tr("Menu"), "menu")
            fills[menu] = partial(self._whole_menu, ui, view, _switches(ui))
        return [
            (sheet, None if self.session.is_hosted and sheet.id != shown else fill(is_tucked_away))
            for sheet, fill in fills.items()
        ]

    def _whole_menu(
        self, ui: Ui, view: View[Any], switches: list[Markup], is_tucked_away: bool
    ) -> Child:
        table, teaching = self.interaction, isinstance(self.role, Teacher)
        buttons = None if view.over else self._menu(ui)
        tools = [self._tools(ui), what_ifs(ui, table)] if is_tucked_away and teaching else None
        label = span("hk-soft", tr("Colours and language"))
        looks = div("hk-row", label, switches) if switches else None
        return [settings(ui, table, self._share, buttons), div("hk-row", tools), looks]

    def _steps(self, ui: Ui, *, is_narrow: bool) -> Markup | None:
        table = self.interaction
        if not self._with_controls or (is_narrow and not isinstance(self.role, Teacher)):
            return None
        more = None if is_narrow else div("hk-row", self._tools(ui), what_ifs(ui, table))
        return div("hk-time", stepper(ui, table), more)

    def _story(self, ui: Ui, view: View[Any], is_tucked_away: bool) -> Child:
        table, sheets, steps = self.interaction, self.tabs, None
        if is_tucked_away and not isinstance(self.role, Teacher):
            steps = [stepper(ui, table), what_ifs(ui, table)]
        news = self.session.news(self.role) if sheets.open == "story" else ()
        lines = max(_STORY_LINES, len(news))
        events = view.log if sheets.whole_story else view.log[-lines:]
        toggle = None
        if len(view.log) > lines:
            switch = partial(setattr, sheets, "whole_story", not sheets.whole_story)
            label = tr("Show less") if sheets.whole_story else tr("Show all")
            toggle = ui.button(label, switch, id="whole story", cls="quiet")
        return [steps, ui.spots("story", table.click, story(events), toggle)]

    def _announce(self, ui: Ui, view: View[Any]) -> None:
        before, self._announced = self._announced, (view.step, view.viewer, self.session.match)
        if before is not None and before != self._announced:
            news = [event.text for event in view.log[-_ANNOUNCED:] if event.step > before[0]]
            ui.announce(" ".join([*news, view.prompt]))


def _bar_of_moves(buttons: Markup) -> Markup:
    """The more buttons there are, the smaller the stylesheet makes them."""
    count = buttons.count("<button")
    cls = " ".join(["hk-moves", *(name for name, least in _BAR_CLASSES.items() if count >= least)])
    return div(cls, buttons, role="group", aria_label=tr("Moves"))


def _switches(ui: Ui) -> list[Markup]:
    """The shell's switches for colours and language, which a table places itself."""
    return [ui.bar.pop(id_) for id_ in ("theme", "language") if id_ in ui.bar]
