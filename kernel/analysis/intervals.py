"""Estimates with 95% intervals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(share: float, trials: float) -> Estimate:
    """Wilson's score interval, which stays honest for few trials and for shares near 0 or 1."""
    pull = Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = Z * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Estimate(share, min(share, max(0, centre - reach)), max(share, min(1, centre + reach)))
