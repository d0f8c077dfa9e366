"""A turn, from its opening to the next player."""

from huntkit.kernel.core.steps import Flow
from huntkit.kernel.games.night.rules.effects import heal
from huntkit.kernel.games.night.rules.locations import visit
from huntkit.kernel.games.night.rules.offers import closing, opening
from huntkit.kernel.games.night.rules.oracle import opening_oracle
from huntkit.kernel.games.night.rules.state import NightState, Player


def play_turn(state: NightState) -> Flow:
    """Play the turn from its `phase` on. Only a staged turn starts later than its opening."""
    if state.phase == "oracle":
        yield from opening_oracle(state)
        state.phase = "opening"
        return
    player = state.current
    state.tell("turn", "turn-order", who=player.name, round=state.round)
    if state.phase == "opening" and player.alive:
        _begin(state, player)
        yield from opening(state, player)
        state.phase = "location"
    if state.phase == "location" and player.alive:
        yield from visit(state, player)
        state.phase = "closing"
    yield from closing(state, player)
    _pass_the_turn(state, player)


def _begin(state: NightState, player: Player) -> None:
    player.angel = player.shield = False
    if player.is_openly("catherine"):
        heal(state, player, 1, "catherine")


def _pass_the_turn(state: NightState, player: Player) -> None:
    state.clear_turn()
    state.phase = "opening"
    if state.extra_turns and player.alive:
        state.extra_turns -= 1
        return
    state.extra_turns = 0
    following = state.others(player)[0]
    if following.seat < player.seat:
        if state.round >= state.options.max_rounds:
            state.tell("stalled", "round-limit", round=state.round)
            state.finish((), stalled=True)
        state.round += 1
    state.turn = following.seat
