"""A sensible beginner at Lost Creatures.

It goes by the numbers on the cards and not by sets: it likes high creatures, keeps them, gives
trolls to whoever leads, and plays a special card when it sees a use for one.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from huntkit.kernel.analysis.bots import PublicBot
from huntkit.kernel.analysis.choosing import by_weights, by_worths
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.rules.box import CreaturesEdition, edition_of
from huntkit.kernel.games.creatures.rules.cards import CLOSE, FLING, STEAL, SWAP, Special
from huntkit.kernel.games.creatures.rules.picks import PICK_VERBS
from huntkit.kernel.games.creatures.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, YES

_SPECIAL_CARD = 3
"""How much it likes to catch a special card, or a troll to give away, in points."""
_WORTH_WAITING_FOR = 4
_HARDLY = 0.001


@lru_cache(maxsize=4)
def _prizes(edition: CreaturesEdition) -> frozenset[str]:
    return frozenset(c.id for c in edition.creatures if c.value >= _WORTH_WAITING_FOR)


class _Beginner:
    def __init__(self, setup: Setup, table: Seen) -> None:
        self.edition, self.areas, self.players = edition_of(setup), table.areas, table.players
        self._hunts: dict[str, float] = {}
        self._troll_shows, self._prizes = False, _prizes(self.edition)

    def decide(self, decision: Decision, rng: Callable[[], Random]) -> Action:
        actions = decision.actions
        if actions[0][0] in PICK_VERBS:
            return by_weights(actions, self._likings(self.players[decision.seat], actions), rng())
        return by_worths(actions, self._worths(decision), rng)

    # Picking

    def _likings(self, me: SeenPlayer, picks: Sequence[Action]) -> list[float]:
        """How often it makes each pick, beside the others."""
        hunts, likings = self._hunts or self._look_at_the_areas(), []
        for pick in picks:
            if pick == CALL_VOTE:
                likings.append(2.0 * self._nothing_to_wait_for())
                continue
            liking = hunts.get(pick[1]) or self._play(me, pick[1])
            if len(pick) > 2:
                liking *= hunts.get(pick[4]) or self._play(me, pick[4])
            likings.append(liking)
        return likings

    def _look_at_the_areas(self) -> dict[str, float]:
        values = self.edition.values
        for area, card, _, _ in self.areas:
            value = values.get(card or "", _SPECIAL_CARD)
            if value < 0:
                value, self._troll_shows = _SPECIAL_CARD, True
            self._hunts[area] = 1 + value if card else _HARDLY
        return self._hunts

    def _play(self, me: SeenPlayer, card: str) -> float:
        special = self.edition.special[card]
        if special.does == CLOSE:
            has_a_prize = not self._prizes.isdisjoint(me.park)
            return 2 * self._troll_shows + (has_a_prize and self._fears_a_raid(me))
        if special.does == SWAP and not me.park:
            return 0
        mine = map(self.edition.values.__getitem__, me.park)
        relief = 0 if special.does == STEAL else -min(mine, default=0)
        return max(0, relief, self._best_prize(me, special))

    def _fears_a_raid(self, me: SeenPlayer) -> bool:
        specials = self.edition.special
        for other in self.players:
            for card in other.hand if other is not me else ():
                if specials[card].does != CLOSE:
                    return True
        return False

    def _best_prize(self, me: SeenPlayer, special: Special) -> int:
        theirs: tuple[str, ...] = ()
        for other in self.players:
            if other is not me:
                theirs += other.park
        prey = self.edition.prey[special.id].intersection(theirs)
        return max(map(self.edition.values.__getitem__, prey)) if prey else 0

    def _nothing_to_wait_for(self) -> bool:
        return self._prizes.isdisjoint([area.showing for area in self.areas])

    # Moving creatures, and voting

    def _worths(self, decision: Decision) -> list[float]:
        actions, value, weight = decision.actions, self.edition.values, self._weights(decision.seat)
        verb = actions[0][0]
        if verb == "place":
            points = value[decision.about or ""] + 0.5
            return [points * weight[seat] for _, seat in actions]
        moves = [action for action in actions if len(action) > 2]
        worths: list[float] = []
        if verb == FLING:
            worths = [-value[card] * weight[seat] for _, seat, card in moves]
        elif verb == STEAL:
            worths = [(value[card] + 0.5) * (1 - weight[seat]) for _, seat, card in moves]
        elif verb == SWAP:
            worths = [
                (value[second] - value[first]) * (weight[one] - weight[other])
                for _, one, first, other, second in moves
            ]
        agrees = 1 if self._nothing_to_wait_for() else -1
        return worths + [agrees if action == YES else 0 for action in actions[len(moves) :]]

    def _weights(self, seat: int) -> list[float]:
        """What a point in each park is worth. Its own count most, and then the leader's."""
        scores = [player.score for player in self.players]
        lead = max(scores[:seat] + scores[seat + 1 :])
        weights = [-0.5 if score == lead else -0.25 for score in scores]
        weights[seat] = 1
        return weights


def _keep_a_good_creature(setup: Setup, decision: Decision) -> Action | None:
    """A catcher's own park is always open to them."""
    if decision.kind == "place" and edition_of(setup).values[decision.about or ""] >= 0:
        return "place", decision.seat
    return None


casual = PublicBot(_Beginner, _Beginner.decide, _keep_a_good_creature)
