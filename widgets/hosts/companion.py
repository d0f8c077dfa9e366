"""The companion in a notebook, where its notes can be read from Python."""

from typing import Any

from huntkit.kernel.files.notes import Notes
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.companion.page import COMPANION, Companion
from huntkit.widgets.toolkit.storage import Resuming


class CompanionWidget(PageWidget):
    def __init__(self, notes: Notes[Any], *, goes_on: bool) -> None:
        """With `goes_on`, it takes up the notes that the browser has kept without asking."""
        self._companion = Companion(notes)
        key = f"{notes.setup.rulebook.id} {COMPANION}"
        super().__init__(Resuming(self._companion, key, at_once=goes_on))

    @property
    def notes(self) -> dict[str, Any]:
        """The keys of a file of notes."""
        return self._companion.keys()
