"""What each pick is worth, against a guess at what the others will pick."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from huntkit.kernel.games.creatures.bots.expert.valuation import Valuation
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import CLOSE, FLING, STEAL, SWAP
from huntkit.kernel.teaching.advice import Reason, Verdict

_IN_HAND = {FLING: 5.0, SWAP: 10.0, STEAL: 6.0}
"""What a special card promises, with the whole game ahead."""
_KEEPING_IT_CLOSED = 2.0
_ANOTHER_CHANCE = 0.5
"""A card that a rival fails to catch stays, so blocking them only delays it."""
_SEEMS_WORTH = 4
"""How a troll or a special card tempts the others, in points."""
_REPEATS = 0.1
"""How much likelier a rival is to hunt where they hunted last round."""


class PickValues:
    def __init__(self, valuation: Valuation) -> None:
        self.valuation = valuation
        self.showing = {area.id: area.showing for area in valuation.view.table.areas}
        self.does = valuation.edition.does
        self.duel = len(valuation.players) == 2
        self._guesses = {seat: self._guess(seat) for seat in valuation.rivals}
        self._card = cache(self._judge_card)

    def verdict(self, cards: Sequence[str]) -> Verdict:
        verdicts = [self._card(card, count) for card, count in Counter(cards).items()]
        first, last = verdicts[0].reason, verdicts[-1].reason
        reason = Reason(
            "one-card" if first == last else "two-cards", {"first": first, "second": last}
        )
        return Verdict(sum(v.worth for v in verdicts), reason)

    def _judge_card(self, card: str, count: int) -> Verdict:
        if card in AREAS:
            return self._hunt(card, count)
        return self._close() if self.does(card) == CLOSE else self._special(card)

    # What the others will do

    def _guess(self, seat: int) -> dict[str, float]:
        """The chance of each card, for one card of a rival's: the higher, the more tempting."""
        player = self.valuation.players[seat]
        liking = {area: self._temptation(card) for area, card in self.showing.items()}
        if not player.holdout:
            liking |= {
                card: 1 if self.does(card) == CLOSE else _SEEMS_WORTH for card in player.hand
            }
        total = sum(liking.values())
        for card in player.last_pick:
            if card in AREAS and self.showing[card]:
                liking[card] += _REPEATS * total
        return {card: weight / sum(liking.values()) for card, weight in liking.items()}

    def _temptation(self, card: str | None) -> float:
        creature = self.valuation.edition.creature.get(card or "")
        return 1 + creature.value if creature and creature.value >= 0 else _SEEMS_WORTH * bool(card)

    def _rival_hunters(self, area: str) -> list[float]:
        """The chances that none, one and two of the rivals' hunters go to an area."""
        none, one, two = 1.0, 0.0, 0.0
        for seat in self.valuation.rivals * (1 + self.duel):
            p = self._guesses[seat][area]
            none, one, two = none * (1 - p), one * (1 - p) + none * p, two * (1 - p) + one * p
        return [none, one, two]

    # What my cards would do

    def catch(self, card: str) -> float:
        """The worth to me of catching a card."""
        valuation = self.valuation
        if card not in valuation.edition.creature:
            now = valuation.best_use(card)
            return 0.7 * max(now, _IN_HAND.get(self.does(card) or "", 0) * valuation.game_left)
        return max(valuation.change(seat, card, None) for seat in range(len(valuation.players)))

    def _rivals_catch(self, card: str) -> float:
        """What it costs me if a rival catches a card."""
        valuation, creature = self.valuation, self.valuation.edition.creature.get(card)
        if creature is None:
            return (
                _IN_HAND.get(self.does(card) or "", 0) * valuation.game_left / len(valuation.rivals)
            )
        if creature.value < 0:
            return -valuation.change(valuation.seat, card, None) * self._chance_of_a_gift()
        losses = [-valuation.change(seat, card, None) for seat in valuation.rivals]
        return sum(losses) / len(losses)

    def _chance_of_a_gift(self) -> float:
        """The chance that a rival who catches a troll gives it to me, as the one most ahead."""
        players, rivals = self.valuation.players, self.valuation.rivals
        ahead = sum(players[seat].score > players[self.valuation.seat].score for seat in rivals)
        return {0: 0.9, 1: 1 / len(rivals)}.get(ahead, 0.05)

    def _hunt(self, area: str, hunters: int) -> Verdict:
        card = self.showing[area]
        if card is None:
            return Verdict(-1, Reason("empty-area"))
        rivals = self._rival_hunters(area)
        caught = sum(rivals[:hunters])
        blocked = sum(rivals[1 : hunters + 1])
        gain, denied = self.catch(card), _ANOTHER_CHANCE * blocked * self._rivals_catch(card)
        if denied > caught * gain:
            reason = Reason("block-troll" if card.endswith("-troll") else "block", {"card": card})
        else:
            reason = self._why_catch(card, caught)
        return Verdict(caught * gain + denied, reason)

    def _why_catch(self, card: str, chance: float) -> Reason:
        valuation, seat = self.valuation, self.valuation.seat
        facts = {"card": card, "chance": chance}
        if card not in valuation.edition.creature:
            return Reason("catch-special", facts)
        if valuation.edition.creature[card].value < 0:
            return Reason("catch-troll", facts)
        points = valuation.after(seat, card, None).score - valuation.parks[seat].score
        nears_a_bonus = valuation.change(seat, card, None) > points + 0.5
        return Reason(
            "catch-for-bonus" if nears_a_bonus else "catch-points", {**facts, "points": points}
        )

    def _special(self, card: str) -> Verdict:
        valuation = self.valuation
        now = valuation.best_use(card)
        worth = 0.9 * now - _IN_HAND[self.does(card) or ""] * valuation.game_left
        return Verdict(worth, Reason("play-special", {"card": card, "points": now}))

    def _close(self) -> Verdict:
        valuation = self.valuation
        trolls = sum(
            self._rival_hunters(area)[1] * self._rivals_catch(card)
            for area, card in self.showing.items()
            if card in valuation.edition.creature and valuation.edition.creature[card].value < 0
        )
        raids = sum(
            chance * (1 + self.duel) * self._raid(card) / len(valuation.rivals) ** 0.5
            for guess in self._guesses.values()
            for card, chance in guess.items()
            if self.does(card) in _IN_HAND
        )
        worth = trolls + _ANOTHER_CHANCE * raids - _KEEPING_IT_CLOSED * valuation.game_left
        return Verdict(worth, Reason("close-to-trolls" if trolls > raids else "close-to-raids"))

    def _raid(self, card: str) -> float:
        """The most that a rival's special card could take from my park."""
        valuation = self.valuation
        prey = valuation.edition.prey[card].intersection(valuation.players[valuation.seat].park)
        return max([0, *(-valuation.change(valuation.seat, None, creature) for creature in prey)])

    def wants_new_cards(self) -> bool:
        """Whether the face-up cards promise the rivals more than me."""
        cards = [card for card in self.showing.values() if card]
        rivals = len(self.valuation.rivals)
        return sum(rivals * self._rivals_catch(card) - self.catch(card) for card in cards) > 0.5
