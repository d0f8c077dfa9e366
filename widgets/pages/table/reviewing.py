"""The way from a finished game's table to its review, and from there to a table of one's own."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from markupsafe import Markup

from huntkit.kernel.analysis.review import Review
from huntkit.kernel.analysis.sample import sample
from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.match import Match
from huntkit.kernel.games.registry import spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Audience, Role, Seat
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.widgets.pages.review.page import Retry, ReviewPage
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.toolkit.address import Address, UnknownAddress
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.page import Page, Ui

NewTable: TypeAlias = Callable[[Session, Role], Page]

_REVIEW = "review"


def another_try(
    match: Match, seat: int, seating: Seating, new_table: NewTable, step: int, *, true: bool = True
) -> Retry:
    """A copy of the game for one player among bots. Unless it is `true`, it holds only what that
    player had seen by then."""
    spec, position = spec_of(match), match.at(step)
    remark = tr("This is a copy. The game that you played stays as it is.")
    if not true:
        position = sample(position.view(match.setup.players[seat]), spec.determinize, fresh_seed())
        remark = tr("This is your own copy. What you could not see is dealt anew.")
    own = Seating([seat])
    own.assign(seating.bots, spec, len(match.setup.players))
    return Retry(new_table(Session.of(position, own), Seat(seat)), remark)


class Reviewing:
    """Reviews last only while the game stands at its end, since a teacher may take it up again."""

    def __init__(self, table: Interaction, new_table: NewTable) -> None:
        self._table, self._new_table = table, new_table
        self._ended: tuple[Match, int] | None = None
        self._pages: dict[int, ReviewPage] = {}
        self._shown: int | None = None

    def close(self) -> None:
        for page in self._pages.values():
            page.close()
        self._pages, self._shown = {}, None

    def address(self) -> Address:
        if self._shown is None:
            return ()
        return (_REVIEW, str(self._shown + 1), *self._pages[self._shown].address())

    def visit(self, address: Address, ui: Ui) -> None:
        self._keep_up()
        self._shown = None
        if address:
            seats: dict[Address, int] = {(_REVIEW, str(seat + 1)): seat for seat in self._seats()}
            if (seat := seats.get(address[:2])) is None:
                raise UnknownAddress
            self._show(seat)
            self._pages[seat].visit(address[2:], ui)

    def _keep_up(self) -> None:
        match = self._table.session.match
        if self._ended != (ended := (match, len(match.lines))):
            self._ended = ended
            self.close()

    def _seats(self) -> tuple[int, ...]:
        """Those whose games this table may review."""
        table = self._table
        session, role, match = table.session, table.role, table.session.match
        session.cursor_of(role)
        if (
            match.step is not None
            or isinstance(role, Audience)
            or not table.spec.has("determinize")
        ):
            return ()
        everyone = tuple(range(len(match.setup.players)))
        return role.seats or (everyone if session.may_save(role) else ())

    def button(self, ui: Ui) -> Child:
        if not (seats := self._seats()):
            return None
        seen, people = self._table.view().seat, self._table.session.seating.people
        seat = next(seat for seat in (seen, *sorted(people), *seats) if seat in seats)
        show = partial(self.visit, (_REVIEW, str(seat + 1)), ui)
        return ui.button(tr("Review the game"), show, id="review", emblem="chart", cls="primary")

    def render(self, ui: Ui) -> Markup | None:
        """The review, while it is open."""
        self._keep_up()
        if self._shown is None:
            return None
        match = self._table.session.match
        ui.watch(self._table.session)
        names = {seat: match.setup.players[seat] for seat in self._seats()}
        whose = names.keys() - {self._shown} and ui.select(
            tr("Player"), names, self._shown, self._show, id="review:player", cls="unlabelled"
        )
        leave = partial(setattr, self, "_shown", None)
        ui.bar["home"] = ui.button(
            tr("Table"), leave, id="review:close", emblem="back", cls="quiet"
        )
        return self._pages[self._shown].render(ui, whose or None)

    def _show(self, seat: int) -> None:
        table = self._table
        session, spec, match = table.session, table.spec, table.session.match.copy()
        session.drop_curtain(table.role)
        if seat not in self._pages:
            bots = dict.fromkeys(range(len(match.setup.players)), spec.bots[spec.usual_bot])
            # On a server the copy's bots think under the class's lock, so they are the quick ones.
            seating = Seating() if session.is_hosted else session.seating
            true = session.may_save(table.role)
            again = partial(another_try, match, seat, seating, self._new_table, true=true)
            self._pages[seat] = ReviewPage(Review(match, seat, spec, bots), again, table.new_job)
        self._shown = seat
