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
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import hunter_name
from huntkit.widgets.toolkit.form import Fields, Form, group
from huntkit.widgets.toolkit.html import Child


class CreaturesForm(Form):
    gallery = Path(creatures.__file__).with_name("gallery")
    name_keys = ("holdout",)

    def turn(self, fields: Fields) -> Child:
        return [
            fields.pick(
                "holdout", tr("Voted alone against"), fields.players, left_open=tr("Nobody")
            ),
            fields.flag("vote_on_offer", tr("A vote is on offer")),
        ]

    def table(self, fields: Fields) -> Child:
        return [
            (_pile(fields.within("piles"), area) for area in AREAS),
            fields.several("discards", tr("Discards"), fields.named(_cards(fields)), usual=[]),
        ]

    def player(self, fields: Fields, name: str) -> Child:
        creatures = fields.named(card for card in _cards(fields) if card not in SPECIALS)
        return [
            fields.several("park", tr("Park"), creatures, usual=[]),
            fields.several("hand", tr("Hand"), fields.named(SPECIALS)),
        ]

    def rarely(self, fields: Fields, name: str) -> Child:
        picks = {area: hunter_name(fields.setup, area) for area in AREAS}
        return fields.several(
            "last_pick", tr("Last pick"), picks | fields.named(SPECIALS), usual=[]
        )


def _cards(fields: Fields) -> list[str]:
    return [card for card, copies in _edition(fields).cards(specials=True).items() if copies]


def _edition(fields: Fields) -> CreaturesEdition:
    return edition_of(fields.setup)


def _pile(piles: Fields, area: str) -> Child:
    """A pile is shuffled by the seed until its cards are laid out one by one."""
    home, edition = piles.setup.names[area], _edition(piles)
    pile = tr("{area} pile", area=home)
    cards = piles.named(c for c in _cards(piles) if c in WANDERERS or edition.area_of(c) == area)

    def action(id_: str, label: str, laid: list[str] | None) -> Child:
        on_click = partial(piles.set, area, laid)
        return piles.ui.button(label, on_click, cls="quiet", id=piles.id(f"{area}:{id_}"))

    def put_on_top(card: str) -> None:
        rest = list(piles.value(area))
        if card in rest:
            rest.remove(card)
        piles.set(area, [card, *rest] if card else None)

    is_laid = piles.given(area) is not None
    tops = {"": tr("Put on top…") if is_laid else tr("Shuffled")}
    tops |= {card: tr("{card} on top", card=name) for card, name in cards.items()}
    top = piles.ui.select(
        tr("Top of the {area} pile", area=home),
        tops,
        "",
        put_on_top,
        id=piles.id(f"{area}:top"),
        cls="unlabelled",
    )
    if not is_laid:
        return group(pile, top, action("empty", tr("Empty"), []))
    head = group(
        pile, top, action("empty", tr("Empty"), []), action("shuffle", tr("Shuffle again"), None)
    )
    return [head, piles.several(area, tr("{area}, top first", area=home), cards)]


FORM = CreaturesForm()
