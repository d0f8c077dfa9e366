"""Why a move missed a lesson's goal."""

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.attempt import Attempt
from huntkit.widgets.toolkit.html import tag
from huntkit.widgets.toolkit.pieces import note


def explain_mistake(attempt: Attempt) -> Markup:
    move, events, rule, blocked = attempt.mistake()
    return note(
        "bad hk-missed",
        "cross",
        tag("p", tag("b", tr("“{move}” is allowed, but misses the goal.", move=move))),
        tag("p", " ".join(event.text for event in events)) if events else None,
        tag("p", blocked.text) if blocked else None,
        tag("p", tag("b", f"{rule.title}: "), rule.text) if rule else None,
    )
