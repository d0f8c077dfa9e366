"""Letting bots play many games, from new deals or from one position."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from huntkit.kernel.analysis.bots import Bot, autoplay
from huntkit.kernel.analysis.metrics import Metrics, Notes
from huntkit.kernel.analysis.sample import Determinize, sample
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr


class Row(NamedTuple):
    """All that a study keeps of a game. The seed brings back the rest."""

    seed: int
    steps: int
    rounds: int
    winners: tuple[str, ...]
    stalled: bool
    notes: Notes


class Plan(NamedTuple):
    """How each game of a study is played."""

    setup: Setup
    start: Callable[[int], Match]
    """Gives the match for a seed."""
    bots: Mapping[int, Bot]
    """One for every seat."""
    metrics: Metrics

    def play(self, seed: int) -> Match:
        match = self.start(seed)
        autoplay(match, self.bots)
        return match

    def row(self, seed: int) -> Row:
        match = self.play(seed)
        table, notes = match.state, self.metrics.note(match)
        return Row(seed, len(match.lines), table.round, table.winners, table.stalled, notes)


def paired_rows(first: Plan, second: Plan, seed: int) -> tuple[Row, Row]:
    return first.row(seed), second.row(seed)


def starts_from(view: View[Any], determinize: Determinize) -> Callable[[int], Match]:
    """A plan's `start` for running a position out, as far as the viewer knows it."""
    if view.over:
        raise SetupError(
            tr("This game is over. Run out an earlier step of it, as with game.at(12).")
        )
    return partial(sample, view, determinize)
