"""The controls for a game's options, which the start panel, the builder and the designer share."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.rulebook import Rulebook, Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.i18n import numeral, tr
from huntkit.widgets.toolkit.form import STYLES, cause_of, mend, ticks
from huntkit.widgets.toolkit.html import Child, div
from huntkit.widgets.toolkit.page import Ui

_LISTED = "listed"


class ChosenOptions:
    """Options as they are typed, which may not fit each other, the players or the edition."""

    def __init__(self, rulebook: Rulebook[Any], values: Mapping[str, Any] | None = None) -> None:
        self.rulebook, self.values = rulebook, dict(values or {})

    def set(self, option: Option, value: object) -> None:
        """Choosing a rule set takes back the single options that it decides."""
        for implied in option.implies.values():
            for id_ in implied:
                self.values.pop(id_, None)
        self.values[option.id] = value

    def nearest(self, players: int, edition: Edition) -> tuple[Setup, str | None]:
        """The set-up without what is refused, and the first refusal."""
        values, first = dict(self.values), None
        while True:
            try:
                return read_setup(self.rulebook, players, values, edition), first
            except SetupError as error:
                first = first or str(error)
                if not values:
                    return read_setup(self.rulebook, players), first
                refused = refused_option(str(error))
                values = {k: v for k, v in values.items() if k != refused and refused in values}

    def controls(
        self,
        ui: Ui,
        setup: Setup,
        options: Iterable[Option],
        refusal: str | None,
        on_change: Callable[[Option, Any], object] | None = None,
    ) -> list[Markup]:
        def control(option: Option) -> Markup:
            value = self.values.get(option.id, setup.options[option.id])
            change = partial(on_change or self.set, option)
            field = option_control(ui, setup, option, value, change, id=f"option {option.id}")
            if refusal and refused_option(refusal) == option.id:
                field += mend(
                    ui, option_label(setup, option.id), in_words(setup, cause_of(refusal))
                )
            return div("hk-stack", field)

        return [control(option) for option in options if not isinstance(option.default, tuple)]


def refused_option(refusal: str) -> str | None:
    found = re.match(r"options\.(\w+)", refusal)
    return found[1] if found else None


def option_label(setup: Setup, key: str) -> str:
    wording = setup.rulebook.catalogue["options"].get(key)
    return setup.narrator.fill(wording) if wording else key.rpartition(".")[2]


def in_words(setup: Setup, cause: str) -> str:
    """A refusal with names and labels in place of the ids that a file would use."""

    def word(found: re.Match[str]) -> str:
        name, option, choice = found.groups()
        if name:
            return setup.names.get(name, found[0])
        key = option or re.sub(r' = "(.*)"', r".\1", choice)
        known = key in setup.rulebook.catalogue["options"]
        return tr("“{label}”", label=option_label(setup, key)) if known else found[0]

    return re.sub(r"""'([\w-]+)'|`(\w+)`|(\w+ = "[\w-]+")""", word, cause)


def option_control(
    ui: Ui, setup: Setup, option: Option, value: Any, change: Callable[[Any], object], *, id: str
) -> Markup:
    """For any option but an order of the players. A number is handed over as it is typed."""
    ui.style(STYLES)
    label = option_label(setup, option.id)
    if isinstance(option.default, bool):
        return ui.checkbox(label, value, change, id=id)
    if isinstance(option.default, int):
        low, high = map(numeral, option.span)
        hint = tr("from {low} to {high}", low=low, high=high)
        return ui.text(label, str(value), change, id=id, cls="hk-amount", hint=hint)
    choices = _choices(setup, option)
    if not option.picks and not option.shares:
        return ui.select(label, choices, value, change, id=id)

    def choose(choice: str) -> None:
        change(_first_list(setup, option) if choice == _LISTED else choice)

    is_list = isinstance(value, list | tuple)
    choices[_LISTED] = tr("My own choice")
    select = ui.select(label, choices, _LISTED if is_list else value, choose, id=id)
    return div("hk-stack", select, _list(ui, setup, option, value, change, id) if is_list else None)


def option_field(
    ui: Ui, setup: Setup, option: Option, value: Any, change: Callable[[Any], object]
) -> Markup:
    """For a page on which every change must be right at once. It offers no list but `value`."""
    id_ = f"option {option.id}"
    if not option.picks and not option.shares:
        return option_control(ui, setup, option, value, change, id=id_)
    choices = _choices(setup, option)
    if isinstance(value, tuple):
        choices[value] = ", ".join(setup.names.get(item, str(item)) for item in value)
    return ui.select(option_label(setup, option.id), choices, value, change, id=id_)


def _choices(setup: Setup, option: Option) -> dict[Any, str]:
    return {choice: option_label(setup, f"{option.id}.{choice}") for choice in option.choices}


def _first_list(setup: Setup, option: Option) -> list[Any]:
    """Every id, or shares that are as even as can be."""
    if option.picks:
        return list(option.picks(setup.edition).ids)
    each, rest = divmod(len(setup.players), len(option.shares))
    return [each + (place < rest) for place in range(len(option.shares))]


def _list(
    ui: Ui, setup: Setup, option: Option, value: Any, change: Callable[[Any], object], id_: str
) -> Child:
    if option.picks:
        names = {pick: setup.names[pick] for pick in option.picks(setup.edition).ids}
        none = ui.button(tr("Clear all"), partial(change, []), id=f"{id_} none", cls="quiet")
        return [ticks(ui, option_label(setup, option.id), names, value, change, id=id_), none]

    def share(place: int, number: int) -> None:
        change([*value[:place], number, *value[place + 1 :]])

    numbers = {number: str(number) for number in range(setup.rulebook.player_counts.stop)}
    fields = (
        ui.select(setup.names[side], numbers, number, partial(share, place), id=f"{id_} {side}")
        for place, (side, number) in enumerate(zip(option.shares, value, strict=False))
    )
    return div("hk-row", fields)
