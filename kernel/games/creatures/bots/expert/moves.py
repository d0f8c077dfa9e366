"""A strong player of Lost Creatures.

It counts sets and the cards still to come, mixes its picks so that they cannot be guessed, saves
its special cards for a good target, and plays against whoever leads.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from random import Random
from typing import TypeAlias

from huntkit.kernel.analysis.bots import PublicBot
from huntkit.kernel.analysis.choosing import by_weights, by_worths
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.bots.expert.mixing import Mix, mixes
from huntkit.kernel.games.creatures.bots.expert.stakes import Stakes
from huntkit.kernel.games.creatures.bots.expert.valuation import Valuation
from huntkit.kernel.games.creatures.rules.hunting import hunts
from huntkit.kernel.games.creatures.rules.picks import PICK_VERBS, cards_of
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, YES

_TOO_RARE = 0.15
"""A pick with less than this share of the likeliest one's chance is only the solver's noise."""
_WHIM_WHEN_STUCK = 0.25
"""After a round without a catch, this share of the picks is spread evenly over the face-up cards.
Otherwise two pairs of stubborn hunters could block each other for ever."""
_WORTH_A_VOTE = 0.5

Change: TypeAlias = tuple[int, str | None, str | None]
"""A seat, the creature that comes into its park and the one that goes."""


class Expert:
    """Its reading of the table, which serves every seat."""

    def __init__(self, setup: Setup, table: Seen) -> None:
        self.setup, self.table, self.valuation = setup, table, Valuation(setup, table)

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.valuation, self.table)

    @cached_property
    def mixes(self) -> list[Mix]:
        return mixes(self.stakes)

    def decide(self, decision: Decision, rng: Callable[[], Random]) -> Action:
        seat, actions = decision.seat, decision.actions
        if CALL_VOTE in actions and self.wants_new_cards(seat):
            return CALL_VOTE
        if actions[0][0] in PICK_VERBS:
            return by_weights(actions, self.chances(seat, actions), rng())
        if actions[0][0] in ("call", "vote"):
            agrees = self.wants_new_cards(seat)
            return max(actions, key=lambda action: (action == YES) == agrees)
        return by_worths(actions, self._worths(decision), rng)

    def wants_new_cards(self, seat: int) -> bool:
        return self.stakes.favour_rivals(seat) > _WORTH_A_VOTE

    def chances(self, seat: int, picks: Sequence[Action]) -> list[float]:
        """How often it makes each of these picks."""
        mix = self.mixes[seat]
        chances = [mix.get(pick, 0) for pick in picks]
        least = _TOO_RARE * max(chances)
        chances = [chance if chance >= least else 0 for chance in chances]
        if self._is_stuck:
            stocked = {area.id for area in self.table.areas if area.showing}
            hunters = [p[0] == "hunt" and stocked.issuperset(cards_of(p)) for p in picks]
            whim = _WHIM_WHEN_STUCK / (1 - _WHIM_WHEN_STUCK) / max(1, sum(hunters))
            chances = [chance + whim * hunters[place] for place, chance in enumerate(chances)]
        return chances

    @cached_property
    def _is_stuck(self) -> bool:
        """Whether last round's hunters came away from the face-up cards with nothing."""
        last = tuple([player.last_pick for player in self.table.players])
        empty = [area.id for area in self.table.areas if not area.showing]
        return all(last) and all(
            hunt.area in empty or (hunt.catcher is None and not hunt.scares)
            for hunt in hunts(last, self.setup.options["scare"])
        )

    def _worths(self, decision: Decision) -> list[float]:
        weights, change = self.valuation.weights(decision.seat), self.valuation.change
        if decision.actions[0][0] == "swap":
            change = cache(change)
        return [
            round(sum([weights[c[0]] * change(*c) for c in changes(decision, action)]), 6)
            for action in decision.actions
        ]


def changes(decision: Decision, action: Action) -> list[Change]:
    match action:
        case ("swap", one, first, other, second):
            return [(one, second, first), (other, first, second)]
        case ("place", seat):
            return [(seat, decision.about, None)]
        case ("fling", seat, card):
            return [(seat, None, card)]
        case ("steal", seat, card):
            return [(decision.seat, card, None), (seat, None, card)]
    return []


expert = PublicBot(Expert, Expert.decide)
