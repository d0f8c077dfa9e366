"""What is in the box: locations, characters and cards, and the edition that numbers them."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup

LOCATIONS = {
    "hut": (2, 3),
    "fountain": (4, 5),
    "chapel": (6,),
    "cemetery": (8,),
    "tree": (9,),
    "circle": (10,),
}
"""The sums that lead to each location. A 7 names none."""
LOCATION_OF = {total: location for location, totals in LOCATIONS.items() for total in totals}

FACTIONS = ("hunter", "shadow", "neutral")
DEALS = {3: (1, 1, 1), 4: (2, 2, 0), 5: (2, 2, 1), 6: (2, 2, 2), 7: (2, 2, 3), 8: (3, 3, 2)}
"""By the number of players, how many of each of `FACTIONS` are dealt."""

_LIMITS = {
    "hunter": {"emi": 10, "franklin": 12, "george": 14, "ellen": 10, "fuka": 12, "gregor": 14},
    "shadow": {
        "unknown": 11, "vampire": 13, "werewolf": 14, "ultra-soul": 11, "valkyrie": 13, "wight": 14,
    },
    "neutral": {
        "allie": 8, "bob": 10, "charles": 11, "daniel": 13,
        "agnes": 8, "bryan": 10, "catherine": 11, "david": 13,
    },
}  # fmt: skip
FACTION_OF = {character: faction for faction, cast in _LIMITS.items() for character in cast}
CASTS = {
    "all": tuple(FACTION_OF),
    "base": (
        "emi", "franklin", "george", "unknown", "vampire", "werewolf",
        "allie", "bob", "charles", "daniel",
    ),
}  # fmt: skip

_COPIES = {
    "green": {
        "aid": 1, "huddle": 1, "nurturance": 1, "anger": 2, "blackmail": 2, "greed": 2, "slap": 2,
        "spell": 1, "exorcism": 1, "bully": 1, "tough-lesson": 1, "prediction": 1,
    },
    "blue": {
        "holy-water": 2, "advent": 1, "chocolate": 1, "blessing": 1, "first-aid": 1, "flare": 1,
        "mirror": 1, "knowledge": 1, "guardian-angel": 1, "brooch": 1, "robe": 1, "compass": 1,
        "rosary": 1, "spear": 1, "talisman": 1,
    },
    "red": {
        "bat": 3, "goblin": 2, "spider": 1, "banana": 1, "dynamite": 1, "doll": 1, "ritual": 1,
        "knife": 1, "chainsaw": 1, "axe": 1, "handgun": 1, "machine-gun": 1, "masamune": 1,
    },
}  # fmt: skip
DECKS = tuple(_COPIES)
DECK_AT = {"hut": "green", "chapel": "blue", "cemetery": "red"}
"""The locations that have a deck of their own."""
DECK_OF = {card: deck for deck, cards in _COPIES.items() for card in cards}
EQUIPMENT = (
    "brooch", "robe", "compass", "rosary", "spear", "talisman",
    "knife", "chainsaw", "axe", "handgun", "machine-gun", "masamune",
)  # fmt: skip


def initial(character: str) -> str:
    """A character's letter on the damage scale, whatever an edition calls them."""
    return character[0].upper()


@dataclass(frozen=True)
class NightEdition(Edition):
    limits: Frozen[int]
    """The damage at which each character dies."""
    copies: Frozen[int]
    """How many of each card the box holds."""

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """Every card of each deck, sorted."""
        cards = sorted(card for card, copies in self.copies.items() for _ in range(copies))
        return {deck: tuple(card for card in cards if DECK_OF[card] == deck) for deck in DECKS}


EDITION = NightEdition(
    game="night",
    names=Frozen(),
    limits=Frozen(entry for cast in _LIMITS.values() for entry in cast.items()),
    copies=Frozen(entry for cards in _COPIES.values() for entry in cards.items()),
)


def edition_of(setup: Setup) -> NightEdition:
    return cast("NightEdition", setup.edition)
