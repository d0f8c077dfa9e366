"""The end of a game: why it ended, and a line for each player. Each game gives the reasons."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import Child, div, icon, tag
from huntkit.widgets.toolkit.recap import line_about


def ending_list(view: View[Any], causes: Iterable[str], fates: Mapping[str, Child]) -> Markup:
    verdict = tr("You won.") if view.viewer in view.winners else tr("You lost.")
    has_verdict = view.seat is not None and bool(view.winners)
    head = tag("p", tag("b", verdict) + " " if has_verdict else None, " ".join(causes))
    crowns = dict.fromkeys(view.winners, icon("crown") + " ")
    lines = (
        line_about(view, name, crowns.get(name), fates[name]) for name in in_order(view, fates)
    )
    return div("hk-ending", tag("div", head, tag("ol", lines, cls="hk-recap hk-fates")))


def in_order(view: View[Any], names: Iterable[str]) -> list[str]:
    """The viewer comes first, then the winners, and otherwise the order is kept."""
    return sorted(names, key=lambda name: (name != view.viewer, name not in view.winners))
