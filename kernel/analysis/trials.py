"""Repeating a trial many times, here or on other processes. The result is the same either way."""

import gc
import pickle
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import Any, TypeVar

from huntkit.kernel.core.errors import HuntkitError, SetupError
from huntkit.kernel.core.luck import derived_seed
from huntkit.kernel.i18n import current_language, speaking, tr

T = TypeVar("T")

_LARGEST_BATCH = 50
_FEWEST_BATCHES = 64
_BATCHES_IN_FLIGHT = 2000


def repeat(
    trial: Callable[[int], T],
    count: int,
    seed: int,
    *,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> list[T]:
    """What `trial` gives for `count` seeds that follow from `seed`, in order.

    After an interrupt, the loss of a worker or the closing of the executor, it gives the trials up
    to the first unfinished one.
    """
    results: list[T] = []
    try:
        with closing(_results(trial, count, seed, workers, executor)) as stream:
            for result in stream:
                results.append(result)
                progress(len(results))
    except KeyboardInterrupt:
        if not results:
            raise
    except CancelledError:
        if not results:
            raise SetupError(
                tr("executor: it was closed before it had finished a game. Start a new one.")
            ) from None
    except BrokenExecutor as error:
        if not results:
            raise SetupError(
                tr("The workers stopped: {error} Try workers=1.", error=error)
            ) from error
    return results


def _results(
    trial: Callable[[int], T], count: int, seed: int, workers: int, executor: Executor | None
) -> Generator[T, None, None]:
    if executor is not None:
        yield from _sent_out(_packed(trial), count, seed, executor, cancel=True)
    elif workers > 1:
        with _processes(min(workers, count)) as pool:
            yield from _sent_out(_packed(trial), count, seed, pool, cancel=False)
    else:
        yield from each(trial, count, seed)


def each(trial: Callable[[int], T], count: int, seed: int) -> Iterator[T]:
    """What `repeat` gives, one at a time and in this process."""
    return (_attempt(trial, seed, number) for number in range(count))


def _attempt(trial: Callable[[int], T], seed: int, number: int) -> T:
    own_seed = derived_seed(seed, f"game {number}")
    try:
        with _collector_paused():
            return trial(own_seed)
    except HuntkitError as error:
        error.add_note(
            tr("It happened in game {number}, whose seed is {seed}.", number=number, seed=own_seed)
        )
        raise
    except Exception as error:
        raise HuntkitError(
            tr(
                "Game {number}, whose seed is {seed}, stopped with {error!r}. "
                "If a bot of your own played, try it on that seed with autoplay.",
                number=number,
                seed=own_seed,
                error=error,
            )
        ) from error


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A game's record is freed as the game ends, so searching it for garbage is time wasted."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    """loky's workers start alike on every system, and do not run the user's script again."""
    from loky import ProcessPoolExecutor

    deaf_to_interrupts = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    pool = ProcessPoolExecutor(workers, **deaf_to_interrupts)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _sent_out(
    packed: bytes, count: int, seed: int, executor: Executor, *, cancel: bool
) -> Iterator[Any]:
    """`cancel` withdraws what is left on stopping early. loky cannot kill a pool after that."""
    size = min(_LARGEST_BATCH, ceil(count / _FEWEST_BATCHES))
    batches = (range(first, min(first + size, count)) for first in range(0, count, size))
    futures = (_submit(executor, packed, seed, numbers) for numbers in batches)
    pending: deque[Future[list[Any]]] = deque()
    try:
        pending.extend(islice(futures, _BATCHES_IN_FLIGHT))
        while pending:
            yield from pending[0].result()
            pending.popleft()
            pending.extend(islice(futures, 1))
    finally:
        for future in pending if cancel else ():
            future.cancel()


def _submit(executor: Executor, packed: bytes, seed: int, numbers: range) -> Future[list[Any]]:
    try:
        return executor.submit(_batch, packed, seed, numbers)
    except BrokenExecutor:
        raise
    except Exception as error:  # A closed Dask client raises a class of its own.
        raise SetupError(
            tr("executor: it takes no work ({error}). Start a new one.", error=error)
        ) from error


def _packed(trial: Callable[[int], Any]) -> bytes:
    """cloudpickle can also carry a bot that was written in a notebook."""
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps((trial, current_language())))
    except (pickle.PicklingError, TypeError) as error:
        raise SetupError(
            tr(
                "bots: they cannot be sent to workers ({error}). "
                "Leave out workers= and executor=, or let the bot use only plain data.",
                error=error,
            )
        ) from error


_unpacked = lru_cache(maxsize=1)(pickle.loads)


def _batch(packed: bytes, seed: int, numbers: range) -> list[Any]:
    """A worker's errors are for whoever started the run, so they are in that one's language."""
    trial, language = _unpacked(packed)
    with speaking(language):
        return [_attempt(trial, seed, number) for number in numbers]
