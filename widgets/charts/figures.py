"""What all charts share. A figure is a plain plotly dict until a user asks for a `Figure`."""

import gzip
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from html import escape
from typing import Any, TypeAlias

from huntkit.kernel.i18n import current_language
from huntkit.widgets.charts.fitting import PHONE, USUAL, Box, wrapped
from huntkit.widgets.toolkit.theme import colour

Figure: TypeAlias = dict[str, Any]

DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "solid", "dash", "dot")
"""By seat, so that lines differ by more than colour."""
_FONTS = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, 'Liberation Sans', sans-serif"
"""Those of the pictures, whose widths `text_width` knows."""
_EDGE, _NOTE_SIZE, _LINE = 8, 12, 1.3
_LEGEND_SYMBOL, _SHORTEST_AXIS = 46, 220


class Fitted(dict[str, Any]):
    """A figure for the usual box, which `for_screen` has drawn again for the real one."""

    def __init__(self, draw: Callable[[Box], Figure]) -> None:
        super().__init__(draw(USUAL))
        self.draw = draw


def label(text: object) -> str:
    """Text for plotly, which would read a user's `<b>` as HTML and `%{x}` as a template."""
    return escape(str(text), quote=False).replace("%{", "%&#123;").replace("$", "&#36;")


def titled(text: str) -> dict[str, str]:
    """The `title` of an axis, wrapped to fit the shortest."""
    return {"text": lines(wrapped(text, _SHORTEST_AXIS, PHONE.font, 2))}


def lines(texts: Iterable[str]) -> str:
    return "<br>".join(map(label, texts))


def legend_room(box: Box) -> float:
    """How wide a name in the legend may be: three fit side by side on a phone."""
    return min((box.width - 2 * _EDGE) / 3 - _LEGEND_SYMBOL, 150)


def heading(title: str, box: Box, note: str = "") -> tuple[dict[str, Any], int]:
    """A figure's `title`, wrapped to its box, and the pixels that it takes."""
    size, room = box.font + 3, box.width - 2 * _EDGE
    title_lines, note_lines = wrapped(title, room, size, 3), wrapped(note, room, _NOTE_SIZE, 6)
    made = {
        "text": lines(title_lines), "font": {"size": size}, "x": 0, "y": 1, "yanchor": "top",
        # Plotly hangs one line from its top, but several from the first one's foot.
        "pad": {"l": _EDGE, "t": _EDGE + (len(title_lines) > 1) * size * 0.7},
    }  # fmt: skip
    if note:
        made["subtitle"] = {"text": lines(note_lines), "font": {"size": _NOTE_SIZE}}
    height = _LINE * (size * len(title_lines) + _NOTE_SIZE * len(note_lines))
    return made, round(height + _EDGE + 4 + _EDGE * bool(note))


def figure(
    traces: Sequence[Mapping[str, Any]], title: str, box: Box = PHONE, note: str = "", **layout: Any
) -> Figure:
    """A figure in the kit's style. Leave text colours unset, and they follow the theme.

    The legend lies below, where it takes none of the width. Without a `box`, the title is wrapped
    for a phone, so that it fits any screen.
    """
    made, top = heading(title, box, note)
    signs = current_language().own
    defaults = {
        "separators": signs["decimal"] + signs["thousands"],
        "title": made,
        "height": box.height_or(400),
        "font": {"size": box.font},
        "margin": {"l": 40, "r": 16, "t": top + 4, "b": 30},
        "legend": {
            "orientation": "h", "traceorder": "normal",
            "x": 0, "xref": "container", "y": 0, "yref": "container", "yanchor": "bottom",
        },
        "template": template(dark=False),
    }  # fmt: skip
    return {"data": list(traces), "layout": {**defaults, **layout}}


def template(*, dark: bool) -> dict[str, Any]:
    ink, line, page = (colour(name, dark=dark) for name in ("ink", "line", "page"))
    axis: dict[str, Any] = {
        "gridcolor": line,
        "zerolinecolor": colour("edge", dark=dark),
        "automargin": True,
    }
    axis["title"] = {"standoff": 6}
    hues = ("accent", "lit", "green", "blue", "red", "pink", "yellow", "soft")
    layout = {
        "font": {"color": ink, "size": 13, "family": _FONTS},
        "paper_bgcolor": page,
        "plot_bgcolor": page,
        "colorway": [colour(hue, dark=dark) for hue in hues],
        "xaxis": axis,
        "yaxis": axis,
        "hovermode": "closest",
        "hoverlabel": {"align": "left"},
    }
    return {"layout": layout}


def public(made: Figure) -> Any:
    """A `plotly.graph_objects.Figure`, for users."""
    from plotly.graph_objects import Figure as PlotlyFigure

    return PlotlyFigure(dict(made))


def plotly_script() -> str:
    """plotly.js, as the plotly package ships it."""
    from plotly.offline import get_plotlyjs

    return str(get_plotlyjs())


@cache
def packed_plotly() -> bytes:
    """plotly.js in gzip, for sending to a browser."""
    return gzip.compress(plotly_script().encode(), compresslevel=3, mtime=0)


def for_screen(made: Any, *, dark: bool, width: int, height: int | None = None) -> Figure:
    """A figure, or its dict, in a screen's theme and for its width. Without a `height`, a chart of
    the table is 300 pixels high on a narrow screen. None is drawn less than 280 high."""
    if isinstance(made, Fitted):
        made = made.draw(Box(width, height))
    plain: Figure = made if isinstance(made, dict) else json.loads(made.to_json())
    layout = {**plain["layout"], "template": template(dark=dark), "dragmode": False}
    config = {"displayModeBar": False, "responsive": True}
    return {"data": plain["data"], "layout": layout, "config": config}
