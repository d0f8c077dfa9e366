"""What is in the box: areas, creatures and special cards, and the edition that numbers them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from huntkit.kernel.core.edition import Edition, id_in_words
from huntkit.kernel.core.fields import fold
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.cards import (
    ALL_AREAS,
    ANY,
    COPIES,
    HANDS,
    SETS,
    SPECIALS,
    CreatureSet,
    Special,
)
from huntkit.kernel.i18n import tr

AREAS = ("forest", "sea", "plains", "air")
AREA_COLOURS = {"forest": "green", "sea": "blue", "plains": "yellow", "air": "pink"}

MOST_PLAYERS = 5


class Creature(NamedTuple):
    id: str
    area: str
    value: int
    copies: int
    name: str = ""
    """Only a creature that an edition adds has a name of its own here."""

    @property
    def is_troll(self) -> bool:
        return self.id == f"{self.area}-troll"


@dataclass(frozen=True)
class CreaturesEdition(Edition):
    creatures: tuple[Creature, ...]
    """Trolls included."""
    copies: Frozen[int]
    """How many of each special card the box holds."""
    specials: tuple[Special, ...] = tuple(SPECIALS.values())
    """The built-in ones, and then the edition's own by their ids."""
    sets: tuple[CreatureSet, ...] = SETS
    """In the order in which they are made, each as often as possible."""
    all_areas: int = ALL_AREAS
    """What a park gains for holding a creature of every area."""

    def __hash__(self) -> int:
        """Bots keep what they have worked out by edition, so this must be quick."""
        return len(self.creatures) + self.all_areas

    @property
    def format(self) -> int:
        return 2 if self.own_specials or not self.scores_as_usual else super().format

    @property
    def scores_as_usual(self) -> bool:
        return (self.sets, self.all_areas) == (SETS, ALL_AREAS)

    @cached_property
    def special(self) -> dict[str, Special]:
        return {card.id: card for card in self.specials}

    @property
    def own_specials(self) -> list[Special]:
        """Those that it adds or changes."""
        return [card for card in self.specials if card != SPECIALS.get(card.id)]

    @cached_property
    def wanderers(self) -> tuple[str, ...]:
        """The special cards that belong to no area, and are dealt at random to the piles."""
        return tuple(card.id for card in self.specials if card.starts == ANY)

    @cached_property
    def creature(self) -> dict[str, Creature]:
        return {creature.id: creature for creature in self.creatures}

    @cached_property
    def trolls(self) -> frozenset[str]:
        return frozenset(creature.id for creature in self.creatures if creature.is_troll)

    @cached_property
    def values(self) -> dict[str, int]:
        """The number on each creature."""
        return {creature.id: creature.value for creature in self.creatures}

    @cached_property
    def value_and_area(self) -> dict[str, tuple[int, str]]:
        return {creature.id: (creature.value, creature.area) for creature in self.creatures}

    @cached_property
    def prey(self) -> dict[str, frozenset[str]]:
        """By special card, the creatures that it can act on."""
        return {
            card.id: frozenset(c.id for c in self.creatures if card.reaches(c.area))
            for card in self.specials
        }

    @property
    def starting_hand(self) -> tuple[str, ...]:
        """The box has these cards for a full table."""
        dealt = [card.id for card in self.specials if card.starts == HANDS]
        return tuple(card for card in dealt for _ in range(self.copies[card] // MOST_PLAYERS))

    def cards(self, *, specials: bool) -> dict[str, int]:
        """The copies of every card in a game with or without special cards."""
        creatures = {creature.id: creature.copies for creature in self.creatures}
        return {**creatures, **self.copies} if specials else creatures

    def area_of(self, card: str) -> str | None:
        """The pile in which a card belongs, if it belongs in just one."""
        return self._homes.get(card)

    @cached_property
    def _homes(self) -> dict[str, str]:
        homes = {card.id: card.starts for card in self.specials if card.starts in AREAS}
        return homes | {creature.id: creature.area for creature in self.creatures}

    def does(self, card: str | None) -> str | None:
        """What a card does, if it is a special card."""
        special = self.special.get(card or "")
        return special.does if special else None

    def display_names(self, own: Mapping[str, str]) -> dict[str, str]:
        """The game's `own` names as this edition changes them, and a name for every card.

        Cards are named after their area, so renaming an area renames them.
        """
        names = {**own, **self.shown_names}
        made = {
            id_: tr("{area} {kind}", area=names[card.starts], kind=names["thief"])
            if card.starts in AREAS
            else id_in_words(id_)
            for id_, card in self.special.items()
        }
        namesakes = Counter(fold(creature.name) for creature in self.creatures)
        for creature in self.creatures:
            area = names[creature.area]
            if creature.is_troll:
                made[creature.id] = tr("{area} {kind}", area=area, kind=names["troll"])
            elif not creature.name:
                made[creature.id] = f"{area} {spelt(creature.value)}"
            elif namesakes[fold(creature.name)] > 1:
                made[creature.id] = f"{creature.name} ({area})"
            else:
                made[creature.id] = creature.name
        return {**made, **names}


def by_colour(ids: Iterable[str]) -> dict[str, str]:
    """An area also goes by its colour: `green`, `green 3`, `green thief`."""
    return {
        id_: id_.replace(area, colour, 1)
        for id_ in ids
        for area, colour in AREA_COLOURS.items()
        if id_.startswith(area)
    }


def spelt(value: int) -> str:
    """A value in a name or an id, where a minus sign would be taken for a hyphen."""
    return str(value).replace("-", "minus ")


def numbered(area: str, value: int, copies: int) -> Creature:
    """A creature that goes by its area and number, such as `sea-3` or `sea-minus-2`."""
    return Creature(f"{area}-{spelt(value).replace(' ', '-')}", area, value, copies)


_ASSUMED_SPLIT = {0: 1, 1: 4, 2: 4, 3: 4, 10: 1}

EDITION = CreaturesEdition(
    game="creatures",
    names=Frozen(),
    creatures=tuple(
        creature
        for area in AREAS
        for creature in (
            *(numbered(area, value, copies) for value, copies in _ASSUMED_SPLIT.items()),
            Creature(f"{area}-troll", area, -10, 1),
        )
    ),
    copies=COPIES,
)


def edition_of(setup: Setup) -> CreaturesEdition:
    return cast("CreaturesEdition", setup.edition)
