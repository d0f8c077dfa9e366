"""The buttons and the slider that move the cursor."""

from collections.abc import Callable

from markupsafe import Markup

from huntkit.widgets.html import Child, div, span
from huntkit.widgets.page import Ui
from huntkit.widgets.table.cursor import Cursor


def stepper(ui: Ui, cursor: Cursor, moved: Callable[[], object], middle: Child = None) -> Markup:
    """`moved` is called after each use. `middle` stands between the back and forward buttons."""

    def button(label: str, emblem: str, move: Callable[[], object], *, possible: bool) -> Markup:
        action = (lambda: (move(), moved())) if possible else None
        return ui.button(label, action, emblem=emblem, cls="bare")

    back, on = cursor.step > 0, not cursor.at_end
    buttons = div(
        "hk-row",
        button("First step", "first", lambda: cursor.go_to(0), possible=back),
        button("Back a turn", "back-turn", cursor.back_a_turn, possible=back),
        button("Back a step", "back", lambda: cursor.go_to(cursor.step - 1), possible=back),
        middle,
        button("Next step", "next", lambda: cursor.go_to(cursor.step + 1), possible=on),
        button("Next turn", "next-turn", cursor.next_turn, possible=on),
        button("Last step", "last", lambda: cursor.go_to(cursor.last), possible=on),
    )
    slider = ui.slider("Step", cursor.step, cursor.last, lambda step: (cursor.go_to(step), moved()))
    count = span("hk-soft hk-count", f"Step {cursor.step} of {cursor.last}")
    return div(
        "hk-stepper", buttons, slider, count, role="group", aria_label="Step through the game"
    )
