from collections import Counter
from itertools import permutations
from math import prod
from random import Random

import numpy as np
import pytest

from huntkit.kernel.games.night.deduction.deals import Deals
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.legacy import CASTS, FACTION_OF

CAST = CASTS["base"]


def some_likelihoods(players):
    rng = np.random.default_rng(players)
    return rng.random((players, len(CAST))) * (rng.random((players, len(CAST))) > 0.2)


def by_listing_every_deal(likelihoods):
    players, weights = len(likelihoods), np.zeros_like(likelihoods)
    for deal in permutations(range(len(CAST)), players):
        factions = [FACTION_OF[CAST[column]] for column in deal]
        if tuple(map(factions.count, FACTIONS)) == DEALS[players]:
            weights[range(players), deal] += prod(likelihoods[range(players), deal])
    return weights / weights.sum(axis=1, keepdims=True)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_counting_agrees_with_listing_every_deal(players):
    likelihoods = some_likelihoods(players)
    assert Deals(CAST, likelihoods).chances() == pytest.approx(by_listing_every_deal(likelihoods))


def test_deals_are_drawn_in_proportion_to_their_weight():
    deals, rng, draws = Deals(CAST, some_likelihoods(5)), Random(1), 4000
    drawn = Counter(pair for _ in range(draws) for pair in enumerate(deals.draw(rng)))
    shares = np.array([[drawn[seat, c] / draws for c in CAST] for seat in range(5)])
    assert shares == pytest.approx(deals.chances(), abs=0.03)
    assert not shares[deals.chances() == 0].any()
