"""What a player can expect to gain from a card, a deck or a location, before the draw."""

from collections.abc import Sequence
from statistics import fmean

from huntkit.kernel.games.night.bots.expert.valuation import Valuation
from huntkit.kernel.games.night.rules.box import DECK_AT, DECKS
from huntkit.kernel.games.night.rules.dice import BOTH_DICE
from huntkit.kernel.games.night.rules.legacy import EQUIPMENT, MAY_ACCEPT
from huntkit.kernel.games.night.rules.movement import destinations
from huntkit.kernel.games.night.rules.state import Player

D4, D6 = range(1, 5), range(1, 7)
A_TURN = 2.5
"""What one more turn is worth."""
_ORACLES_STING = 0.4
_KNOWING = 2.5


class ExpectedGains:
    def __init__(self, valuation: Valuation) -> None:
        self._valuation = valuation
        self._decks: dict[str, float] = {}

    def aimed(self, card: str, target: Player) -> float:
        """An event card, or the tree, used on a player."""
        valuation = self._valuation
        if card == "blessing":
            return valuation.healing(target, D6)
        if card == "first-aid":
            return valuation.to_seven(target)
        if card == "doll":
            return (
                2 * valuation.harm(target, [3], card) + valuation.harm(valuation.me, [3], card)
            ) / 3
        return valuation.harm(target, [2], card)

    def _best_aim(self, card: str, among: Sequence[Player]) -> float:
        return max(self.aimed(card, player) for player in among)

    def _best_theft(self) -> float:
        valuation = self._valuation
        owned = [(card, owner) for owner in valuation.others for card in owner.equipment]
        return max(
            [valuation.handover(card, owner, valuation.me) for card, owner in owned], default=0
        )

    def _card(self, card: str) -> float:
        valuation, me, others = self._valuation, self._valuation.me, self._valuation.others
        if card in EQUIPMENT:
            return valuation.use_of(card, me)
        if card in MAY_ACCEPT:
            return max(0, valuation.healing(me, [me.damage])) * MAY_ACCEPT[card](me.character)
        match card:
            case "holy-water":
                return valuation.healing(me, [2])
            case "bat":
                return self._best_aim(card, others) + valuation.healing(me, [1])
            case "spider":
                return self._best_aim(card, others) + valuation.harm(me, [2], card)
            case "blessing" | "doll":
                return self._best_aim(card, others)
            case "first-aid":
                return self._best_aim(card, [me, *others])
            case "flare":
                return sum(self.aimed(card, other) for other in others)
            case "goblin":
                return self._best_theft()
        return {"knowledge": A_TURN, "guardian-angel": 1, "banana": -1}.get(card, 0)

    def deck(self, deck: str) -> float:
        if deck not in self._decks:
            self._decks[deck] = self._green() if deck == "green" else self._face_up(deck)
        return self._decks[deck]

    def _green(self) -> float:
        return _ORACLES_STING + _KNOWING * max(map(self._valuation.doubt, self._valuation.others))

    def _face_up(self, deck: str) -> float:
        seen = self._valuation.view.table.decks[DECKS.index(deck)]
        cards = seen.cards or seen.discards
        return fmean(map(self._card, cards)) if cards else 0

    def action_at(self, place: str) -> float:
        valuation = self._valuation
        if place in DECK_AT:
            return self.deck(DECK_AT[place])
        if place == "fountain":
            return max(map(self.deck, DECKS))
        if place == "tree":
            harm = self._best_aim("tree", [valuation.me, *valuation.others])
            return max(harm, valuation.healing(valuation.me, [1]))
        return self._best_theft() + (valuation.me.character == "bryan") * (1 + valuation.dead)

    def place(self, place: str) -> float:
        return self.action_at(place) + self._valuation.attack_from(place)

    def rolling(self) -> float:
        """The worth of the place to which the dice will lead, on average."""
        worth = {place: self.place(place) for place in self._valuation.view.table.board}
        rolls = [destinations(d6 + d4, self._valuation.me.at) for _, d6, d4 in BOTH_DICE]
        return fmean(max(worth[place] for place in places) for places in rolls if places)
