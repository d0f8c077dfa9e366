"""The buttons and the slider that move the cursor."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.widgets.pages.table.cursor import Cursor
from huntkit.widgets.toolkit.html import Child, div, span
from huntkit.widgets.toolkit.page import Ui


def stepper(ui: Ui, cursor: Cursor, moved: Callable[[], object], middle: Child = None) -> Markup:
    """`moved` is called after each use. `middle` stands between the back and forward buttons."""

    def use(move: Callable[..., object], *args: int) -> None:
        move(*args)
        moved()

    def button(label: str, emblem: str, possible: bool, move: Callable[[], object]) -> Markup:
        return ui.button(label, partial(use, move) if possible else None, emblem=emblem, cls="bare")

    back, on = cursor.step > 0, not cursor.at_end
    buttons = div(
        "hk-row",
        button("First step", "first", back, partial(cursor.go_to, 0)),
        button("Back a turn", "back-turn", back, cursor.back_a_turn),
        button("Back a step", "back", back, partial(cursor.go_to, cursor.step - 1)),
        middle,
        button("Next step", "next", on, partial(cursor.go_to, cursor.step + 1)),
        button("Next turn", "next-turn", on, cursor.next_turn),
        button("Last step", "last", on, partial(cursor.go_to, cursor.last)),
    )
    slider = ui.slider("Step", cursor.step, cursor.last, partial(use, cursor.go_to))
    count = span("hk-soft hk-count", f"Step {cursor.step} of {cursor.last}")
    return div(
        "hk-stepper", buttons, slider, count, role="group", aria_label="Step through the game"
    )
