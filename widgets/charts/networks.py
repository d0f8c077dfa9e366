"""What the network charts share: arrows, labelled nodes and layers. Places are in pixels."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from huntkit.kernel.i18n import tr
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box
from huntkit.widgets.toolkit.theme import ink_on

Point: TypeAlias = complex
Trace: TypeAlias = dict[str, Any]

_BARE_AXIS = {"visible": False, "fixedrange": True}
_CURVE_POINTS = 9


def scatter(points: Sequence[Point], **style: Any) -> Trace:
    xs, ys = [round(p.real, 1) for p in points], [round(p.imag, 1) for p in points]
    return {"type": "scatter", "x": xs, "y": ys, "hoverinfo": "skip", **style}


def curve(start: Point, end: Point, bend: float, gap: float) -> list[Point]:
    """From `start` to `end`, bowed to the left by `bend` and stopping `gap` short of both."""
    along = (end - start) / abs(end - start)
    control = (start + end) / 2 + along * 1j * bend
    first, last = (p + (control - p) / abs(control - p) * gap for p in (start, end))
    steps = (index / (_CURVE_POINTS - 1) for index in range(_CURVE_POINTS))
    return [(1 - t) ** 2 * first + 2 * t * (1 - t) * control + t**2 * last for t in steps]


def arrow(points: Sequence[Point], colour: str, width: float, hover: str) -> Trace:
    """A line with a head at its last point."""
    return scatter(
        points,
        mode="lines+markers",
        line={"color": colour, "width": round(width, 2), "shape": "spline"},
        marker={
            "symbol": "arrow", "angleref": "previous", "color": colour, "line": {"width": 0},
            "size": [0] * (len(points) - 1) + [round(8 + width)],
        },
        hoverinfo="text",
        hovertext=hover,
    )  # fmt: skip


def discs(
    points: Sequence[Point],
    colours: Sequence[str],
    marks: Sequence[str],
    hovers: Sequence[str],
    size: int,
) -> Trace:
    return scatter(
        points,
        mode="markers+text",
        marker={"size": size, "color": list(colours), "opacity": 1},
        text=list(marks),
        textfont={
            "color": [ink_on(colour) for colour in colours],
            "size": 11 + (size > 32),
            "weight": 700,
        },
        hoverinfo="text",
        hovertext=list(hovers),
    )


def names(points: Sequence[Point], texts: Iterable[str], **style: Any) -> Trace:
    return scatter(points, mode="text", text=[f"<b>{text}</b>" for text in texts], **style)


def canvas(title: str, box: Box, height: int) -> tuple[int, dict[str, Any]]:
    """The height that a title leaves of a figure, and a layout whose axes count its pixels."""
    _, top = charts.heading(title, box)
    return height - top, {
        "xaxis": {**_BARE_AXIS, "range": [0, box.width]},
        "yaxis": {**_BARE_AXIS, "range": [0, height - top]},
        "height": height,
        "margin": {"l": 0, "r": 0, "t": top, "b": 0},
    }


def layered(
    layers: Mapping[str, Iterable[Trace]],
    titles: Mapping[str, str],
    shown: Collection[str],
    *,
    legend: bool,
) -> list[Trace]:
    """With `legend`, every layer is in the figure and the legend switches it. A layer without a
    title is always on. The titles are marked with `tr_noop`."""
    traces = []
    for layer, drawn in layers.items():
        on = layer in shown or layer not in titles
        name = tr(titles[layer]) if layer in titles else ""
        for index, trace in enumerate(drawn if on or legend else ()):
            listed = legend and index == 0 and layer in titles
            group = {"name": name, "legendgroup": layer, "showlegend": listed}
            traces.append({**group, "visible": on or "legendonly", **trace})
    return traces
