"""Setting up a position of Lost Creatures."""

from functools import partial
from pathlib import Path

from huntkit.kernel.games import creatures
from huntkit.kernel.games.creatures.rules.box import (
    AREAS,
    SPECIALS,
    WANDERERS,
    CreaturesEdition,
    edition_of,
)
from huntkit.widgets.toolkit.form import Fields, Form, group
from huntkit.widgets.toolkit.html import Child


class CreaturesForm(Form):
    gallery = Path(creatures.__file__).with_name("gallery")
    name_keys = ("holdout",)

    def turn(self, fields: Fields) -> Child:
        return [
            fields.pick("holdout", "Voted alone against", fields.players, left_open="Nobody"),
            fields.flag("vote_on_offer", "A vote is on offer"),
        ]

    def table(self, fields: Fields) -> Child:
        return [
            (_pile(fields.within("piles"), area) for area in AREAS),
            fields.several("discards", "Discards", fields.named(_cards(fields)), usual=[]),
        ]

    def player(self, fields: Fields, name: str) -> Child:
        creatures = fields.named(card for card in _cards(fields) if card not in SPECIALS)
        return [
            fields.several("park", "Park", creatures, usual=[]),
            fields.several("hand", "Hand", fields.named(SPECIALS)),
        ]

    def rarely(self, fields: Fields, name: str) -> Child:
        picks = {area: f"{fields.setup.names[area]} hunter" for area in AREAS}
        return fields.several("last_pick", "Last pick", picks | fields.named(SPECIALS), usual=[])


def _cards(fields: Fields) -> list[str]:
    return [card for card, copies in _edition(fields).cards(specials=True).items() if copies]


def _edition(fields: Fields) -> CreaturesEdition:
    return edition_of(fields.setup)


def _pile(piles: Fields, area: str) -> Child:
    """A pile is shuffled by the seed until its cards are laid out one by one."""
    pile, edition = f"{piles.setup.names[area]} pile", _edition(piles)
    cards = piles.named(c for c in _cards(piles) if c in WANDERERS or edition.area_of(c) == area)

    def action(label: str, laid: list[str] | None) -> Child:
        on_click = partial(piles.set, area, laid)
        return piles.ui.button(label, on_click, cls="quiet", id=f"{pile}: {label}")

    def put_on_top(card: str) -> None:
        rest = list(piles.value(area))
        if card in rest:
            rest.remove(card)
        piles.set(area, [card, *rest] if card else None)

    is_laid = piles.given(area) is not None
    tops = {"": "Put on top…" if is_laid else "Shuffled"}
    tops |= {card: f"{name} on top" for card, name in cards.items()}
    top = piles.ui.select(f"Top of the {pile}", tops, "", put_on_top, cls="unlabelled")
    if not is_laid:
        return group(pile, top, action("Empty", []))
    head = group(pile, top, action("Empty", []), action("Shuffle again", None))
    return [head, piles.several(area, f"{piles.setup.names[area]}, top first", cards)]


FORM = CreaturesForm()
