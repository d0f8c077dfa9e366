"""What a class needs of whoever runs it: a clock, and somewhere to do long work."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Scheduler(Protocol):
    """`call` and `done` never run beside other code that uses the class. Only `work` does."""

    def now(self) -> float:
        """Seconds, from any start."""

    def later(self, seconds: float, call: Callable[[], object]) -> None: ...

    def in_background(self, work: Callable[[], T], done: Callable[[T | Exception], object]) -> None:
        """Hand the result of some work, or what it raised, to `done`."""
