"""The table's answer to a tap that made no move: why not, or the card that was tapped."""

from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.pages.table.story import RULE_SPOT
from huntkit.widgets.toolkit.html import div, spoken, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note, provenance


def answer(ui: Ui, table: Interaction, view: View[Any]) -> Markup | None:
    refusal, reading = _refusal(ui, table, view), _reading(ui, table, view)
    if refusal is None and reading is None:
        return None
    close = ui.button(tr("Close"), table.put_away, id="close-card", emblem="cross", cls="bare")
    body = div("hk-stack", refusal, reading, tabindex=0, data_key=table.reading)
    return div("hk-answer-sheet", body, div("", close, data_escape=True))


def _refusal(ui: Ui, table: Interaction, view: View[Any]) -> Markup | None:
    refusal = table.refusal
    if refusal is None:
        return None
    ui.announce(refusal.text)
    label = tr("Rule: {title}", title=view.setup.narrator.rules[refusal.rule].title)
    read_it = partial(table.click, RULE_SPOT + refusal.rule)
    is_open = table.reading == RULE_SPOT + refusal.rule
    cite = (
        None
        if is_open
        else ui.button(label, read_it, id="refusing-rule", emblem="book", cls="quiet")
    )
    return note("bad hk-refusal", "cross", tag("p", refusal.text), cite)


def _reading(ui: Ui, table: Interaction, view: View[Any]) -> Markup | None:
    card = table.read(view)
    if card is None:
        return None
    ui.announce(spoken(card))
    rule = view.setup.narrator.rules.get((table.reading or "").rpartition(":")[2])
    return div("hk-reading hk-stack", card, provenance(rule) if rule else None)
