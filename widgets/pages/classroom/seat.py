"""A room's table on a pupil's phone: from their seat, or as the public sees it."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.classroom.session import PupilsSeat
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.session import NotAllowed
from huntkit.widgets.exports.game import export
from huntkit.widgets.pages.classroom.jobs import QueuedJob
from huntkit.widgets.pages.classroom.pieces import status, taken_back
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.pages.table.full import Projector, full_table
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note


def replay_button(ui: Ui, visit: Visit, room: Room, pupil: Pupil) -> Markup:
    """A finished game as that pupil's seat saw it."""

    def download() -> object:
        match, seat = room.session.match.copy(), room.seat_of(pupil)
        if seat is None:
            raise NotAllowed
        make = partial(export, room.spec, match, match.setup.players[seat], ".html")
        return visit.deliver(f"{room.spec.rulebook.id}.html", make)

    label, id_ = tr("Save your replay"), f"replay {room.state.number}"
    return ui.button(label, download, id=id_, emblem="download")


def _leave_button(ui: Ui, visit: Visit, pupil: Pupil) -> Markup:
    leave = partial(visit.classroom.enter, pupil, None)
    return ui.button(tr("Leave this table"), leave, id="leave", emblem="back")


class SeatPage(Page):
    """`offered` leads to what else the pupil may do while the game stands still."""

    def __init__(
        self, visit: Visit, room: Room, seat: int, pupil: Pupil, offered: Callable[[Ui], Child]
    ) -> None:
        self._offered = offered
        self._visit, self._room, self._seat, self._pupil = visit, room, seat, pupil
        self.table = full_table(room.session, PupilsSeat(seat, pupil), menu=self._menu)
        self.table.interaction.waiting = self._waiting
        self.table.interaction.deliver = visit.deliver
        self.table.interaction.new_job = partial(QueuedJob, visit.classroom)

    def subject(self) -> Setup:
        return self._room.session.match.setup

    def close(self) -> None:
        self.table.close()

    def render(self, ui: Ui) -> Markup:
        """`data-your-move` has the browser buzz, and say so in its tab."""
        is_asked = self._room.session.turn(self.table.role) is not None
        signal = tr("Your move") if is_asked else None
        news = div("hk-offer hk-from-teacher", self._news(is_asked), self._offered(ui))
        return div("hk-stack", news, self.table.render(ui), data_your_move=signal)

    def _news(self, is_asked: bool) -> Child:
        """What the teacher has done. Those who wait read of a move taken back in the status."""
        if self._room.state.is_paused:
            return note("yellow", "pause", tr("The game is paused."))
        words = taken_back(self._room) if is_asked else ""
        return note("yellow", "undo", words) if words else None

    def _waiting(self) -> Child:
        if self._room.state.seats[self._seat].by_bot:
            return [tr("A bot is playing your seat."), " ", status(self._room)]
        return status(self._room)

    def _menu(self, ui: Ui) -> Child:
        if not self._room.state.is_over:
            return None
        replay = replay_button(ui, self._visit, self._room, self._pupil)
        return [replay, _leave_button(ui, self._visit, self._pupil)]


class WatchingPage(Page):
    """For a pupil who came after the game had begun."""

    def __init__(self, visit: Visit, room: Room, pupil: Pupil) -> None:
        self._visit, self._room, self._pupil = visit, room, pupil
        self._projector = Projector(room.session)

    def close(self) -> None:
        self._projector.close()

    def render(self, ui: Ui) -> Markup:
        words = tr("You are watching. Your teacher can give you a seat."), " ", status(self._room)
        strip = div("hk-strip", tag("p", words), _leave_button(ui, self._visit, self._pupil))
        return div("hk-stack", strip, self._projector.render(ui))
