"""The teacher's list of pupils, from which their data is deleted."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.classroom.confirm import Confirmation
from huntkit.widgets.toolkit.html import div, span, tag
from huntkit.widgets.toolkit.page import Page, Ui


class Roll(Page):
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._confirmation = Confirmation()

    def render(self, ui: Ui) -> Markup:
        pupils = sorted(self._classroom.pupils.values(), key=lambda pupil: pupil.name.casefold())
        if not pupils:
            return tag("p", tr("Nobody has joined yet."))
        everyone = self._confirmation.button(
            ui, tr("Delete all pupils"), tr("Delete every pupil's name and answers?"),
            partial(self._classroom.delete_pupils, pupils), id="delete-all",
        )  # fmt: skip
        kept = tr("All that is kept of a pupil is the name that they typed, and their answers.")
        return div(
            "hk-stack hk-lobby",
            div("hk-box", (self._row(ui, pupil) for pupil in pupils)),
            tag("p", kept, cls="hk-soft"),
            div("hk-row", everyone),
        )

    def _row(self, ui: Ui, pupil: Pupil) -> Markup:
        room = self._classroom.rooms.get(pupil.room or "")
        tags = (
            span("hk-tag accent", room.title) if room else None,
            None if pupil.is_online else span("hk-tag red", tr("offline")),
        )
        delete = self._confirmation.button(
            ui, tr("Delete"), tr("Delete the name and the answers of {name}?", name=pupil.name),
            partial(self._classroom.delete_pupils, [pupil]), id=f"delete {pupil.id}",
        )  # fmt: skip
        name = span("hk-who", span("", pupil.name), tags)
        return div("hk-row spread hk-place", name, delete, data_key=pupil.id)
