"""All that follows from a seed: the dice, the deal and the bots' whims, each a stream of its own.

Only `Random.random()` is used, the one method that Python keeps stable between versions.
"""

import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from itertools import chain, count, repeat, starmap
from random import Random
from typing import TypeVar

T = TypeVar("T")

_64_BITS = 2**64 - 1
_DRAWN_AT_ONCE = 32


def fresh_seed() -> int:
    return secrets.randbits(48)


def derived_seed(seed: int, purpose: str) -> int:
    """A seed for one purpose, unrelated to those for other purposes."""
    return int.from_bytes(sha256(f"{purpose} {seed}".encode()).digest()[:6], "big")


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    random = rng.random
    return sorted(items, key=lambda _: random())


def _numbers(rng: Random) -> Iterator[float]:
    """No Python code runs while a list takes these, so an interrupt cannot lose any."""
    return starmap(rng.random, repeat((), _DRAWN_AT_ONCE))


def _endless(drawn: list[float], rng: Random, first: int) -> Iterator[float]:
    """The numbers of a stream from a place on. `drawn` keeps all that have been drawn."""

    def batch(start: int) -> list[float]:
        while len(drawn) < start + _DRAWN_AT_ONCE:
            drawn.extend(_numbers(rng))
        return drawn[start : start + _DRAWN_AT_ONCE]

    return chain.from_iterable(map(batch, count(first, _DRAWN_AT_ONCE)))


class Luck:
    """A seed's numbers, looked up by position, so that going back and repeating repeats them."""

    def __init__(self, seed: int, bots: str = "bots") -> None:
        """Any other word for `bots` gives them other whims, and leaves the dice as they are."""
        self.seed = seed
        self._bots = derived_seed(seed, bots)
        self._dice, self._whim = Random(seed), Random(self._bots)
        self._rolled: list[float] = []
        self._whims: list[float] = []

    def for_chance(self, index: int) -> float:
        """The number, from 0 to below 1, that settles the game's `index`-th chance step."""
        while index >= len(self._rolled):
            self._rolled += _numbers(self._dice)
        return self._rolled[index]

    def for_whim(self, step: int) -> float:
        """The number, from 0 to below 1, that settles the random bot's move at a step."""
        while step >= len(self._whims):
            self._whims += _numbers(self._whim)
        return self._whims[step]

    def from_here(self, index: int, step: int) -> tuple[Iterator[float], Iterator[float]]:
        """The numbers of `for_chance` from an index on, and those of `for_whim` from a step on."""
        return _endless(self._rolled, self._dice, index), _endless(self._whims, self._whim, step)

    def generator(self, step: int, seat: int) -> Random:
        """Like `Random(for_bot(...))` but quicker, since the next call takes it back."""
        rng, reseed = self._lent
        reseed(self.for_bot(step, seat))
        return rng

    @cached_property
    def _lent(self) -> tuple[Random, Callable[[int], None]]:
        """For a whole number, `Random.seed` only passes it on to its base class."""
        rng = Random(0)
        return rng, super(Random, rng).seed

    def for_bot(self, step: int, seat: int) -> int:
        """64 random bits for one seat at one step (the SplitMix64 mixing function)."""
        bits = (self._bots + (step * 64 + seat) * 0x9E3779B97F4A7C15) & _64_BITS
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _64_BITS
        return bits ^ (bits >> 31)
