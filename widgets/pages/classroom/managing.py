"""The teacher's pages for one room: its seats and controls, and its table to teach from."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Teacher
from huntkit.widgets.pages.classroom.confirm import Confirmation
from huntkit.widgets.pages.classroom.jobs import QueuedJob
from huntkit.widgets.pages.classroom.pieces import invitation, projector_link, seat_label, status
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.toolbar import pace_switch
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note


def _play_controls(ui: Ui, room: Room, cls: str = "") -> list[Markup]:
    state = room.state
    if not state.has_begun:
        label = tr("Begin, with bots in the free seats")
        return [ui.button(label, room.begin, id="begin", emblem="play", cls=f"primary {cls}")]
    label, emblem = (
        (tr("Resume the game"), "play") if state.is_paused else (tr("Pause the game"), "pause")
    )
    pause = None if state.is_over else partial(room.pause, not state.is_paused)
    step = room.last_move
    return [
        ui.button(label, pause, id=f"room {emblem}", emblem=emblem, cls=cls),
        ui.button(
            tr("Take back a move"), None if step is None else room.take_back, id="take-back",
            emblem="undo", cls=cls, answers=f"{room.session.timeline.switches} {step}",
        ),
    ]  # fmt: skip


class RoomPage(Page):
    def __init__(self, visit: Visit, room: Room, teach: Callable[[Room], object]) -> None:
        self._visit, self._classroom, self._room, self._teach = visit, visit.classroom, room, teach
        self._handing: int | None = None
        """The seat for which the teacher is choosing a pupil."""
        self._confirmation = Confirmation()

    def render(self, ui: Ui) -> Markup:
        room, state = self._room, self._room.state
        ui.watch(room.session)
        seats = (self._seat(ui, seat) for seat in range(len(state.seats)))
        teach = ui.button(tr("Teach"), partial(self._teach, room), id="teach", emblem="eye")
        projector = projector_link(room.code, tr("Project this table"))
        delete = self._confirmation.button(
            ui, tr("Delete this table"), tr("Delete this table and its game?"),
            partial(self._classroom.delete_room, room), id="delete",
        )  # fmt: skip
        lock = ui.checkbox(
            tr("Locked: nobody else may come in"), state.is_locked, room.lock, id="lock"
        )
        return div(
            "hk-stack",
            tag("h2", f"{room.title} · {room.spec.rulebook.title}"),
            tag("p", status(room), role="status", cls="hk-status"),
            div("hk-offer", self._failure()),
            div("hk-row", _play_controls(ui, room), teach, projector),
            div(
                "hk-columns",
                div("hk-box", seats, self._watchers(ui)),
                div(
                    "hk-box hk-stack",
                    invitation(self._visit.url, room.code),
                    div("hk-row spread", lock, pace_switch(ui, state.pace, room.set_pace)),
                    div("hk-row", delete),
                ),
            ),
        )

    def _failure(self) -> Markup | None:
        if (error := self._room.failure) is None:
            return None
        words = tr("This table has stopped. Hand the bot's seat to a pupil, or resume the game.")
        cause = tag("details", tag("summary", tr("The cause, which may tell a secret")), str(error))
        return note("bad", "cross", tag("p", words), cause)

    def _seat(self, ui: Ui, seat: int) -> Markup:
        room, place = self._room, self._room.state.seats[seat]
        is_handing = self._handing == seat
        choose = partial(setattr, self, "_handing", None if is_handing else seat)
        buttons = [ui.button(tr("Hand to …"), choose, id=f"hand {seat}", pressed=is_handing)]
        if not place.by_bot:
            to_bot = partial(room.let_bot_play, seat, True)
            buttons.append(ui.button(tr("Let a bot play"), to_bot, id=f"bot {seat}"))
        elif place.pupil or not room.state.has_begun:
            label = tr("Give it back") if place.pupil else tr("Free the seat")
            buttons.append(
                ui.button(label, partial(room.let_bot_play, seat, False), id=f"back {seat}")
            )
        if place.pupil:
            buttons.append(self._remove_button(ui, place.pupil))
        row = div("hk-row spread", seat_label(room, seat), div("hk-row", buttons))
        return div("hk-place hk-stack", row, self._pupils(ui, seat) if is_handing else None)

    def _remove_button(self, ui: Ui, pupil: Pupil) -> Markup:
        def remove() -> None:
            if (seat := self._room.seat_of(pupil)) is not None:
                self._room.hand(seat, None)
            if pupil.room == self._room.code:
                self._classroom.move(pupil, None)

        label = tr("Remove {name}", name=pupil.name)
        return ui.button(label, remove, id=f"remove {pupil.id}", emblem="cross", cls="quiet bare")

    def _pupils(self, ui: Ui, seat: int) -> Child:
        """Those who are in a game are not offered, since nobody holds two seats."""

        def hand(pupil: Pupil) -> None:
            self._handing = None
            self._classroom.hand_seat(self._room, seat, pupil)

        buttons = [
            ui.button(pupil.name, partial(hand, pupil), id=f"hand {seat} to {pupil.id}")
            for pupil in self._classroom.waiting
        ]
        nobody = tr("Nobody is waiting for a seat. Let the class join first.")
        return div("hk-row", buttons or span("hk-soft", nobody))

    def _watchers(self, ui: Ui) -> Child:
        room = self._room
        pupils = (pupil for pupil in self._classroom.pupils.values() if pupil.room == room.code)
        return [
            div(
                "hk-row spread hk-place",
                span("", pupil.name, " ", span("hk-tag", tr("no seat"))),
                self._remove_button(ui, pupil),
            )
            for pupil in pupils
            if room.seat_of(pupil) is None
        ]


class TeachingPage(Page):
    """The teaching table, on a room's game. The class's projector follows it."""

    def __init__(self, visit: Visit, room: Room) -> None:
        self._classroom, self._room = visit.classroom, room
        self.table = full_table(room.session, Teacher())
        self.table.interaction.deliver = visit.deliver
        self.table.interaction.new_job = partial(QueuedJob, visit.classroom)
        self._classroom.teach(room)

    def close(self) -> None:
        self.table.close()
        if self._classroom.taught is self._room:
            self._classroom.teach(None)

    def render(self, ui: Ui) -> Markup:
        room = self._room
        words = tag("p", tag("b", room.title), " ", "" if room.state.is_over else status(room))
        strip = div("hk-strip", ui.bar.pop("home"), words, _play_controls(ui, room, "bare"))
        return div("hk-stack", strip, self.table.render(ui), data_room=room.code)
