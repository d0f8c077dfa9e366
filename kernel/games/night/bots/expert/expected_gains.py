"""What a player can expect to gain from an effect, a card, a deck or a location."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from huntkit.kernel.games.night.bots.expert.valuation import Valuation
from huntkit.kernel.games.night.bots.reading import (
    Spread,
    amounts,
    can_be_silenced,
    goal_of,
    mean_amount,
    touched,
)
from huntkit.kernel.games.night.rules.actions import CURSE_HITS_UP_TO
from huntkit.kernel.games.night.rules.box import DECK_AT, DECKS
from huntkit.kernel.games.night.rules.definitions import Effect, target_of
from huntkit.kernel.games.night.rules.dice import BOTH_DICE, SIX_SIDED
from huntkit.kernel.games.night.rules.effects import protection
from huntkit.kernel.games.night.rules.locations import TREE_HURTS
from huntkit.kernel.games.night.rules.movement import destinations
from huntkit.kernel.games.night.rules.state import Player

A_TURN = 2.5
"""What one more turn is worth."""
MOVES_A_MARKER = frozenset({"damage", "heal", "set-damage"})
_ORACLES_STING = 0.4
_KNOWING = 2.5
_SAFETY = 1.0
_AN_ABILITY = 6.0
_A_SURER_FOE = 0.1


@lru_cache(maxsize=4096)
def changes(effects: tuple[Effect, ...], damage: int) -> Spread:
    """How far these effects, one after the other, may move a marker that stands at `damage`."""
    chances = {damage: 1.0}
    for effect in effects:
        before, chances = chances, defaultdict(float)
        for at, chance in before.items():
            numbers = amounts(effect, at)
            for n in numbers:
                to = {"damage": at + n, "heal": max(0, at - n), "set-damage": n}[effect.do]
                chances[to] += chance / len(numbers)
    return [(at - damage, chance) for at, chance in chances.items()]


class ExpectedGains:
    def __init__(self, valuation: Valuation) -> None:
        self._valuation = valuation
        self._decks: dict[str, dict[str, float]] = {}
        self._means: dict[str, float] = {}

    # Effects

    def effects(self, effects: Sequence[Effect], cause: str, target: Player | None = None) -> float:
        """The effects of the card or the character `cause`."""
        worth = 0.0
        for player, moved in self.markers(effects, cause, target):
            worth += self._valuation.mean_change(player, moved)
        for effect in effects:
            if effect.do not in MOVES_A_MARKER:
                for player in self._touched(effect, target):
                    worth += self._effect(effect, cause, player)
        return worth

    def markers(
        self, effects: Sequence[Effect], cause: str, target: Player | None
    ) -> list[tuple[Player, Spread]]:
        """Whose damage the effects change, and by how much in all."""
        variant, wounded = self._valuation.variant, False
        met: dict[Player, tuple[Effect, ...]] = {}
        for effect in effects:
            dry = effect.drains and not wounded and variant.options.bat_heals == "if-hurt"
            if effect.do not in MOVES_A_MARKER or dry:
                continue
            for player in self._touched(effect, target):
                if effect.do != "damage" or not protection(variant, player, cause):
                    met[player] = (*met.get(player, ()), effect)
                    wounded |= effect.do == "damage" and player is not self._valuation.me
        return [(player, changes(theirs, player.damage)) for player, theirs in met.items()]

    def _touched(self, effect: Effect, target: Player | None) -> Sequence[Player]:
        valuation = self._valuation
        return touched(effect, valuation.me, target, valuation.others, valuation.region_of)

    def _effect(self, effect: Effect, cause: str, player: Player) -> float:
        valuation, me = self._valuation, self._valuation.me
        match effect.do:
            case "curse":
                hits = CURSE_HITS_UP_TO / len(SIX_SIDED)
                on_them, on_me = (
                    valuation.harm(p, int(effect.amount), cause) for p in (player, me)
                )
                return hits * on_them + (1 - hits) * on_me
            case "reveal":
                return -valuation.secrecy if player is me else _KNOWING * valuation.to_learn(player)
            case "silence":
                return self._silence(player)
            case "steal":
                return self._best_theft()
            case "extra-turn":
                return A_TURN * mean_amount(effect, dead=valuation.dead)
            case "guard" | "shield":
                return _SAFETY
            case "offer-healing":
                return max(0, valuation.change(me, -me.damage)) * effect.names(valuation.character)
            case "give-away":
                return -1
        return 0

    def _silence(self, player: Player) -> float:
        if player.ability_used or player.silenced:
            return 0
        suspect, variant = self._valuation.suspect(player), self._valuation.variant
        cast = zip(variant.cast, suspect.cares, strict=True)
        losses = [care < 0 and can_be_silenced(variant.characters[id_]) for id_, care in cast]
        return _AN_ABILITY * (suspect.mean(tuple(losses)) - _A_SURER_FOE)

    def _best_theft(self) -> float:
        valuation = self._valuation
        owned = [(card, owner) for owner in valuation.others for card in owner.equipment]
        return max(
            [valuation.handover(card, owner, valuation.me) for card, owner in owned], default=0
        )

    # Cards and decks

    def _card(self, id_: str) -> float:
        valuation, card = self._valuation, self._valuation.variant.cards[id_]
        if card.equipment is not None:
            return valuation.use_of(id_, valuation.me)
        if not (among := target_of(card.effects)):
            return self.effects(card.effects, id_)
        targets = valuation.others if among == "other" else [valuation.me, *valuation.others]
        return max([self.effects(card.effects, id_, target) for target in targets])

    def _next_draw(self, deck: str) -> Sequence[str]:
        seen = self._valuation.view.table.decks[DECKS.index(deck)]
        return seen.cards or seen.discards or ()

    def _cards_in(self, deck: str) -> dict[str, float]:
        if deck not in self._decks:
            cards = dict.fromkeys(self._next_draw(deck))
            self._decks[deck] = {card: self._card(card) for card in cards}
        return self._decks[deck]

    def best_card(self, deck: str) -> str | None:
        """Of those that can be drawn next from the blue or the red deck."""
        cards = self._cards_in(deck)
        return max(cards, key=cards.__getitem__, default=None)

    def deck(self, deck: str) -> float:
        if deck not in self._means:
            self._means[deck] = self._green() if deck == "green" else self._face_up(deck)
        return self._means[deck]

    def _green(self) -> float:
        return _ORACLES_STING + _KNOWING * max(map(self._valuation.doubt, self._valuation.others))

    def _face_up(self, deck: str) -> float:
        worth, cards = self._cards_in(deck), self._next_draw(deck)
        return sum(map(worth.__getitem__, cards)) / len(cards) if cards else 0

    # Locations

    def action_at(self, place: str) -> float:
        valuation, me = self._valuation, self._valuation.me
        if place in DECK_AT:
            return self.deck(DECK_AT[place])
        if place == "fountain":
            return max(map(self.deck, DECKS))
        if place == "tree":
            harms = [
                valuation.harm(player, TREE_HURTS, place) for player in (me, *valuation.others)
            ]
            return max(*harms, valuation.change(me, -1))
        return self._best_theft()

    def being_at(self, place: str) -> float:
        """For one who wins by being there at the end, which comes nearer with each death."""
        goal = goal_of(self._valuation.character, "at")
        return 1 + self._valuation.dead if goal and goal.id == place else 0

    def place(self, place: str) -> float:
        return self.action_at(place) + self.being_at(place) + self._valuation.attack_from(place)

    def rolling(self) -> float:
        """The worth of the place to which the dice will lead, on average."""
        worth = {place: self.place(place) for place in self._valuation.view.table.board}
        rolls = _rolls_from(self._valuation.me.at)
        return sum([chance * max(map(worth.__getitem__, places)) for places, chance in rolls])


@cache
def _rolls_from(at: str | None) -> list[tuple[tuple[str, ...], float]]:
    """The choices that the dice may give, each with its chance."""
    rolls = Counter(filter(None, (destinations(d6 + d4, at) for _, d6, d4 in BOTH_DICE)))
    return [(places, times / rolls.total()) for places, times in rolls.items()]
