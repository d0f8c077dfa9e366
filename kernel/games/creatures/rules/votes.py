"""The vote that frees stuck players."""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.steps import Decision, Step
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player

CALL_VOTE, YES, NO = ("call", "vote"), ("vote", "yes"), ("vote", "no")


def vote(state: CreaturesState, caller: Player) -> Generator[Step, Any, bool]:
    """Gives whether the vote passed, and so cleared the areas."""
    state.tell("vote-called", "vote", who=caller.name)
    against = []
    for player in state.players:
        if player is not caller:
            answer = yield Decision(player.seat, (YES, NO), "vote", "vote")
            state.tell(f"vote-{answer[1]}", "vote", who=player.name)
            if answer == NO:
                against.append(player)
    if not against:
        areas = tuple(area for area in AREAS if state.showing[area])
        cards = tuple(map(state.take, areas))
        state.discards += cards
        state.tell("vote-passed", "vote-passed", areas=areas, cards=cards)
    elif len(against) == 1:
        state.holdout = against[0].seat
        state.tell("vote-holdout", "vote-holdout", who=against[0].name)
    else:
        state.tell("vote-failed", "vote-failed")
    return not against
