"""A number for each player over time, read from a view's log."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from huntkit.kernel.core.view import View


class Change(NamedTuple):
    step: int
    round: int
    player: str
    value: int
    cause: str
    mark: str = ""
    """A moment that charts point out, such as `death`."""


class Measure(NamedTuple):
    """What a game's history follows."""

    column: str
    changes: Callable[[View[Any]], list[Change]]
    """In order, beginning with every player's first value."""
    title: str
    """Of its chart. Like `axis`, a message that is marked with `tr_noop`."""
    axis: str


def rows(view: View[Any], measure: Measure) -> Iterator[tuple[int, int, str, int]]:
    """Step, round, player and value, for every player at every step."""
    changed: dict[int, dict[str, int]] = {}
    for change in measure.changes(view):
        changed.setdefault(change.step, {})[change.player] = change.value
    rounds = {event.step: event.round for event in view.log}
    values: dict[str, int] = {}
    round_ = first_round(view)
    for step in range(view.step + 1):
        values |= changed.get(step, {})
        round_ = rounds.get(step, round_)
        yield from ((step, round_, player, values[player]) for player in view.players)


def first_round(view: View[Any]) -> int:
    return view.log[0].round if view.log else view.round
