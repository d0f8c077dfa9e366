"""What pages keep in the browser's store. It holds only what its viewer may know."""

import json
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.errors import FileError, HuntkitError
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.address import Address
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note

FORMAT = 1


class Stored:
    """One entry of the store, as one page knows it. An empty text is no entry."""

    def __init__(self, key: str) -> None:
        self.key = key
        self._known: str | None = None
        self._kept = ""

    def news(self, ui: Ui) -> str | None:
        """The entry when the page first hears of it, and whenever another page has changed it."""
        text = None if ui.stored is None else ui.stored.get(self.key, "")
        if text == self._known:
            return None
        self._known = text
        return text

    def keep(self, ui: Ui, text: str) -> None:
        """Store a text if the page's own has changed. So a page left alone erases nothing."""
        if ui.stored is not None and text != self._kept:
            self._kept = self._known = ui.to_store[self.key] = text


def pack(content: Any) -> str:
    return json.dumps({"format": FORMAT, "content": content})


def unpack(text: str) -> Any:
    """What `pack` was given, or None for an entry that is damaged or from a newer release."""
    try:
        entry = json.loads(text)
        return entry["content"] if entry["format"] == FORMAT else None
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


class Resumable(Page):
    """A page whose work can be put into the store and taken out again."""

    @abstractmethod
    def snapshot(self) -> dict[str, Any] | None:
        """The work so far, in JSON's types. None while there is none."""

    @abstractmethod
    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Take up a snapshot, whole or not at all. It may be damaged, and then this raises."""

    def address_of(self, snapshot: Mapping[str, Any]) -> Address:
        """Where the page would be with that work, which may be damaged."""
        return ()


class Resuming(Page):
    """Keeps a page's work in the store, and offers to go on with the work that it finds there.

    With `at_once` it goes on without asking. Work that is on offer while new work is begun moves to
    a second entry, until the offer is answered.
    """

    def __init__(self, page: Resumable, key: str, *, at_once: bool = False) -> None:
        self.page = page
        self._stored = Stored(key)
        self._unanswered = Stored(f"{key} before")
        self._at_once = at_once
        self._as_opened = page.snapshot()
        self._offer: Any = None

    def still(self) -> str:
        return self.page.still()

    def close(self) -> None:
        self.page.close()

    def address(self) -> Address:
        return self.page.address()

    def visit(self, address: Address, ui: Ui) -> None:
        """Work that was left at this very address goes on without asking, as after a reload."""
        kept = unpack((ui.stored or {}).get(self._stored.key, ""))
        self._at_once = isinstance(kept, dict) and address in ((), self.page.address_of(kept))
        self.page.visit(address, ui)

    def render(self, ui: Ui) -> Markup:
        if found := unpack(self._stored.news(ui) or ""):
            self._offer = None if found == self.page.snapshot() else found
        if not self._offer and (earlier := unpack(self._unanswered.news(ui) or "")):
            self._offer, self._at_once = earlier, False
            self._unanswered.keep(ui, pack(earlier))
        if self._at_once and self._offer:
            self._at_once = False
            self._go_on()
        offer = self._offering(ui) if self._offer else None
        body = self.page.render(ui)
        if (work := self.page.snapshot()) != self._as_opened:
            self._as_opened = {}
            self._stored.keep(ui, pack(work) if work else "")
        if self._as_opened == {} or not self._offer:
            self._unanswered.keep(ui, pack(self._offer) if self._offer else "")
        return div("hk-stack", div("hk-offer", offer), body)

    def _offering(self, ui: Ui) -> Markup:
        def decline() -> None:
            self._offer = None

        buttons = (
            ui.button(tr("Go on with it"), self._go_on, id="resume", emblem="play", cls="primary"),
            ui.button(tr("No, thanks"), decline, id="resume-not", cls="quiet"),
        )
        words = tag("p", tr("This browser has kept your work from before."))
        return note("accent", "undo", div("hk-row spread", words, div("hk-row", buttons)))

    def _go_on(self) -> None:
        offer, self._offer = self._offer, None
        try:
            self.page.restore(offer)
        except (HuntkitError, LookupError, TypeError, ValueError, AttributeError):
            message = tr("The work that this browser kept cannot be read. Please start afresh.")
            raise FileError(message) from None
