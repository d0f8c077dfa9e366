"""A strong player of Shadow Hunters, with a reason for each move.

It works out who each player may be, weighs what every move would do to friends and foes by those
chances, and makes the move that is worth most. Doing nothing is worth 0.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from huntkit.kernel.analysis.bots import Advice
from huntkit.kernel.analysis.choosing import best
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.expert import ability_timing
from huntkit.kernel.games.night.bots.expert.expected_gains import ExpectedGains
from huntkit.kernel.games.night.bots.expert.valuation import Valuation, blows
from huntkit.kernel.games.night.rules.legacy import ORACLES, damage_change
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.teaching.advice import Reason, Verdict, explain

_WORDS = Catalogue(Path(__file__).parents[2] / "locales", "advice")
_LEARNING = 4.0
_DISGUISE = 2.0
_WORTH_SAYING = 0.05
_SAVING_IT = 2.0
_SURE_TO_FIT = 0.995


def expert(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    return moves[0] if len(moves) == 1 else _choose(view, moves, rng)[0]


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    move, reason = _choose(view, moves, rng)
    return Advice(move, explain(reason, _WORDS, view.setup.narrator))


def _choose(view: View[Seen], moves: Sequence[Move], rng: Random) -> tuple[Move, Reason]:
    judge = _Judge(view)
    if len(moves) == 1:
        return moves[0], judge.no_choice(moves[0].action)
    judged = [(move, judge.verdict(move.action)) for move in moves]
    move, verdict = best(judged, lambda pair: round(pair[1].worth, 6), rng)
    return move, verdict.reason


class _Judge:
    def __init__(self, view: View[Seen]) -> None:
        assert view.question is not None
        self.view, self.question = view, view.question
        self.valuation = Valuation(view)
        self.gains = ExpectedGains(self.valuation)
        self.me, self.players = self.valuation.me, self.valuation.players
        self.may_attack = view.question.kind in ("closing", "must-attack")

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
                return self._aim(players[seat], valuation.harm(players[seat], [2], "tree"), "hurt")
            case ("heal", seat):
                return self._aim(players[seat], valuation.healing(players[seat], [1]), "heal")
            case ("target", seat):
                return self._target(players[seat])
            case ("ask", seat):
                return self._ask(players[seat])
            case ("nothing",) | ("obey",) | ("give", _):
                return self._answer(action)
            case ("steal" | "loot", seat, card):
                return self._take(card, players[seat])
            case ("give", seat, card):
                worth = valuation.handover(card, self.me, players[seat])
                facts = {"about": valuation.about(players[seat]), "card": card}
                return Verdict(worth, Reason("give", facts))
            case ("go", place):
                return self._go(place)
            case ("draw", deck):
                return Verdict(self.gains.deck(deck), Reason(f"draw-{deck}"))
            case ("visit",):
                place = str(self.me.at)
                return Verdict(self.gains.action_at(place), Reason(f"visit-{place}"))
            case ("accept",):
                worth = valuation.healing(self.me, [self.me.damage])
                worth -= ability_timing.secrecy(valuation)
                return Verdict(worth, Reason("accept", {"damage": self.me.damage}))
            case ("discard", card):
                return self._discard(card)
            case ("reveal",):
                return ability_timing.reveal(valuation, may_attack=self.may_attack)
            case ("ability", *aim):
                return ability_timing.ability(valuation, self.gains, *aim)
        return Verdict(1e-5, Reason(f"pass-{self.question.kind}"))

    def _attack(self, victims: Sequence[Player]) -> Verdict:
        valuation = self.valuation
        worth = valuation.attack(self.me, victims)
        if worth <= 0:
            return Verdict(worth, Reason("must-attack"))
        about = list(map(valuation.about, victims))
        if len(victims) > 1:
            return Verdict(worth, Reason("attack-all", {"about": about}))
        amounts = blows(self.me, victims[0])
        if (kills := valuation.kill_chance(victims[0], amounts)) >= _WORTH_SAYING:
            return Verdict(worth, Reason("attack-kills", {"about": about, "chance": kills}))
        mean = sum(amounts) / len(amounts)
        return Verdict(worth, Reason("attack-hurts", {"about": about, "damage": mean}))

    def _target(self, target: Player) -> Verdict:
        card = str(self.question.about)
        heals = card == "blessing" or (card == "first-aid" and target.damage > 7)
        return self._aim(target, self.gains.aimed(card, target), "heal" if heals else "hurt")

    def _aim(self, target: Player, worth: float, verb: str) -> Verdict:
        if target is self.me and verb == "hurt" and self.valuation.wants_to_die:
            return Verdict(worth, Reason("hurt-yourself"))
        if worth <= 0:
            return Verdict(worth, Reason("least-cost"))
        if target is self.me:
            return Verdict(worth, Reason("heal-yourself", {"damage": target.damage}))
        return Verdict(worth, Reason(verb, {"about": self.valuation.about(target)}))

    def _take(self, card: str, owner: Player) -> Verdict:
        worth = self.valuation.handover(card, owner, self.me)
        if owner.alive and self.valuation.care(owner) < 0:
            facts = {"about": self.valuation.about(owner), "card": card}
            return Verdict(worth, Reason("take-from-foe", facts))
        return Verdict(worth, Reason("take", {"card": card}))

    def _go(self, place: str) -> Verdict:
        attacks = self.valuation.attack_from(place) > 0
        reason = Reason(f"attack-from-{place}" if attacks else f"visit-{place}")
        return Verdict(self.gains.place(place), reason)

    def _discard(self, card: str) -> Verdict:
        if not self.may_attack:
            return ability_timing.NOT_NOW
        without = replace(self.me)
        without.lose(card)
        worth = (
            self.valuation.best_attack(without) - self.valuation.use_of(card, self.me) - _SAVING_IT
        )
        return Verdict(worth, Reason("discard", {"card": card}))

    # Oracle cards

    @property
    def _oracle(self) -> str:
        return str(self.view.table.in_play[0].card)

    def _ask(self, asked: Player) -> Verdict:
        valuation, oracle = self.valuation, ORACLES[self._oracle]
        if oracle.order == "show":
            learnt = valuation.doubt(asked) + 0.01 * (not asked.character)
            return Verdict(learnt, Reason("ask-to-see", {"who": asked.name}))
        suspects, mean = valuation.suspects[asked.seat], valuation.care(asked)
        named = [(p, care) for c, p, care in suspects if oracle.names(c, valuation.limits[c])]
        chance = sum(p for p, _ in named)
        # The share of my doubt about them that the answer will remove, on average.
        learnt = sum(p * (care - mean) for p, care in named) ** 2 / max(chance - chance**2, 1e-6)
        effect = -damage_change(self._oracle, asked.damage) * sum(p * care for p, care in named)
        effect += chance * valuation.change(asked, damage_change(self._oracle, asked.damage)) / 2
        facts, sure = {"who": asked.name, "chance": chance}, chance > _SURE_TO_FIT
        if _LEARNING * learnt > max(effect, _WORTH_SAYING):
            reason = Reason("ask-to-learn-sure" if sure else "ask-to-learn", facts)
        elif effect > 0:
            reason = Reason("ask-for-effect-sure" if sure else "ask-for-effect", facts)
        else:
            reason = Reason("ask-harmlessly")
        return Verdict(_LEARNING * learnt + effect, reason)

    def _answer(self, answer: Action) -> Verdict:
        valuation, card = self.valuation, self._oracle
        asks = (event for event in reversed(self.view.log) if event.kind == "ask")
        name = next(asks).facts["asker"]
        asker = self.players[self.view.players.index(name)]
        if answer == NOTHING:
            worth, reason = 0.0, Reason("answer-nothing")
        elif answer == OBEY:
            change = damage_change(card, self.me.damage)
            worth = (
                valuation.harm(self.me, [change], card)
                if change > 0
                else valuation.change(self.me, -1)
            )
            reason = Reason("answer-heal" if change < 0 else "answer-damage")
        else:
            worth = valuation.handover(answer[1], self.me, asker)
            reason = Reason("answer-give", {"asker": name, "card": answer[1]})
        factions = ORACLES[card].factions
        if self.me.character == "unknown" and not self.me.revealed and len(factions) < 3:
            as_a_hunter = (answer != NOTHING) == ("hunter" in factions)
            if as_a_hunter and ("hunter" in factions) != ("shadow" in factions):
                worth -= _DISGUISE * valuation.care(asker) * 2
                reason = Reason("answer-lie")
        return Verdict(worth, reason)
