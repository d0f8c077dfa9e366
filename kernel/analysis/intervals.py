"""Estimates with 95% intervals."""

from math import inf, pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

_MISSES = 0.05
Z = NormalDist().inv_cdf(1 - _MISSES / 2)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def leaves_out_zero(self) -> bool:
        return self.low > 0 or self.high < 0


def wilson(share: float, trials: float, z: float = Z) -> Estimate:
    """Wilson's score interval, which stays honest for few trials and for shares near 0 or 1."""
    if z == inf:
        return Estimate(share, 0, 1)
    pull = z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = z * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Estimate(share, min(share, max(0, centre - reach)), max(share, min(1, centre + reach)))


def critical(looks: float, games: int) -> float:
    """How many standard errors an interval must reach, for `looks` of them to hold all at once.

    This is Student's t with Bonferroni's correction, by Fisher's expansion round the normal value.
    """
    tail, freedom = _MISSES / 2 / looks, games - 1
    if freedom < 2:
        return 1 / tan(pi * tail) if freedom == 1 else inf
    z = -NormalDist().inv_cdf(tail)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
