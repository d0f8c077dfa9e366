"""What a card, a deck or a place promises a player, before the luck of the draw."""

from collections.abc import Sequence
from statistics import fmean

from huntkit.kernel.analysis.night.stakes import Stakes
from huntkit.kernel.night.box import DECKS, EQUIPMENT
from huntkit.kernel.night.dice import BOTH_DICE
from huntkit.kernel.night.event_cards import MAY_ACCEPT
from huntkit.kernel.night.movement import destinations
from huntkit.kernel.night.table import Player

D4, D6 = range(1, 5), range(1, 7)
A_TURN = 2.5
"""What one more turn is worth."""
_DECK_AT = {"hut": "green", "chapel": "blue", "cemetery": "red"}
_ORACLES_STING = 0.4
_KNOWING = 2.5


class Prospects:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes = stakes
        self._decks: dict[str, float] = {}

    def aimed(self, card: str, target: Player) -> float:
        """An event card, or the tree, used on a player."""
        stakes = self._stakes
        if card == "blessing":
            return stakes.healing(target, D6)
        if card == "first-aid":
            return stakes.to_seven(target)
        if card == "doll":
            return (2 * stakes.harm(target, [3], card) + stakes.harm(stakes.me, [3], card)) / 3
        return stakes.harm(target, [2], card)

    def _best_aim(self, card: str, among: Sequence[Player]) -> float:
        return max(self.aimed(card, player) for player in among)

    def _best_theft(self) -> float:
        stakes = self._stakes
        owned = [(card, owner) for owner in stakes.others for card in owner.equipment]
        return max([stakes.handover(card, owner, stakes.me) for card, owner in owned], default=0)

    def _card(self, card: str) -> float:
        stakes, me, others = self._stakes, self._stakes.me, self._stakes.others
        if card in EQUIPMENT:
            return stakes.use_of(card, me)
        if card in MAY_ACCEPT:
            return max(0, stakes.healing(me, [me.damage])) * MAY_ACCEPT[card](me.character)
        match card:
            case "holy-water":
                return stakes.healing(me, [2])
            case "bat":
                return self._best_aim(card, others) + stakes.healing(me, [1])
            case "spider":
                return self._best_aim(card, others) + stakes.harm(me, [2], card)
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
        return _ORACLES_STING + _KNOWING * max(map(self._stakes.doubt, self._stakes.others))

    def _face_up(self, deck: str) -> float:
        seen = self._stakes.view.table.decks[DECKS.index(deck)]
        cards = seen.cards or seen.discards
        return fmean(map(self._card, cards)) if cards else 0

    def action_at(self, place: str) -> float:
        stakes = self._stakes
        if place in _DECK_AT:
            return self.deck(_DECK_AT[place])
        if place == "fountain":
            return max(map(self.deck, DECKS))
        if place == "tree":
            harm = self._best_aim("tree", [stakes.me, *stakes.others])
            return max(harm, stakes.healing(stakes.me, [1]))
        return self._best_theft() + (stakes.me.character == "bryan") * (1 + stakes.dead)

    def place(self, place: str) -> float:
        return self.action_at(place) + self._stakes.attack_from(place)

    def rolling(self) -> float:
        """The worth of the place to which the dice will lead, on average."""
        worth = {place: self.place(place) for place in self._stakes.view.table.board}
        rolls = [destinations(d6 + d4, self._stakes.me.at) for _, d6, d4 in BOTH_DICE]
        return fmean(max(worth[place] for place in places) for places in rolls if places)
