"""What the table page and the offline replay share."""

from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import div, icon, span, tag
from huntkit.widgets.toolkit.pieces import token

STYLES = Path(__file__).with_name("table.css")


def prompt(view: View[Any], *, asking: bool, words: str = "") -> Markup:
    """Whose move it is and what is asked, unless other `words` take its place."""
    figures = (
        []
        if words
        else [icon("crown")]
        if view.over
        else [token(view.setup, n) for n in view.to_move]
    )
    cls = "hk-prompt asking" if asking or view.over else "hk-prompt"
    return div(
        cls,
        span("hk-figures", figures),
        tag("p", words or view.prompt),
        span("hk-tag accent", tr("Round {round}", round=view.round)),
    )
