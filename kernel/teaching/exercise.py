"""A scenario as something to do: one seat is the learner's, and `[expect]` is the goal.

The scenario's moves are the solution. They are also the script for the dice, the cards and the
other players, who follow it wherever it still fits and fall back on their own wits elsewhere.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from huntkit.kernel.analysis.bots import Bot, choose
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action, Chance, Line, Together
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.scenario import Scenario

_POSITIONS_SEARCHED = 250


class Cue(NamedTuple):
    """A line of the script, with the turn and the kind of step at which it was played."""

    turn: int
    kind: str
    line: Line


class Search(NamedTuple):
    moves: tuple[Action, ...] | None
    """The learner's moves that lead where the search wanted, if it found any."""
    complete: bool
    """It did not give up early, so finding nothing means that there is nothing."""


@dataclass(frozen=True)
class Exercise:
    scenario: Scenario
    seat: int

    @cached_property
    def script(self) -> tuple[Cue, ...]:
        """Every line of the solution, spelled out. Raises `IllegalMove`."""
        match, cues = self.scenario.start.copy(), []
        for line in self.scenario.play().lines:
            cues.append(Cue(_turn(match), _kind(match, line[0]), line))
            match.apply(*line)
        return tuple(cues)

    def begin(self, bot: Bot) -> Match:
        """The match at the learner's first decision."""
        match = self.scenario.start.copy()
        self.run_on(match, bot)
        return match

    def run_on(self, match: Match, bot: Bot) -> None:
        """Play for chance and the others until the learner is to move or the time is up."""
        while self.runs_by_itself(match):
            self.advance(match, bot)

    def runs_by_itself(self, match: Match) -> bool:
        if self.time_is_up(match):
            return False
        return self.seat not in match.decisions or self._scripted(match) is not None

    def advance(self, match: Match, bot: Bot) -> None:
        """Play one line. Off the script, the others let offers pass and leave the rest to `bot`."""
        if line := self._scripted(match):
            match.apply(*line)
        elif isinstance(match.step, Chance):
            match.roll()
        else:
            seat, decision = next(iter(match.decisions.items()))
            match.apply(seat, decision.default or choose(match, decision, bot))

    def time_is_up(self, match: Match) -> bool:
        """The learner has as many turns as the solution takes."""
        return match.step is None or not self.script or _turn(match) > self.script[-1].turn

    def reached(self, match: Match) -> bool:
        return not failures(match, self.scenario.expect)

    def solution(self, bot: Bot) -> list[Match]:
        """The match at each of the learner's decisions in the solution, and at its end."""
        positions = [self.begin(bot)]
        for seat, action in (cue.line for cue in self.script):
            if seat == self.seat and not self.reached(positions[-1]):
                if not positions[-1].allows((seat, action)):
                    break
                positions.append(self._after(positions[-1], action, bot))
        return positions

    def playing(self, match: Match, moves: Iterable[Action], bot: Bot) -> list[Match]:
        """The match before each of these moves of the learner, and after the last."""
        return list(accumulate(moves, lambda now, move: self._after(now, move, bot), initial=match))

    def drifting(self, match: Match, bot: Bot) -> Iterator[Match]:
        """The match at each of the learner's decisions and at the end, if they play on.

        They keep to the solution where it fits, and otherwise play as the others do.
        """
        match = match.copy()
        self.run_on(match, bot)
        yield match
        while not self.time_is_up(match):
            decision = match.decisions[self.seat]
            fitting = (move for move in self._scripted_moves(match) if move in decision.actions)
            move = next(fitting, None) or decision.default or choose(match, decision, bot)
            match = self._after(match, move, bot)
            yield match

    def find_way(self, match: Match, bot: Bot) -> Search:
        """Moves from here to the goal, as close to the solution as they can be."""
        return self._search(match, bot, to_goal=True)

    def is_harmless(self, match: Match, action: Action, bot: Bot) -> bool:
        """A way to the goal is left after this move, and it owes nothing to a choice by `bot`."""
        moves = self.find_way(self._after(match, action, bot), bot).moves
        if moves is None:
            return False
        end = self.playing(match, (action, *moves), bot)[-1]
        scripted = {cue.line for cue in self.script}
        return all(
            seat is None
            or seat == self.seat
            or (seat, move) in scripted
            or move == end.at(step).decisions[seat].default
            for step, (seat, move) in enumerate(end.lines)
        )

    def find_mistake(self, bot: Bot) -> Search:
        """Moves from the start that use up the time without reaching the goal."""
        return self._search(self.begin(bot), bot, to_goal=False)

    def _search(self, match: Match, bot: Bot, *, to_goal: bool) -> Search:
        for count, (moves, reached) in enumerate(self._lines_from(match, bot, (), to_goal)):
            if reached is to_goal:
                return Search(moves, complete=True)
            if count == _POSITIONS_SEARCHED:
                return Search(None, complete=False)
        return Search(None, complete=True)

    def _lines_from(
        self, match: Match, bot: Bot, moves: tuple[Action, ...], likely_first: bool
    ) -> Iterator[tuple[tuple[Action, ...], bool | None]]:
        """Every way to go on, and whether it reached the goal: None while that is still open."""
        reached = self.reached(match)
        if reached or self.time_is_up(match):
            yield moves, reached
            return
        yield moves, None
        for action in self._choices(match)[:: 1 if likely_first else -1]:
            after = self._after(match, action, bot)
            yield from self._lines_from(after, bot, (*moves, action), likely_first)

    def _choices(self, match: Match) -> list[Action]:
        """The learner's moves: the script's first, then the default, then the rest."""
        decision = match.decisions[self.seat]
        ranked = dict.fromkeys((*self._scripted_moves(match), decision.default, *decision.actions))
        return [action for action in ranked if action and action in decision.actions]

    def _scripted_moves(self, match: Match) -> list[Action]:
        return [cue.line[1] for cue in self._unplayed(match) if cue.line[0] == self.seat]

    def _after(self, match: Match, action: Action, bot: Bot) -> Match:
        after = match.copy()
        after.apply(self.seat, action)
        self.run_on(after, bot)
        return after

    def _scripted(self, match: Match) -> Line | None:
        """The script's line for this step. Others pick after the learner, but may interrupt."""
        step = match.step
        waits = isinstance(step, Together) and self.seat in step.decisions
        for _, kind, line in self._unplayed(match):
            seat, action = line
            if seat == self.seat or not match.allows(line):
                continue
            if isinstance(step, Together):
                if not waits or action == step.interruption:
                    return line
            elif kind == _kind(match, seat):
                return line
        return None

    def _unplayed(self, match: Match) -> list[Cue]:
        turn = _turn(match)
        cues = [cue for cue in self.script if cue.turn == turn]
        for line in match.lines[match.turn_starts[-1] :]:
            if played := next((cue for cue in cues if cue.line == line), None):
                cues.remove(played)
        return cues


def _turn(match: Match) -> int:
    return len(match.turn_starts)


def _kind(match: Match, seat: int | None) -> str:
    if isinstance(match.step, Chance):
        return match.step.kind
    assert seat is not None
    return match.decisions[seat].kind
