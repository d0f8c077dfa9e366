"""The one widget: it shows a page, passes clicks back to it, and holds its chart.

Whatever is synced has reached the browser, so nothing is synced but the rendered page.
"""

import logging
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython
from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import HuntkitError
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import div, icon
from huntkit.widgets.toolkit.page import Download, Page, Ui

LOG = logging.getLogger("huntkit")


class Surface(anywidget.AnyWidget):
    _esm = (theme.FOLDER / "screen.js").read_text(encoding="utf-8")
    _css = theme.base_styles()
    emblems = traitlets.Unicode(str(theme.emblems())).tag(sync=True)
    largest_upload = traitlets.Int(limits.FILE_BYTES).tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)


class Screen(ipywidgets.VBox):  # type: ignore[misc]
    _by_cell: ClassVar[dict[str, tuple[str, list["Screen"]]]] = {}

    def __init__(self, page: Page) -> None:
        self.page = page
        self.surface = Surface()
        self.chart = ipywidgets.Output().add_class("hk-chart")
        self._ui = Ui()
        self._serial = 0
        self._busy = False
        super().__init__([self.surface, self.chart], _dom_classes=["hk"])
        self.surface.on_msg(self._on_message)
        self._replace_earlier_run()
        self._paint()

    def _replace_earlier_run(self) -> None:
        """Close the screens that this notebook cell made when it last ran."""
        parent = getattr(get_ipython(), "parent_header", None) or {}
        cell, run = parent.get("metadata", {}).get("cellId"), parent.get("msg_id", "")
        if cell is None:
            return
        earlier_run, screens = self._by_cell.get(cell, (run, []))
        if earlier_run != run:
            while screens:
                screens.pop().close()
        self._by_cell[cell] = run, [*screens, self]

    def close(self) -> None:
        if self.comm is not None:
            self._watch(Ui())
            self.surface.close()
            self.chart.close()
        super().close()

    def _on_message(self, _: object, message: Mapping[str, Any], buffers: Sequence[Any]) -> None:
        self.receive(message, buffers)

    def receive(self, message: Mapping[str, Any], buffers: Sequence[Any] = ()) -> None:
        """Act on a message from the browser."""
        if "chart" in message:
            self._draw_chart(dark=bool(message.get("dark")), width=int(message.get("width", 900)))
            return
        handler = self._ui.handlers.get(message.get("do", ""))
        if handler is None or (handler.once and message.get("serial") != self._serial):
            return
        value = (message.get("value"), bytes(buffers[0])) if buffers else message.get("value")
        notice = Markup()
        self._busy = True
        try:
            if isinstance(result := handler.call(value), Download):
                self.surface.send({"download": result.name}, [result.content.encode()])
        except Exception as error:
            notice = _notice(error)
        finally:
            self._busy = False
        self._paint(notice)

    def _game_changed(self) -> None:
        if not self._busy:
            self._paint()

    def _paint(self, notice: Markup | None = None) -> None:
        ui = Ui()
        try:
            html = self.page.render(ui)
        except Exception as error:
            if self._serial == 0:
                raise
            ui, html, notice = self._ui, self._html, _notice(error)
        self._watch(ui)
        self._html: Markup = html
        self._serial += 1
        self.surface.styles = "".join(map(theme.stylesheet, dict.fromkeys(ui.stylesheets)))
        self.surface.frame = {
            "serial": self._serial,
            "html": str(div("hk-alerts", notice, role="alert", data_notice=bool(notice)) + html),
            "delay": None if notice else ui.delay,
            "say": ui.announcement,
            "chart": ui.figure.key if ui.figure else None,
        }
        if ui.figure is None and self.chart.outputs:
            self.chart.outputs = ()

    def _watch(self, ui: Ui) -> None:
        for live in self._ui.watched:
            live.unwatch(self._game_changed)
        for live in dict.fromkeys(ui.watched):
            live.watch(self._game_changed)
        self._ui = ui

    def _draw_chart(self, *, dark: bool, width: int) -> None:
        """The browser asks for the chart once the board is painted. A plotly bundle assigned to
        `outputs` is small and quick; a FigureWidget is neither, and `with output:` stalls Voilà."""
        if self._ui.figure is None:
            return
        try:
            data = charts.bundle(self._ui.figure.make(), dark=dark, width=width)
        except Exception as error:
            self._ui.figure = None
            self._paint(_notice(error))
        else:
            self.chart.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)

    def __repr__(self) -> str:
        return "<huntkit widget>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), "text/html": str(self.page.still())}


def _notice(error: Exception) -> Markup:
    if isinstance(error, HuntkitError):
        return div("hk-note bad", icon("cross"), div("", str(error)))
    LOG.error("A huntkit widget failed.", exc_info=error)
    text = f"Something went wrong in the kit ({type(error).__name__}: {error}). Please report it."
    return div("hk-note bad hk-fault", icon("cross"), div("", text))
