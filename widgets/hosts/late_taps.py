"""Telling a tap that waited out a lost connection from one that was made just now."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import time
from typing import ClassVar

_PATIENCE = 5.0
"""Seconds that a tap may be on its way."""
_GAP = 1.0
"""Messages that follow each other this closely are one stretch of work."""


class LateTaps:
    """Jupyter queues what it cannot send, and delivers it when the connection is back.

    So a browser gives its clock when it connects, and again with every tap.
    """

    _busy: ClassVar[tuple[float, float]] = (0.0, 0.0)
    """When the kit's latest stretch of work began and ended. Waiting for that is not being late."""

    def __init__(self) -> None:
        self._behind: dict[str, float] = {}

    def set_clock(self, browser: str, clock: float) -> None:
        self._behind[browser] = time() - clock

    def is_late(self, browser: str, clock: float) -> bool:
        now, (began, ended) = time(), self._busy
        self._behind[browser] = min(self._behind.get(browser, now - clock), now - clock)
        made = clock + self._behind[browser]
        queued = max(0.0, ended - max(began, made))
        return now - made - queued > _PATIENCE

    @classmethod
    @contextmanager
    def working(cls) -> Iterator[None]:
        began, ended = cls._busy
        if time() - ended > _GAP:
            began = time()
        try:
            yield
        finally:
            cls._busy = began, time()
