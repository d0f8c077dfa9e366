"""What all charts share. A figure is a plain plotly dict until a user asks for a `Figure`."""

import gzip
import json
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from typing import Any, TypeAlias

from huntkit.widgets.toolkit.theme import colour

Figure: TypeAlias = dict[str, Any]

DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "solid", "dash", "dot")
"""By seat, so that lines differ by more than colour."""
_NARROW = 560


def label(text: object) -> str:
    """Text for plotly, which would read a user's `<b>` as HTML and `%{x}` as a template."""
    return escape(str(text), quote=False).replace("%{", "%&#123;").replace("$", "&#36;")


def titled(text: str) -> dict[str, str]:
    """The `title` of an axis."""
    return {"text": label(text)}


def figure(traces: Sequence[Mapping[str, Any]], title: str, **layout: Any) -> Figure:
    """A figure in the kit's style. Leave text colours unset, and they follow the theme."""
    defaults = {
        "title": {"text": label(title), "x": 0.01, "font": {"size": 16}},
        "height": 380,
        "margin": {"l": 55, "r": 20, "t": 50, "b": 50},
        "template": template(dark=False),
    }
    return {"data": list(traces), "layout": {**defaults, **layout}}


def template(*, dark: bool) -> dict[str, Any]:
    ink, line, page = (colour(name, dark=dark) for name in ("ink", "line", "page"))
    axis = {"gridcolor": line, "zerolinecolor": colour("edge", dark=dark), "automargin": True}
    hues = ("accent", "lit", "green", "blue", "red", "pink", "yellow", "soft")
    layout = {
        "font": {"color": ink, "size": 13, "family": "system-ui, 'Liberation Sans', sans-serif"},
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

    return PlotlyFigure(made)


def plotly_script() -> str:
    """plotly.js, as the plotly package ships it."""
    from plotly.offline import get_plotlyjs

    return str(get_plotlyjs())


@cache
def packed_plotly() -> bytes:
    """plotly.js in gzip, for sending to a browser."""
    return gzip.compress(plotly_script().encode(), compresslevel=3, mtime=0)


def for_screen(made: Any, *, dark: bool, width: int) -> Figure:
    """A figure, or its dict, in a screen's theme and for its width."""
    plain: Figure = made if isinstance(made, dict) else json.loads(made.to_json())
    layout = {**plain["layout"], "template": template(dark=dark), "dragmode": False}
    if width < _NARROW:
        layout["font"] = {"size": 11}
        layout["legend"] = {"orientation": "h", "y": 0, "yref": "container", "yanchor": "bottom"}
        layout["title"] = {**layout.get("title", {}), "font": {"size": 13}}
    config = {"displayModeBar": False, "responsive": True}
    return {"data": plain["data"], "layout": layout, "config": config}
