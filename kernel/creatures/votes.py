"""The vote that frees stuck players."""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.steps import Decision, Step
from huntkit.kernel.creatures.box import AREAS
from huntkit.kernel.creatures.table import CreaturesTable, Player

CALL_VOTE, YES, NO = ("call", "vote"), ("vote", "yes"), ("vote", "no")


def vote(table: CreaturesTable, caller: Player) -> Generator[Step, Any, bool]:
    """Gives whether the vote passed, and so cleared the areas."""
    table.tell("vote-called", "vote", who=caller.name)
    against = []
    for player in table.players:
        if player is not caller:
            answer = yield Decision(player.seat, (YES, NO), "vote", "vote")
            table.tell(f"vote-{answer[1]}", "vote", who=player.name)
            if answer == NO:
                against.append(player)
    if not against:
        areas = tuple(area for area in AREAS if table.showing[area])
        cards = tuple(map(table.take, areas))
        table.discards += cards
        table.tell("vote-passed", "vote-passed", areas=areas, cards=cards)
    elif len(against) == 1:
        table.holdout = against[0].seat
        table.tell("vote-holdout", "vote-holdout", who=against[0].name)
    else:
        table.tell("vote-failed", "vote-failed")
    return not against
