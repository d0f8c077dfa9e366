"""Where a pupil waits: in the class, or in a room whose game has not begun."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.classroom.activity import Offer, offer_buttons
from huntkit.widgets.pages.classroom.pieces import seat_label, status
from huntkit.widgets.pages.classroom.seat import replay_button
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.page import Page, Ui


class Lobby(Page):
    def __init__(
        self,
        visit: Visit,
        pupil: Pupil,
        offers: Callable[[], Sequence[Offer]],
        take_up: Callable[[str], object],
    ) -> None:
        self._visit, self._pupil, self._offers, self._take_up = visit, pupil, offers, take_up
        self._classroom = visit.classroom
        self._code = ""

    def subject(self) -> Setup | None:
        room = self._classroom.room_of(self._pupil)
        return room.session.match.setup if room else None

    def render(self, ui: Ui) -> Markup:
        room = self._classroom.room_of(self._pupil)
        offers = offer_buttons(ui, self._offers(), self._take_up)
        return div(
            "hk-stack hk-lobby",
            tag("h2", tr("Hello, {name}", name=self._pupil.name)),
            self._seats(ui, room) if room else None,
            _section(tr("From your teacher"), offers),
            None if room else self._waiting(ui),
            _section(tr("Your finished games"), self._replays(ui)),
        )

    def _seats(self, ui: Ui, room: Room) -> Markup:
        ui.watch(room.session)
        own, rows = room.seat_of(self._pupil), []
        for seat in range(len(room.state.seats)):
            action: Child = tag("b", tr("Your seat")) if seat == own else None
            if seat in room.free_seats:
                sit, cls = partial(room.sit, self._pupil, seat), "primary" * (own is None)
                action = ui.button(tr("Sit here"), sit, id=f"sit {seat}", cls=cls)
            rows.append(div("hk-row spread hk-place", seat_label(room, seat), action))
        leave = partial(self._classroom.enter, self._pupil, None)
        return div(
            "hk-box hk-stack",
            tag("h3", f"{room.title} · {room.spec.rulebook.title}"),
            div("", rows),
            tag("p", status(room), role="status"),
            tag("p", tr("The game begins when all are seated, or when your teacher says so."),
                cls="hk-soft"),
            ui.button(tr("Leave this table"), leave, id="leave", emblem="back", cls="quiet"),
        )  # fmt: skip

    def _waiting(self, ui: Ui) -> Markup:
        field = ui.text(
            tr("A table's code"), self._code, partial(setattr, self, "_code"), id="code", cls="wide"
        )
        return div(
            "hk-box hk-stack",
            tag("p", tr("You have joined. Keep this page open until your teacher seats you.")),
            div("hk-row hk-entry", field, ui.button(tr("Go there"), self._enter, id="enter")),
            data_enter="enter",
        )

    def _enter(self) -> None:
        self._classroom.enter(self._pupil, self._classroom.find(self._code, self._visit.address))

    def _replays(self, ui: Ui) -> list[Markup]:
        return [
            div(
                "hk-row spread",
                f"{room.title} · {room.spec.rulebook.title}",
                replay_button(ui, self._visit, room, self._pupil),
            )
            for room in self._classroom.finished_games(self._pupil)
        ]


def _section(title: str, parts: Sequence[Markup]) -> Markup | None:
    return div("hk-box hk-stack", tag("h3", title), parts) if parts else None
