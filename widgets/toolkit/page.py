"""A page is a plain object that writes itself as HTML. Its controls call Python functions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from markupsafe import Markup

from huntkit.kernel.core.live import Live
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag

K = TypeVar("K")


class Download(NamedTuple):
    """A handler that returns one has the browser save it."""

    name: str
    content: str


class Handler(NamedTuple):
    call: Callable[[Any], object]
    once: bool
    """It counts only on the very page where it was offered, so a double click acts once."""


class Chart(NamedTuple):
    key: str
    make: Callable[[], Any]


class Page(ABC):
    @abstractmethod
    def render(self, ui: "Ui") -> Markup:
        """The whole page. It is called again after every handler."""

    def still(self) -> str:
        """What a notebook shows in the page's place while no kernel runs."""
        return tag("p", tag("em", "Run this cell to use the widget."))


class Ui:
    """One rendering of a page: writes its controls, and notes what they do.

    Only what the latest rendering offered can be triggered. A control's key is its label unless
    given; it should stay the same between renderings, so that it keeps the keyboard's focus.
    """

    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}
        self.stylesheets: list[Path] = []
        self.watched: list[Live] = []
        self.delay: int | None = None
        self.announcement = ""
        self.figure: Chart | None = None

    def style(self, stylesheet: Path) -> None:
        self.stylesheets.append(stylesheet)

    def watch(self, live: Live) -> None:
        """Render again whenever this game changes."""
        self.watched.append(live)

    def after(self, milliseconds: int, on_time: Callable[[], object]) -> None:
        """Call a function once the page has been on show that long."""
        self.delay = milliseconds
        self.handlers["tick"] = Handler(lambda _: on_time(), once=True)

    def announce(self, text: str) -> None:
        """Have screen readers say this."""
        self.announcement = f"{self.announcement} {text}".strip()

    def chart(self, key: str, make: Callable[[], Any]) -> None:
        """Show a plotly figure, or its dict, below the page. It is made anew when `key` changes."""
        self.figure = Chart(key, make)

    def on(self, key: str, call: Callable[[Any], object], *, once: bool = False) -> str:
        """Register a handler. Gives the value for an element's `data-do`."""
        unique, count = key, 1
        while unique in self.handlers:
            count += 1
            unique = f"{key} #{count}"
        self.handlers[unique] = Handler(call, once)
        return unique

    def button(
        self,
        label: str,
        on_click: Callable[[], object] | None,
        *,
        emblem: str = "",
        cls: str = "",
        content: Child = None,
        key: str = "",
        once: bool = False,
        pressed: bool | None = None,
        focus: bool = False,
    ) -> Markup:
        """Without `on_click` it is disabled. With the class `bare`, only its emblem shows.

        `content` replaces the label on screen. `focus` marks where the keyboard goes when the
        control that had it disappears.
        """
        bare = "bare" in cls.split()
        do = self.on(key or label, lambda _: on_click and on_click(), once=once)
        return tag(
            "button",
            icon(emblem) if emblem else None,
            None if bare else span("", label) if content is None else content,
            type="button",
            cls=f"hk-button {cls}".strip(),
            data_do=do,
            data_once=once,
            data_focus=focus,
            title=label if bare else None,
            aria_label=label if bare or content is not None else None,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            aria_disabled="true" if on_click is None else None,
        )

    def choice(
        self, label: str, options: Mapping[K, str], value: K, on_change: Callable[[K], object]
    ) -> Markup:
        """A row of buttons of which one is pressed."""

        def option(key: K, text: str) -> Markup:
            return self.button(
                text, lambda: on_change(key), key=f"{label}: {text}", pressed=key == value
            )

        buttons = (option(key, text) for key, text in options.items())
        return div("hk-choice", buttons, role="group", aria_label=label)

    def select(
        self,
        label: str,
        options: Mapping[K, str],
        value: K,
        on_change: Callable[[K], object],
        *,
        cls: str = "",
    ) -> Markup:
        """A drop-down list. In every field, the class `unlabelled` hides the label from sight."""
        keys = list(options)
        entries = (
            tag("option", options[key], value=index, selected=key == value)
            for index, key in enumerate(keys)
        )
        do = self.on(label, lambda index: on_change(keys[int(index)]))
        return _field(label, tag("select", entries, data_do=do), cls)

    def text(
        self,
        label: str,
        value: str,
        on_change: Callable[[str], object],
        *,
        placeholder: str = "",
        live: bool = False,
        cls: str = "",
    ) -> Markup:
        """A line of text, reported on leaving it or on Enter; with `live`, while typing."""
        field = tag(
            "input",
            type="text",
            value=value,
            placeholder=placeholder or None,
            autocomplete="off",
            data_do=self.on(label, lambda text: on_change(str(text))),
            data_live=live,
        )
        return _field(label, field, cls)

    def checkbox(self, label: str, value: bool, on_change: Callable[[bool], object]) -> Markup:
        do = self.on(label, lambda checked: on_change(bool(checked)))
        box = tag("input", type="checkbox", checked=value, data_do=do)
        return tag("label", box, span("", label), cls="hk-check")

    def slider(
        self, label: str, value: int, most: int, on_change: Callable[[int], object]
    ) -> Markup:
        do = self.on(label, lambda number: on_change(int(number)))
        return tag(
            "input", type="range", min=0, max=most, value=value, aria_label=label, data_do=do,
            data_live=True,
        )  # fmt: skip

    def upload(self, label: str, accept: str, on_file: Callable[[str, bytes], object]) -> Markup:
        """A button that asks for a file, and hands over its name and bytes."""
        do = self.on(label, lambda file: on_file(*file))
        field = tag("input", type="file", accept=accept, data_do=do, cls="hk-unseen")
        return tag("label", icon("upload"), span("", label), field, cls="hk-button")

    def spots(
        self, key: str, on_spot: Callable[[str], object], *children: Child, cls: str = ""
    ) -> Markup:
        """A block whose `data-spot` elements share a handler, and one stop of the Tab key."""
        do = self.on(key, lambda spot: on_spot(str(spot)), once=True)
        return div(cls, *children, data_spots=do)

    def remember(self, key: str, value: str, on_recall: Callable[[str], object]) -> Markup:
        """Keep `value` in the browser's storage. It is stored each time that it changes.

        `on_recall` is given what the storage holds ("" for nothing) when the page first shows, and
        whenever another page has written there.
        """
        do = self.on(f"recall {key}", lambda kept: on_recall(str(kept)))
        return span("", hidden=True, data_keep=key, data_recall=do, data_value=value)


def _field(label: str, control: Markup, cls: str) -> Markup:
    hidden = "unlabelled" in cls.split()
    return tag(
        "label", span("hk-unseen" if hidden else "", label), control, cls=f"hk-field {cls}".strip()
    )
