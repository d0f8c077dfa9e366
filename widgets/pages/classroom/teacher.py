"""The teacher's page. Only a browser that has shown the teacher's key is given one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.classroom.room import Room
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.widgets.pages.classroom.managing import RoomPage, TeachingPage
from huntkit.widgets.pages.classroom.new_tables import NewTables
from huntkit.widgets.pages.classroom.overview import Overview
from huntkit.widgets.pages.classroom.pieces import projector_link
from huntkit.widgets.pages.classroom.roll import Roll
from huntkit.widgets.pages.classroom.visit import STYLES, Switching, Visit
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit.html import div, span, tag
from huntkit.widgets.toolkit.page import Page, Ui

_TABLES = "tables"


class Tab(NamedTuple):
    title: str
    emblem: str
    make: Callable[[], Page]


class TeacherPage(Switching):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit, self._classroom = visit, visit.classroom
        self._go_to(_TABLES)

    def _go_to(self, tab: str, room: Room | None = None, *, teaching: bool = False) -> None:
        if room:
            room.session  # noqa: B018 - says so here if its game cannot be read
        self._tab, self._room, self._is_teaching = tab, room, teaching

    def _tabs(self) -> dict[str, Tab]:
        visit, manage = self._visit, partial(self._go_to, _TABLES)
        teach = partial(manage, teaching=True)
        return {
            _TABLES: Tab(tr("Tables"), "card", partial(Overview, visit, manage, teach)),
            "new": Tab(tr("New tables"), "plus", partial(NewTables, self._classroom, manage)),
            **{a.id: Tab(tr(a.title), a.emblem, a.teacher_page) for a in visit.activities},
            "pupils": Tab(tr("Pupils"), "person", partial(Roll, self._classroom)),
        }

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        ui.watch(self._classroom.everyone)
        if self._room and self._room.code not in self._classroom.rooms:
            self._go_to(_TABLES)
        if self._room and self._is_teaching:
            return self._teaching(ui, self._room)
        ui.watch(self._classroom.progress)
        tabs = self._tabs()
        head = self._head(ui), self._tab_buttons(ui, tabs)
        if self._room:
            teach = partial(self._go_to, _TABLES, teaching=True)
            body = self.show(ui, self._room, partial(RoomPage, self._visit, self._room, teach))
        else:
            body = self.show(ui, self._tab, tabs[self._tab].make)
        return div("hk-stack hk-class", head, body)

    def _teaching(self, ui: Ui, room: Room) -> Markup:
        back = partial(self._go_to, _TABLES)
        ui.bar["home"] = ui.button(tr("All tables"), back, id="home", emblem="back", cls="bare")
        key = room, room.session.match.setup.players
        return self.show(ui, key, partial(TeachingPage, self._visit, room))

    def _head(self, ui: Ui) -> Markup:
        classroom = self._classroom
        here = sum(pupil.is_online for pupil in classroom.pupils.values())
        return bar(
            ui,
            tag("h2", tr("Class {code}", code=classroom.code)),
            span("hk-tag green", tr_plural("{count} here", "{count} here", here)),
        )

    def _tab_buttons(self, ui: Ui, tabs: dict[str, Tab]) -> Markup:
        buttons = (
            ui.button(
                tab.title, partial(self._go_to, id_), id=f"class:{id_}", emblem=tab.emblem,
                pressed=id_ == self._tab and not self._room,
            )
            for id_, tab in tabs.items()
        )  # fmt: skip
        projector = projector_link(self._classroom.code, tr("Projector"))
        return tag("nav", buttons, projector, cls="hk-row")
