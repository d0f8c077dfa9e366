"""A sensible beginner at Shadow Hunters.

It believes the answers to its own oracle cards, spares friends, strikes foes and now and then a
stranger, keeps its equipment, and stays hidden until showing itself pays.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random
from statistics import fmean

from huntkit.kernel.analysis.choosing import by_worths
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.casual import ability_timing
from huntkit.kernel.games.night.bots.casual.opinions import FOE, FRIEND, NEVER, Opinions
from huntkit.kernel.games.night.bots.quiet_offers import is_quiet
from huntkit.kernel.games.night.bots.reading import burdens
from huntkit.kernel.games.night.rules.definitions import Oracle
from huntkit.kernel.games.night.rules.locations import TREE_HURTS
from huntkit.kernel.games.night.rules.oracle import damage_change
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer

ATTACKS_A_STRANGER = 0.5
_AT_ONCE = 50.0
_IN_VAIN = -0.001
_A_HARD_BLOW = 3
"""A green card that does this much is more than a question."""


def casual(view: View[Seen], decision: Decision, rng: Callable[[], Random]) -> Action:
    moves = decision.actions
    if len(moves) == 1 or is_quiet(view, moves):
        return moves[0]
    beginner = _Beginner(view, decision, rng)
    return by_worths(moves, [*map(beginner.worth, moves)], beginner.tie_breaker)


class _Beginner(Opinions):
    """One decision. Doing nothing is worth 0."""

    def __init__(self, view: View[Seen], decision: Decision, rng: Callable[[], Random]) -> None:
        super().__init__(view)
        self.question, self._make_rng = decision, rng
        self._drawn: tuple[Random, float] | None = None

    def _luck(self) -> tuple[Random, float]:
        """The generator, and its first number, which is the whim for the whole decision."""
        if self._drawn is None:
            rng = self._make_rng()
            self._drawn = rng, rng.random()
        return self._drawn

    def whim(self) -> float:
        return self._luck()[1]

    def tie_breaker(self) -> Random:
        return self._luck()[0]

    def worth(self, action: Action) -> float:
        """The commonest moves come first."""
        match action:
            case ("end" | "roll" | "pass",):
                return 0
            case ("reveal",):
                return _AT_ONCE if ability_timing.revealing_pays(self) else NEVER
            case ("discard", card):
                return self._discard(card)
            case ("ability", *aim):
                return ability_timing.ability(self, *aim)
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
                return self._give_away(card, self.players[seat])
            case ("obey",):
                change = damage_change(self._oracle, self.me.damage)
                return self.death(self.me, self.me.damage + change)
            case ("give", card):
                return self._give(card)
            case ("go", place):
                return self.place(place)
            case ("draw", deck):
                return self._deck(deck)
            case ("accept",):
                price = 0.5 if self.me.revealed else 3.5
                return NEVER if self.wants_to_die else self.me.damage - price
            case ("visit",):
                return 1
        return 0

    def _attack(self, victims: Sequence[SeenPlayer]) -> float:
        worth = sum(map(self.attack, victims)) or _IN_VAIN
        if worth < 0 or FOE in map(self.enmity, victims) or self.whim() < ATTACKS_A_STRANGER:
            return worth
        return worth / 100 if self.question.kind == "must-attack" else NEVER

    def _discard(self, card: str) -> float:
        if card in burdens(self.variant, str(self.me.character)):
            return _AT_ONCE
        forces = self.question.kind == "must-attack" and self.variant.equipment[card].must_attack
        return _AT_ONCE if forces and self._must_hurt_a_friend() else NEVER

    def _must_hurt_a_friend(self) -> bool:
        victims = self.in_range()
        aims = [victims] if self.variant.modifiers(self.me).hits_all else [[v] for v in victims]
        worth, aim = max(((sum(map(self.attack, aim)), aim) for aim in aims), key=itemgetter(0))
        return worth < 0 and min(map(self.attack, aim)) <= FRIEND

    def _deck(self, deck: str) -> float:
        if self.sought_in(deck) or (deck == "blue" and self.life <= 5 and not self.wants_to_die):
            return 2
        if deck != "green":
            return 0.5 if deck == "red" else 0
        in_doubt = any(len(self.factions(other)) > 1 for other in self.others)
        return in_doubt and self.whim() < 0.5

    @property
    def _oracle(self) -> Oracle:
        return self.variant.oracles[str(self.view.table.in_play[0].card)]

    def _ask(self, other: SeenPlayer) -> float:
        oracle, factions = self._oracle, self.factions(other)
        if oracle.amount < _A_HARD_BLOW:
            return len(factions)
        fits = fmean(not oracle.factions or faction in oracle.factions for faction in factions)
        heals = oracle.do == "heal" and other.damage
        effect = self.help(other) if heals else self.harm(other)
        return len(factions) + fits * oracle.amount * effect

    def _give_away(self, card: str, other: SeenPlayer) -> float:
        use, enmity = self.use_of(card), self.enmity(other)
        return -use + (enmity if use < 0 else -enmity) - 2 * self.is_about_to_win(other)

    def _give(self, card: str) -> float:
        use, amount = self.use_of(card), self._oracle.amount
        if self.wants_to_die:
            return NEVER
        return 3 - use if self.life <= amount + 1 or use < 0 or amount > use + 1 else NEVER
