"""How much more often one move wins than another, when both are tried in the same games.

The bounds are a confidence sequence: they hold however often they are looked at while games come
in. They come from betting against each possible difference, and by Ville's inequality a gambler
multiplies their money by k at fair odds with a chance of at most 1 in k.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt
from typing import NamedTuple

from huntkit.kernel.analysis.intervals import Estimate

_MISSES_ON_ONE_SIDE = 0.025
_STAKES = (0.1, 0.2, 0.35, 0.55, 0.75, 0.95)
"""The money is split among gamblers who each stake one of these shares of theirs on every game."""
_HALVINGS = 16


class Pairs(NamedTuple):
    """The games that only the first move won, those that only the second won, and the rest."""

    ahead: int
    behind: int
    level: int

    @classmethod
    def of(cls, first: Sequence[bool], second: Sequence[bool]) -> "Pairs":
        """From each move's wins, game by game, as far as both were played."""
        leads = [one - other for one, other in zip(first, second, strict=False)]
        return cls(leads.count(1), leads.count(-1), leads.count(0))

    @property
    def games(self) -> int:
        return sum(self)

    @property
    def lead(self) -> float:
        return (self.ahead - self.behind) / self.games

    @property
    def error(self) -> float:
        """Roughly the standard error, with two more games counted so that it is never 0."""
        return sqrt(self.ahead + self.behind + 2) / self.games

    def is_sure(self, looks: float) -> bool:
        """Whether the first move is the better, allowing for `looks` such claims."""
        return _refutes(self, 0, looks)

    def low(self, looks: float = 1) -> float:
        return _low(self, looks)

    def high(self, looks: float = 1) -> float:
        return -_low(Pairs(self.behind, self.ahead, self.level), looks)

    def estimate(self, looks: float = 1) -> Estimate:
        """`looks` such intervals all hold at once with a chance of at least 95%."""
        return Estimate(self.lead, self.low(looks), self.high(looks))


@lru_cache(maxsize=4096)
def _low(pairs: Pairs, looks: float) -> float:
    """The largest difference that the games refute. It is above 0 exactly if `is_sure`."""
    refuted, possible = (0.0, pairs.lead) if pairs.is_sure(looks) else (-1.0, min(0, pairs.lead))
    for _ in range(_HALVINGS if refuted < possible else 0):
        middle = (refuted + possible) / 2
        if _refutes(pairs, middle, looks):
            refuted = middle
        else:
            possible = middle
    return (refuted + possible) / 2 if refuted == 0 else refuted


def _refutes(pairs: Pairs, difference: float, looks: float) -> bool:
    """Whether bets that the first move leads by more than `difference` have won enough."""
    payout = 1 / (1 + difference)
    logs = [
        pairs.ahead * log(1 - stake + 2 * stake * payout)
        + pairs.level * log(1 - stake + stake * payout)
        + pairs.behind * log(1 - stake)
        for stake in _STAKES
    ]
    most = max(logs)
    money = most + log(sum(exp(each - most) for each in logs) / len(logs))
    return money >= log(looks / _MISSES_ON_ONE_SIDE)
