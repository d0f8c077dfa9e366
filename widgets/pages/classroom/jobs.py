"""A page's long work on a class's server, where it must hold up nobody else."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.signal import Signal
from huntkit.widgets.toolkit.job import Job
from huntkit.widgets.toolkit.page import Ui

T = TypeVar("T")

_SLICE_SECONDS = 0.25


class QueuedJob(Job[T]):
    """Its slices take turns with those of other pages, in the background. So its steps must change
    nothing that a page could find half done."""

    def __init__(self, classroom: Classroom, steps: Iterable[T]) -> None:
        super().__init__(steps)
        self._queue, self._changed = classroom.slices, Signal()
        self._is_queued = False
        self._failure: Exception | None = None

    def keep_going(self, ui: Ui) -> None:
        ui.watch(self._changed)
        if self._failure:
            ui.work.append(self._fail)
        elif self.running and not self._is_queued:
            self._is_queued = True
            self._queue.order(self, partial(self._take, _SLICE_SECONDS), self._after_a_slice)

    def _after_a_slice(self, has_more: bool | Exception) -> None:
        self._is_queued = False
        if isinstance(has_more, Exception):
            self._failure = has_more
        if has_more is not True:
            self.running, self.finished = False, True
        self._changed.announce()

    def _fail(self) -> None:
        """As a slice of the page's own, so that the screen shows the error."""
        failure, self._failure = self._failure, None
        if failure:
            raise failure
