"""The six-sided and the four-sided die."""

from collections.abc import Generator, Sequence
from typing import Any

from huntkit.kernel.core.steps import Action, Chance, Step
from huntkit.kernel.games.night.rules.state import NightState, Player

BOTH_DICE: Sequence[Action] = tuple(("dice", d6, d4) for d6 in range(1, 7) for d4 in range(1, 5))
SIX_SIDED: Sequence[Action] = tuple(("dice", face) for face in range(1, 7))
FOUR_SIDED: Sequence[Action] = tuple(("dice", face) for face in range(1, 5))


def roll_die(
    state: NightState, player: Player, die: Sequence[Action], rule: str
) -> Generator[Step, Any, int]:
    _, face = yield Chance(die, "roll", rule)
    state.tell("roll-one", rule, who=player.name, dice=(face,), sides=len(die))
    return int(face)
