"""The notes that a companion's tasks share, and the base of those tasks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.notes import N, Notes
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.page import Ui

_UNDONE_AT_MOST = 100


class Notepad(Generic[N]):
    """Every change can be undone."""

    def __init__(self, notes: Notes[N]) -> None:
        self.notes = notes
        self._earlier: list[Notes[N]] = []

    @property
    def setup(self) -> Setup:
        return self.notes.setup

    @property
    def entries(self) -> tuple[N, ...]:
        return self.notes.entries

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def use(self, notes: Notes[N]) -> None:
        if notes != self.notes:
            self._earlier = [*self._earlier, self.notes][-_UNDONE_AT_MOST:]
            self.notes = notes

    def undo(self) -> None:
        self.notes = self._earlier.pop()

    def rewrite(self, entries: Iterable[N]) -> None:
        self.use(Notes(self.setup, tuple(entries)))

    def add(self, *entries: N) -> None:
        self.rewrite([*self.entries, *entries])

    def replace(self, index: int, *entries: N) -> None:
        """Without `entries`, this removes a note."""
        self.rewrite([*self.entries[:index], *entries, *self.entries[index + 1 :]])


class Task(ABC, Generic[N]):
    """One tab of the companion. It is made anew whenever it is opened, and after an undo, so
    whatever it has uncovered or half entered is then gone. What must last goes on the pad."""

    id: str
    title: str
    """Its heading. Like `label`, a message that is marked with `tr_noop`."""
    label: str
    """One short word for its tab."""
    emblem: str

    def __init__(self, pad: Notepad[N]) -> None:
        self.pad = pad

    @abstractmethod
    def render(self, ui: Ui) -> Child: ...
