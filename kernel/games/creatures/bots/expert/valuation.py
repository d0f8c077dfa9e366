"""What a creature is worth in each park: its points, and the sets that it may complete."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from math import exp, prod
from typing import TypeAlias

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition, edition_of
from huntkit.kernel.games.creatures.rules.scoring import area_points, values_by_area
from huntkit.kernel.games.creatures.rules.seen import Seen

_A_CLEAR_LEAD = 12
_REACHED = 0.7
"""The share of the face-down cards that is caught before the game ends."""
_PLENTY = 2
"""More face-down copies than this make a number hardly easier to get."""

Cards: TypeAlias = tuple[str, ...]
Values: TypeAlias = tuple[int, ...]
"""The numbers on a park's creatures of one area, lowest first."""
Supply: TypeAlias = tuple[int, ...]
"""For each number that is in a set, the copies that lie face down in one area."""


class Valuation:
    """Every park's outlook: its score, and the bonuses that the cards still to come may add."""

    def __init__(self, setup: Setup, table: Seen) -> None:
        self.edition, self.players = edition_of(setup), table.players
        self._sets = _set_values(self.edition, len(self.players))
        self._supply = self._sets.supply(table)
        parks = [self._sets.beds(player.park) for player in self.players]
        self._beds, self._cards = [beds for beds, _ in parks], [cards for _, cards in parks]
        self._gets_one = {area.id: self._sets.gets(area.face_down) for area in table.areas}
        piles = sorted([area.face_down for area in table.areas])
        deciding = piles[-3 if setup.options["short"] else -2]
        self.game_left = min(1, deciding / self._sets.full_pile)
        """From 1 at the start towards 0, as the piles that decide the end run out."""
        outlooks = [self._outlook(beds) for beds in self._beds]
        most = max(outlooks)
        self._threats = [exp(max(-50, (each - most) / _A_CLEAR_LEAD)) for each in outlooks]

    def weights(self, seat: int) -> list[float]:
        """What a point in each park is worth to a seat. Its rivals share -1, the leader most."""
        threats = self._threats
        total = sum(threats[:seat] + threats[seat + 1 :])
        weights = [-threat / total for threat in threats]
        weights[seat] = 1
        return weights

    def gain(self, seat: int, card: str) -> float:
        """What a seat's outlook gains if a creature comes into its park."""
        (value, area), beds = self.edition.value_and_area[card], self._beds[seat]
        gain = self._sets.change(beds[area], self._supply[area], value, None)
        return gain if beds[area] else gain + self._first(beds, area)

    def gains(self, card: str) -> list[float]:
        return [self.gain(seat, card) for seat in range(len(self._beds))]

    def losses(self, seat: int, areas: tuple[str, ...]) -> dict[str, float]:
        """For a seat's creatures of some areas, what its outlook loses with each."""
        beds, cards, losses = self._beds[seat], self._cards[seat], dict[str, float]()
        for area in areas:
            losses |= self._sets.losses(cards[area], beds[area], self._supply[area])
            if len(beds[area]) == 1:
                losses[cards[area][0]] += self._first(beds, area)
        return losses

    def change(self, seat: int, comes: str | None, goes: str | None) -> float:
        """What a seat's outlook gains if a creature comes into its park, one goes, or both."""
        if goes is None:
            return self.gain(seat, comes) if comes else 0
        old, area = self.edition.value_and_area[goes]
        if comes and self.edition.area_of(comes) == area:
            new = self.edition.values[comes]
            return self._sets.change(self._beds[seat][area], self._supply[area], new, old)
        return self.change(seat, comes, None) - self.losses(seat, (area,))[goes]

    def _outlook(self, beds: dict[str, Values]) -> float:
        worth, total, all_areas = self._sets.worth, 0.0, float(self.edition.all_areas)
        for area, values in beds.items():
            total += worth(values, self._supply[area])
            if not values:
                all_areas *= self._gets_one[area]
        return total + all_areas

    def _first(self, beds: dict[str, Values], area: str) -> float:
        """What the only creature of an area adds, by bringing the bonus for all areas nearer."""
        gain = self.edition.all_areas * (1 - self._gets_one[area])
        for other, values in beds.items():
            if not values and other != area:
                gain *= self._gets_one[other]
        return gain


class _SetValues:
    """What one area's creatures promise. The same few cases come up again, so it keeps them."""

    def __init__(self, edition: CreaturesEdition, players: int) -> None:
        self._edition, self._misses = edition, 1 - _REACHED / players
        self._numbers = sorted({value for each in edition.sets for value in each.values})
        self._bonuses = [(Counter(s.values), self._bonus(n)) for n, s in enumerate(edition.sets)]
        self._piles = {area: [c for c in edition.creatures if c.area == area] for area in AREAS}
        self._ids = {area: [c.id for c in pile] for area, pile in self._piles.items()}
        self.full_pile = max(1, sum(c.copies for c in edition.creatures) / len(AREAS))
        self.beds = lru_cache(maxsize=64)(self._beds)
        self.worth = lru_cache(maxsize=2**14)(self._worth)
        self.change = lru_cache(maxsize=2**15)(self._change)
        self.losses = lru_cache(maxsize=256)(self._losses)
        self._supply = lru_cache(maxsize=256)(self._area_supply)

    def gets(self, copies: int) -> float:
        """The chance that a player gets one of so many face-down cards."""
        return 1 - self._misses**copies

    def supply(self, table: Seen) -> dict[str, Supply]:
        showing = [area.showing for area in table.areas]
        seen = Counter(chain(showing, table.discards, *[player.park for player in table.players]))
        return {
            area: self._supply(area, face_down, tuple(map(seen.get, self._ids[area])))
            for area, _, face_down, _ in table.areas
        }

    def _area_supply(self, area: str, face_down: int, seen: tuple[int | None, ...]) -> Supply:
        """A staged pile may hold only some of the cards that nobody has seen."""
        left: dict[int, int] = {}
        for creature, count in zip(self._piles[area], seen, strict=True):
            left[creature.value] = left.get(creature.value, 0) + creature.copies - (count or 0)
        share = min(1, face_down / max(1, sum(left.values())))
        return tuple([min(_PLENTY, round(left.get(value, 0) * share)) for value in self._numbers])

    def _bonus(self, place: int) -> int:
        """What a set's cards score beyond what they would without that set."""
        sets = self._edition.sets
        values, others = sets[place].values, sets[:place] + sets[place + 1 :]
        return area_points(values, sets) - area_points(values, others)

    def _beds(self, park: tuple[str, ...]) -> tuple[dict[str, Values], dict[str, Cards]]:
        """By area, the numbers and the different cards."""
        values, kinds = values_by_area(park, self._edition), set(park)
        cards = {area: tuple([c for c in ids if c in kinds]) for area, ids in self._ids.items()}
        return {area: tuple(sorted(held)) for area, held in values.items()}, cards

    def _losses(self, cards: Cards, values: Values, supply: Supply) -> dict[str, float]:
        number = self._edition.values
        return {card: -self.change(values, supply, None, number[card]) for card in cards}

    def _worth(self, values: Values, supply: Supply) -> float:
        """The points, and each set's bonus times the chance of completing it once more."""
        worth = float(area_points(values, self._edition.sets))
        copies = dict(zip(self._numbers, supply, strict=True))
        for needs, bonus in self._bonuses:
            wanted = 1 + min([values.count(value) // count for value, count in needs.items()])
            lacking = [(v, wanted * count - values.count(v)) for v, count in needs.items()]
            worth += bonus * prod([self.gets(copies[v]) ** n for v, n in lacking if n > 0])
        return worth

    def _change(self, values: Values, supply: Supply, comes: int | None, goes: int | None) -> float:
        after = [*values] if comes is None else sorted([*values, comes])
        if goes is not None:
            after.remove(goes)
        return self.worth(tuple(after), supply) - self.worth(values, supply)


_set_values = lru_cache(maxsize=4)(_SetValues)
