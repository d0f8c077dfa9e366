"""The interval on the difference between two moves."""

from random import Random

import pytest

from huntkit.kernel.analysis.paired import Pairs
from huntkit.kernel.analysis.review import looks_at


def tallies(rng, ahead, behind, games=300, every=10):
    counts = [0, 0, 0]
    for _ in range(games // every):
        for outcome in rng.choices(range(3), [ahead, behind, 1 - ahead - behind], k=every):
            counts[outcome] += 1
        yield Pairs(*counts)


def test_looking_again_and_again_at_equal_moves_seldom_finds_a_better_one():
    rng = Random(1)
    runs = [list(tallies(rng, 0.2, 0.2)) for _ in range(300)]
    alarms = sum(any(pairs.is_sure(1) for pairs in run) for run in runs)
    naive = sum(any(pairs.lead > 1.96 * pairs.error for pairs in run) for run in runs)
    assert alarms <= 0.025 * len(runs) < naive / 3


def test_the_interval_holds_the_true_difference_at_every_look():
    rng = Random(2)
    runs = [[pairs.estimate() for pairs in tallies(rng, 0.35, 0.1, every=50)] for _ in range(60)]
    assert sum(any(not low <= 0.25 <= high for _, low, high in run) for run in runs) <= 3
    assert all(0.15 < run[-1].high - run[-1].low < 0.3 for run in runs)


@pytest.mark.parametrize("pairs", [(0, 0, 1), (1, 0, 0), (0, 40, 0), (40, 0, 0), (30, 12, 9000)])
def test_the_interval_agrees_with_the_verdict(pairs):
    pairs = Pairs(*pairs)
    lead, low, high = pairs.estimate(5)
    assert -1 <= low <= lead <= high <= 1
    assert (low > 0) == pairs.is_sure(5)


def test_more_claims_need_more_evidence():
    assert Pairs(12, 0, 50).is_sure(1)
    assert not Pairs(12, 0, 50).is_sure(100)


def test_the_choices_of_any_game_share_one_risk():
    assert sum(1 / looks_at(choice) for choice in range(10_000)) < 1
