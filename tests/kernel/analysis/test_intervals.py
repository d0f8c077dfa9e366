"""Intervals hold the truth about 95 times in 100."""

from math import isnan

import numpy as np
import pytest

from huntkit.kernel.analysis.intervals import critical, wilson
from huntkit.kernel.analysis.ratio import Ratio


def coverage(estimate, truth, repeats=1000):
    rng = np.random.default_rng(1)
    return np.mean([low <= truth <= high for _, low, high in map(estimate, [rng] * repeats)])


def test_wilson_gives_the_textbook_intervals():
    assert wilson(0.5, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_one_trial_a_game_gives_wilsons_interval():
    assert Ratio([1] * 30 + [0] * 70).estimate() == pytest.approx(wilson(0.3, 100))


def test_players_who_win_together_count_as_one_trial():
    assert Ratio([2] * 30 + [0] * 70, 2).estimate() == pytest.approx(wilson(0.3, 100))


def test_players_who_win_alone_count_each_for_themselves():
    def estimate(rng):
        return Ratio(rng.binomial(3, 0.3, 200).tolist(), 3).estimate()

    assert 0.93 < coverage(estimate, 0.3) < 0.975


def test_a_means_interval_holds_the_truth():
    def estimate(rng):
        return Ratio(rng.poisson(8, 200).tolist(), share=False).estimate()

    assert 0.93 < coverage(estimate, 8) < 0.975


def test_a_paired_difference_holds_the_truth_and_is_narrower_than_either_share():
    def estimate(rng):
        luck = rng.random(1000)
        return Ratio(bytes(luck < 0.55)).minus(Ratio(bytes(luck < 0.5)))

    assert 0.93 < coverage(estimate, 0.05) < 0.975
    paired, alone = estimate(np.random.default_rng(2)), wilson(0.5, 1000)
    assert paired.high - paired.low < (alone.high - alone.low) / 2


def test_few_games_never_look_certain():
    same = Ratio([1, 0, 1, 0])
    assert same.minus(same).high > 0.4
    assert Ratio([1, 1]).estimate().low < 0.4
    assert isnan(Ratio([7], share=False).estimate().low)


@pytest.mark.parametrize(
    ("looks", "games", "t"),
    [(1, 2, 12.706), (1, 5, 2.776), (1, 31, 2.042), (50, 11, 4.587), (5, 10**6, 2.576)],
)
def test_critical_values_are_those_of_students_table(looks, games, t):
    assert critical(looks, games) == pytest.approx(t, rel=0.002)


def test_a_rare_card_that_never_won_is_no_surprise_among_many():
    """With a chance of 1 in 4, one card in 300 loses twenty times running."""
    pool = Ratio([game % 2 for game in range(400)], 2)
    card = Ratio([0] * 400, [game < 20 for game in range(400)])
    assert card.minus(pool).high < 0 < card.minus(pool, looks=60).high
