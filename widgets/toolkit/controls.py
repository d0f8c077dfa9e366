"""Buttons and fields, each bound to a Python function."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from markupsafe import Markup

from huntkit.widgets.toolkit.html import Child, div, icon, join, span, tag

K = TypeVar("K")


class Handler(NamedTuple):
    call: Callable[[Any], object]
    once: bool = False
    """It counts only on the very page where it was offered, so a double click acts once."""
    answers: str | None = None
    """It counts for as long as this decision is open, whatever else changes on the page."""


class Controls:
    """Writes the controls of one rendering, and notes what they do.

    Only what the latest rendering offered can be triggered. A control's `id` is the same in every
    rendering and every language, so that it keeps the keyboard's focus. It is never the label.
    """

    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    def on(
        self,
        id: str,
        call: Callable[[Any], object],
        *,
        once: bool = False,
        answers: str | None = None,
    ) -> str:
        """Register a handler. Gives the value for an element's `data-do`."""
        unique, count = id, 1
        while unique in self.handlers:
            count += 1
            unique = f"{id} #{count}"
        self.handlers[unique] = Handler(call, once, answers)
        return unique

    def button(
        self,
        label: str,
        on_click: Callable[[], object] | None,
        *,
        id: str,
        emblem: str = "",
        cls: str = "",
        content: Child = None,
        once: bool = False,
        answers: str | None = None,
        pressed: bool | None = None,
        focus: bool = False,
    ) -> Markup:
        """Without `on_click` it is disabled. With the class `bare`, only its emblem shows.

        `content` replaces the label on screen. `focus` marks where the keyboard goes when the
        control that had it disappears.
        """
        do = self.on(id, lambda _: on_click and on_click(), once=once, answers=answers)
        words = None if content is None else join(content)
        is_on = on_click is not None
        return _button(label, words, emblem, cls, do, once, answers, focus, pressed, is_on)

    def choice(
        self,
        label: str,
        options: Mapping[K, str],
        value: K,
        on_change: Callable[[K], object],
        *,
        id: str,
    ) -> Markup:
        """A row of buttons of which one is pressed."""

        def option(key: K, text: str) -> Markup:
            return self.button(text, lambda: on_change(key), id=f"{id}:{key}", pressed=key == value)

        buttons = (option(key, text) for key, text in options.items())
        return div("hk-choice", buttons, role="group", aria_label=label)

    def select(
        self,
        label: str,
        options: Mapping[K, str],
        value: K,
        on_change: Callable[[K], object],
        *,
        id: str,
        cls: str = "",
    ) -> Markup:
        """A drop-down list. In every field, the class `unlabelled` hides the label from sight."""
        keys = list(options)
        entries = (
            tag("option", options[key], value=index, selected=key == value)
            for index, key in enumerate(keys)
        )
        do = self.on(id, lambda index: on_change(keys[int(index)]))
        return _field(label, tag("select", entries, data_do=do), cls)

    def text(
        self,
        label: str,
        value: str,
        on_change: Callable[[str], object],
        *,
        id: str,
        placeholder: str = "",
        hint: str = "",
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
            data_do=self.on(id, lambda text: on_change(str(text))),
            data_live=live,
        )
        return _field(label, field, cls, hint)

    def checkbox(
        self, label: str, value: bool, on_change: Callable[[bool], object], *, id: str
    ) -> Markup:
        do = self.on(id, lambda checked: on_change(bool(checked)))
        box = tag("input", type="checkbox", checked=value, data_do=do)
        return tag("label", box, span("", label), cls="hk-check")

    def slider(
        self, label: str, value: int, most: int, on_change: Callable[[int], object], *, id: str
    ) -> Markup:
        do = self.on(id, lambda number: on_change(int(number)))
        return tag(
            "input", type="range", min=0, max=most, value=value, aria_label=label, data_do=do,
            data_live=True,
        )  # fmt: skip

    def upload(
        self, label: str, accept: str, on_file: Callable[[str, bytes], object], *, id: str
    ) -> Markup:
        """A button that asks for a file, and hands over its name and bytes."""
        do = self.on(id, lambda file: on_file(*file))
        field = tag("input", type="file", accept=accept, data_do=do, cls="hk-unseen")
        return tag("label", icon("upload"), span("", label), field, cls="hk-button")

    def spots(
        self,
        id: str,
        on_spot: Callable[[str], object],
        *children: Child,
        cls: str = "",
        answers: str | None = None,
    ) -> Markup:
        """A block whose `data-spot` elements share a handler, and one stop of the Tab key."""
        do = self.on(id, lambda spot: on_spot(str(spot)), answers=answers)
        return div(cls, *children, data_spots=do, data_answers=answers)


def _field(label: str, control: Markup, cls: str, hint: str = "") -> Markup:
    words = span("hk-unseen" if "unlabelled" in cls.split() else "", label)
    return tag("label", words, control, cls=f"hk-field {cls}".strip(), data_hint=hint or None)


@lru_cache(maxsize=4096, typed=True)
def _button(
    label: str,
    content: Markup | None,
    emblem: str,
    cls: str,
    do: str,
    once: bool,
    answers: str | None,
    focus: bool,
    pressed: bool | None,
    is_on: bool,
) -> Markup:
    bare = "bare" in cls.split()
    return tag(
        "button",
        icon(emblem) if emblem else None,
        None if bare else span("", label) if content is None else content,
        type="button",
        cls=f"hk-button {cls}".strip(),
        data_do=do,
        data_once=once,
        data_answers=answers,
        data_focus=focus,
        title=label if bare else None,
        aria_label=label if bare or content is not None else None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_disabled=None if is_on else "true",
    )
