"""A line that tells how far a long run has come, and is gone when the run ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from huntkit.kernel.i18n import formatted, tr_plural

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.25
_BAR = 20
_ENOUGH_TO_TELL = 0.02


@contextmanager
def progress_line(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of games done."""
    with progress_bar(
        lambda share, seconds: _how_far(round(share * total), total, seconds)
    ) as show:
        yield lambda done: show(done / total)


@contextmanager
def progress_bar(
    words: Callable[[float, float], str] = lambda share, seconds: formatted(share, ".0%"),
) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done."""
    show, began = _line(), monotonic()
    due, shown = began + _QUIET_SECONDS, False

    def report(share: float) -> None:
        nonlocal due, shown
        if (now := monotonic()) >= due:
            due, shown = now + _SECONDS_BETWEEN, True
            bar = ("█" * int(_BAR * share)).ljust(_BAR, "░")
            show(f"{bar} {words(share, now - began)}")

    try:
        yield report
    finally:
        if shown:
            show("")


def _how_far(done: int, total: int, seconds: float) -> str:
    if done < total * _ENOUGH_TO_TELL:
        return tr_plural(
            "{done:,} of {count:,} game", "{done:,} of {count:,} games", total, done=done
        )
    return tr_plural(
        "{done:,} of {count:,} game, about {seconds:,.0f} s to go",
        "{done:,} of {count:,} games, about {seconds:,.0f} s to go",
        total,
        done=done,
        seconds=seconds * (total - done) / done,
    )


def _line() -> Callable[[str], None]:
    ipython: Any = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        # The output begins and ends empty, so a notebook is saved the same however long it ran.
        output = ipython.display.display({"text/plain": ""}, raw=True, display_id=True)
        return lambda text: output.update({"text/plain": text}, raw=True)
    if sys.stderr and sys.stderr.isatty():
        return lambda text: print(f"\r{text}\033[K", end="", file=sys.stderr, flush=True)
    return lambda text: None
