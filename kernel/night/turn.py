"""A turn, from its opening to the next player."""

from huntkit.kernel.core.steps import Flow
from huntkit.kernel.night.effects import heal
from huntkit.kernel.night.locations import visit
from huntkit.kernel.night.offers import closing, opening
from huntkit.kernel.night.oracle import opening_oracle
from huntkit.kernel.night.table import NightTable, Player


def play_turn(table: NightTable) -> Flow:
    """Play the turn from its `phase` on. Only a staged turn starts later than its opening."""
    if table.phase == "oracle":
        yield from opening_oracle(table)
        table.phase = "opening"
        return
    player = table.current
    table.tell("turn", "turn-order", who=player.name, round=table.round)
    if table.phase == "opening" and player.alive:
        _begin(table, player)
        yield from opening(table, player)
        table.phase = "location"
    if table.phase == "location" and player.alive:
        yield from visit(table, player)
        table.phase = "closing"
    yield from closing(table, player)
    _pass_the_turn(table, player)


def _begin(table: NightTable, player: Player) -> None:
    player.angel = player.shield = False
    if player.is_openly("catherine"):
        heal(table, player, 1, "catherine")


def _pass_the_turn(table: NightTable, player: Player) -> None:
    table.clear_turn()
    table.phase = "opening"
    if table.extra_turns and player.alive:
        table.extra_turns -= 1
        return
    table.extra_turns = 0
    following = table.others(player)[0]
    if following.seat < player.seat:
        if table.round >= table.options.max_rounds:
            table.tell("stalled", "round-limit", round=table.round)
            table.finish((), stalled=True)
        table.round += 1
    table.turn = following.seat
