"""Rolling to move."""

from collections.abc import Generator
from functools import cache
from typing import Any

from huntkit.kernel.core.steps import Chance, Decision, Flow, Step
from huntkit.kernel.games.night.rules import kinds
from huntkit.kernel.games.night.rules.box import LOCATION_OF, LOCATIONS
from huntkit.kernel.games.night.rules.dice import BOTH_DICE
from huntkit.kernel.games.night.rules.state import NightState, Player

_ROLL = Chance(BOTH_DICE, "move-roll", "move")


@cache
def destinations(total: int, at: str | None) -> tuple[str, ...]:
    """Where a sum lets a figure at `at` go. Nowhere means that the dice are rolled again."""
    named = [LOCATION_OF[total]] if total in LOCATION_OF else LOCATIONS
    return tuple(location for location in named if location != at)


def move(state: NightState, player: Player) -> Flow:
    allowed = yield from _roll(state, player)
    kind = rule = "seven" if len(allowed) > 1 else "move"
    if twice := state.variant.modifiers(player).rolls_twice:
        allowed += yield from _roll(state, player)
        kind, rule = kinds.TWO_ROLLS, twice
    location = allowed[0]
    if kind != "move":
        moves = [("go", place) for place in state.board if place in allowed]
        _, location = yield Decision(player.seat, moves, kind, rule)
    go(state, player, location, rule)


def _roll(state: NightState, player: Player) -> Generator[Step, Any, tuple[str, ...]]:
    while True:
        _, d6, d4 = yield _ROLL
        if allowed := destinations(d6 + d4, player.at):
            state.tell("roll-sum", "move", who=player.name, dice=(d6, d4), sum=d6 + d4)
            return allowed
        state.tell("roll-again", "must-move", who=player.name, dice=(d6, d4), sum=d6 + d4)


def go(state: NightState, player: Player, location: str, rule: str) -> None:
    player.at = location
    state.tell("arrive", rule, who=player.name, location=location)
