"""What harm, healing and equipment are worth to one player, given who the others may be.

Worth is counted in points of damage to a sure foe.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.expert.allegiances import chances_given_behaviour
from huntkit.kernel.games.night.deduction.chances import by_faction
from huntkit.kernel.games.night.rules.box import DEALS
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.legacy import (
    BLADES,
    BRYANS_QUARRY,
    FACTION_OF,
    FIRST_AID_DAMAGE,
    RELICS,
    attack_dice,
    blow,
    protection,
    reaches,
)
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.teaching.advice import Reason

_BEING_ALIVE = 5.0
_WINS_BY_DYING = ("daniel", "catherine")
_LOST_GAME = 20.0
_USES = dict.fromkeys(BLADES, 3.0) | {"masamune": 2.0, "handgun": 2.5, "compass": 1.5}
_SOME_USE = 0.7
_SURE = 0.995


def _standing(life: int) -> float:
    """The last points of life count most, which makes it pay to finish one foe first."""
    return _BEING_ALIVE + 2.2 * float(life**0.7) if life > 0 else 0


class Valuation:
    def __init__(self, view: View[Seen]) -> None:
        assert view.seat is not None
        self.view = view
        self.limits = edition_of(view.setup).limits
        self.players = [_as_player(seat, seen) for seat, seen in enumerate(view.table.players)]
        """A hidden player's character is blank here."""
        self.me = self.players[view.seat]
        self.others = [p for p in self.players if p.alive and p is not self.me]
        self.dead = len(self.players) - len(self.others) - 1
        self.life = self.me.limit - self.me.damage

    # Who is who

    @cached_property
    def _chances(self) -> dict[str, dict[str, float]]:
        return chances_given_behaviour(self.view)

    @cached_property
    def suspects(self) -> list[list[tuple[str, float, float]]]:
        """By seat: each character they may be, its chance, and how much its life matters to me."""
        return [
            [(c, p, self._care(player, c)) for c, p in self._chances[player.name].items() if p > 0]
            for player in self.players
        ]

    def care(self, player: Player) -> float:
        """From 1 for a sure friend to -1 for a sure foe."""
        return sum([chance * care for _, chance, care in self.suspects[player.seat]])

    def doubt(self, player: Player) -> float:
        """From 0, when it is clear what a player is to me, to 1."""
        mean = self.care(player)
        return sum([p * (care - mean) ** 2 for _, p, care in self.suspects[player.seat]])

    def _care(self, player: Player, character: str) -> float:
        me, faction = self.me, FACTION_OF[character]
        if me.faction == "neutral":
            return self._neutrals_care(player, character)
        if faction != "neutral":
            return 1 if faction == me.faction else -1
        relics = len(RELICS.intersection(player.equipment))
        near_goal = {"bob": len(player.equipment) >= 3, "david": relics >= 2}.get(character)
        hunted = me.faction == "shadow" and DEALS[len(self.players)][2] >= 3
        return -0.5 if near_goal or hunted else 0

    def _neutrals_care(self, player: Player, character: str) -> float:
        me = self.me
        if self.wants_to_die:
            return -1 if player is me else 0.2
        if player is me or (me.character == "agnes" and player is self.backed()):
            return 1
        if me.character == "daniel":
            return {"hunter": 0.5, "shadow": -1, "neutral": 0}[FACTION_OF[character]]
        if me.character == "bryan":
            return -1 if self.limits[character] >= BRYANS_QUARRY else -0.1
        return -0.5

    @property
    def wants_to_die(self) -> bool:
        return self.me.character in _WINS_BY_DYING and not self.dead

    def backed(self, *, switched: bool = False) -> Player:
        """The player with whom Agnes wins."""
        step = 1 if switched or self.me.ability_used else -1
        return self.players[(self.me.seat + step) % len(self.players)]

    def about(self, player: Player) -> Reason:
        """Who a player is, or most probably is."""
        if player.character:
            facts = {"who": player.name, "character": player.character, "faction": player.faction}
            return Reason("is-known", facts)
        factions = by_faction(self._chances[player.name])
        faction = max(factions, key=factions.__getitem__)
        how = "is-surely" if factions[faction] > _SURE else "is-probably"
        return Reason(how, {"who": player.name, "faction": faction, "chance": factions[faction]})

    # Damage

    def change(self, player: Player, damage: int) -> float:
        """The worth of a player's taking `damage`, or healing if it is below 0."""
        worth, after = 0.0, max(0, player.damage + damage)
        for character, chance, care in self.suspects[player.seat]:
            limit = self.limits[character]
            worth += chance * care * (_standing(limit - after) - _standing(limit - player.damage))
            if after >= limit and not self.dead and character in _WINS_BY_DYING:
                worth += chance * (_LOST_GAME if player is self.me else -_LOST_GAME)
        return worth

    def harm(self, player: Player, amounts: Sequence[int], cause: str) -> float:
        """The worth of one of `amounts`, each as likely, as damage by a card, place or ability."""
        if protection(player, cause):
            return 0
        return self._mean_change(player, amounts)

    def healing(self, player: Player, amounts: Sequence[int]) -> float:
        return self._mean_change(player, [-amount for amount in amounts])

    def to_seven(self, player: Player) -> float:
        return self.change(player, FIRST_AID_DAMAGE - player.damage)

    def _mean_change(self, player: Player, amounts: Sequence[int]) -> float:
        counted = Counter(amounts).items()
        return sum([n * self.change(player, amount) for amount, n in counted]) / len(amounts)

    def kill_chance(self, player: Player, amounts: Sequence[int]) -> float:
        return sum(
            chance * sum(player.damage + amount >= self.limits[character] for amount in amounts)
            for character, chance, _ in self.suspects[player.seat]
        ) / len(amounts)

    # Attacks

    def in_range(self, me: Player) -> list[Player]:
        regions = self.view.table.region_of
        return [other for other in self.others if reaches(regions, me.at, me.equipment, other.at)]

    def attack(self, me: Player, victims: Sequence[Player]) -> float:
        """`me` may differ from the real one, to ask what if I stood elsewhere or were revealed."""
        worth = 0.0
        for victim in victims:
            amounts = blows(me, victim)
            worth += self._mean_change(victim, amounts)
            if me.is_openly("vampire"):
                worth += self.healing(self.me, [2 * (amount > 0) for amount in amounts])
            if victim.is_openly("werewolf"):
                survives = 1 - self.kill_chance(victim, amounts)
                worth += survives * self._mean_change(self.me, blows(victim, me)) * 0.7
            if me.character == "bob" and me.revealed and victim.equipment:
                worth += self.use_of("", me) / 2
        return worth

    def best_attack(self, me: Player) -> float:
        victims = self.in_range(me)
        aims = [victims] if "machine-gun" in me.equipment else [[victim] for victim in victims]
        best = max([self.attack(me, aim) for aim in aims], default=0)
        return best if "masamune" in me.equipment else max(best, 0)

    def attack_from(self, place: str) -> float:
        if self.view.round == 1 and not self.view.setup.options["first_round_attacks"]:
            return 0
        return self.best_attack(replace(self.me, at=place))

    # Equipment

    def use_of(self, card: str, holder: Player) -> float:
        if holder.character == "bob" or (holder.character == "david" and card in RELICS):
            return 6
        if card == "spear":
            return 4.5 * by_faction(self._chances[holder.name])["hunter"]
        return _USES.get(card, _SOME_USE)

    def handover(self, card: str, giver: Player, taker: Player) -> float:
        gain, loss = (
            self.use_of(card, p) * (1 if p is self.me else self.care(p) * p.alive)
            for p in (taker, giver)
        )
        return gain - loss


def blows(attacker: Player, victim: Player) -> list[int]:
    """An attack's damage, for each roll of the dice."""
    return [blow(attacker, victim, dice[1:]).damage for dice in attack_dice(attacker)]


def _as_player(seat: int, seen: SeenPlayer) -> Player:
    """A seen player in the form that the rules' own arithmetic takes."""
    return Player(
        seat, seen.name, seen.character or "", seen.faction or "", seen.limit or 0, seen.at,
        seen.damage, seen.equipment, seen.revealed, seen.alive, seen.ability_used, seen.silenced,
        seen.shield, seen.angel,
    )  # fmt: skip
