"""Setting up a position of Lost Creatures."""

from functools import partial
from pathlib import Path
from typing import Any

from huntkit.kernel.games import creatures
from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition, edition_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import hunter_name
from huntkit.widgets.toolkit.form import Fault, Fields, Form, MakeRoom, group, too_few
from huntkit.widgets.toolkit.html import Child


class CreaturesForm(Form):
    gallery = Path(creatures.__file__).with_name("gallery")
    name_keys = ("holdout",)

    def explain(self, fields: Fields, key: str, fault: Fault) -> str | None:
        if key == "holdout":
            return tr("the vote is over once someone has voted against. Choose one of the two.")
        if key == "last_pick":
            return tr("a pick is one card, or two at a table of two. Add or take out a card.")
        names = fields.setup.names
        card = fault.card(names)
        switched_off = fields.draft.keys.get("options", {}).get("specials") is False
        if switched_off and card in _edition(fields).special:
            return tr(
                "{card} is a special card, and those are switched off. Take it out.",
                card=names[card],
            )
        return too_few(fields, fault)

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
            fields.several(
                "discards",
                tr("Discards"),
                fields.named(_cards(fields)),
                usual=[],
                make_room=_off_the_piles(fields),
            ),
        ]

    def player(self, fields: Fields, name: str) -> Child:
        specials = _edition(fields).special
        creatures = fields.named(card for card in _cards(fields) if card not in specials)
        return [
            fields.several(
                "park", tr("Park"), creatures, usual=[], make_room=_off_the_piles(fields)
            ),
            fields.several(
                "hand", tr("Hand"), fields.named(specials), make_room=_off_the_piles(fields)
            ),
        ]

    def rarely(self, fields: Fields, name: str) -> Child:
        picks = {area: hunter_name(fields.setup, area) for area in AREAS}
        return fields.several(
            "last_pick", tr("Last pick"), picks | fields.named(_edition(fields).special), usual=[]
        )


def _cards(fields: Fields) -> list[str]:
    return [card for card, copies in _edition(fields).cards(specials=True).items() if copies]


def _edition(fields: Fields) -> CreaturesEdition:
    return edition_of(fields.setup)


def _off_the_piles(fields: Fields, *, but: str = "") -> MakeRoom:
    """When the box has no more of a card, its lowest copy leaves a pile that is laid out."""
    copies = _edition(fields).cards(specials=True)

    def make_room(keys: dict[str, Any], card: str) -> None:
        piles = keys.get("piles", {})
        held = (p.get(key, []) for p in keys["players"].values() for key in ("park", "hand"))
        used = sum(
            cards.count(card) for cards in (*held, *piles.values(), keys.get("discards", []))
        )
        source = next((pile for area, pile in piles.items() if area != but and card in pile), None)
        if source and used > copies[card]:
            del source[len(source) - 1 - source[::-1].index(card)]

    return make_room


def _pile(piles: Fields, area: str) -> Child:
    """A pile is shuffled by the seed until its cards are laid out one by one."""
    home, edition = piles.setup.names[area], _edition(piles)
    pile = tr("{area} pile", area=home)
    cards = piles.named(
        c for c in _cards(piles) if c in edition.wanderers or edition.area_of(c) == area
    )

    make_room = _off_the_piles(piles, but=area)

    def action(id_: str, label: str, laid: list[str] | None) -> Child:
        on_click = partial(piles.set, area, laid)
        return piles.ui.button(label, on_click, cls="quiet", id=piles.id(f"{area}:{id_}"))

    def put_on_top(card: str) -> None:
        if not card:
            return
        rest = list(piles.value(area))
        if card in rest:
            rest.remove(card)
        piles.lay(area, [card, *rest], card, make_room)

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
    return [
        head,
        piles.several(area, tr("{area}, top first", area=home), cards, make_room=make_room),
    ]


FORM = CreaturesForm()
