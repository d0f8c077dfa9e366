"""The story so far, each line with its rule."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.i18n import Language, current_language, tr
from huntkit.widgets.toolkit.html import span, tag

RULE_SPOT = "rule:"
_HEADINGS = ("turn", "round")


def story_line(event: Event, *, fresh: bool = False) -> Markup:
    title = event.narrator.rules[event.rule].title
    classes = ["heading"] * (event.kind in _HEADINGS) + ["fresh"] * fresh
    return _line(event.text, event.rule, title, " ".join(classes), current_language())


@lru_cache(maxsize=4096)
def _line(text: str, rule: str, title: str, cls: str, language: Language) -> Markup:
    cite = span(
        "hk-cite", title, data_spot=RULE_SPOT + rule, role="button", tabindex=-1,
        aria_label=tr("Read the rule: {title}", title=title),
    )  # fmt: skip
    return tag("li", text, " ", cite, cls=cls or None)


def story(events: Sequence[Event]) -> Markup:
    """Newest first, so that the latest lines need no scrolling."""
    latest = events[-1].step if events else 0
    lines = (story_line(event, fresh=event.step == latest) for event in reversed(events))
    return tag(
        "ol", lines, cls="hk-story", tabindex=0, aria_label=tr("The story so far, newest first")
    )
