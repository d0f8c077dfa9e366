from collections import Counter
from itertools import permutations
from math import prod
from random import Random

import pytest

from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.night.deduction.deals import Deals
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from tests.kernel.games.night.rules.positions import edition

MIXED_INITIALS = edition(characters={"ada": {"like": "emi"}, "eve": {"like": "wight"}})
SETUPS = [
    read_setup(NIGHT, 3, {"cast": "base"}),
    read_setup(NIGHT, 4, {"cast": "base"}),
    read_setup(NIGHT, 4, {"cast": ["bob", "emi", "wight", "allie", "fuka"], "deal": [1, 1, 2]}),
    read_setup(NIGHT, 3, {"cast": "by-initial"}, MIXED_INITIALS),
]


def some_likelihoods(variant, known=None):
    rng = Random(1)
    rows = [
        tuple(rng.random() * (rng.random() > 0.2) for _ in variant.cast)
        for _ in range(variant.players)
    ]
    return [certain(variant, known), *rows[1:]] if known else rows


def certain(variant, character):
    return tuple(float(other == character) for other in variant.cast)


def by_listing_every_deal(variant, rows):
    weights, cast = Counter(), [variant.characters[character] for character in variant.cast]
    for deal in permutations(range(len(cast)), len(rows)):
        factions = [cast[column].faction for column in deal]
        apart = len({cast[column].initial for column in deal}) == len(deal)
        if tuple(map(factions.count, FACTIONS)) == variant.deal and (
            apart or variant.options.cast != "by-initial"
        ):
            weight = prod(rows[seat][column] for seat, column in enumerate(deal))
            weights.update(dict.fromkeys(enumerate(deal), weight))
    whole = weights.total() / len(rows)
    return [weights[seat, c] / whole for seat in range(len(rows)) for c in range(len(cast))]


@pytest.mark.parametrize("known", [None, "emi"])
@pytest.mark.parametrize("setup", SETUPS)
def test_counting_agrees_with_listing_every_deal(setup, known):
    rows = some_likelihoods(setup.variant, known)
    counted = [chance for row in Deals(setup.variant, rows).chances() for chance in row]
    assert counted == pytest.approx(by_listing_every_deal(setup.variant, rows))


@pytest.mark.parametrize("setup", SETUPS[1:])
def test_deals_are_drawn_in_proportion_to_their_weight(setup):
    variant, rng, draws = setup.variant, Random(1), 1500
    deals = Deals(variant, some_likelihoods(variant))
    drawn = Counter(pair for _ in range(draws) for pair in enumerate(deals.draw(rng)))
    for seat, row in enumerate(deals.chances()):
        shares = [drawn[seat, character] / draws for character in variant.cast]
        assert shares == pytest.approx(row, abs=0.04)
        assert not any(share for share, chance in zip(shares, row, strict=True) if not chance)


@pytest.mark.parametrize(
    ("known", "possible"),
    [
        (["emi", "wight"], True),
        (["emi", "emi"], False),
        (["emi", "fuka"], False),
        (["emi", "eve"], False),
    ],
)
def test_known_characters_must_fit_one_deal(known, possible):
    variant = SETUPS[-1].variant
    rows = [*(certain(variant, character) for character in known), (1.0,) * len(variant.cast)]
    assert Deals(variant, rows).possible == possible
