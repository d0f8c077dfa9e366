"""The end of a game: why it ended, and a line for each player. Each game gives the reasons."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import Child, div, icon, tag
from huntkit.widgets.toolkit.pieces import who


def ending_list(view: View[Any], causes: Iterable[str], fates: Mapping[str, Child]) -> Markup:
    """The viewer comes first, then the winners, and otherwise the order of `fates` is kept."""
    verdict = tr("You won.") if view.viewer in view.winners else tr("You lost.")
    has_verdict = view.seat is not None and bool(view.winners)
    head = tag("p", tag("b", verdict) + " " if has_verdict else None, " ".join(causes))
    names = sorted(fates, key=lambda name: (name != view.viewer, name not in view.winners))
    lines = (_line(view, name, fates[name]) for name in names)
    return div("hk-ending", tag("div", head, tag("ol", lines, cls="hk-recap hk-fates")))


def _line(view: View[Any], name: str, fate: Child) -> Markup:
    crown = icon("crown") + " " if name in view.winners else None
    cls = "own" if name == view.viewer else None
    return tag("li", who(view.setup, name), " ", crown, fate, cls=cls)
