"""Who wins, and when."""

from collections.abc import Callable
from typing import NoReturn

from huntkit.kernel.games.night.rules.state import NightState, Player

RELICS = frozenset({"talisman", "spear", "robe", "rosary"})
NEUTRALS_TO_KILL = 3


def all_dead(state: NightState, faction: str) -> bool:
    return faction not in [player.faction for player in state.players if player.alive]


def hunters_win(state: NightState) -> bool:
    return all_dead(state, "shadow")


def shadows_win(state: NightState) -> bool:
    dead = [player.faction for player in state.players if not player.alive]
    return all_dead(state, "hunter") or dead.count("neutral") >= NEUTRALS_TO_KILL


def bob(state: NightState, player: Player) -> bool:
    return player.alive and len(player.equipment) >= 5


def made_the_kill(state: NightState, player: Player) -> bool:
    return player.made_the_kill


def daniel(state: NightState, player: Player) -> bool:
    return player.died_first or (player.alive and all_dead(state, "shadow"))


def catherine(state: NightState, player: Player) -> bool:
    return player.died_first or (player.alive and len(state.living()) <= 2)


def david(state: NightState, player: Player) -> bool:
    return player.alive and len([card for card in player.equipment if card in RELICS]) >= 3


GOALS: dict[str, Callable[[NightState, Player], bool]] = {
    "hunter": lambda state, _: hunters_win(state),
    "shadow": lambda state, _: shadows_win(state),
    "bob": bob,
    "charles": made_the_kill,
    "bryan": made_the_kill,
    "daniel": daniel,
    "catherine": catherine,
    "david": david,
}
"""The goals that end the game, by faction or by neutral character."""


def goal_of(player: Player) -> str:
    return player.character if player.faction == "neutral" else player.faction


def ends_the_game(state: NightState, player: Player) -> bool:
    goal = GOALS.get(goal_of(player))
    return goal is not None and goal(state, player)


def backed_seat(seat: int, seats: int, *, switched: bool) -> int:
    """The seat whose win Agnes shares: the one before hers, until she switches."""
    return (seat + (1 if switched else -1)) % seats


def agnes_backs(state: NightState, agnes: Player) -> Player:
    return state.players[backed_seat(agnes.seat, len(state.players), switched=agnes.ability_used)]


def wins(state: NightState, player: Player) -> bool:
    """Whether a player wins, given that the game ends now."""
    match player.character:
        case "allie":
            return player.alive
        case "agnes":
            return wins(state, agnes_backs(state, player))
        case "bryan" if player.at == "circle":
            return True
    return ends_the_game(state, player)


def check_goals(state: NightState) -> None:
    """End the game if any goal is met."""
    if hunters_win(state) or shadows_win(state):
        _end(state)
    for player in state.players:
        if player.faction == "neutral" and ends_the_game(state, player):
            _end(state)


def _end(state: NightState) -> NoReturn:
    winners = [player for player in state.players if wins(state, player)]
    for player in winners:
        rule = player.character if player.faction == "neutral" else "faction-win"
        backed = agnes_backs(state, player).name if player.character == "agnes" else None
        kind = f"win-{goal_of(player)}{_way(state, player)}"
        state.tell(kind, rule, who=player.name, character=player.character, backed=backed)
    names = tuple(player.name for player in winners)
    state.tell("end", "end", winners=names)
    state.finish(names)


def _way(state: NightState, winner: Player) -> str:
    """For a goal that can be met in two ways, a suffix that names the second."""
    if winner.faction == "shadow" and not all_dead(state, "hunter"):
        return "-neutrals"
    if winner.character in ("daniel", "catherine") and winner.died_first:
        return "-first"
    return "-circle" if winner.character == "bryan" and not winner.made_the_kill else ""
