"""What harm, healing and equipment are worth to one player, given who the others may be.

Worth is counted in points of damage to a sure foe.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.expert.allegiances import chances_given_behaviour
from huntkit.kernel.games.night.bots.expert.interests import neutrals_care, sides_care
from huntkit.kernel.games.night.bots.reading import collects, goal_of, usefulness
from huntkit.kernel.games.night.deduction.clues import by_faction
from huntkit.kernel.games.night.rules.combat import attack_dice, blow, healing, reaches
from huntkit.kernel.games.night.rules.definitions import NO_ABILITY, Ability, Character
from huntkit.kernel.games.night.rules.effects import protection
from huntkit.kernel.games.night.rules.goals import backed_seat
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.teaching.advice import Reason

Spread = Sequence[tuple[int, float]]
"""The numbers that something may come to, each with its chance."""

_BEING_ALIVE = 5.0
_THE_GAME = 20.0
_FOR_A_GOAL = 6.0
"""The use of an equipment card that its holder collects."""
_SECRECY = 1.0
_SURE = 0.995


def _standing(life: int) -> float:
    """The last points of life count most, which makes it pay to finish one foe first."""
    return _BEING_ALIVE + 2.2 * float(life**0.7) if life > 0 else 0


def spread(numbers: Iterable[int]) -> Spread:
    """Of numbers that are each as likely."""
    counted = Counter(numbers)
    return [(number, times / counted.total()) for number, times in counted.items()]


class Valuation:
    def __init__(self, view: View[Seen]) -> None:
        assert view.seat is not None
        self.view, self.variant = view, variant_of(view.setup)
        self.players = [_as_player(seat, seen) for seat, seen in enumerate(view.table.players)]
        """A hidden player's character is blank here."""
        self.me = self.players[view.seat]
        self.character = self.variant.characters[self.me.character]
        self.ability = self.ability_of(self.me)
        self.others = [p for p in self.players if p.alive and p is not self.me]
        self.dead = len(self.players) - len(self.others) - 1
        self.life = self.me.limit - self.me.damage
        self.secrecy = 0 if self.me.revealed else _SECRECY
        """What I give up by revealing."""

    def ability_of(self, player: Player) -> Ability:
        """As far as I know it."""
        known = player.character and not player.silenced
        return self.variant.characters[player.character].ability if known else NO_ABILITY

    # Who is who

    @cached_property
    def _chances(self) -> dict[str, dict[str, float]]:
        return chances_given_behaviour(self.view)

    @cached_property
    def suspects(self) -> list[list[tuple[Character, float, float]]]:
        """By seat: each character they may be, its chance, and how much its life matters to me."""
        who = self.variant.characters
        return [
            [(who[c], p, self._care(one, who[c])) for c, p in self._chances[one.name].items() if p]
            for one in self.players
        ]

    def care(self, player: Player) -> float:
        """From 1 for a sure friend to -1 for a sure foe."""
        return sum([chance * care for _, chance, care in self.suspects[player.seat]])

    def doubt(self, player: Player) -> float:
        """From 0, when it is clear what a player is to me, to 1."""
        mean = self.care(player)
        return sum([p * (care - mean) ** 2 for _, p, care in self.suspects[player.seat]])

    def to_learn(self, player: Player) -> float:
        """By seeing a player's character, which tells a little even if their side is clear."""
        return self.doubt(player) + 0.01 * (not player.character)

    def _care(self, player: Player, who: Character) -> float:
        me = self.me
        if me.faction != "neutral":
            return sides_care(self.variant, me.faction, player, who, self.view.round)
        if self.wants_to_die:
            return -1 if player is me else 0.2
        if player is me or (goal_of(self.character, "neighbour_wins") and player is self.backed()):
            return 1
        return neutrals_care(self.character, who)

    @property
    def wants_to_die(self) -> bool:
        return not self.dead and goal_of(self.character, "died_first") is not None

    def backed(self, *, switched: bool = False) -> Player:
        """The neighbour whose win I would share."""
        me, used = self.me, switched or self.me.ability_used
        seat = backed_seat(self.character, me.seat, len(self.players), ability_used=used)
        return self.players[seat]

    def about(self, player: Player) -> Reason:
        """Who a player is, or most probably is."""
        if player.character:
            facts = {"who": player.name, "character": player.character, "faction": player.faction}
            return Reason("is-known", facts)
        factions = by_faction(self.variant, self._chances[player.name])
        faction = max(factions, key=factions.__getitem__)
        how = "is-surely" if factions[faction] > _SURE else "is-probably"
        return Reason(how, {"who": player.name, "faction": faction, "chance": factions[faction]})

    # Damage

    def change(self, player: Player, damage: int) -> float:
        """The worth of a player's taking `damage` from me, or healing if it is below 0."""
        worth, after = 0.0, max(0, player.damage + damage)
        for who, chance, care in self.suspects[player.seat]:
            limit = who.limit
            worth += chance * care * (_standing(limit - after) - _standing(limit - player.damage))
            if after >= limit:
                worth += chance * self._death(player, who)
        return worth

    def _death(self, player: Player, who: Character) -> float:
        """What a death does for goals, beside costing a life."""
        if not self.dead and goal_of(who, "died_first"):
            return _THE_GAME if player is self.me else -_THE_GAME
        goal = goal_of(self.character, "kills")
        return _THE_GAME / (goal.number - self.me.kills) if goal and player is not self.me else 0

    def mean_change(self, player: Player, damages: Spread) -> float:
        return sum([chance * self.change(player, damage) for damage, chance in damages])

    def harm(self, player: Player, damage: int, cause: str) -> float:
        """The worth of damage by a card, place or ability."""
        return 0 if protection(self.variant, player, cause) else self.change(player, damage)

    def kill_chance(self, player: Player, damages: Spread) -> float:
        return sum(
            chance * p
            for who, chance, _ in self.suspects[player.seat]
            for damage, p in damages
            if player.damage + damage >= who.limit
        )

    # Attacks

    def in_range(self, me: Player) -> list[Player]:
        regions, far = self.view.table.region_of, self.variant.modifiers(me).far_range
        return [other for other in self.others if reaches(regions, me.at, far, other.at)]

    def blows(self, attacker: Player, victim: Player) -> Spread:
        rolls = attack_dice(self.variant, attacker)
        return spread(blow(self.variant, attacker, victim, dice[1:]).damage for dice in rolls)

    def attack(self, me: Player, victims: Sequence[Player]) -> float:
        """`me` may differ from the real one, to ask what if I stood elsewhere or were revealed."""
        worth, mine = 0.0, self.variant.modifiers(me)
        for count, victim in enumerate(victims):
            blows = self.blows(me, victim)
            wounds = sum([chance for damage, chance in blows if damage])
            worth += self.mean_change(victim, blows) + self._reply(me, victim, blows, wounds)
            if mine.heals_per_victim:
                heals = self._healed(me, count + 1) - self._healed(me, count)
                worth += wounds * self.change(self.me, -heals)
            if mine.robs and victim.equipment:
                worth += max(self.use_of(card, me) for card in victim.equipment) / 2
        return worth

    def _healed(self, me: Player, wounded: int) -> int:
        return sum(amount for _, amount in healing(self.variant, me, wounded))

    def _reply(self, me: Player, victim: Player, blows: Spread, wounds: float) -> float:
        """The worth of the counterattack that a victim is seen to have."""
        if not victim.revealed or "counterattack" not in self.ability_of(victim).does:
            return 0
        if victim.ability_used:
            return 0
        provoked = wounds if self.variant.options.counterattack == "if-hurt" else 1
        strikes = provoked - self.kill_chance(victim, blows)
        return 0.7 * strikes * self.mean_change(self.me, self.blows(victim, me))

    def best_attack(self, me: Player) -> float:
        victims, mine = self.in_range(me), self.variant.modifiers(me)
        aims = [victims] if mine.hits_all else [[victim] for victim in victims]
        best = max([self.attack(me, aim) for aim in aims], default=0)
        return best if mine.must_attack else max(best, 0)

    def attack_from(self, place: str) -> float:
        if self.view.round == 1 and not self.variant.options.first_round_attacks:
            return 0
        return self.best_attack(replace(self.me, at=place))

    # Equipment

    def use_of(self, card: str, holder: Player) -> float:
        variant, traits = self.variant, self.variant.equipment[card]
        if holder.character and collects(variant.characters[holder.character].goal, card):
            return _FOR_A_GOAL
        if traits.attack_as is None or holder.faction:
            return usefulness(variant, traits, holder.faction)
        suspects = self.suspects[holder.seat]
        return sum([p * usefulness(variant, traits, who.faction) for who, p, _ in suspects])

    def handover(self, card: str, giver: Player, taker: Player) -> float:
        gain, loss = (
            self.use_of(card, p) * (1 if p is self.me else self.care(p) * p.alive)
            for p in (taker, giver)
        )
        return gain - loss


def _as_player(seat: int, seen: SeenPlayer) -> Player:
    """A seen player in the form that the rules' own arithmetic takes."""
    return Player(
        seat, seen.name, seen.character or "", seen.faction or "", seen.limit or 0, seen.at,
        seen.damage, seen.equipment, seen.revealed, seen.alive, seen.ability_used, seen.silenced,
        seen.shield, seen.angel, kills=seen.kills,
    )  # fmt: skip
