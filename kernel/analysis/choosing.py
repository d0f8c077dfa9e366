"""Ways for a bot to pick one of several things, the same in every process and Python version."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


def best(items: Sequence[T], worth: Callable[[T], float], rng: Random) -> T:
    """The item that is worth most. Ties fall at random."""
    return max(items, key=lambda item: (worth(item), rng.random()))


def weighted(items: Sequence[T], weight: Callable[[T], float], rng: Random) -> T:
    """An item at random, each in proportion to its weight. Some weight must be above zero."""
    totals = list(accumulate(map(weight, items)))
    return items[bisect_right(totals, rng.random() * totals[-1], hi=len(items) - 1)]
