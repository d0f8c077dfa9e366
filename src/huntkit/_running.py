"""Checking how many games are to be played and by which processes."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

from huntkit._progress import progress_line
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.i18n import tr

_MOST_GAMES = 100_000_000
_MOST_WORKERS = 256


def read_games(games: object) -> int:
    return read_number(games, "games", 1, _MOST_GAMES)


@contextmanager
def running(games: int, workers: object, executor: Any, each: int = 1) -> Iterator[dict[str, Any]]:
    """The keywords with which `repeat` shares out its work and shows its progress.

    `each` is how many of the games one trial plays.
    """
    workers = read_number(workers, "workers", 1, _MOST_WORKERS)
    if hasattr(executor, "get_executor"):  # A Dask client.
        executor = executor.get_executor()
    if executor is not None and not isinstance(executor, Executor):
        raise SetupError(
            tr(
                "executor: {executor} is not a concurrent.futures executor. "
                "Pass one, or a number as workers=.",
                executor=quoted(executor),
            )
        )
    if executor is not None and workers > 1:
        raise SetupError(tr("workers: an executor brings its own. Give one of the two."))
    with progress_line(games) as progress:
        yield {
            "workers": workers,
            "executor": executor,
            "progress": lambda done: progress(done * each),
        }
