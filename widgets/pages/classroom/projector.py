"""The projector: how to join, and then a table as the public sees it, or the class's activity."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.room import Room
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.widgets.pages.classroom.pieces import invitation, seat_list, short_link, status
from huntkit.widgets.pages.classroom.visit import STYLES, Switching, Visit
from huntkit.widgets.pages.table.full import Projector
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui


class ProjectorPage(Switching):
    """Without a room it is the class's, and shows the table that the teacher has open."""

    def __init__(self, visit: Visit, room: Room | None = None) -> None:
        super().__init__()
        self._visit, self._classroom, self._room = visit, visit.classroom, room

    def render(self, ui: Ui) -> Markup:
        classroom, room = self._classroom, self._room
        ui.style(STYLES)
        ui.watch(classroom.everyone)
        if room is None:
            ui.watch(classroom.progress)
            if offer := next(filter(None, (a.projected() for a in self._visit.activities)), None):
                ui.bar["join"] = span("hk-tag accent", short_link(self._visit.url, classroom.code))
                return self.show(ui, offer.key, offer.make)
            room = classroom.taught
        if room is None:
            return self._invite(tr("Join the class"), classroom.code, self._names())
        if room.code not in classroom.rooms:
            self.put_away()
            return tag("h2", tr("The teacher has closed this table."))
        ui.watch(room.session)
        if not room.state.has_begun:
            title = f"{room.title} · {room.spec.rulebook.title}"
            return self._invite(title, room.code, [tag("h3", status(room)), seat_list(room)])
        key = room, room.session.match.setup.players
        table = self.show(ui, key, partial(Projector, room.session))
        waiting = "" if room.state.is_over else status(room)
        link = span("hk-tag accent", short_link(self._visit.url, (self._room or classroom).code))
        strip = div("hk-strip", tag("b", room.title), tag("p", waiting, role="status"), link)
        return div("hk-stack", strip, table)

    def _invite(self, title: str, code: str, people: Child) -> Markup:
        self.put_away()
        how = invitation(self._visit.url, code)
        return div("hk-stack hk-welcome", tag("h2", title), how, people)

    def _names(self) -> Child:
        here = [pupil.name for pupil in self._classroom.pupils.values() if pupil.is_online]
        count = tr_plural("{count} pupil is here.", "{count} pupils are here.", len(here))
        names = (tag("li", name, cls="hk-tag accent") for name in here)
        return [tag("h3", count), tag("ul", names, cls="hk-people")]
