"""Who can each player be? The chances, counted from one view."""

from typing import Any, NamedTuple

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.live import LiveView
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.games.night.deduction.clues import (
    Chances,
    Clue,
    Deduction,
    count,
    no_clues,
    weighed,
)
from huntkit.kernel.games.night.deduction.log_reader import LogReader
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import variant_of

_LOGS_KEPT = 32
_read_so_far: dict[tuple[int, Viewer], tuple[tuple[Event, ...], LogReader]] = {}
"""Logs that were read lately, to read on from there. Viewers share events, so a log goes by the
identity of its first event and by its viewer."""


class Moment(NamedTuple):
    step: int
    round: int | None
    factions: Chances
    clues: list[Clue]
    """Those that came at this step."""


def chances(view: View[Seen]) -> Chances:
    """For each player, the chance of each character: the same table until a new clue comes."""
    return deduce(view).counted.characters


def faction_chances(view: View[Seen]) -> Chances:
    return deduce(view).counted.factions


def deduce(view: View[Seen]) -> Deduction:
    """A reader is taken out while it is used, so no two threads have it at once."""
    if isinstance(view, LiveView):
        return _deduce_live(view)
    log = view.log
    key = id(log[0]) if log else 0, view.viewer
    read, reader = _read_so_far.pop(key, ((), None))
    if reader is None or len(read) > len(log) or log[len(read) - 1] is not read[-1]:
        read, reader = (), LogReader(view)
    deduced = reader.read_on(log[len(read) :], view)
    if log and not view.over:
        _read_so_far[key] = log, reader
        if len(_read_so_far) > _LOGS_KEPT:
            _read_so_far.pop(list(_read_so_far)[0], None)  # noqa: RUF015 - threads may change it
    return deduced


def _deduce_live(view: Any) -> Deduction:
    """In a simulation the match keeps the reader, so that it is dropped with the game."""
    log, key = view.log, (LogReader, view.seat)
    done, reader = view.memories.pop(key, None) or (0, LogReader(view))
    deduced: Deduction = reader.read_on(log[done:], view)
    view.memories[key] = len(log), reader
    return deduced


def over_time(view: View[Seen]) -> list[Moment]:
    """The chances as the viewer knew them at the start, and at each step that brought a clue."""
    steps: dict[int, list[Clue]] = {0: []}
    for clue in deduce(view).clues:
        steps.setdefault(clue.step, []).append(clue)
    first_round = view.log[0].round if view.log else view.round
    moments, rows = [], no_clues(view.setup)
    for step, clues in steps.items():
        for clue in clues:
            rows[clue.seat] = weighed(rows[clue.seat], clue.likelihoods)
        factions = count(variant_of(view.setup), view.players, tuple(rows)).factions
        moments.append(Moment(step, clues[-1].round if clues else first_round, factions, clues))
    return moments


def forget() -> None:
    """Drop what is remembered of earlier views, so that deduction can be timed from scratch."""
    _read_so_far.clear()
    count.cache_clear()
