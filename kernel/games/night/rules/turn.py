"""A turn, from its opening to the next player."""

from huntkit.kernel.core.steps import Flow
from huntkit.kernel.games.night.rules.effects import heal_as_turn_begins
from huntkit.kernel.games.night.rules.goals import check_goals
from huntkit.kernel.games.night.rules.locations import visit
from huntkit.kernel.games.night.rules.offers import closing, opening
from huntkit.kernel.games.night.rules.oracle import opening_oracle
from huntkit.kernel.games.night.rules.state import MOST_EXTRA_TURNS, NightState, Player


def play_turn(state: NightState) -> Flow:
    """Play the turn from its `phase` on. Only a staged turn starts later than its opening."""
    if state.phase == "oracle":
        yield from opening_oracle(state)
        state.phase = "opening"
        return
    player = state.players[state.turn]
    state.tell("turn", "turn-order", who=player.name, round=state.round)
    if state.phase == "opening" and player.alive:
        player.angel = player.shield = False
        heal_as_turn_begins(state, player)
        yield from opening(state, player)
        state.phase = "location"
    if state.phase == "location" and player.alive:
        yield from visit(state, player)
        state.phase = "closing"
    yield from closing(state, player)
    _pass_the_turn(state, player)


def _pass_the_turn(state: NightState, player: Player) -> None:
    state.clear_turn()
    state.phase = "opening"
    if state.extra_turns and player.alive:
        _take_an_extra_turn(state)
        return
    state.extra_turns = 0
    following = state.following(player)
    if following.seat < player.seat:
        _begin_a_round(state)
    state.turn = following.seat


def _take_an_extra_turn(state: NightState) -> None:
    if state.extra_turns_taken >= MOST_EXTRA_TURNS:
        state.tell("stalled-turns", "round-limit", turns=MOST_EXTRA_TURNS)
        state.finish((), stalled=True)
    state.extra_turns -= 1
    state.extra_turns_taken += 1


def _begin_a_round(state: NightState) -> None:
    if state.round >= state.options.max_rounds:
        state.tell("stalled", "round-limit", round=state.round)
        state.finish((), stalled=True)
    state.round += 1
    check_goals(state)
