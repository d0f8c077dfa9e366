"""A page is a presenter: a plain object that writes itself as HTML, and knows no transport."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from huntkit.kernel.i18n import Language, current_language, tr
from huntkit.widgets.toolkit.address import Address, UnknownAddress, fragment_of
from huntkit.widgets.toolkit.controls import Controls, Handler
from huntkit.widgets.toolkit.html import div, icon, span, tag

USUAL_WIDTH = 1200
"""Pixels, until a browser has said how wide the page is."""


class Download(NamedTuple):
    """A handler that returns one has the browser save it."""

    name: str
    content: str


class Chart(NamedTuple):
    key: str
    make: Callable[[], Any]
    viewer: object


class Watchable(Protocol):
    def watch(self, method: Callable[[], None]) -> None: ...
    def unwatch(self, method: Callable[[], None]) -> None: ...


class Page(ABC):
    @abstractmethod
    def render(self, ui: "Ui") -> Markup:
        """The whole page. It is called again after every handler."""

    def still(self) -> str:
        """What a notebook shows in the page's place while no kernel runs."""
        return tag("p", tag("em", tr("Run this cell to use the widget.")))

    def close(self) -> None:  # noqa: B027 - most pages hold nothing
        """Let go of whatever the page has joined."""

    def address(self) -> Address:
        """Where the page is now, among its own places. It must tell no secret."""
        return ()

    def visit(self, address: Address, ui: "Ui") -> None:
        """Go to an address, which anyone may have written. `ui` knows the browser's store."""
        if address:
            raise UnknownAddress


class Ui(Controls):
    """One rendering of a page: its controls, and all else that it asks of the screen."""

    def __init__(
        self,
        stored: Mapping[str, str] | None = None,
        visit: int = 0,
        width: int = USUAL_WIDTH,
        base_url: str | None = None,
    ) -> None:
        super().__init__()
        self.base_url = base_url
        """What stands before an address in a link. None on a host that has no addresses."""
        self.language = current_language()
        self.choose_language: Callable[[Language], None] = lambda language: None
        self.width = width
        self.visit = visit
        """Goes up whenever a browser connects, as after a reload."""
        self.fills: str | None = None
        """`screen` or `projector`, for a page that takes the whole window and never scrolls."""
        self.is_private = False
        """The page shows what was meant for one look, so a browser that connects must wait."""
        self.stored = stored
        """What the browser's store holds, or None until the browser has said."""
        self.to_store: dict[str, str] = {}
        self.stylesheets: list[Path] = []
        self.watched: list[Watchable] = []
        self.bar: dict[str, Markup] = {}
        """Buttons that belong to every page, by id. A page with a bar of its own takes them out."""
        self.windows: dict[str, Callable[[], Page]] = {}
        self.delay: int | None = None
        self.work: list[Callable[[], object]] = []
        """The next slice of each `Job` on the page."""
        self.announcement = ""
        self.figure: Chart | None = None
        self.scope = ""
        """When this changes, the browser forgets its focus, hover, selection and open folds."""

    def style(self, stylesheet: Path) -> None:
        self.stylesheets.append(stylesheet)

    def watch(self, source: Watchable) -> None:
        """Render again whenever this changes."""
        self.watched.append(source)

    def after(self, milliseconds: int, on_time: Callable[[], object]) -> None:
        """Call a function once the page has been on show that long."""
        self.delay = milliseconds
        self.handlers["tick"] = Handler(lambda _: on_time(), once=True)

    def announce(self, text: str) -> None:
        """Have screen readers say this."""
        self.announcement = f"{self.announcement} {text}".strip()

    def chart(self, key: str, make: Callable[[], Any], *, viewer: object = None) -> None:
        """Show a plotly figure, or its dict, in `chart_slot`. The first word of `key` names it.

        It is made anew when `key` changes. The old one stays until then, unless it had another name
        or was drawn for another `viewer`.
        """
        self.figure = Chart(key, make, viewer)

    def chart_slot(self, *, fill: bool = False) -> Markup | None:
        """Where the chart goes, if there is one. With `fill`, it takes the slot's height."""
        if self.figure is None:
            return None
        identity = f"{self.figure.key.partition(' ')[0]} {self.figure.viewer}"
        return tag("div", cls="hk-chart", data_chart=True, data_fill=fill, data_key=identity)

    def link(self, label: str, address: Address) -> Markup:
        """The whole link to an address, and a button that copies it."""
        url = f"{self.base_url}{fragment_of(address)}"
        field = tag("input", type="text", value=url, readonly=True, aria_label=label)
        words = icon("link"), span("", tr("Copy the link"))
        copy = tag("button", words, type="button", cls="hk-button primary", data_copy=True)
        return div("hk-row hk-link", span("hk-field wide", field), copy)

    def window(self, label: str, make: Callable[[], Page], *, id: str, emblem: str) -> Markup:
        """A button that shows another page in a window of its own."""
        self.windows[id] = make
        words = icon(emblem), span("", label)
        return tag("button", words, type="button", cls="hk-button", data_window=id)
