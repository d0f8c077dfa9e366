"""Long work that a whole class asks for at once, such as replays and reviews."""

from collections.abc import Callable, Hashable
from contextvars import copy_context
from functools import partial
from typing import Generic, TypeVar

from huntkit.kernel.classroom.scheduler import Scheduler

T = TypeVar("T")


class WorkQueue(Generic[T]):
    """One piece is done at a time, in the background. Each who asks has one place in the queue."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._queue: dict[Hashable, tuple[Callable[[], T], Callable[[T | Exception], object]]] = {}
        self._is_busy = False

    def order(
        self, asker: Hashable, work: Callable[[], T], done: Callable[[T | Exception], object]
    ) -> None:
        """The work is done in the language that is being spoken now."""
        self._queue[asker] = partial(copy_context().run, work), done
        self._go_on()

    def cancel(self, asker: Hashable) -> None:
        self._queue.pop(asker, None)

    def _go_on(self) -> None:
        if self._queue and not self._is_busy:
            self._is_busy = True
            work, done = self._queue.pop(next(iter(self._queue)))
            self._scheduler.in_background(work, partial(self._finish, done))

    def _finish(self, done: Callable[[T | Exception], object], result: T | Exception) -> None:
        self._is_busy = False
        self._go_on()
        done(result)
