"""Who has won a real game? The rules' own goals, put to the characters that are shown."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from huntkit.kernel.games.night.companion.notes import SWITCHED, NightNotes, Note
from huntkit.kernel.games.night.companion.table import figures
from huntkit.kernel.games.night.rules import goals
from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.definitions import Goal
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.variant import variant_of

_FOR_THE_LIVING = ("equipment", "kills", "survives", "at")
_FOR_ANYONE = ("kills_limit", "late_kill")


class Fate(NamedTuple):
    wins: bool | None
    """If the game ends now. None while that depends on a character who is not shown."""
    cause: str = ""
    """The key of a sentence under `[won]` in `ending.toml`, which `goal` fills."""
    goal: Goal | None = None
    backed: str = ""


class Outcome(NamedTuple):
    is_over: bool
    fates: list[Fate]


def questions(notes: NightNotes, seat: int) -> list[Goal]:
    """What the characters and deaths do not tell of a player's goals. A `met` note says yes."""
    table = figures(notes)
    figure, dead = table[seat], sum(not figure.alive for figure in table)
    if figure.character is None:
        return []
    character = variant_of(notes.setup).characters[figure.character]
    open_ = {*_FOR_ANYONE * bool(dead), *_FOR_THE_LIVING * figure.alive}
    open_ |= {"died_first"} if dead > 1 and not figure.alive else set()
    asked = [
        goal
        for goal in character.goal
        if goal.kind in open_ and (goal.kind != "late_kill" or dead >= goal.number)
    ]
    return asked + [Goal(SWITCHED)] * (
        SWITCHED in character.ability.does and _backs(character.goal)
    )


def _backs(own: tuple[Goal, ...]) -> bool:
    return any(goal.kind == "neighbour_wins" for goal in own)


def outcome(notes: NightNotes) -> Outcome:
    """The characters that are shown must fit the deal."""
    shown = [figure.revealed for figure in figures(notes)]
    state = NightState(notes.setup, 1, list(LOCATIONS), list(_players(notes)))
    for player in state.players:
        player.died_first = not player.alive and state.dead_count() == 1
        for goal in questions(notes, player.seat):
            if Note("met", player.seat, goal=goal.kind) in notes.entries:
                _meet(state, player, goal)
    certain = [p for p in state.players if shown[p.seat] or p.faction != "neutral"]
    return Outcome(
        any(goals.ends_the_game(state, player) for player in certain),
        [_fate(state, player, shown) for player in state.players],
    )


def _players(notes: NightNotes) -> Iterator[Player]:
    """Those who are hidden share out the rest of the deal, which is all that a faction asks."""
    variant, table = variant_of(notes.setup), figures(notes)
    left = Counter(dict(zip(FACTIONS, variant.deal, strict=True)))
    left -= Counter(variant.faction_of[figure.character] for figure in table if figure.character)
    stand_ins = ({f: c for c, f in variant.faction_of.items()}[f] for f in left.elements())
    for seat, figure in enumerate(table):
        character = figure.character or next(stand_ins)
        faction, name = variant.faction_of[character], notes.setup.players[seat]
        yield Player(seat, name, character, faction, 0, alive=figure.alive)


def _meet(state: NightState, player: Player, goal: Goal) -> None:
    """Make the position one in which a goal holds, as far as that is a matter of this player."""
    match goal.kind:
        case "equipment":
            player.equipment += (goal.of[0] if goal.of else "",) * goal.number
        case "kills":
            player.kills = goal.number
        case "survives":
            state.round = max(state.round, goal.number)
        case "at":
            player.at = goal.id
        case "kills_limit":
            player.slain += (goal.number,)
        case "late_kill":
            player.slain += (0,)
        case "died_first":
            player.died_first = True
        case _:
            player.ability_used = True


def _fate(state: NightState, player: Player, shown: list[bool]) -> Fate:
    goal = goals.goal_met(state, player)
    leans = _backs(state.variant.characters[player.character].goal) and not all(shown)
    if not shown[player.seat] or (leans and (goal is None or goal.kind == "neighbour_wins")):
        return Fate(None)
    if goal:
        return Fate(True, f"win-{goal.key}", goal, goals.backed(state, player).name)
    if not goals.wins(state, player):
        return Fate(False)
    by_neutrals = player.faction == "shadow" and not goals.all_dead(state, "hunter")
    return Fate(True, f"win-{player.faction}{'-neutrals' * by_neutrals}")
