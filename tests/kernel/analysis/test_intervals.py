"""Intervals hold the truth about 95 times in 100."""

from math import isnan

import numpy as np
import pytest

from huntkit.kernel.analysis.intervals import wilson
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
        return Ratio(rng.binomial(3, 0.3, 200), 3).estimate()

    assert 0.93 < coverage(estimate, 0.3) < 0.975


def test_a_means_interval_holds_the_truth():
    def estimate(rng):
        return Ratio(rng.poisson(8, 200), share=False).estimate()

    assert 0.93 < coverage(estimate, 8) < 0.975


def test_a_paired_difference_holds_the_truth_and_is_narrower_than_either_share():
    def estimate(rng):
        luck = rng.random(1000)
        return Ratio(luck < 0.55).minus(Ratio(luck < 0.5))

    assert 0.93 < coverage(estimate, 0.05) < 0.975
    paired, alone = estimate(np.random.default_rng(2)), wilson(0.5, 1000)
    assert paired.high - paired.low < (alone.high - alone.low) / 2


def test_few_games_never_look_certain():
    same = Ratio([1, 0, 1, 0])
    assert same.minus(same).high > 0.4
    assert Ratio([1, 1]).estimate().low < 0.4
    assert isnan(Ratio([7], share=False).estimate().low)
