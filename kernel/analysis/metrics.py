"""What a study notes of each game, beyond its length and its winners."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View


class Notes(NamedTuple):
    numbers: tuple[int, ...] = ()
    """One for each of the metrics's `numbers`."""
    roles: tuple[tuple[str, ...], ...] = ()
    """For each of the metrics's `roles`, an id for every seat."""
    winners_cards: tuple[str, ...] = ()
    """Every card that came to a player who went on to win."""
    losers_cards: tuple[str, ...] = ()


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


def lead_changes(standings: Iterable[list[int]]) -> int:
    """How often the sole lead passed from one to another. A tie changes nothing."""
    leader, changes = None, 0
    for points in standings:
        most = max(points)
        if points.count(most) == 1 and (ahead := points.index(most)) != leader:
            changes += leader is not None
            leader = ahead
    return changes
