"""Ratios over many games. Games are independent, but the players of one game are not."""

from math import nan, sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

from huntkit.kernel.analysis.intervals import Estimate, Z, wilson


class Ratio:
    """A total over many games divided by another, such as a faction's wins by its players."""

    def __init__(self, amounts: ArrayLike, counts: ArrayLike = 1, *, share: bool = True) -> None:
        """Give one amount and one count for each game. A `share` lies from 0 to 1."""
        self._amounts = np.asarray(amounts)
        self._counts = np.broadcast_to(counts, self._amounts.shape)
        self.share = share
        self.games = int(np.count_nonzero(self._counts))
        """How many games bear on it. There must be one."""
        self.value = float(self._amounts.sum() / self._counts.sum())

    def _errors(self) -> NDArray[np.float64]:
        """Each game's part in the error. Their squares add up to the variance."""
        errors: NDArray[np.float64] = self._amounts - self.value * self._counts
        return errors / float(self._counts.sum())

    def estimate(self) -> Estimate:
        variance = float(np.square(self._errors()).sum())
        if not self.share:
            return _around(self.value, variance, self.games)
        as_if_independent = self.value * (1 - self.value) / variance if variance > 1e-15 else 0
        trials = min(as_if_independent or self.games, float(self._counts.sum()))
        return wilson(self.value, trials)

    def minus(self, other: "Ratio") -> Estimate:
        """The difference from a ratio over the same deals. What they share cancels out."""
        variance = float(np.square(self._errors() - other._errors()).sum())
        games = min(self.games, other.games)
        if not self.share:
            return _around(self.value - other.value, variance, games)
        # As if one more pair had differed (Agresti and Min), so that few games never look certain.
        value, low, high = _around(self.value - other.value, variance + 1 / games**2, games)
        return Estimate(value, max(low, -1), min(high, 1))


def _around(value: float, variance: float, games: int) -> Estimate:
    reach = Z * sqrt(variance * games / (games - 1)) if games > 1 else nan
    return Estimate(value, value - reach, value + reach)
