"""Making files for download. A replay takes seconds, and a whole class asks for one at once."""

from collections.abc import Callable, Hashable
from contextvars import copy_context
from functools import partial

from huntkit.kernel.classroom.scheduler import Scheduler

Done = Callable[[str | Exception], object]


class Deliveries:
    """One file is made at a time, in the background. Each browser has one place in the queue."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._queue: dict[Hashable, tuple[Callable[[], str], Done]] = {}
        self._is_busy = False

    def order(self, browser: Hashable, make: Callable[[], str], done: Done) -> None:
        """The file is made in the language that is being spoken now."""
        self._queue[browser] = partial(copy_context().run, make), done
        self._go_on()

    def cancel(self, browser: Hashable) -> None:
        self._queue.pop(browser, None)

    def _go_on(self) -> None:
        if self._queue and not self._is_busy:
            self._is_busy = True
            make, done = self._queue.pop(next(iter(self._queue)))
            self._scheduler.in_background(make, partial(self._finish, done))

    def _finish(self, done: Done, result: str | Exception) -> None:
        self._is_busy = False
        self._go_on()
        done(result)
