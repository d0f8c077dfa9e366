"""A match that others watch, so that every table showing a game follows its changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakMethod

from huntkit.kernel.core.match import Match


class Live:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, for as long as its object lives."""
        self._watchers.append(WeakMethod(method))

    def unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [ref for ref in self._watchers if ref() not in (None, method)]

    @property
    def watchers(self) -> list[Callable[[], None]]:
        return [method for ref in self._watchers if (method := ref()) is not None]

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """Change or replace the match inside this block. Watchers hear of it once, at the end."""
        before = self.match, len(self.match.lines)
        try:
            yield self.match
        finally:
            if (self.match, len(self.match.lines)) != before:
                for method in self.watchers:
                    method()

    def replace(self, match: Match) -> None:
        with self.changing():
            self.match = match

    def __reduce__(self) -> tuple[Any, ...]:
        return Live, (self.match,)
