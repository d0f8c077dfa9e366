"""How much one player's life matters to another, going by their factions and goals.

Worth is counted in points of damage to a sure foe.
"""

from functools import lru_cache
from typing import NamedTuple

from huntkit.kernel.games.night.bots.reading import about_to_win, goal_of
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.definitions import Character
from huntkit.kernel.games.night.rules.goals import NEUTRALS_TO_KILL
from huntkit.kernel.games.night.rules.variant import Variant

THE_GAME = 20.0
_BEING_ALIVE = 5.0
_BY_ATTACK = ("late_kill", "kills_limit")


class Standpoint(NamedTuple):
    """All that my interests depend on."""

    variant: Variant
    character: str
    dead: tuple[str, ...]
    """The faction of each dead player."""
    kills: int
    in_place: bool
    """I stand where a goal wants me when the game ends."""


class Stakes:
    """What one player's life is to me, for each character of the cast that they may be.

    They are `me`, the neighbour whom I have `backed`, or an `other`. As one of `threats`, they
    would be about to win.
    """

    def __init__(self, mine: Standpoint, tie: str, threats: frozenset[str]) -> None:
        self._mine, self._tie = mine, tie
        self._me = mine.variant.characters[mine.character]
        self._cast = [mine.variant.characters[id_] for id_ in mine.variant.cast]
        pairs = zip(mine.variant.cast, self._cast, strict=True)
        self.cares = tuple(self._care(who, id_ in threats) for id_, who in pairs)
        """From 1 for a friend to -1 for a foe."""
        self.squared_cares = tuple(care**2 for care in self.cares)
        self.attacks_count = any(goal.kind in _BY_ATTACK for goal in self._me.goal)
        """A kill by an attack may do more for me than another kill."""
        self._worths: dict[tuple[int, bool], tuple[float, ...]] = {}

    def at(self, damage: int, by_attack: bool) -> tuple[float, ...]:
        """The worth of my bringing them to this much damage."""
        if (damage, by_attack) not in self._worths:
            self._worths[damage, by_attack] = tuple(
                care * _standing(who.limit - damage)
                if damage < who.limit
                else self._death(who, by_attack)
                for who, care in zip(self._cast, self.cares, strict=True)
            )
        return self._worths[damage, by_attack]

    def _care(self, who: Character, threat: bool) -> float:
        me = self._me
        if me.faction == "neutral":
            return self._neutrals_care(who)
        if who.faction != "neutral":
            return 1 if who.faction == me.faction else -1
        hunted = me.faction == "shadow" and self._mine.variant.deal[2] >= NEUTRALS_TO_KILL
        return -0.5 if hunted or threat else 0

    def _neutrals_care(self, who: Character) -> float:
        me = self._me
        if not self._mine.dead and goal_of(me, "died_first"):
            return -1 if self._tie == "me" else 0.2
        if self._tie != "other":
            return 1
        if goal := goal_of(me, "outlives"):
            return -1 if who.faction == goal.id else 0 if who.faction == "neutral" else 0.5
        if goal := goal_of(me, "kills_limit"):
            return -1 if who.limit >= goal.number else -0.1
        return -1 if goal_of(me, "kills") else -0.5

    def _death(self, who: Character, by_attack: bool) -> float:
        """What a death does for goals, beside costing a life."""
        mine, me = self._mine, self._me
        dies_first = not mine.dead and goal_of(who, "died_first")
        if self._tie == "me":
            return THE_GAME if dies_first else 0
        if self._kill_wins(who, by_attack):
            return THE_GAME
        if winners := self._side_that_wins(who):
            return THE_GAME if self._wins_beside(winners, who) else -THE_GAME
        if dies_first:
            return -THE_GAME
        goal = goal_of(me, "kills")
        return THE_GAME / (goal.number - mine.kills) if goal else 0

    def _kill_wins(self, who: Character, by_attack: bool) -> bool:
        mine, dead = self._mine, len(self._mine.dead) + 1
        return any(
            (goal.kind == "kills" and mine.kills + 1 >= goal.number)
            or (goal.kind == "last_two" and mine.variant.players - dead <= 2)
            or (goal.kind == "late_kill" and by_attack and dead >= goal.number)
            or (goal.kind == "kills_limit" and by_attack and who.limit >= goal.number)
            for goal in self._me.goal
        )

    def _side_that_wins(self, who: Character) -> str | None:
        dead = self._mine.dead.count(who.faction) + 1
        if who.faction == "neutral":
            return "shadow" if dead >= NEUTRALS_TO_KILL else None
        if dead < self._mine.variant.deal[FACTIONS.index(who.faction)]:
            return None
        return "hunter" if who.faction == "shadow" else "shadow"

    def _wins_beside(self, winners: str, victim: Character) -> bool:
        """A neighbour whom I have not just killed is taken to be among the winners."""
        return self._me.faction == winners or any(
            goal.kind == "alive"
            or (goal.kind == "at" and self._mine.in_place)
            or (goal.kind == "outlives" and goal.id == victim.faction)
            or (goal.kind == "neighbour_wins" and self._tie != "backed")
            for goal in self._me.goal
        )


stakes = lru_cache(maxsize=4096)(Stakes)


def _standing(life: int) -> float:
    """The last points of life count most, which makes it pay to finish one foe first."""
    return _BEING_ALIVE + 2.2 * float(life**0.7)


@lru_cache(maxsize=4096)
def threats(
    variant: Variant, equipment: tuple[str, ...], kills: int, round_: int
) -> frozenset[str]:
    """The characters as whom a player with this much to show would be about to win."""
    cast = variant.characters
    return frozenset(i for i in variant.cast if about_to_win(cast[i], equipment, kills, round_))
