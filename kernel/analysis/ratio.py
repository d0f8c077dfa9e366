"""Ratios over many games. Games are independent, but the players of one game are not."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import repeat
from math import fsum, inf, nan, sqrt
from operator import mul

from huntkit.kernel.analysis.intervals import Estimate, Z, critical, wilson

_ROUNDING = 1e-15


class Ratio:
    """A total over many games divided by another, such as a faction's wins by its players."""

    def __init__(
        self, amounts: Sequence[float], counts: Sequence[int] | int = 1, *, share: bool = True
    ) -> None:
        """Give one amount and one count for each game. A `share` is of trials won or lost."""
        self._amounts, self._counts, self.share = amounts, counts, share
        self._total = int(sum(self._each_count()))
        self.games = sum(map(bool, self._each_count()))
        """How many games bear on it. There must be one."""
        self.value = fsum(amounts) / self._total

    def _each_count(self) -> Iterator[int]:
        counts = self._counts
        return repeat(counts, len(self._amounts)) if isinstance(counts, int) else iter(counts)

    def _errors(self) -> list[float]:
        """Each game's part in the error. Their squares add up to the variance."""
        value, total = self.value, self._total
        games = zip(self._amounts, self._each_count(), strict=True)
        return [(amount - value * count) / total for amount, count in games]

    @cached_property
    def _variance(self) -> float:
        errors = self._errors()
        return fsum(map(mul, errors, errors))

    def estimate(self, z: float = Z) -> Estimate:
        """`z` widens a share's interval. A mean's follows from the number of games."""
        if not self.share:
            return _around(self.value, self._variance, self.games, 1)
        trials = self._as_if_independent()
        return wilson(self.value, self.games if trials == inf else min(trials, self._total), z)

    def _as_if_independent(self) -> float:
        """How many independent trials would give a share this variance."""
        if self._variance > _ROUNDING:
            return self.value * (1 - self.value) / self._variance
        return inf if 0 < self.value < 1 else self.games

    def minus(self, other: "Ratio", looks: float = 1) -> Estimate:
        """The difference from a ratio over the same deals. What they share cancels out.

        The interval is wide enough to be one of `looks` that all hold at once.
        """
        shared = fsum(map(mul, self._errors(), other._errors()))
        difference, games = self.value - other.value, min(self.games, other.games)
        if not self.share:
            variance = max(0, self._variance + other._variance - 2 * shared)
            return _around(difference, variance, games, looks)
        if games < 2:
            return Estimate(difference, -1, 1)
        varies = min(self._variance, other._variance) > _ROUNDING
        correlation = shared / sqrt(self._variance * other._variance) if varies else 0
        z = critical(looks, games)
        own, its = (wilson(one.value, one._as_if_independent(), z) for one in (self, other))
        # As if one more pair had differed, so that few games never look certain.
        doubt = z / games
        below = _combined(own.value - own.low, its.high - its.value, correlation, doubt)
        above = _combined(own.high - own.value, its.value - its.low, correlation, doubt)
        return Estimate(difference, max(difference - below, -1), min(difference + above, 1))


def _combined(first: float, second: float, correlation: float, doubt: float) -> float:
    """Newcombe's reach of a difference, from the reaches of two Wilson intervals."""
    return sqrt(first**2 + second**2 - 2 * correlation * first * second + doubt**2)


def _around(value: float, variance: float, games: int, looks: float) -> Estimate:
    reach = critical(looks, games) * sqrt(variance * games / (games - 1)) if games > 1 else nan
    return Estimate(value, value - reach, value + reach)
