from fractions import Fraction
from random import Random

import pytest

from huntkit.kernel.analysis.zero_sum import optimal_mix


def exact(rows):
    return [[Fraction(payoff) for payoff in row] for row in rows]


def test_rock_paper_scissors_is_played_evenly():
    assert optimal_mix(exact([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])) == [Fraction(1, 3)] * 3


@pytest.mark.parametrize("seed", range(20))
def test_what_one_side_can_secure_the_other_can_hold_it_to(seed):
    def secured(rows):
        mix = optimal_mix(rows)
        assert sum(mix) == 1
        assert min(mix) >= 0
        return min(sum(map(Fraction.__mul__, mix, column)) for column in zip(*rows, strict=True))

    rng = Random(seed)
    rows = exact([[rng.randint(-2, 2) for _ in range(5)] for _ in range(4)])
    assert secured(rows) == -secured([[-p for p in column] for column in zip(*rows, strict=True)])
