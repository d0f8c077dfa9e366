"""The notebook as a host: one anywidget carries a screen."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython

from huntkit.kernel.core import limits
from huntkit.kernel.i18n import Language, asked_language, inherited_language, speaking
from huntkit.widgets.hosts.late_taps import LateTaps
from huntkit.widgets.hosts.lock import ONE_AT_A_TIME
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.hosts.window import Windows
from huntkit.widgets.pages.shell import Shell
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.page import Page

_SCRIPTS = (
    *theme.SCRIPTS,
    Path(__file__).with_name("window.js"),
    Path(__file__).with_name("notebook.js"),
)
"""One module, in this order."""


class Surface(anywidget.AnyWidget):
    _esm = "\n".join(path.read_text(encoding="utf-8") for path in _SCRIPTS)
    _css = theme.base_styles()

    emblems = traitlets.Unicode(str(theme.emblems())).tag(sync=True)
    largest_upload = traitlets.Int(limits.FILE_BYTES).tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)


class _WidgetTransport:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def show(self, frame: dict[str, Any], styles: str) -> None:
        self._surface.styles = styles
        self._surface.frame = frame

    def send(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._surface.send(message, list(buffers))


class PageWidget(ipywidgets.VBox):  # type: ignore[misc]
    _by_cell: ClassVar[dict[str, tuple[str, list["PageWidget"]]]] = {}

    def __init__(self, page: Page, language: Language | None = None) -> None:
        self.page = page
        self.surface = Surface()
        self._transport = _WidgetTransport(self.surface)
        self._late_taps = LateTaps()
        language = language or asked_language() or inherited_language()
        with ONE_AT_A_TIME:
            self.screen = Screen(Shell(page), self._transport, language)
        self._windows = Windows(self.screen, self._transport)
        super().__init__([self.surface], _dom_classes=["hk"])
        self.surface.on_msg(self._on_message)
        self._replace_earlier_run()

    def _replace_earlier_run(self) -> None:
        """Close the widgets that this notebook cell made when it last ran."""
        parent = getattr(get_ipython(), "parent_header", None) or {}
        cell, run = parent.get("metadata", {}).get("cellId"), parent.get("msg_id", "")
        if cell is None:
            return
        earlier_run, widgets = self._by_cell.get(cell, (run, []))
        if earlier_run != run:
            while widgets:
                widgets.pop().close()
        self._by_cell[cell] = run, [*widgets, self]

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._windows.close()
            self.screen.close()
            self.surface.close()
        super().close()

    def _on_message(self, _: object, message: Mapping[str, Any], buffers: Sequence[Any]) -> None:
        self.receive(message, buffers)

    def receive(self, message: Mapping[str, Any], buffers: Sequence[Any] = ()) -> None:
        """Act on a message from the browser."""
        if "connected" in message:
            self._late_taps.set_clock(*message["connected"])
        if "tapped" in message and self._late_taps.is_late(*message["tapped"]):
            self._transport.send({"dropped": True, "late": True})
            return
        with ONE_AT_A_TIME, LateTaps.working():
            if "window" in message:
                self._windows.receive(message["window"], message["message"], buffers)
            else:
                self.screen.receive(message, buffers)

    def __repr__(self) -> str:
        return "<huntkit widget>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        with speaking(self.screen.language):
            return {**super()._repr_mimebundle_(**options), "text/html": str(self.page.still())}
