"""The two kinds of panel that show a chart."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from markupsafe import Markup

from huntkit.kernel.analysis.history import Measure
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.charts.figures import Figure
from huntkit.widgets.charts.history import history_chart
from huntkit.widgets.toolkit.html import div
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene


class HistoryTab(Panel):
    id = "history"
    emblem = "chart"
    is_a_strip = True

    def __init__(self, measure: Measure) -> None:
        self.title, self.short_title = measure.title, measure.axis

    def render(self, ui: Ui, scene: Scene) -> Markup:
        view, spec = scene.view, scene.spec
        ui.chart(
            f"history {scene.key}",
            lambda: history_chart(spec, view, scene.branches()),
            viewer=view.viewer,
        )
        return Markup()


class NetworkTab(Panel):
    """A chart whose layers can be switched. Its title and theirs are marked with `tr_noop`."""

    id = "network"
    short_title = tr_noop("Network")
    emblem = "network"

    def __init__(
        self,
        title: str,
        chart: Callable[[View[Any], Collection[str]], Figure],
        layers: Mapping[str, str],
        shown: Collection[str],
    ) -> None:
        self.title = title
        self.chart = chart
        self.shown = set(shown)
        self._layers = layers

    def render(self, ui: Ui, scene: Scene) -> Markup:
        shown = sorted(self.shown)
        ui.chart(
            f"{self.id} {scene.key} {shown}",
            lambda: self.chart(scene.view, shown),
            viewer=scene.view.viewer,
        )
        boxes = (self._checkbox(ui, layer) for layer in self._layers)
        return div("hk-row hk-layers", boxes, role="group", aria_label=tr("Layers"))

    def figure(self, view: View[Any]) -> Figure:
        return self.chart(view, self.shown)

    def _checkbox(self, ui: Ui, layer: str) -> Markup:
        def switch(on: bool) -> None:
            (self.shown.add if on else self.shown.discard)(layer)

        return ui.checkbox(
            tr(self._layers[layer]), layer in self.shown, switch, id=f"layer:{layer}"
        )
