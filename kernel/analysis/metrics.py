"""What a study notes of each game, beyond its length and its winners."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View


class Notes(NamedTuple):
    numbers: tuple[float | None, ...] = ()
    """One for each of the metrics's `numbers`. An optional one may be None."""
    roles: tuple[tuple[str, ...], ...] = ()
    """For each of the metrics's `roles`, an id for every seat."""
    winners_cards: tuple[str, ...] = ()
    """Every card that came to a player who went on to win."""
    losers_cards: tuple[str, ...] = ()
    ending: str = ""
    """One of the metrics's `endings`. It is not read if the game stalled."""


class Metrics(NamedTuple):
    """A game's part in studies. `Metrics()` notes nothing."""

    note: Callable[[Match], Notes] = lambda match: Notes()
    """Reads a finished match. It runs for every game, so it builds no view and no sentence."""
    numbers: Mapping[str, str] = {}
    """The title of each number by its column, marked with `tr_noop`."""
    roles: Mapping[str, Callable[[Setup], tuple[str, ...]]] = {}
    """The ways to group players, such as by faction, each with its ids in order."""
    card_pools: Callable[[Setup], Mapping[str, str]] = lambda setup: {}
    """For each card, the group of cards against which its effect is measured."""
    sides: tuple[str, ...] = ()
    """The sides to which a study can give different bots."""
    side_of: Callable[[View[Any]], str] = lambda view: ""
    """The viewer's own side."""
    within: Mapping[str, str] = {}
    """For a role such as the character, the wider role against whose average it is measured."""
    optional: Collection[str] = ()
    """The numbers that a game may lack."""
    flags: Collection[str] = ()
    """The numbers that are true or false."""
    fractions: Collection[str] = ()
    """The numbers that lie from 0 to 1, and read best as percentages."""
    endings: Callable[[Setup], Mapping[str, str]] = lambda setup: {}
    """The ways in which a game can end short of stalling, each with a short title."""
    pace: int = 0
    """The seconds that people are taken to need for each of the number `turns`, if there is one."""


def lead_changes(standings: Iterable[list[int]]) -> int:
    """How often the sole lead passed from one to another. A tie changes nothing."""
    leader, changes = None, 0
    for points in standings:
        most = max(points)
        if points.count(most) == 1 and (ahead := points.index(most)) != leader:
            changes += leader is not None
            leader = ahead
    return changes


def came_back(halfway: Sequence[int], won: Sequence[bool]) -> bool:
    """Whether a winner was in last place, and behind someone, when half the turns were played."""
    last = min(halfway)
    return last < max(halfway) and any(w and p == last for p, w in zip(halfway, won, strict=True))
