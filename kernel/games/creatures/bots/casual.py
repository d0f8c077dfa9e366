"""A sensible beginner at Lost Creatures.

It goes by the numbers on the cards and not by sets: it likes high creatures, keeps them, gives
trolls to whoever leads, and plays a special card when it sees a use for one.
"""

from collections.abc import Sequence
from random import Random

from huntkit.kernel.analysis.choosing import best, weighted
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.cards import CLOSE, STEAL, SWAP
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.seen import Seen

_SPECIAL_CARD = 3
"""How much it likes to catch a special card, or a troll to give away, in points."""
_WORTH_WAITING_FOR = 4
_HARDLY = 0.001


def casual(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    beginner = _Beginner(view)
    if moves[0].verb in ("hunt", "play"):
        return weighted(moves, lambda move: beginner.liking(move.action), rng)
    return best(moves, lambda move: beginner.worth(move.action), rng)


class _Beginner:
    def __init__(self, view: View[Seen]) -> None:
        assert view.seat is not None
        assert view.question is not None
        self.seat, self.about, self.players = view.seat, view.question.about, view.table.players
        edition = edition_of(view.setup)
        self.creatures, self.specials = edition.creature, edition.special
        self.showing = {area.id: area.showing for area in view.table.areas}
        self.me = self.players[view.seat]
        self.others = [player for player in self.players if player is not self.me]

    def liking(self, pick: Action) -> float:
        """How often it makes a pick, beside the others."""
        if pick == ("call", "vote"):
            return 2 * self._nothing_to_wait_for()
        first, *second = map(self._liking, cards_of(pick))
        return first * second[0] if second else first

    def _liking(self, card: str) -> float:
        if card in self.showing:
            return self._hunt(self.showing[card])
        mine = [self.creatures[creature].value for creature in self.me.park]
        theirs = [self.creatures[creature] for other in self.others for creature in other.park]
        special = self.specials[card]
        if special.does == CLOSE:
            troll = any(self._value(showing) < 0 for showing in self.showing.values())
            armed = any(self.specials[held].does != CLOSE for p in self.others for held in p.hand)
            return 2 * troll + (armed and max(mine, default=0) >= _WORTH_WAITING_FOR)
        prizes = [c.value for c in theirs if special.reaches(c.area)]
        if special.does == SWAP and not mine:
            return 0
        relief = 0 if special.does == STEAL else -min(mine, default=0)
        return max(0, relief, *prizes)

    def _hunt(self, card: str | None) -> float:
        if card is None:
            return _HARDLY
        value = self._value(card)
        return 1 + (value if card in self.creatures and value >= 0 else _SPECIAL_CARD)

    def _value(self, card: str | None) -> int:
        return self.creatures[card].value if card in self.creatures else 0

    def _nothing_to_wait_for(self) -> bool:
        return all(self._value(card) < _WORTH_WAITING_FOR for card in self.showing.values())

    def worth(self, action: Action) -> float:
        match action:
            case ("place", seat):
                return self._gain(seat, self._value(self.about) + 0.5)
            case ("fling", seat, card):
                return self._gain(seat, -self._value(card))
            case ("steal", seat, card):
                value = self._value(card) + 0.5
                return self._gain(self.seat, value) + self._gain(seat, -value)
            case ("swap", one, first, other, second):
                difference = self._value(second) - self._value(first)
                return self._gain(one, difference) + self._gain(other, -difference)
            case ("vote", "yes"):
                return 1 if self._nothing_to_wait_for() else -1
        return 0

    def _gain(self, seat: int, points: float) -> float:
        """Its own points count most, and then the leader's."""
        if seat == self.seat:
            return points
        leads = self.players[seat].score == max(other.score for other in self.others)
        return -points * (0.5 if leads else 0.25)
