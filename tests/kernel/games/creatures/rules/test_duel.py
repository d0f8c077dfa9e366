"""The rules for two players."""

import pytest

from tests.kernel.games.creatures.rules.positions import has, parks, position, showing, shown


def test_duel_hand_picks_any_two_cards_in_either_order():
    game = position(2, Ana=has("catapult"))
    assert len(game.choices("Ana")) == 10 + 4
    assert game.why_not("Ana: play catapult + hunt sea") is None
    assert game.why_not("Ben: play park-closed + play park-closed") is None
    assert game.rule_against("Ana: play catapult + play catapult") == "hand"
    assert game.rule_against("Ana: hunt sea") == "duel-hand"


@pytest.mark.parametrize(
    ("ana", "ben"), [("sea+sea", "sea+air"), ("sea+sea", "air+air"), ("sea+air", "air+air")]
)
def test_duel_majority_catches_the_card(ana, ben):
    assert parks(shown(ana, ben).exactly("Ana: place Ana")) == [["sea-1"], []]


def test_duel_standoff_leaves_the_card_whatever_else_is_played():
    assert showing(shown("sea+park-closed", "sea+park-closed"))[1] == "sea-1"


@pytest.mark.parametrize("scare", ["all-hunters", "all-players"])
def test_duel_scared_takes_all_four_hunters(scare):
    game = shown("sea+sea", "sea+sea", options={"scare": scare})
    assert (game.state.discards, parks(game)) == (["sea-1"], [[], []])
    assert shown("sea+sea", "sea+park-closed", options={"scare": scare}).to_move == ["Ana"]


def test_duel_closed_keeps_out_the_opponent_alone():
    game = shown("sea+park-closed", "air+air")
    assert game.choices("Ana") == {"place Ana", "place Ben"}
    assert game.exactly("Ana: place Ana").rule_against("Ben: place Ana") == "duel-closed"


def test_duel_closed_does_not_spare_its_owner_a_compulsory_effect():
    game = shown("catapult+park-closed", "air+air", Ana=has("catapult", "park-closed", "sea-10"))
    assert game.choices("Ana") == {"fling Ana sea-10"}


def test_duel_troll_is_discarded_between_two_closed_parks():
    game = shown("sea+park-closed", "air+park-closed", sea=["sea-troll"]).then()
    assert (parks(game), "sea-troll" in game.state.discards) == ([[], ["air-1"]], True)
    one_closed = shown("sea+sea", "air+park-closed", sea=["sea-troll"])
    assert one_closed.choices("Ana") == {"place Ana"}


def test_placing_two_catches_goes_in_area_order():
    game = shown("air+forest", "sea+sea").exactly("Ana: place Ben", "Ana: place Ana")
    assert parks(game) == [["air-1"], ["forest-1"]]
