"""The companion's frame: one task at a time, with the tabs where a thumb reaches them."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.notes import Notes, notes_keys
from huntkit.kernel.games.registry import find_game, notes_from
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.companion.notepad import Notepad, Task
from huntkit.widgets.pages.companion.setting_up import SettingUp
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit.address import Address, UnknownAddress
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.storage import Resumable

COMPANION = "companion"
"""Its place in an address, and in the key of the browser's store."""
STYLES = Path(__file__).with_name("companion.css")


class Companion(Resumable):
    def __init__(self, notes: Notes[Any]) -> None:
        self._spec = find_game(notes.setup.rulebook.id)
        tasks: list[type[Task[Any]]] = [SettingUp, *self._spec.companion_tasks]
        self._tasks = {task.id: task for task in tasks}
        self.pad = Notepad(notes)
        self._blank = Notes[Any](notes.setup)
        self._written: tuple[Notes[Any], dict[str, Any]] | None = None
        self._visit = self._opened = 0
        self._open(SettingUp.id)

    def _open(self, id_: str) -> None:
        self.task = self._tasks[id_](self.pad)
        self._opened += 1

    def _undo(self) -> None:
        self.pad.undo()
        self._open(self.task.id)

    def subject(self) -> Setup:
        return self.pad.setup

    def keys(self) -> dict[str, Any]:
        return notes_keys(self.pad.notes, self._spec.note_format)

    def snapshot(self) -> dict[str, Any] | None:
        """It is asked for at every rendering, and an edition is slow to write."""
        if self.pad.notes == self._blank:
            return None
        if self._written is None or self._written[0] is not self.pad.notes:
            self._written = self.pad.notes, self.keys()
        return {"notes": self._written[1], "task": self.task.id}

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Notes that it replaces can be had back by undoing."""
        notes = notes_from(snapshot["notes"], self._spec.rulebook.id)
        task = self._tasks[snapshot["task"]]
        if self.pad.entries:
            self.pad.use(notes)
        else:
            self.pad = Notepad(notes)
        self._open(task.id)

    def address(self) -> Address:
        return self.address_of({"task": self.task.id})

    def address_of(self, snapshot: Mapping[str, Any]) -> Address:
        task = str(snapshot.get("task"))
        return () if task == SettingUp.id else (task,)

    def visit(self, address: Address, ui: Ui) -> None:
        task = "/".join(address) or SettingUp.id
        if task not in self._tasks:
            raise UnknownAddress
        self._open(task)

    def render(self, ui: Ui) -> Markup:
        """Whatever was uncovered is covered again when a browser connects."""
        if ui.visit != self._visit:
            self._visit = ui.visit
            self._open(self.task.id)
        ui.style(STYLES)
        ui.scope += f" task {self._opened}"
        undo = ui.button(
            tr("Undo"), self._undo if self.pad.can_undo else None, id="undo", emblem="undo",
            cls="quiet bare", once=True,
        )  # fmt: skip
        tabs = (
            ui.button(
                tr(task.label), partial(self._open, id_), id=f"task {id_}", emblem=task.emblem,
                pressed=id_ == self.task.id,
            )
            for id_, task in self._tasks.items()
        )  # fmt: skip
        return div(
            "hk-stack hk-companion",
            bar(ui, tag("h2", tr(self.task.title)), undo),
            div("hk-stack hk-task", self.task.render(ui)),
            tag("nav", tabs, cls="hk-tasks", aria_label=tr("Tasks")),
        )
