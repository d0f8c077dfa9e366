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
    worth: tuple[int, int] = (1, -1)
    """Whether a rise is good (1) or bad (-1) for its player, and for the others. 0 is either."""
    notable: tuple[str, ...] = ()
    """How the kinds of event begin that can turn a game without a change, the likeliest first."""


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


def most_telling(
    view: View[Any], measure: Measure, since: int, *, good: bool
) -> tuple[int, str] | None:
    """The round and the words of what stands out after a step, for a chance that rose, or fell."""
    if change := _largest_change(view, measure, since, good=good):
        return change.round, change.cause
    latest_first = [event for event in reversed(view.log) if event.step > since]
    notable = (e for kind in measure.notable for e in latest_first if e.kind.startswith(kind))
    return next(((event.round, event.text) for event in notable), None)


def _largest_change(view: View[Any], measure: Measure, since: int, *, good: bool) -> Change | None:
    """A death counts most. What points the other way for the viewer is passed over."""
    values: dict[str, int] = {}
    found = []
    for change in measure.changes(view):
        rise = change.value - values.get(change.player, change.value)
        values[change.player] = change.value
        gain = rise * measure.worth[change.player != view.viewer]
        if change.step > since and (rise or change.mark) and (gain >= 0 if good else gain <= 0):
            found.append(((change.mark == "death", abs(rise)), change))
    return max(found, key=lambda one: one[0])[1] if found else None


def first_round(view: View[Any]) -> int:
    return view.log[0].round if view.log else view.round
