"""Telling pages that something has changed."""

from collections.abc import Callable

from huntkit.kernel.classroom.scheduler import Scheduler


class Signal:
    def __init__(self) -> None:
        self._watchers: dict[Callable[[], None], None] = {}

    def watch(self, method: Callable[[], None]) -> None:
        self._watchers[method] = None

    def unwatch(self, method: Callable[[], None]) -> None:
        self._watchers.pop(method, None)

    def announce(self) -> None:
        for method in list(self._watchers):
            if method in self._watchers:
                method()


class Throttled(Signal):
    """All that is announced within so many seconds is passed on once, at their end."""

    def __init__(self, scheduler: Scheduler, seconds: float) -> None:
        super().__init__()
        self._scheduler, self._seconds = scheduler, seconds
        self._is_due = False

    def announce(self) -> None:
        if self._watchers and not self._is_due:
            self._is_due = True
            self._scheduler.later(self._seconds, self._pass_on)

    def _pass_on(self) -> None:
        self._is_due = False
        super().announce()
