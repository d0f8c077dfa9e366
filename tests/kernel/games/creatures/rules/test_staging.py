"""Typed positions: their defaults, and what is refused."""

import pytest

import huntkit as hk
from tests.kernel.core.staged import Staged
from tests.kernel.games.creatures.rules.positions import has, position


def test_piles_left_out_are_shuffled_from_the_cards_not_named():
    players = {"Ana": has("sea-10"), "Ben": {}}
    game = Staged("creatures", players=players, piles={"air": ["air-3", "catapult"]})
    sea, air = game.view(hk.EVERYTHING).table.areas[1::2]
    assert (air.showing, air.pile) == ("air-3", ("catapult",))
    assert (sea.face_down, "sea-10" in (sea.showing, *sea.pile)) == (16, False)
    assert (game["Ben"].hand, game.rule_against("Ana: call vote")) == (["park-closed"] * 3, "vote")


def test_a_position_that_meets_the_end_is_over_at_once():
    assert position(forest=[], sea=[], air=[]).over


def test_a_vote_on_offer_and_a_holdout_can_be_staged():
    assert "call vote" in position(vote_on_offer=True).choices("Ana")
    game = position(holdout="Ben", Ben={"last_pick": ["sea"]})
    assert game.rule_against("Ben: hunt sea") == "vote-holdout"


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"board": []}, "'board' is not a known key"),
        ({"Ana": {"prak": []}}, "Did you mean 'park'"),
        ({"Ana": has("sea-4")}, "'sea-4' is not a known card"),
        ({"Ana": has("sea-10"), "sea": ["sea-10"]}, "holds only 1 of 'sea-10'"),
        ({"Ana": has(*["park-closed"] * 4), "players": 5}, "holds only 15"),
        ({"Ana": {"park": ["catapult"]}}, "is no creature"),
        ({"Ana": {"hand": ["sea-1"]}}, "is no special card"),
        ({"sea": ["air-1"]}, "cannot lie here"),
        ({"sea": ["air-thief"]}, "cannot lie here"),
        ({"sea": ["park-closed"]}, "cannot lie here"),
        ({"Ana": has("turnado"), "options": {"specials": False}}, "is a special card"),
        ({"Ana": {"last_pick": ["sea", "air"]}}, "list exactly 1"),
        ({"holdout": "Ana", "vote_on_offer": True}, "one vote is over"),
        ({"options": {"pet_order": ["Ana", "Ben"]}}, "every player exactly once"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(keys, reason):
    with pytest.raises(hk.HuntkitError, match=reason):
        position(**keys)
