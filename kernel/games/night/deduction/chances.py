"""Who can each player be? The chances, counted from one view."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.deals import Deals, Numbers
from huntkit.kernel.games.night.deduction.evidence import Clue, Evidence
from huntkit.kernel.games.night.deduction.greens import Green
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.legacy import FACTION_OF
from huntkit.kernel.games.night.rules.seen import Seen

Chances = dict[str, dict[str, float]]
"""By player, and then by character or faction."""

_LOGS_KEPT = 32
_read_so_far: dict[int, tuple[tuple[Event, ...], Evidence]] = {}
"""Logs that were read lately, by the identity of their first event, so as to read on from there."""


class Deduction(NamedTuple):
    """All that deduction makes of a view."""

    cast: tuple[str, ...]
    clues: tuple[Clue, ...]
    greens: tuple[Green, ...]
    deals: Deals
    shares: Numbers


class Moment(NamedTuple):
    step: int
    round: int
    chances: Chances
    clues: list[Clue]
    """Those that came at this step."""


def chances(view: View[Seen]) -> Chances:
    """For each player, the chance of each character of the cast."""
    deduced = deduce(view)
    return _by_name(view, deduced.cast, deduced.shares)


def by_faction(characters: Mapping[str, float]) -> dict[str, float]:
    """One player's chances, added up by faction."""
    totals = dict.fromkeys(FACTIONS, 0.0)
    for character, chance in characters.items():
        totals[FACTION_OF[character]] += chance
    whole = sum(totals.values())
    return {faction: total / whole for faction, total in totals.items()}


def deduce(view: View[Seen]) -> Deduction:
    with _evidence(view) as evidence:
        counted = _count(evidence.cast, evidence.likelihoods.tobytes())
        return Deduction(evidence.cast, tuple(evidence.clues), tuple(evidence.greens), *counted)


def over_time(view: View[Seen]) -> list[Moment]:
    """The chances as the viewer knew them at the start, and at each step that brought a clue."""
    evidence = Evidence(view)
    steps = {step: list(events) for step, events in groupby(view.log, lambda event: event.step)}
    moments, known = [], 0
    for step in sorted({0, *steps, view.step}):
        evidence.read(steps.get(step, ()))
        if view.over and step == view.step:
            evidence.read_the_end(view)
        if step == 0 or len(evidence.clues) > known:
            _, shares = _count(evidence.cast, evidence.likelihoods.tobytes())
            now = _by_name(view, evidence.cast, shares)
            moments.append(Moment(step, evidence.round, now, evidence.clues[known:]))
            known = len(evidence.clues)
    return moments


def forget() -> None:
    """Drop what is remembered of earlier views, so that deduction can be timed from scratch."""
    _read_so_far.clear()
    _count.cache_clear()


@contextmanager
def _evidence(view: View[Seen]) -> Iterator[Evidence]:
    """The evidence of the whole log. Nobody else has it until the block ends."""
    log = view.log
    key = id(log[0]) if log else 0
    read, evidence = _read_so_far.pop(key, ((), None))
    if evidence is None or len(read) > len(log) or log[len(read) - 1] is not read[-1]:
        read, evidence = (), Evidence(view)
    evidence.read(log[len(read) :])
    if view.over:
        evidence.read_the_end(view)
    yield evidence
    if log and not view.over:
        _read_so_far[key] = log, evidence
        for oldest in list(_read_so_far)[:-_LOGS_KEPT]:
            _read_so_far.pop(oldest, None)


@lru_cache(maxsize=128)
def _count(cast: tuple[str, ...], likelihoods: bytes) -> tuple[Deals, Numbers]:
    deals = Deals(cast, np.frombuffer(likelihoods).reshape(-1, len(cast)))
    return deals, deals.chances()


def _by_name(view: View[Seen], cast: tuple[str, ...], shares: Numbers) -> Chances:
    rows = zip(view.players, shares.tolist(), strict=True)
    return {name: dict(zip(cast, row, strict=True)) for name, row in rows}
