"""Who wins, and when."""

from collections.abc import Callable

from huntkit.kernel.night.table import NightTable, Player

RELICS = frozenset({"talisman", "spear", "robe", "rosary"})


def all_dead(table: NightTable, faction: str) -> bool:
    for player in table.players:  # noqa: SIM110 - checked after every effect, so kept quick
        if player.faction == faction and player.alive:
            return False
    return True


def hunters_win(table: NightTable, player: Player) -> bool:
    return all_dead(table, "shadow")


def shadows_win(table: NightTable, player: Player) -> bool:
    dead_neutrals = sum(p.faction == "neutral" and not p.alive for p in table.players)
    return all_dead(table, "hunter") or dead_neutrals >= 3


def bob(table: NightTable, player: Player) -> bool:
    return player.alive and len(player.equipment) >= 5


def made_the_kill(table: NightTable, player: Player) -> bool:
    return player.made_the_kill


def daniel(table: NightTable, player: Player) -> bool:
    return player.died_first or (player.alive and all_dead(table, "shadow"))


def catherine(table: NightTable, player: Player) -> bool:
    return player.died_first or (player.alive and len(table.living()) <= 2)


def david(table: NightTable, player: Player) -> bool:
    return player.alive and len([card for card in player.equipment if card in RELICS]) >= 3


GOALS: dict[str, Callable[[NightTable, Player], bool]] = {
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


def ends_the_game(table: NightTable, player: Player) -> bool:
    goal = GOALS.get(goal_of(player))
    return goal is not None and goal(table, player)


def agnes_backs(table: NightTable, agnes: Player) -> Player:
    return table.players[(agnes.seat + (1 if agnes.ability_used else -1)) % len(table.players)]


def wins(table: NightTable, player: Player) -> bool:
    """Whether a player wins, given that the game ends now."""
    match player.character:
        case "allie":
            return player.alive
        case "agnes":
            return wins(table, agnes_backs(table, player))
        case "bryan" if player.at == "circle":
            return True
    return ends_the_game(table, player)


def check_goals(table: NightTable) -> None:
    """End the game if any goal is met. Only a death or a gain of equipment can meet one."""
    if not any(ends_the_game(table, player) for player in table.players):
        return
    winners = [player for player in table.players if wins(table, player)]
    for player in winners:
        rule = player.character if player.faction == "neutral" else "faction-win"
        backed = agnes_backs(table, player).name if player.character == "agnes" else None
        kind = f"win-{goal_of(player)}{_way(table, player)}"
        table.tell(kind, rule, who=player.name, character=player.character, backed=backed)
    names = tuple(player.name for player in winners)
    table.tell("end", "end", winners=names)
    table.finish(names)


def _way(table: NightTable, winner: Player) -> str:
    """For a goal that can be met in two ways, a suffix that names the second."""
    if winner.faction == "shadow" and not all_dead(table, "hunter"):
        return "-neutrals"
    if winner.character in ("daniel", "catherine") and winner.died_first:
        return "-first"
    return "-circle" if winner.character == "bryan" and not winner.made_the_kill else ""
