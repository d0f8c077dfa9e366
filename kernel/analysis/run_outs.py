"""Trying several moves in the same made-up game, to see after which of them their player wins."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from huntkit.kernel.analysis.bots import Bot, PublicBot, autoplay, choose, next_line
from huntkit.kernel.analysis.sample import Determinize, sample
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action, Line, Together
from huntkit.kernel.core.view import View

NO_MOVE: Action = ()
"""Tried as a move, it lets the bots play on from the position as it is."""


@dataclass(frozen=True)
class RunOuts:
    """It has only a view, so its results tell nothing that the viewer does not know."""

    view: View[Any]
    determinize: Determinize
    seat: int
    bots: Mapping[int, Bot]
    """One for every seat."""
    finisher: Bot | None = None
    """Plays every seat until this turn ends."""

    def wins(self, actions: Sequence[Action], seed: int) -> Iterator[bool]:
        """Every move meets the same secrets, the same rivals' picks and the same dice."""
        start = self._before_hidden_picks(sample(self.view, self.determinize, seed))
        picks = self._rivals_picks(start)
        for action in actions:
            match = start.copy()
            if action != NO_MOVE:
                match.apply(self.seat, action)
                for line in filter(match.allows, picks):
                    match.apply(*line)
            self._finish_turn(match, len(start.turn_rounds))
            autoplay(match, self.bots)
            yield self.view.players[self.seat] in match.state.winners

    def all_wins(self, actions: Sequence[Action], seed: int) -> list[bool]:
        return list(self.wins(actions, seed))

    def _before_hidden_picks(self, match: Match) -> Match:
        """A sample guesses blindly at picks that lie face down, so the bots make them instead."""
        if type(match.step) is not Together or self.seat not in match.decisions:
            return match
        lines = self.view.turn_lines
        count = len(lines)
        while count and lines[count - 1][0] is not None and lines[count - 1][1] is None:
            count -= 1
        earlier = match.at(count) if count < len(lines) else match
        return earlier if self.seat in earlier.decisions else match

    def _rivals_picks(self, match: Match) -> list[Line]:
        step = match.step
        if type(step) is not Together or self.seat not in step.decisions:
            return []
        rivals = {seat: asked for seat, asked in step.decisions.items() if seat != self.seat}
        picks = [(seat, choose(match, rivals[seat], self._pickers[seat])) for seat in rivals]
        return [(seat, action) for seat, action in picks if action != step.interruption]

    @cached_property
    def _pickers(self) -> dict[int, Bot]:
        """The public table is the same in every sample, so a bot need read it only once."""
        bots = {seat: self.finisher or bot for seat, bot in self.bots.items()}
        return {s: _reading_once(b) if type(b) is PublicBot else b for s, b in bots.items()}

    def _finish_turn(self, match: Match, turn: int) -> None:
        if self.finisher is None:
            return
        finishers = dict.fromkeys(self.bots, self.finisher)
        while match.step is not None and len(match.turn_rounds) == turn:
            if line := next_line(match, finishers):
                match.apply(*line)
            else:
                match.roll()


def _reading_once(bot: PublicBot[Any]) -> PublicBot[Any]:
    readings: list[Any] = []

    def read(setup: Any, table: Any) -> Any:
        if not readings:
            readings.append(bot.read(setup, table))
        return readings[0]

    return replace(bot, read=read)
