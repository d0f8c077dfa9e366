"""The buttons and the slider that move the cursor."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Teacher
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.toolkit.html import div, span
from huntkit.widgets.toolkit.page import Ui


def stepper(ui: Ui, table: Interaction) -> Markup:
    cursor = table.cursor

    def button(label: str, id_: str, step: int) -> Markup:
        is_elsewhere = 0 <= step <= cursor.last and step != cursor.step
        go = partial(table.go_to, step) if is_elsewhere else None
        return ui.button(label, go, id=f"step {id_}", emblem=id_, cls="bare")

    buttons = div(
        "hk-row",
        button(tr("First step"), "first", 0),
        button(tr("Back a turn"), "back-turn", cursor.previous_turn),
        button(tr("Back a step"), "back", cursor.step - 1),
        _autoplay(ui, table),
        button(tr("Next step"), "next", cursor.step + 1),
        button(tr("Next turn"), "next-turn", cursor.next_turn),
        button(tr("Last step"), "last", cursor.last),
    )
    slider = ui.slider(tr("Step"), cursor.step, cursor.last, table.go_to, id="step")
    count = span(
        "hk-soft hk-count", tr("Step {step} of {last}", step=cursor.step, last=cursor.last)
    )
    label = tr("Step through the game")
    return div("hk-stepper", buttons, slider, count, role="group", aria_label=label)


def _autoplay(ui: Ui, table: Interaction) -> Markup | None:
    role, is_over = table.role, table.match.step is None
    if not isinstance(role, Teacher):
        return None
    is_on = role.autoplaying and not is_over
    label, emblem = (tr("Pause"), "pause") if is_on else (tr("Autoplay"), "play")
    toggle = None if is_over else partial(setattr, role, "autoplaying", not is_on)
    return ui.button(label, toggle, id="autoplay", emblem=emblem, cls="bare primary")
