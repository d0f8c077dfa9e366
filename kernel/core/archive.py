"""A match's past, indexed for views and for going back.

An archive replays the match's lines on a state of its own, and only when it is asked for. So a
simulated game that nobody looks at pays for no checkpoints.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.state import Entry, GameOver, State
from huntkit.kernel.core.steps import (
    Action,
    Chance,
    Flow,
    Line,
    Step,
    Together,
    decisions_of,
)


class Checkpoint(NamedTuple):
    """The state as a turn began, and how many lines, facts and chance steps came before it."""

    lines: int
    facts: int
    chances: int
    state: State
    seen: dict[Sight, Any]

    def see(self, sight: Sight) -> Any:
        if sight not in self.seen:
            self.seen[sight] = self.state.setup.rulebook.see(self.state, sight)
        return self.seen[sight]


class Archive:
    def __init__(self, start: State) -> None:
        self.checkpoints = [Checkpoint(0, 0, 0, start, {})]
        self.facts: list[Entry] = []
        self._steps: list[Step] = []
        """The step that each line answered."""
        self._chances = 0
        self._flow: Flow | None = None
        self._step: Step | None = None

    def catch_up(self, lines: Sequence[Line]) -> None:
        """The flow is put back only at the end, so one that was interrupted is never used."""
        flow, self._flow = self._flow, None
        if flow is None:
            self._back_to_checkpoint()
            flow = self._turns()
            self._step = next(flow, None)
        for seat, action in lines[len(self._steps) :]:
            step = self._step
            assert step is not None
            self._steps.append(step)
            self._chances += seat is None
            try:
                self._step = flow.send((seat, action) if type(step) is Together else action)
            except StopIteration:
                self._step = None
        self._flow = flow

    def answered(self, index: int) -> Step:
        return self._steps[index]

    def _back_to_checkpoint(self) -> None:
        last = self.checkpoints[-1]
        del self.facts[last.facts :]
        del self._steps[last.lines :]
        self._chances = last.chances

    def _turns(self) -> Flow:
        state = self.checkpoints[-1].state.copy()
        state.record = self.facts
        try:
            while True:
                yield from state.setup.rulebook.play_turn(state)
                before = len(self._steps), len(self.facts), self._chances
                self.checkpoints.append(Checkpoint(*before, state.copy(), {}))
        except GameOver:
            return

    def cut(self, count: int) -> "Archive":
        """A new archive that ends where the turn began in which `count` lines had been played."""
        kept = bisect_right(self.checkpoints, count, key=lambda point: point.lines)
        last = self.checkpoints[kept - 1]
        twin = Archive(last.state)
        twin.checkpoints = self.checkpoints[:kept]
        twin.facts = self.facts[: last.facts]
        twin._steps = self._steps[: last.lines]
        return twin

    def turn_lines(
        self, lines: Sequence[Line], sight: Sight
    ) -> Iterator[tuple[int | None, Action | None]]:
        """The lines of the latest turn, without the actions that the viewer did not see."""
        first = self.checkpoints[-1].lines
        for (seat, action), step in zip(lines[first:], self._steps[first:], strict=True):
            if isinstance(step, Chance):
                seen = step.seen_by is None or any(map(sight.includes, step.seen_by))
            else:
                assert seat is not None
                interrupts = isinstance(step, Together) and action == step.interruption
                seen = interrupts or sight.includes(seat) or not decisions_of(step)[seat].secret
            yield seat, action if seen else None
