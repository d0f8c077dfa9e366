"""What a creature in a park is worth to one player: its points, and the sets it may complete."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from math import exp, prod

from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.deduction.piles import unseen
from huntkit.kernel.games.creatures.parks import Cards, Park
from huntkit.kernel.games.creatures.rules.box import CreaturesEdition, edition_of
from huntkit.kernel.games.creatures.rules.cards import FLING, STEAL, SWAP
from huntkit.kernel.games.creatures.rules.seen import Seen

_A_CLEAR_LEAD = 12
_REACHED = 0.7
"""The share of the face-down cards that is caught before the game ends."""


class Valuation:
    def __init__(self, view: View[Seen]) -> None:
        assert view.seat is not None
        self.view, self.seat, self.players = view, view.seat, view.table.players
        self.edition = edition_of(view.setup)
        self.parks = [Park.of(player.park, self.edition) for player in self.players]
        self.rivals = [seat for seat in range(len(self.players)) if seat != self.seat]
        self._to_come = _to_come(view, self.edition)
        self._sets_to_come = cache(self._expected_bonus)
        self.change = cache(self._change)
        self._outlooks = [self._outlook(park) for park in self.parks]
        threats = [
            exp((self._outlooks[s] - max(self._outlooks)) / _A_CLEAR_LEAD) for s in self.rivals
        ]
        self.weights = {
            seat: -t / sum(threats) for seat, t in zip(self.rivals, threats, strict=True)
        }
        """What a point in each park is worth to me. The rivals share -1, the leader most of it."""
        self.weights[self.seat] = 1

    @property
    def game_left(self) -> float:
        """From 1 at the start towards 0, as the piles that decide the end run out."""
        piles = sorted(area.face_down for area in self.view.table.areas)
        full = sum(creature.copies for creature in self.edition.creatures) / len(piles)
        return min(1, piles[-3 if self.view.setup.options["short"] else -2] / max(full, 1))

    def _change(self, seat: int, comes: str | None, goes: str | None) -> float:
        """The worth to me of a creature's coming into a park, going out of it, or both."""
        park = self.after(seat, comes, goes)
        return self.weights[seat] * (self._outlook(park) - self._outlooks[seat])

    def after(self, seat: int, comes: str | None, goes: str | None) -> Park:
        park = self.parks[seat].copy()
        if goes:
            park.remove(goes)
        if comes:
            park.add(comes)
        return park

    def _outlook(self, park: Park) -> float:
        """The score, and the bonuses that the cards still to come may add."""
        missing = [area for area, cards in park.areas.items() if not cards]
        all_areas = prod([self._gets(sum(self._to_come[area].values())) for area in missing])
        sets = sum([self._sets_to_come(*entry) for entry in park.areas.items()])
        return park.score + sets + self.edition.all_areas * all_areas * bool(missing)

    def _gets(self, copies: float) -> float:
        """The chance that a player gets one of so many face-down cards."""
        return 1 - float((1 - _REACHED / len(self.players)) ** copies)

    def _expected_bonus(self, area: str, cards: Cards) -> float:
        held = Counter(self.edition.creature[card].value for card in cards)
        bonus = 0.0
        for _, values, worth in self.edition.sets:
            points = worth - sum(values)
            complete = min(held[value] for value in values)
            missing = [value for value in values if held[value] == complete]
            bonus += points * prod([self._gets(self._to_come[area][value]) for value in missing])
        return bonus

    def best_use(self, card: str) -> float:
        """The worth of the best that I could do with a special card, if no park is closed."""
        return max(self._uses(card), default=0)

    def _uses(self, card: str) -> Iterator[float]:
        me, kinds = self.seat, [dict.fromkeys(player.park) for player in self.players]
        does = self.edition.does(card)
        for seat, creatures in enumerate(kinds):
            for creature in creatures:
                if does == FLING:
                    yield self.change(seat, None, creature)
                elif does == SWAP and seat != me:
                    for mine in kinds[me]:
                        yield self.change(seat, mine, creature) + self.change(me, creature, mine)
                elif does == STEAL and seat != me and creature in self.edition.prey[card]:
                    yield self.change(seat, None, creature) + self.change(me, creature, None)


def _to_come(view: View[Seen], edition: CreaturesEdition) -> dict[str, defaultdict[int, float]]:
    """By area and value, the face-down copies to expect. A staged pile may hold only some."""
    own = unseen(view).own
    copies: dict[str, defaultdict[int, float]] = {area: defaultdict(float) for area in own}
    for area in view.table.areas:
        for card in own[area.id]:
            if creature := edition.creature.get(card):
                copies[area.id][creature.value] += min(1, area.face_down / len(own[area.id]))
    return copies
