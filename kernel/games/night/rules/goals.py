"""Who wins, and when."""

from collections.abc import Callable

from huntkit.kernel.games.night.rules.state import NightState, Player

RELICS = frozenset({"talisman", "spear", "robe", "rosary"})


def all_dead(state: NightState, faction: str) -> bool:
    for player in state.players:  # noqa: SIM110 - checked after every effect, so kept quick
        if player.faction == faction and player.alive:
            return False
    return True


def hunters_win(state: NightState, player: Player) -> bool:
    return all_dead(state, "shadow")


def shadows_win(state: NightState, player: Player) -> bool:
    dead_neutrals = sum(p.faction == "neutral" and not p.alive for p in state.players)
    return all_dead(state, "hunter") or dead_neutrals >= 3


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
    "hunter": hunters_win,
    "shadow": shadows_win,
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


def agnes_backs(state: NightState, agnes: Player) -> Player:
    return state.players[(agnes.seat + (1 if agnes.ability_used else -1)) % len(state.players)]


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
    """End the game if any goal is met. Only a death or a gain of equipment can meet one."""
    if not any(ends_the_game(state, player) for player in state.players):
        return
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
