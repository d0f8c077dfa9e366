"""A sensible beginner at Shadow Hunters.

It believes the answers to its own oracle cards, spares friends, strikes foes and now and then a
stranger, keeps its equipment, and stays hidden until showing itself pays.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from huntkit.kernel.analysis.choosing import best
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.casual import ability_timing
from huntkit.kernel.games.night.bots.casual.opinions import FOE, NEVER, Opinions
from huntkit.kernel.games.night.rules.definitions import Oracle
from huntkit.kernel.games.night.rules.locations import TREE_HURTS
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer

ATTACKS_A_STRANGER = 0.5
_A_HARD_BLOW = 3
"""A green card that does this much is more than a question."""


def casual(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    beginner = _Beginner(view, rng)
    return best(moves, lambda move: beginner.worth(move.action), rng)


class _Beginner(Opinions):
    """One decision. Doing nothing is worth 0."""

    def __init__(self, view: View[Seen], rng: Random) -> None:
        super().__init__(view)
        assert view.question is not None
        self.question = view.question
        self.whim = rng.random()

    def worth(self, action: Action) -> float:
        match action:
            case ("attack", "all"):
                return self._attack(self.in_range())
            case ("attack", seat):
                return self._attack([self.players[seat]])
            case ("hurt", seat):
                return self.damage(self.players[seat], TREE_HURTS, "tree") / TREE_HURTS
            case ("heal", seat):
                return self.help(self.players[seat])
            case ("target", seat):
                card = str(self.question.about)
                return self.effects(self.variant.cards[card].effects, card, self.players[seat])
            case ("ask", seat):
                return self._ask(self.players[seat])
            case ("steal" | "loot", seat, card):
                use = self.use_of(card)
                return use if use < 0 else 5 + use + self.enmity(self.players[seat])
            case ("give", seat, card):
                use, enmity = self.use_of(card), self.enmity(self.players[seat])
                return -use + (enmity if use < 0 else -enmity)
            case ("give", card):
                return self._give(card)
            case ("go", place):
                return self.place(place)
            case ("draw", deck):
                return self._deck(deck)
            case ("ability", *aim):
                return ability_timing.ability(self, *aim)
            case ("reveal",):
                return 10 if ability_timing.revealing_pays(self, self.question.kind) else NEVER
            case ("accept",):
                price = 0.5 if self.me.revealed else 3.5
                return NEVER if self.wants_to_die else self.me.damage - price
            case ("visit",):
                return 1
            case ("discard", card):
                return 10 if self.use_of(card) < 0 else NEVER
        return 0

    def _attack(self, victims: Sequence[SeenPlayer]) -> float:
        worth = sum(map(self.harm, victims))
        no_foe = all(self.enmity(victim) != FOE for victim in victims)
        return worth - 10 if no_foe and self.whim >= ATTACKS_A_STRANGER else worth

    def _deck(self, deck: str) -> float:
        if self.sought_in(deck) or (deck == "blue" and self.life <= 5 and not self.wants_to_die):
            return 2
        in_doubt = any(len(factions) > 1 for factions in self.factions.values())
        return {"green": float(in_doubt and self.whim < 0.5), "blue": 0, "red": 0.5}[deck]

    @property
    def _oracle(self) -> Oracle:
        return self.variant.oracles[str(self.view.table.in_play[0].card)]

    def _ask(self, other: SeenPlayer) -> float:
        oracle, factions = self._oracle, self.factions[other.name]
        if oracle.amount < _A_HARD_BLOW:
            return len(factions)
        fits = fmean(not oracle.factions or faction in oracle.factions for faction in factions)
        heals = oracle.do == "heal" and other.damage
        effect = self.help(other) if heals else self.harm(other)
        return len(factions) + fits * oracle.amount * effect

    def _give(self, card: str) -> float:
        use, amount = self.use_of(card), self._oracle.amount
        if self.wants_to_die:
            return NEVER
        return 3 - use if self.life <= amount + 1 or use < 0 or amount > use + 1 else NEVER
