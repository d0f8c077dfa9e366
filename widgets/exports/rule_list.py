"""Rules that were looked up, as plain HTML that a notebook shows without a kernel."""

from collections.abc import Sequence

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.toolkit.html import tag

NOTHING_FOUND = tr_noop("No rule matches that. Try other words, or the name of a card.")


def rule_list(found: Sequence[tuple[Rule, Sequence[Rule]]]) -> str:
    """Each rule, with the titles of those related to it."""
    items = [
        tag(
            "li",
            tag("strong", rule.title), " ", tag("code", rule.id),
            [" ", tr("(disputed)")] if rule.disputed else None,
            tag("br"), rule.text,
            tag("br"),
            tag("small", tr("Related:"), " ", ", ".join(other.title for other in related)),
            style="margin-bottom:.6em",
        )
        for rule, related in found
    ]  # fmt: skip
    return str(tag("ol", items) if items else tag("p", tr(NOTHING_FOUND)))
