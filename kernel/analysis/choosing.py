"""Ways for a bot to pick one of several things, the same in every process and Python version."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


def best(items: Sequence[T], worth: Callable[[T], float], rng: Random) -> T:
    """The item that is worth most. Ties fall at random."""
    return max(items, key=lambda item: (worth(item), rng.random()))


def by_worths(items: Sequence[T], worths: Sequence[float], rng: Callable[[], Random]) -> T:
    """As `best`, but it asks for the random generator only if there is a tie."""
    most = max(worths)
    if worths.count(most) == 1:
        return items[worths.index(most)]
    return items[best(range(len(items)), worths.__getitem__, rng())]


def weighted(items: Sequence[T], weight: Callable[[T], float], rng: Random) -> T:
    """An item at random, each in proportion to its weight. Some weight must be above zero."""
    return by_weights(items, map(weight, items), rng)


def by_weights(items: Sequence[T], weights: Iterable[float], rng: Random) -> T:
    totals = list(accumulate(weights))
    return items[bisect_right(totals, rng.random() * totals[-1], 0, len(items) - 1)]
