"""Where in a game a table stands. Stepping moves only this; playing from the past rewinds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from huntkit.kernel.core.live import Live
from huntkit.kernel.core.match import Match


class Cursor:
    def __init__(self, live: Live, step: int | None = None) -> None:
        self.live = live
        self.branches = [live.match]
        """Every line of play so far. One of them is the game's."""
        self.branch = 0
        self.changes = 0
        """Counts the times that `shown` has changed."""
        self._length = len(live.match.lines)
        self.shown = live.match
        """The game as it stood at the cursor."""
        if step is not None:
            self.go_to(step)

    @property
    def step(self) -> int:
        return len(self.shown.lines)

    @property
    def last(self) -> int:
        return len(self.live.match.lines)

    @property
    def at_end(self) -> bool:
        return self.shown is self.live.match

    def follow(self) -> None:
        """If the game has changed, here or anywhere else, go to its latest step."""
        match, known = self.live.match, self.branches[self.branch]
        if match is known and len(match.lines) == self._length:
            return
        if match is not known:
            if match not in self.branches:
                self.branches.append(match)
            self.branch = self.branches.index(match)
        self._drop_repeated_branches()
        self._length = len(match.lines)
        self.go_to(self._length)

    def _drop_repeated_branches(self) -> None:
        """Forget a line of play that the game's own has caught up with."""
        match = self.live.match
        self.branches = [
            other
            for other in self.branches
            if other is match or other.start is not match.start
            or other.lines != match.lines[: len(other.lines)]
        ]  # fmt: skip
        self.branch = self.branches.index(match)

    def go_to(self, step: int) -> None:
        match = self.live.match
        self.shown = match if step >= len(match.lines) else match.at(max(step, 0))
        self.changes += 1

    def next_turn(self) -> None:
        self.go_to(next((s for s in self.live.match.turn_starts if s > self.step), self.last))

    def back_a_turn(self) -> None:
        self.go_to(max((s for s in self.live.match.turn_starts if s < self.step), default=0))

    @contextmanager
    def playing(self) -> Iterator[Match]:
        """The match to play on. What came after the cursor stays behind as a branch."""
        try:
            with self.live.changing():
                self.live.match = self.shown
                yield self.shown
        finally:
            self.follow()

    def alter(self, change: Callable[[Match], Match]) -> None:
        self.live.replace(change(self.shown))
        self.follow()

    def switch_to(self, branch: int) -> None:
        """The cursor keeps its step, so that two lines can be compared and no ending is spoilt."""
        step = self.step
        self.live.replace(self.branches[branch])
        self.follow()
        self.go_to(step)

    def forks(self) -> Iterator[tuple[int, int]]:
        """Each other branch that has parted from the game by now, and the step where it did."""
        own = self.live.match.lines
        for index, other in enumerate(self.branches):
            pairs = enumerate(zip(own, other.lines, strict=False))
            fork = next((i for i, (a, b) in pairs if a != b), min(len(own), len(other.lines)))
            if index != self.branch and fork <= self.step and fork < len(own):
                yield index, fork
