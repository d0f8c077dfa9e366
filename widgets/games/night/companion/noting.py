"""Entering, listing and correcting notes, and pointing out those that clash."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from huntkit.kernel.games.night.companion.deduction import clash_heading, findings
from huntkit.kernel.games.night.companion.notes import Note, describe
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night.companion.base import STYLES, NightTask
from huntkit.widgets.games.night.companion.entry import Entry
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note

_NOT_REENTERED = ("own", "damage", "holds", "met")
"""Notes that their own task changes. Here they can only be removed."""


class Noting(NightTask):
    """A task from which notes are entered and corrected."""

    _entry: Entry | None = None

    def render(self, ui: Ui) -> Child:
        ui.style(STYLES)
        return self._entry.render(ui) if self._entry else self.overview(ui)

    @abstractmethod
    def overview(self, ui: Ui) -> Child:
        """What it shows while no note is being entered."""

    def enter(self, seat: int, kind: str = "") -> None:
        self._entry = Entry(self, seat, partial(self._finish, len(self.pad.entries)), kind=kind)

    def _correct(self, index: int) -> None:
        seat = self.pad.entries[index].seat
        self._entry = Entry(self, seat, partial(self._finish, index), is_correction=True)

    def _finish(self, index: int, entered: Note | None) -> None:
        self._entry = None
        if entered:
            self.keep(index, entered)

    def keep(self, index: int, entered: Note) -> None:
        """In place of the note at `index`, or after the last."""
        self.pad.replace(index, entered)

    def clashes(self, ui: Ui, *, public: bool) -> Markup:
        boxes = (
            note("bad", "cross", tag("b", clash_heading(clash)), self.listed(ui, clash, "clash"))
            for clash in findings(self.pad.notes, public=public).clashes
        )
        return div("hk-stack hk-offer hk-clashes", boxes, role="status")

    def listed(self, ui: Ui, indices: Sequence[int], where: str) -> Markup:
        return tag("ul", (self._line(ui, index, where) for index in indices), cls="hk-notes")

    def _line(self, ui: Ui, index: int, where: str) -> Markup:
        entry = self.pad.entries[index]
        text = describe(self.pad.setup, entry)
        change = ui.button(
            tr("Change: {note}", note=text), partial(self._correct, index),
            content=span("", tr("Change")), id=f"change {where} {index}", cls="quiet", once=True,
        )  # fmt: skip
        remove = ui.button(
            tr("Remove: {note}", note=text), partial(self.pad.replace, index),
            id=f"remove {where} {index}", emblem="cross", cls="quiet bare", once=True,
        )  # fmt: skip
        return tag("li", span("", text), None if entry.kind in _NOT_REENTERED else change, remove)
