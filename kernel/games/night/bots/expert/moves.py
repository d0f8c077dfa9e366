"""A strong player of Shadow Hunters, with a reason for each move.

It works out who each player may be, weighs what every move would do to friends and foes by those
chances, and makes the move that is worth most. Doing nothing is worth 0.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from huntkit.kernel.analysis.bots import Advice
from huntkit.kernel.analysis.choosing import Verdict, best
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.expert import ability_timing
from huntkit.kernel.games.night.bots.expert.expected_gains import ExpectedGains
from huntkit.kernel.games.night.bots.expert.valuation import Valuation, blows
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY, ORACLES, damage_change
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.i18n import listed

_LEARNING = 4.0
_DISGUISE = 2.0
_WORTH_SAYING = 0.05
_SAVING_IT = 2.0

_DOING_NOTHING = {
    "opening": "Nothing else pays just now, so roll and move.",
    "closing": "No attack that you could make is likely to help you, so end your turn.",
    "closing-only": "You have no attack to make and nothing else pays, so end your turn.",
    "reaction": "You have no reply that pays, and passing gives nothing away.",
    "accept": "Healing would gain you too little just now.",
    "visit": "This place would do you more harm than good.",
    "bob": "The damage is worth more to you than their equipment.",
    "loot": "None of this equipment would help you.",
}
_DECKS = {
    "green": "An oracle card helps you most now, as it can tell a friend from a foe.",
    "blue": "The healing and protection left in this deck are worth most to you now.",
    "red": "The weapons and harm left in this deck are worth most to you now.",
}
_PLACES = {
    "hut": "an oracle card",
    "fountain": "a card from the deck of your choice",
    "chapel": "a card that may heal or protect you",
    "cemetery": "a card that may arm you",
    "tree": "the chance to hurt or heal anyone",
    "circle": "the chance to take equipment",
}


def expert(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    return moves[0] if len(moves) == 1 else advise(view, moves, rng).move


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    judge = _Judge(view)
    if len(moves) == 1:
        return Advice(moves[0], judge.no_choice(moves[0].action))
    judged = [(move, judge.verdict(move.action)) for move in moves]
    move, verdict = best(judged, lambda pair: round(pair[1].worth, 6), rng)
    return Advice(move, verdict.reason)


class _Judge:
    def __init__(self, view: View[Seen]) -> None:
        assert view.question is not None
        self.view, self.question, self.names = view, view.question, view.setup.names
        self.valuation = Valuation(view)
        self.gains = ExpectedGains(self.valuation)
        self.me, self.players = self.valuation.me, self.valuation.players
        self.may_attack = view.question.kind in ("closing", "must-attack")

    def no_choice(self, action: Action) -> str:
        if self.question.kind == "answer":
            fits = "does not name" if action == NOTHING else "names"
            return f"The card {fits} your character, and you must answer truly."
        return "It is your only move."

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
                gift = f"giving them {self.names[card]} costs you least"
                return Verdict(worth, f"{valuation.about(players[seat])}, and {gift}.")
            case ("go", place):
                return self._go(place)
            case ("draw", deck):
                return Verdict(self.gains.deck(deck), _DECKS[deck])
            case ("visit",):
                place = str(self.me.at)
                return Verdict(self.gains.action_at(place), f"It gives you {_PLACES[place]}.")
            case ("accept",):
                worth = valuation.healing(self.me, [self.me.damage]) - ability_timing.secrecy(
                    valuation
                )
                return Verdict(worth, f"Healing {self.me.damage} damage is too good to pass up.")
            case ("discard", card):
                return self._discard(card)
            case ("reveal",):
                return ability_timing.reveal(valuation, may_attack=self.may_attack)
            case ("ability", *aim):
                return ability_timing.ability(valuation, self.gains, *aim)
        return Verdict(1e-5, _DOING_NOTHING[self.question.kind])

    def _attack(self, victims: Sequence[Player]) -> Verdict:
        valuation = self.valuation
        worth = valuation.attack(self.me, victims)
        about = listed(map(valuation.about, victims))
        if worth <= 0:
            return Verdict(worth, "You must attack, and this does your side the least harm.")
        if len(victims) > 1:
            return Verdict(worth, f"{about}, so hitting them all gains you more than it costs.")
        amounts = blows(self.me, victims[0])
        if (kills := valuation.kill_chance(victims[0], amounts)) >= _WORTH_SAYING:
            return Verdict(worth, f"{about}, and this attack kills with a chance of {kills:.0%}.")
        mean = sum(amounts) / len(amounts)
        return Verdict(worth, f"{about}, and this attack does {mean:.1f} damage on average.")

    def _target(self, target: Player) -> Verdict:
        card = str(self.question.about)
        heals = card == "blessing" or (card == "first-aid" and target.damage > 7)
        return self._aim(target, self.gains.aimed(card, target), "heal" if heals else "hurt")

    def _aim(self, target: Player, worth: float, verb: str) -> Verdict:
        if target is self.me and verb == "hurt" and self.valuation.wants_to_die:
            return Verdict(worth, "You win by dying first, so take the damage yourself.")
        if worth <= 0:
            return Verdict(worth, "No choice helps you here, and this one costs you least.")
        if target is self.me:
            return Verdict(worth, f"With {target.damage} damage, healing yourself gains you most.")
        return Verdict(worth, f"{self.valuation.about(target)}, so it pays most to {verb} them.")

    def _take(self, card: str, owner: Player) -> Verdict:
        worth = self.valuation.handover(card, owner, self.me)
        if owner.alive and self.valuation.care(owner) < 0:
            why = f"{self.valuation.about(owner)}, so taking {self.names[card]} sets them back too."
            return Verdict(worth, why)
        return Verdict(worth, f"Of all that you could take, {self.names[card]} gains you most.")

    def _go(self, place: str) -> Verdict:
        attacks = self.valuation.attack_from(place) > 0
        reason = f"It gives you {_PLACES[place]}{', and a good target in range' * attacks}."
        return Verdict(self.gains.place(place), reason)

    def _discard(self, card: str) -> Verdict:
        if not self.may_attack:
            return ability_timing.NOT_NOW
        without = replace(self.me)
        without.lose(card)
        worth = (
            self.valuation.best_attack(without) - self.valuation.use_of(card, self.me) - _SAVING_IT
        )
        return Verdict(worth, f"Just now {self.names[card]} keeps you from a better choice.")

    # Oracle cards

    @property
    def _oracle(self) -> str:
        return str(self.view.table.in_play[0].card)

    def _ask(self, asked: Player) -> Verdict:
        valuation, oracle = self.valuation, ORACLES[self._oracle]
        if oracle.order == "show":
            learnt = valuation.doubt(asked) + 0.01 * (not asked.character)
            return Verdict(learnt, f"You have most to learn about {asked.name}.")
        suspects, mean = valuation.suspects[asked.seat], valuation.care(asked)
        named = [(p, care) for c, p, care in suspects if oracle.names(c, valuation.limits[c])]
        chance = sum(p for p, _ in named)
        # The share of my doubt about them that the answer will remove, on average.
        learnt = sum(p * (care - mean) for p, care in named) ** 2 / max(chance - chance**2, 1e-6)
        effect = -damage_change(self._oracle, asked.damage) * sum(p * care for p, care in named)
        effect += chance * valuation.change(asked, damage_change(self._oracle, asked.damage)) / 2
        fits = "is sure to fit" if chance > 0.995 else f"has a {chance:.0%} chance to fit"
        names = f"The card {fits} {asked.name}'s character"
        if _LEARNING * learnt > max(effect, _WORTH_SAYING):
            reason = f"{names}, so their answer will tell you most."
        elif effect > 0:
            reason = f"{names}, and what it makes them do would help you."
        else:
            reason = "The card can tell you little, and here it does the least harm."
        return Verdict(_LEARNING * learnt + effect, reason)

    def _answer(self, answer: Action) -> Verdict:
        valuation, card = self.valuation, self._oracle
        asks = (event for event in reversed(self.view.log) if event.kind == "ask")
        name = next(asks).facts["asker"]
        asker = self.players[self.view.players.index(name)]
        if answer == NOTHING:
            worth, reason = 0.0, "Saying that nothing happens costs you nothing."
        elif answer == OBEY:
            change = damage_change(card, self.me.damage)
            worth = (
                valuation.harm(self.me, [change], card)
                if change > 0
                else valuation.change(self.me, -1)
            )
            reason = "Obeying heals you." if change < 0 else "The damage costs you least."
        else:
            worth = valuation.handover(answer[1], self.me, asker)
            reason = f"Giving {name} {self.names[answer[1]]} costs you less than the damage."
        factions = ORACLES[card].factions
        if self.me.character == "unknown" and not self.me.revealed and len(factions) < 3:
            as_a_hunter = (answer != NOTHING) == ("hunter" in factions)
            if as_a_hunter and ("hunter" in factions) != ("shadow" in factions):
                worth -= _DISGUISE * valuation.care(asker) * 2
                reason = f"You may lie, and this is how one of the {self.names['hunter']} answers."
        return Verdict(worth, reason)
