"""A strong player of Shadow Hunters, with a reason for each move.

It works out who each player may be, weighs what every move would do to friends and foes by those
chances, and makes the move that is worth most. Doing nothing is worth 0.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from huntkit.kernel.analysis.bots import Advice, asked
from huntkit.kernel.analysis.choosing import by_worths
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.expert import ability_timing, green_cards
from huntkit.kernel.games.night.bots.expert.expected_gains import ExpectedGains
from huntkit.kernel.games.night.bots.expert.valuation import Valuation
from huntkit.kernel.games.night.bots.quiet_offers import is_quiet
from huntkit.kernel.games.night.bots.reading import Spread, blows, may_attack
from huntkit.kernel.games.night.rules.box import DECK_AT
from huntkit.kernel.games.night.rules.definitions import TARGETS
from huntkit.kernel.games.night.rules.locations import TREE_HURTS
from huntkit.kernel.games.night.rules.oracle import NOTHING
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.teaching.advice import LateReason, Reason, Verdict, explain

_WORDS = Catalogue(Path(__file__).parents[2] / "locales", "advice")
_WORTH_SAYING = 0.05
_SAVING_IT = 2.0
_AT_ONCE = 50.0
"""The worth of a move that should come before any attack."""


def expert(view: View[Seen], decision: Decision, rng: Callable[[], Random]) -> Action:
    moves = decision.actions
    if len(moves) == 1 or is_quiet(view, moves):
        return moves[0]
    return moves[_choose(view, decision, rng)[0]]


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    chosen, reason = _choose(view, asked(view, moves), lambda: rng)
    return Advice(moves[chosen], explain(reason, _WORDS, view.setup.narrator))


def _choose(
    view: View[Seen], decision: Decision, rng: Callable[[], Random]
) -> tuple[int, LateReason]:
    """The place of the best move among the decision's, and why."""
    judge, moves = _Judge(view, decision), decision.actions
    if len(moves) == 1:
        return 0, judge.no_choice(moves[0])
    verdicts = [*map(judge.verdict, moves)]
    chosen = by_worths(range(len(moves)), [round(worth, 6) for worth, _ in verdicts], rng)
    return chosen, verdicts[chosen].reason


class _Judge:
    def __init__(self, view: View[Seen], decision: Decision) -> None:
        self.view, self.question = view, decision
        self.valuation = Valuation(view)
        self.gains = ExpectedGains(self.valuation)
        self.me, self.players = self.valuation.me, self.valuation.players

    def no_choice(self, action: Action) -> Reason:
        if self.question.kind == "answer":
            return Reason("card-spares-you" if action == NOTHING else "card-names-you")
        return Reason("only-move")

    def verdict(self, action: Action) -> Verdict:
        valuation, players = self.valuation, self.players
        match action:
            case ("attack", "all"):
                return self._attack(valuation.in_range(self.me))
            case ("attack", seat):
                return self._attack([players[seat]])
            case ("hurt", seat):
                worth = valuation.harm(players[seat], TREE_HURTS, "tree")
                return self._aim(players[seat], worth, "hurt")
            case ("heal", seat):
                return self._aim(players[seat], valuation.change(players[seat], -1), "heal")
            case ("target", seat):
                return self._target(players[seat])
            case ("ask", seat):
                return green_cards.ask(valuation, players[seat])
            case ("nothing",) | ("obey",) | ("give", _):
                return green_cards.answer(valuation, action)
            case ("steal" | "loot", seat, card):
                return self._take(card, players[seat])
            case ("give", seat, card):
                worth = valuation.handover(card, self.me, players[seat])
                facts = {"about": valuation.about(players[seat]), "card": card}
                return Verdict(worth, Reason("give", facts))
            case ("go", place):
                return self._go(place)
            case ("draw", deck):
                return Verdict(self.gains.deck(deck), self._draw(deck))
            case ("visit",):
                place = str(self.me.at)
                return Verdict(self.gains.action_at(place), self._visit("visit", place))
            case ("accept",):
                worth = valuation.change(self.me, -self.me.damage) - valuation.secrecy
                return Verdict(worth, Reason("accept", {"damage": self.me.damage}))
            case ("discard", card):
                return self._discard(card)
            case ("reveal",):
                return ability_timing.reveal(valuation)
            case ("ability", *aim):
                return ability_timing.ability(valuation, self.gains, *aim)
        return Verdict(1e-5, Reason(f"pass-{self.question.kind}"))

    def _attack(self, victims: Sequence[Player]) -> Verdict:
        worth = self.valuation.attack(self.me, victims)
        return Verdict(
            worth, partial(self._why_attack, victims) if worth > 0 else Reason("must-attack")
        )

    def _why_attack(self, victims: Sequence[Player]) -> Reason:
        valuation = self.valuation
        about = list(map(valuation.about, victims))
        if len(victims) > 1:
            return Reason("attack-all", {"about": about})
        damages = blows(valuation.variant, self.me, victims[0])
        if (kills := valuation.kill_chance(victims[0], damages)) >= _WORTH_SAYING:
            return Reason("attack-kills", {"about": about, "chance": kills})
        return Reason("attack-hurts", {"about": about, "damage": _mean(damages)})

    def _target(self, target: Player) -> Verdict:
        card = str(self.question.about)
        worth = self.gains.effects(self.valuation.variant.cards[card].effects, card, target)
        return Verdict(worth, partial(self._why_target, target, card, worth))

    def _why_target(self, target: Player, card: str, worth: float) -> Reason:
        aimed = [e for e in self.valuation.variant.cards[card].effects if e.who in TARGETS]
        if all(effect.do in ("reveal", "silence") for effect in aimed):
            facts = {"about": self.valuation.about(target), "who": target.name}
            useful = worth > 0 and target is not self.me
            return Reason(f"ability-{aimed[0].do}" if useful else "least-cost", facts)
        heals = any(_mean(changes) < 0 for _, changes in self.gains.markers(aimed, card, target))
        return self._why_aim(target, worth, "heal" if heals else "hurt")

    def _aim(self, target: Player, worth: float, verb: str) -> Verdict:
        return Verdict(worth, partial(self._why_aim, target, worth, verb))

    def _why_aim(self, target: Player, worth: float, verb: str) -> Reason:
        if target is self.me and verb == "hurt" and self.valuation.wants_to_die:
            return Reason("hurt-yourself")
        if worth <= 0 or (verb == "hurt") != (self.valuation.care(target) < 0):
            return Reason("least-cost")
        if target is self.me:
            return Reason("heal-yourself", {"damage": target.damage})
        return Reason(verb, {"about": self.valuation.about(target)})

    def _take(self, card: str, owner: Player) -> Verdict:
        worth = self.valuation.handover(card, owner, self.me)
        if owner.alive and self.valuation.care(owner) < 0:
            facts = {"about": self.valuation.about(owner), "card": card}
            return Verdict(worth, Reason("take-from-foe", facts))
        return Verdict(worth, Reason("take", {"card": card}))

    def _draw(self, deck: str) -> Reason:
        if deck == "green":
            return Reason("draw-green")
        return Reason("draw", {"card": self.gains.best_card(deck)})

    def _go(self, place: str) -> Verdict:
        if self.gains.being_at(place):
            return Verdict(self.gains.place(place), Reason("win-there"))
        why = "attack-from" if self.valuation.attack_from(place) > 0 else "visit"
        return Verdict(self.gains.place(place), self._visit(why, place))

    def _visit(self, why: str, place: str) -> Reason:
        if DECK_AT.get(place, "green") == "green":
            return Reason(f"{why}-{place}")
        card = self.gains.best_card(DECK_AT[place])
        return Reason(f"{why}-deck", {"card": card}) if card else Reason("not-now")

    def _discard(self, card: str) -> Verdict:
        valuation, use = self.valuation, self.valuation.use_of(card, self.me)
        if use < 0:
            return Verdict(_AT_ONCE - use, Reason("discard-burden", {"card": card}))
        traits = valuation.variant.equipment[card]
        if not (
            may_attack(self.view) and (traits.must_attack or traits.hits_all or traits.far_range)
        ):
            return ability_timing.NOT_NOW
        if traits.must_attack and self._must_hurt_a_friend():
            return Verdict(_AT_ONCE, Reason("discard-to-spare", {"card": card}))
        without = replace(self.me)
        without.lose(card)
        worth = valuation.best_attack(without) - use - _SAVING_IT
        return Verdict(worth, Reason("discard", {"card": card}))

    def _must_hurt_a_friend(self) -> bool:
        valuation, victims = self.valuation, self.valuation.in_range(self.me)
        return all(map(valuation.is_a_sure_friend, victims)) and valuation.best_attack(self.me) < 0


def _mean(numbers: Spread) -> float:
    return sum(number * chance for number, chance in numbers)
