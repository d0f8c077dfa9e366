"""The story so far, each line with its rule."""

from collections.abc import Sequence

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import span, tag

RULE_SPOT = "rule:"
_HEADINGS = ("turn", "round")


def story_line(event: Event, *, fresh: bool = False) -> Markup:
    title = event.narrator.rules[event.rule].title
    rule = span(
        "hk-cite", title, data_spot=RULE_SPOT + event.rule, role="button", tabindex=-1,
        aria_label=tr("Read the rule: {title}", title=title),
    )  # fmt: skip
    classes = ["heading"] * (event.kind in _HEADINGS) + ["fresh"] * fresh
    return tag("li", event.text, " ", rule, cls=" ".join(classes) or None)


def story(events: Sequence[Event]) -> Markup:
    """Newest first, so that the latest lines need no scrolling."""
    latest = events[-1].step if events else 0
    lines = (story_line(event, fresh=event.step == latest) for event in reversed(events))
    return tag(
        "ol", lines, cls="hk-story", tabindex=0, aria_label=tr("The story so far, newest first")
    )
