"""What every page of a class is given, and how it shows one inner page at a time."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.core.rulebook import Setup
from huntkit.widgets.pages.classroom.activity import Activity
from huntkit.widgets.pages.shell import subject_of
from huntkit.widgets.pages.table.interaction import Deliver
from huntkit.widgets.toolkit.page import Page, Ui

STYLES = Path(__file__).with_name("classroom.css")


@dataclass(frozen=True)
class Visit:
    """One browser's connection to a class."""

    classroom: Classroom
    activities: Sequence[Activity]
    url: str
    """Where pupils reach the host. It ends in a slash."""
    address: str
    """Where the browser connects from."""
    deliver: Deliver
    who_can_reach: Callable[[], str]
    """A sentence for the teacher."""


class Switching(Page):
    """Shows one inner page, which lives for as long as its key stays the same."""

    def __init__(self) -> None:
        self.shown: Page | None = None
        self._key: Hashable = None
        self._switches = 0

    def show(self, ui: Ui, key: Hashable, make: Callable[[], Page]) -> Markup:
        if self.shown is None or key != self._key:
            self.put_away()
            self.shown, self._key = make(), key
            self._switches += 1
        ui.scope += f"class {self._switches} "
        return self.shown.render(ui)

    def put_away(self) -> None:
        shown, self.shown = self.shown, None
        if shown:
            shown.close()

    def subject(self) -> Setup | None:
        return subject_of(self.shown) if self.shown else None

    def close(self) -> None:
        self.put_away()
