"""The switch that shows a position of the gallery under either reading of its ruling."""

from collections.abc import Callable, Iterable
from copy import deepcopy

from markupsafe import Markup

from huntkit.kernel.files.draft import Draft
from huntkit.kernel.files.gallery import Ruling
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.reference import option_text
from huntkit.widgets.toolkit.page import Ui

_KEYS_OF_A_READING = ("format", "title", "about", "moves", "expect")


def switch(
    ui: Ui, draft: Draft, rulings: Iterable[Ruling], then: Callable[[], object]
) -> Markup | None:
    """A draft is known for a ruling by its title. Changes to its position survive the switch."""
    pairs = ((ruling, ruling.other) for ruling in rulings if ruling.other)
    title = draft.allowed.title
    readings = next((pair for pair in pairs if title in (r.scenario.title for r in pair)), None)
    if readings is None:
        return None
    option, setups = readings[0].option, [reading.scenario.start.setup for reading in readings]

    def read_as(index: int) -> None:
        reading = readings[index].keys
        with draft.changing() as keys:
            for key in _KEYS_OF_A_READING:
                keys.pop(key, None)
            keys |= deepcopy({key: reading[key] for key in _KEYS_OF_A_READING if key in reading})
            keys.setdefault("options", {})[option] = setups[index].options[option]
        then()

    labels = {index: option_text(setup, option) for index, setup in enumerate(setups)}
    current = int(draft.setup.options[option] == setups[1].options[option])
    return ui.choice(tr("Reading"), labels, current, read_as, id="reading")
