"""The control for one of a game's options."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.options import Option
from huntkit.kernel.core.rulebook import Setup
from huntkit.widgets.toolkit.page import Ui


def option_field(
    ui: Ui, setup: Setup, option: Option, value: Any, change: Callable[[Any], object]
) -> Markup:
    """A list that a file or a call has given is offered beside the option's words."""

    def words(key: str) -> str:
        return setup.narrator.fill(setup.rulebook.catalogue["options"].get(key, key))

    id_ = f"option {option.id}"
    if isinstance(option.default, bool):
        return ui.checkbox(words(option.id), value, change, id=id_)
    if not option.choices:
        return ui.text(words(option.id), str(value), change, id=id_)
    choices: dict[Any, str] = {choice: words(f"{option.id}.{choice}") for choice in option.choices}
    if isinstance(value, tuple):
        choices[value] = ", ".join(setup.names.get(item, str(item)) for item in value)
    return ui.select(words(option.id), choices, value, change, id=id_)
