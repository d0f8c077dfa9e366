"""Who wins, and when."""

from collections.abc import Callable, Sequence
from typing import NoReturn

from huntkit.kernel.games.night.rules.definitions import Character, Goal
from huntkit.kernel.games.night.rules.state import NightState, Player

NEUTRALS_TO_KILL = 3


def all_dead(state: NightState, faction: str) -> bool:
    return faction not in [player.faction for player in state.players if player.alive]


def hunters_win(state: NightState) -> bool:
    return all_dead(state, "shadow")


def shadows_win(state: NightState) -> bool:
    dead = [player.faction for player in state.players if not player.alive]
    return all_dead(state, "hunter") or dead.count("neutral") >= NEUTRALS_TO_KILL


HOLDS: dict[str, Callable[[NightState, Player, Goal], bool]] = {
    "equipment": lambda _, p, goal: p.alive and goal.is_collected(p.equipment),
    "kills": lambda _, p, goal: p.alive and p.kills >= goal.number,
    "died_first": lambda _, p, goal: p.died_first,
    "survives": lambda state, p, goal: p.alive and state.round >= goal.number,
    "alive": lambda _, p, goal: p.alive,
    "at": lambda _, p, goal: p.at == goal.id,
    "outlives": lambda state, p, goal: p.alive and all_dead(state, goal.id),
    "last_two": lambda state, p, goal: p.alive and len(state.living()) <= 2,
    "late_kill": lambda state, p, goal: bool(p.slain) and state.dead_count() >= goal.number,
    "kills_limit": lambda _, p, goal: any(limit >= goal.number for limit in p.slain),
}
"""Whether a neutral has met a goal of each kind. `neighbour_wins` depends on the others' goals."""


def backed_seat(character: Character, seat: int, seats: int, *, ability_used: bool) -> int:
    """The neighbour whose win a player shares: the seat before theirs, until they switch."""
    switched = ability_used and "switch-neighbour" in character.ability.does
    return (seat + (1 if switched else -1)) % seats


def backed(state: NightState, player: Player) -> Player:
    character, seats = state.variant.characters[player.character], len(state.players)
    return state.players[
        backed_seat(character, player.seat, seats, ability_used=player.ability_used)
    ]


def ends_the_game(state: NightState, player: Player) -> bool:
    if player.faction != "neutral":
        return hunters_win(state) if player.faction == "hunter" else shadows_win(state)
    goals = state.variant.ending_goals[player.character]
    return any(HOLDS[goal.kind](state, player, goal) for goal in goals)


def goal_met(state: NightState, player: Player, backers: tuple[Player, ...] = ()) -> Goal | None:
    """The goal by which a neutral wins, given that the game ends now. One that ends it comes first.

    Neighbours who back each other win nothing by that.
    """
    goals = state.variant.characters[player.character].goal
    for goal in sorted(goals, key=lambda goal: not goal.ends_the_game):
        if goal.kind != "neighbour_wins":
            if HOLDS[goal.kind](state, player, goal):
                return goal
        elif player not in backers and wins(state, backed(state, player), (*backers, player)):
            return goal
    return None


def wins(state: NightState, player: Player, backers: tuple[Player, ...] = ()) -> bool:
    """Whether a player wins, given that the game ends now."""
    if player.faction == "neutral":
        return goal_met(state, player, backers) is not None
    return ends_the_game(state, player)


def check_goals(state: NightState, dead: Sequence[Player] = ()) -> None:
    """End the game if any goal is met. A faction can have won only if some are newly `dead`."""
    if dead and (hunters_win(state) or shadows_win(state)):
        _end(state)
    for player in state.neutrals:
        for goal in state.variant.ending_goals[player.character]:
            if HOLDS[goal.kind](state, player, goal):
                _end(state)


def _end(state: NightState) -> NoReturn:
    winners = [player for player in state.players if wins(state, player)]
    for player in winners:
        if goal := goal_met(state, player):
            _tell_own_win(state, player, goal)
        else:
            by_neutrals = player.faction == "shadow" and not all_dead(state, "hunter")
            kind = f"win-{player.faction}{'-neutrals' * by_neutrals}"
            state.tell(
                kind, "faction-win", who=player.name, character=player.character, backed=None
            )
    names = tuple(player.name for player in winners)
    state.tell("end", "end", winners=names)
    state.finish(names)


def _tell_own_win(state: NightState, winner: Player, goal: Goal) -> None:
    way = {"died_first": "-first", "at": f"-{goal.id}"}.get(goal.kind, "")
    state.tell(
        f"win-{winner.character}{way}", winner.character, who=winner.name,
        character=winner.character, sentence=f"win-{goal.key}",
        backed=backed(state, winner).name if goal.kind == "neighbour_wins" else None,
        **goal._asdict(),
    )  # fmt: skip
