"""What a study notes of a game of Shadow Hunters."""

from bisect import bisect
from statistics import fmean
from typing import NamedTuple

from huntkit.kernel.analysis.metrics import Metrics, Notes, came_back, lead_changes
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.goals import all_dead, hunters_win, shadows_win
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import NightState
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr, tr_noop


class _Course(NamedTuple):
    """How a game went, from one walk through its record."""

    standings: list[list[int]]
    """The damage that the hunters and the shadows can still take, after each change to it."""
    as_turns_began: list[list[int]]
    deaths: list[tuple[int, int]]
    """The turn and the round of each."""
    draws: list[tuple[str, str]]
    """Who drew which card."""


def _note(match: Match) -> Notes:
    state: NightState = match.state
    standings, as_turns_began, deaths, draws = _course(match)
    turns, winners = len(as_turns_began), state.winners
    return Notes(
        numbers=(
            state.dead_count(),
            lead_changes(standings),
            turns,
            deaths[0][1] if deaths and not match.start.dead_count() else None,
            fmean(1 - turn / turns for turn, _ in deaths) if deaths and turns else None,
            _comeback(state, [*as_turns_began, standings[-1]][turns // 2]),
        ),
        roles=(
            tuple(player.faction for player in state.players),
            tuple(player.character for player in state.players),
        ),
        winners_cards=tuple([card for who, card in draws if who in winners]),
        losers_cards=tuple([card for who, card in draws if who not in winners]),
        ending=_ending(state),
    )


def _course(match: Match) -> _Course:
    start: NightState = match.start
    sides = {p.name: FACTIONS.index(p.faction) for p in start.players if p.faction != "neutral"}
    damage = {player.name: player.damage for player in start.players}
    life = [
        sum(p.limit - p.damage for p in start.players if p.faction == faction and p.alive)
        for faction in FACTIONS[:2]
    ]
    standings, as_turns_began, deaths, draws = {0: life[:]}, [], [], []
    lines, round_ = match.facts_before_line, start.round
    for place, (kind, _, facts, _, _) in enumerate(match.state.record):
        if kind == "turn":
            as_turns_began.append(life[:])
            round_ = facts["round"]
        elif kind == "draw":
            draws.append((facts["who"], facts["card"]))
        elif "total" in facts and (name := facts["who"]) in sides:
            life[sides[name]] += damage[name] - facts["total"]
            damage[name] = facts["total"]
            standings[bisect(lines, place)] = life[:]
        elif kind == "death":
            deaths.append((len(as_turns_began), round_))
    return _Course([*standings.values()], as_turns_began, deaths, draws)


def _comeback(state: NightState, halfway: list[int]) -> bool | None:
    """It is asked only of a game that one of the two sides won."""
    won = [hunters_win(state), shadows_win(state)]
    return came_back(halfway, won) if won.count(True) == 1 else None


def _ending(state: NightState) -> str:
    if hunters_win(state):
        return "both_sides" if shadows_win(state) else "shadows_dead"
    if shadows_win(state):
        return "hunters_dead" if all_dead(state, "hunter") else "neutrals_dead"
    return "own_goal"


def _endings(setup: Setup) -> dict[str, str]:
    hunters, shadows, neutrals = (setup.names[faction] for faction in FACTIONS)
    return {
        "shadows_dead": tr("All {faction} dead", faction=shadows),
        "hunters_dead": tr("All {faction} dead", faction=hunters),
        "neutrals_dead": tr("Three {faction} dead", faction=neutrals),
        "both_sides": tr("Both sides won"),
        "own_goal": tr("A personal goal"),
    }


def _decks(setup: Setup) -> dict[str, str]:
    return variant_of(setup).deck_of


def _own_faction(view: View[Seen]) -> str:
    return str(view.table.players[view.seat or 0].faction)


METRICS = Metrics(
    _note,
    numbers={
        "deaths": tr_noop("Deaths"),
        "lead_changes": tr_noop("Lead changes"),
        "turns": tr_noop("Turns"),
        "first_death": tr_noop("Round of the first death"),
        "sat_out": tr_noop("Share of the game that the dead sit out"),
        "comeback": tr_noop("Comebacks"),
    },
    optional={"first_death", "sat_out", "comeback"},
    flags={"comeback"},
    fractions={"sat_out"},
    endings=_endings,
    pace=60,
    within={"character": "faction"},
    roles={"faction": lambda setup: FACTIONS, "character": lambda setup: variant_of(setup).cast},
    card_pools=_decks,
    sides=FACTIONS,
    side_of=_own_faction,
)
