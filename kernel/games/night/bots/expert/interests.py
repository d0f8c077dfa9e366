"""How much one player's life matters to another, going by their factions and goals."""

from huntkit.kernel.games.night.bots.reading import about_to_win, goal_of
from huntkit.kernel.games.night.rules.definitions import Character
from huntkit.kernel.games.night.rules.goals import NEUTRALS_TO_KILL
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.games.night.rules.variant import Variant


def sides_care(variant: Variant, mine: str, player: Player, who: Character, round_: int) -> float:
    """From 1 for a friend of the faction `mine` to -1 for a foe, if `player` is `who`."""
    if who.faction != "neutral":
        return 1 if who.faction == mine else -1
    hunted = mine == "shadow" and variant.deal[2] >= NEUTRALS_TO_KILL
    return -0.5 if hunted or about_to_win(who, player, round_) else 0


def neutrals_care(me: Character, who: Character) -> float:
    """The same for a neutral who wants to live, and has no stake in the other's seat."""
    if goal := goal_of(me, "outlives"):
        return -1 if who.faction == goal.id else 0 if who.faction == "neutral" else 0.5
    if goal := goal_of(me, "kills_limit"):
        return -1 if who.limit >= goal.number else -0.1
    return -1 if goal_of(me, "kills") else -0.5
