"""A view as a picture: its panels for a page, or one SVG that stands alone."""

import re
from base64 import b64encode
from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit import svg, theme
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.renderer import Renderer

_MARGIN = 10
_HEADING = 30


def panel_svg(panel: svg.Panel, *, clickable: bool = False) -> Markup:
    return tag(
        "svg",
        panel.shapes,
        viewBox=f"0 0 {svg.WIDTH} {panel.height:g}",
        preserveAspectRatio="xMidYMin",
        style=f"--height:{panel.height:g}",
        role="group" if clickable else "img",
        aria_label=panel.description,
    )


def board(
    renderer: Renderer, view: View[Any], lights: svg.Lights | None = None, *, compact: bool = False
) -> Markup:
    """The board for a page. With `lights`, its spots can be clicked."""
    panels = (renderer.compact_panels if compact else renderer.panels)(view, lights)
    drawn = (panel_svg(panel, clickable=lights is not None) for panel in panels)
    if not compact:
        return div("hk-panels", drawn)
    height = sum(panel.height for panel in panels)
    return div("hk-panels compact", drawn, style=f"aspect-ratio:{svg.WIDTH}/{height:g}")


def as_svg(renderer: Renderer, view: View[Any]) -> str:
    """A whole SVG file, in the light theme."""
    panels = renderer.panels(view, None)
    width = len(panels) * (svg.WIDTH + _MARGIN) + _MARGIN
    height = max(panel.height for panel in panels) + _HEADING + 2 * _MARGIN
    heading = tr("Round {round}. {prompt}", round=view.round, prompt=view.prompt)
    shapes = tag(
        "g",
        svg.box(svg.Area(0, 0, width, height), "page", radius=12),
        svg.text(heading, _MARGIN + 2, _MARGIN + 12, 14, bold=True, room=width - 3 * _MARGIN),
        _side_by_side(panels),
    )
    picture = tag(
        "svg",
        tag("title", view.setup.rulebook.title),
        tag("desc", repr(view)),
        tag("style", Markup(theme.stylesheet(theme.FOLDER / "picture.css"))),
        theme.emblems(shapes),
        shapes,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height:g}",
        width=width,
        role="img",
    )
    return re.sub(rf"var\(--hk-({'|'.join(theme.PALETTE)})\)", _light, str(picture))


def _light(variable: re.Match[str]) -> str:
    return theme.colour(variable[1])


def _side_by_side(panels: Iterable[svg.Panel]) -> Iterable[Markup]:
    for index, panel in enumerate(panels):
        left = _MARGIN + index * (svg.WIDTH + _MARGIN)
        yield tag("g", panel.shapes, transform=f"translate({left} {_MARGIN + _HEADING})")


def as_image(renderer: Renderer, view: View[Any]) -> str:
    """An `<img>`, which unlike inline SVG also shows in a notebook that is not yet trusted."""
    source = "data:image/svg+xml;base64," + b64encode(as_svg(renderer, view).encode()).decode()
    return str(tag("img", src=source, alt=repr(view), style="max-width:100%"))
