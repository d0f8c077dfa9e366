"""Rolling to move."""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.steps import Chance, Decision, Flow, Step
from huntkit.kernel.night.box import LOCATION_OF, LOCATIONS
from huntkit.kernel.night.dice import BOTH_DICE
from huntkit.kernel.night.table import NightTable, Player

_MOVE_ROLL = Chance(BOTH_DICE, "move-roll", "move")


def destinations(total: int, at: str | None) -> list[str]:
    """Where a sum lets a figure at `at` go. Nowhere means that the dice are rolled again."""
    named = [LOCATION_OF[total]] if total in LOCATION_OF else LOCATIONS
    return [location for location in named if location != at]


def move(table: NightTable, player: Player) -> Flow:
    allowed = yield from _roll(table, player)
    rule = "seven" if len(allowed) > 1 else "move"
    if "compass" in player.equipment:
        allowed += yield from _roll(table, player)
        rule = "compass"
    location = allowed[0]
    if rule != "move":
        moves = [("go", place) for place in table.board if place in allowed]
        _, location = yield Decision(player.seat, moves, rule, rule)
    go(table, player, location, rule)


def _roll(table: NightTable, player: Player) -> Generator[Step, Any, list[str]]:
    while True:
        _, d6, d4 = yield _MOVE_ROLL
        if allowed := destinations(d6 + d4, player.at):
            table.tell("roll-sum", "move", who=player.name, dice=(d6, d4), sum=d6 + d4)
            return allowed
        table.tell("roll-again", "must-move", who=player.name, dice=(d6, d4), sum=d6 + d4)


def go(table: NightTable, player: Player, location: str, rule: str) -> None:
    player.at = location
    table.tell("arrive", rule, who=player.name, location=location)
