"""Counting deals. Each weighs the product of its players' likelihoods for their characters.

Characters are handed out one by one, faction after faction, and all that is remembered between two
of them is which players already have one. So eight players need 256 sums for each character,
where listing the deals would take 450 million products.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.legacy import FACTION_OF

Numbers: TypeAlias = NDArray[np.float64]


class _Subsets(NamedTuple):
    """The sets of players, as bit masks. One more index, past them all, stands for no set."""

    without: NDArray[np.intp]
    """By set and seat, the set less that player."""
    along: NDArray[np.intp]
    """By set and seat, the set with that player added."""
    size: NDArray[np.intp]


@cache
def _subsets(players: int) -> _Subsets:
    none = 1 << players
    sets, bits = np.arange(none + 1)[:, None], 1 << np.arange(players)
    inside, real = sets & bits > 0, sets < none
    return _Subsets(
        np.where(inside & real, sets ^ bits, none),
        np.where(~inside & real, sets | bits, none),
        inside.sum(axis=1),
    )


class Deals:
    """Every deal of `cast`, given `likelihoods` with a row a seat and a column a character."""

    def __init__(self, cast: Sequence[str], likelihoods: Numbers) -> None:
        self._cast, self._likelihoods = cast, likelihoods
        self._sets = _subsets(len(likelihoods))
        self._factions: list[tuple[list[int], int]] = []
        """Each faction's columns, and how many players have a character once it is dealt."""
        possible, seated = likelihoods.max(axis=0).tolist(), 0
        for faction, count in zip(FACTIONS, DEALS[len(likelihoods)], strict=True):
            seated += count
            columns = [i for i, c in enumerate(cast) if FACTION_OF[c] == faction and possible[i]]
            self._factions.append((columns, seated))
        self._before = self._count_forwards()

    def _count_forwards(self) -> dict[int, Numbers]:
        """By column, the weight of the ways to give earlier characters to each set of players."""
        ways = np.zeros(len(self._sets.size))
        ways[0] = 1
        before = {}
        for columns, seated in self._factions:
            for column in columns:
                before[column] = ways
                ways = ways + ways[self._sets.without] @ self._likelihoods[:, column]
            ways = ways * (self._sets.size == seated)
        return before

    def chances(self) -> Numbers:
        """By seat and character, the share of the whole weight in which they go together."""
        weights = np.zeros_like(self._likelihoods)
        ways = np.zeros(len(self._sets.size))
        ways[-2] = 1
        for columns, seated in reversed(self._factions):
            ways = ways * (self._sets.size == seated)
            for column in reversed(columns):
                onwards = ways[self._sets.along] * self._likelihoods[:, column]
                weights[:, column] = self._before[column] @ onwards
                ways = ways + onwards.sum(axis=1)
        shares: Numbers = weights / weights.sum(axis=1, keepdims=True)
        return shares

    def draw(self, rng: Random) -> list[str]:
        """One deal, by seat, picked in proportion to its weight."""
        seats = range(len(self._likelihoods))
        dealt, waiting = {}, (1 << len(seats)) - 1
        for column, ways in reversed(self._before.items()):
            taken = ways[self._sets.without[waiting]] * self._likelihoods[:, column]
            [seat] = rng.choices([*seats, None], [*taken.tolist(), ways[waiting]])
            if seat is not None:
                dealt[seat] = self._cast[column]
                waiting ^= 1 << seat
        return [dealt[seat] for seat in seats]
