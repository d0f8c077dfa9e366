"""Positions in which a creature, a special card, a set or a house rule is about to matter."""

from collections import Counter

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.design import house_rules
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.cards import CreatureSet
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.workshop import Keys, Trial


def _about_to_catch(setup: Setup, card: str, park: list[str]) -> Keys:
    """The others have picked another area already, unless two play and each has two picks."""
    first, *others = setup.players
    area = edition_of(setup).creature[card].area
    return {
        "players": {first: {"park": park}, **{name: {} for name in others}},
        "piles": {area: [card]},
        "moves": _hunts(setup, next(other for other in AREAS if other != area)),
    }


def _hunts(setup: Setup, area: str) -> list[str]:
    others = setup.players[1:]
    return [f"{name}: hunt {area}" for name in others] if len(others) > 1 else []


def of_creature(setup: Setup, id_: str) -> Trial:
    hint = tr(
        "{card} lies face up. Let {player} hunt in the {area}.",
        card=setup.names[id_],
        player=setup.players[0],
        area=setup.names[edition_of(setup).creature[id_].area],
    )
    return Trial(_about_to_catch(setup, id_, []), hint)


def of_set(setup: Setup, own: CreatureSet) -> Trial:
    for area in AREAS:
        pile = [c for c in edition_of(setup).creatures if c.area == area and not c.is_troll]
        cards = [
            id_
            for value, count in Counter(own.values).items()
            for id_ in [c.id for c in pile if c.value == value for _ in range(c.copies)][:count]
        ]
        if len(cards) == len(own.values):
            hint = tr(
                "{player} lacks one card for the set. Let them hunt in the {area}.",
                player=setup.players[0],
                area=setup.names[area],
            )
            return Trial(_about_to_catch(setup, cards[0], cards[1:]), hint)
    raise SetupError(
        tr("No area has all the creatures of this set. Change its values, or add creatures.")
    )


def of_special(setup: Setup, id_: str) -> Trial:
    """Each park holds a creature that the card can act on."""
    edition = edition_of(setup)
    prey = [c for c in edition.creatures if c.id in edition.prey[id_] and c.copies]
    best = sorted(prey, key=lambda creature: -creature.value)
    players: Keys = {name: {} for name in setup.players}
    for name, creature in zip(reversed(setup.players), best, strict=False):
        players[name]["park"] = [creature.id]
    players[setup.players[0]]["hand"] = [id_]
    keys = {
        "players": players,
        "options": {**house_rules(setup), "specials": True},
        "moves": _hunts(setup, AREAS[0]),
    }
    hint = tr("{player} holds {card}. Play it.", player=setup.players[0], card=setup.names[id_])
    return Trial(keys, hint)


def of_house_rules(setup: Setup) -> Trial:
    return Trial({}, tr("A game under your rules. You make every player's moves."))
