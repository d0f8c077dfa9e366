"""The server's clock and threads."""

import time
from asyncio import AbstractEventLoop
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import TypeVar

from huntkit.widgets.hosts.lock import ONE_AT_A_TIME

T = TypeVar("T")


class LoopScheduler:
    """Any thread may use it. Once it is stopped, nothing more is called."""

    def __init__(self, loop: AbstractEventLoop) -> None:
        self._loop = loop
        self.is_stopped = False

    def now(self) -> float:
        return time.monotonic()

    def soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop is closed.
            self._loop.call_soon_threadsafe(self._call, call)

    def later(self, seconds: float, call: Callable[[], object]) -> None:
        self.soon(partial(self._loop.call_later, seconds, self._call, call) if seconds else call)

    def _call(self, call: Callable[[], object]) -> None:
        with ONE_AT_A_TIME:
            if not self.is_stopped:
                call()

    def in_background(self, work: Callable[[], T], done: Callable[[T | Exception], object]) -> None:
        """Each piece of work has its own thread, so one that never ends blocks no other."""

        def run() -> None:
            result: T | Exception
            try:
                result = work()
            except Exception as error:
                result = error
            self.soon(partial(done, result))

        Thread(target=run, name="huntkit-work", daemon=True).start()
