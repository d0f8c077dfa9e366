"""The lines of play of one game, and a place in the current one."""

from collections.abc import Iterator, Sequence

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.start import position_of

_MOST_BRANCHES = 100


class Timeline:
    def __init__(self, branches: Sequence[Match], branch: int = 0) -> None:
        self.branches = list(branches)
        self.match = self.branches[branch]
        """The branch that is the game."""
        self.switches = 0
        """How often the game has gone on with another branch."""

    @property
    def branch(self) -> int:
        return self.branches.index(self.match)

    def switch_to(self, match: Match, *, keep_the_rest: bool = True) -> None:
        """Go on with one of the branches, or with a new one."""
        if match is self.match:
            return
        kept = self.branches if keep_the_rest else []
        self.branches = kept if match in kept else [*kept[1 - _MOST_BRANCHES :], match]
        self.match = match
        self.switches += 1

    def drop_repeats(self) -> None:
        """Forget every branch that the game has caught up with."""
        self.branches = [
            other for other in self.branches if other is self.match or not self._repeats(other)
        ]

    def _repeats(self, other: Match) -> bool:
        return self.fork(other) == len(other.lines) and _same_start(self.match, other)

    def fork(self, other: Match) -> int:
        """How many lines a branch has in common with the game."""
        own = self.match.lines
        pairs = enumerate(zip(own, other.lines, strict=False))
        return next((i for i, (a, b) in pairs if a != b), min(len(own), len(other.lines)))

    def parted_by(self, step: int) -> Iterator[tuple[int, int]]:
        """Each other branch that has parted from the game by a step, and where it did."""
        for index, other in enumerate(self.branches):
            fork = self.fork(other)
            if other is not self.match and fork <= step and fork < len(self.match.lines):
                yield index, fork


def _same_start(one: Match, other: Match) -> bool:
    return one.start is other.start or position_of(one.start, 0) == position_of(other.start, 0)


class Cursor:
    """A step of the game. At the latest step it stays there as the game goes on."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._past: Match | None = None
        self.jumps = 0
        """How often it has been moved by other means than play."""

    @property
    def shown(self) -> Match:
        """The game as it stood at the cursor."""
        return self._past or self._timeline.match

    @property
    def step(self) -> int:
        return len(self.shown.lines)

    @property
    def last(self) -> int:
        return len(self._timeline.match.lines)

    @property
    def at_end(self) -> bool:
        return self._past is None

    @property
    def next_turn(self) -> int:
        return next((s for s in self._timeline.match.turn_starts if s > self.step), self.last)

    @property
    def previous_turn(self) -> int:
        return max((s for s in self._timeline.match.turn_starts if s < self.step), default=0)

    def go_to(self, step: int | None) -> None:
        """None is the latest step."""
        at_end = step is None or step >= self.last
        self._past = None if at_end else self._timeline.match.at(max(step or 0, 0))
        self.jumps += 1

    def follow(self, other: "Cursor") -> None:
        self._past = other._past
        self.jumps += 1
