"""The plain state of a game, secrets included. Whatever outlasts a turn lives here."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, NoReturn, Self, TypeAlias

from huntkit.kernel.core.events import Event, Fact
from huntkit.kernel.core.rulebook import Setup

Entry: TypeAlias = tuple[str, str, Mapping[str, Any], tuple[int, ...] | None, Fact | None]
"""The fields of a `Fact`. Like its sentence, the fact itself is made only when it is read."""


class GameOver(Exception):
    """Leaves the rules from wherever the game ends. The match catches it."""


class Earlier(NamedTuple):
    """What one seat saw of a game before the position from which a match starts."""

    first_table: Any
    log: tuple[Event, ...]


class State:
    earlier: Callable[[int], Earlier] | None = None
    """In a sampled position, what the bot of each seat remembers. Nobody else is shown it."""

    def __init__(self, setup: Setup, round_: int) -> None:
        self.setup = setup
        self.round = round_
        self.over = False
        self.stalled = False
        self.winners: tuple[str, ...] = ()
        self.record: list[Entry] = []
        """The match's list of all that has happened."""

    def copy(self) -> Self:
        """An independent state. Subclasses copy whatever they hold that can change."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.record = []
        return twin

    def tell(self, kind: str, rule: str, /, **facts: Any) -> None:
        """Record something that everyone sees."""
        self.record.append((kind, rule, facts, None, None))

    def confide(self, secret: Fact) -> None:
        """Record something that only some see."""
        self.record.append(secret)

    def told(self) -> list[Fact]:
        """All that has happened, secrets included."""
        return [Fact(*entry) for entry in self.record]

    def finish(self, winners: Iterable[str], *, stalled: bool = False) -> NoReturn:
        self.over = True
        self.stalled = stalled
        self.winners = tuple(winners)
        raise GameOver
