"""What a replay shows at each step, stored so that it grows no faster than the game."""

import json
import re
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.charts.figures import Figure, for_screen
from huntkit.widgets.charts.fitting import PHONE
from huntkit.widgets.charts.history import history_chart
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.picture import panel_svg
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.table import prompt

_CHART_HEIGHT = 440
_MARKUP_SEAMS = (re.compile(r"(?=<(?:svg|g|div)[ >])"), re.compile(r"(?=<[a-z])"))
_CHART_SEAMS = (re.compile(r'(?<=\},)(?=\{)|(?="layout":)'), re.compile(r"(?<=\],)"))


def parts_of(spec: GameSpec, view: View[Any]) -> dict[str, Markup]:
    """The markup that changes from step to step, by the id of the element that holds it."""
    renderer = renderer_of(spec)
    return {
        "prompt": prompt(view, asking=False),
        "board": join(map(panel_svg, renderer.panels(view, None))),
        "ending": join(renderer.ending(view) if view.over else renderer.hand(view)),
        "side": join(renderer.spotlight(view)),
    }


class Recording:
    """Most of a page stays the same from one step to the next, so each piece is stored once.

    The history chart holds all earlier steps, so it is not stored for each. One chart serves for
    as long as the viewer knows of the same limits, and `replay.js` leaves out its later points.
    """

    def __init__(self, spec: GameSpec, first: View[Any]) -> None:
        self._spec, self._renderer = spec, renderer_of(spec)
        self._pool: dict[str | tuple[int, ...], int] = {}
        self._frames: list[dict[str, Any]] = []
        self._last_with_same_limits = [first]
        self.add(first)

    def add(self, view: View[Any]) -> None:
        parts = parts_of(self._spec, view)
        figures = [figure for tab in self._renderer.tabs() if (figure := tab.figure(view))]
        self._frames.append(
            {
                "parts": {name: self._store(str(parts[name]), _MARKUP_SEAMS) for name in parts},
                "charts": [self._store_chart(figure) for figure in figures],
            }
        )
        if self._renderer.limits(view) == self._renderer.limits(self._last_with_same_limits[-1]):
            self._last_with_same_limits.pop()
        self._last_with_same_limits.append(view)

    def to_dict(self) -> dict[str, Any]:
        histories = [
            {"until": view.step, "chart": self._store_chart(history_chart(self._spec, view))}
            for view in self._last_with_same_limits
            if self._spec.has("measure")
        ]
        return {"frames": self._frames, "histories": histories, "pool": list(self._pool)}

    def _store_chart(self, figure: Figure) -> int:
        """Drawn for a phone, since a chart stretches better than it shrinks."""
        figure = for_screen(figure, dark=False, width=PHONE.width, height=_CHART_HEIGHT)
        layout = {key: value for key, value in figure["layout"].items() if key != "template"}
        text = json.dumps({"data": figure["data"], "layout": layout}, separators=(",", ":"))
        return self._store(text, _CHART_SEAMS)

    def _store(self, text: str, seams: tuple[re.Pattern[str], ...]) -> int:
        """The index of a text in the pool. It is cut at the first seams, its pieces at the next."""
        pieces = [piece for piece in seams[0].split(text) if piece] if seams else []
        if seams and len(pieces) < 2:
            return self._store(text, seams[1:])
        entry = tuple(self._store(piece, seams[1:]) for piece in pieces) or text
        return self._pool.setdefault(entry, len(self._pool))
