"""A player's chance to win over a game, with the mistakes marked."""

from collections.abc import Sequence
from typing import Any

from huntkit.kernel.analysis.review import Point, mistakes
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box
from huntkit.widgets.charts.history import round_ticks
from huntkit.widgets.toolkit.theme import colour

_TICK_PITCH, _FRAME_WIDTH = 34, 70
_BAND = "rgba(128, 128, 160, 0.22)"


def chances_chart(last: View[Any], points: Sequence[Point]) -> charts.Figure:
    """`last` is the player's view at the end. A mistake is a drop straight down."""
    corners = [
        (point, chance)
        for point in points
        for chance in ([point.before, point.after] if point.cost else [point.after])
    ]
    steps = [point.step for point, _ in corners]
    band = {
        "type": "scatter", "mode": "lines", "name": tr("95% interval"), "hoverinfo": "skip",
        "x": steps + steps[::-1],
        "y": [c.high for _, c in corners] + [c.low for _, c in reversed(corners)],
        "fill": "toself", "fillcolor": _BAND, "line": {"width": 0},
    }  # fmt: skip
    line: dict[str, Any] = {
        "type": "scatter", "mode": "lines", "name": tr("Chance to win"),
        "x": steps, "y": [chance.value for _, chance in corners], "line": {"width": 2.5},
        "text": [_hover(point, chance.value) for point, chance in corners], "hoverinfo": "text",
    }  # fmt: skip
    if any(point.is_rough for point in points):
        line |= {"name": tr("Rough guess"), "line": {"width": 1, "dash": "dot"}}
    title = tr("{player}'s chance to win", player=last.viewer)
    traces, end = [line, band, *_drops(mistakes(points))], max(last.step, 1)

    def draw(box: Box) -> charts.Figure:
        ticks = round_ticks(last, end * _TICK_PITCH / (box.width - _FRAME_WIDTH))
        return charts.figure(
            traces,
            title,
            box,
            showlegend=True,
            xaxis={"title": charts.titled(tr("Round")), "range": [-end / 50, end * 1.02], **ticks},
            yaxis={"range": [-0.04, 1.04], "tickformat": ".0%", "dtick": 0.25},
        )

    return charts.Fitted(draw)


def _hover(point: Point, chance: float) -> str:
    return charts.label(tr("Round {round}: {chance:.0%}", round=point.view.round, chance=chance))


def _drops(points: Sequence[Point]) -> list[dict[str, Any]]:
    red = colour("red")
    drops = {
        "type": "scatter", "mode": "lines", "name": tr("Mistake"), "hoverinfo": "skip",
        "x": [step for point in points for step in (point.step, point.step, None)],
        "y": [y for point in points for y in (point.before.value, point.after.value, None)],
        "line": {"color": red, "width": 4},
    }  # fmt: skip
    tips = {
        "type": "scatter", "mode": "markers", "showlegend": False, "hoverinfo": "skip",
        "x": [point.step for point in points], "y": [point.after.value for point in points],
        "marker": {"color": red, "symbol": "triangle-down", "size": 14},
    }  # fmt: skip
    return [drops, tips] if points else []
