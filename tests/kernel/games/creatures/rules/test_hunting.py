"""A round of picks and hunters, and the end of the game."""

import pytest

from tests.kernel.games.creatures.rules.positions import has, parks, picks, position, showing, shown

UNTOUCHED = ["forest-1", "sea-1", "plains-1", "air-1"]


def test_secret_choice_is_one_card_each_in_any_order_shown_together():
    game = position().exactly("Cy: hunt sea", "Ana: play park-closed")
    assert [player.pick for player in game.view("Cy").table.players] == [None, None, ("sea",)]
    assert len(game.view().table.players[0].hand) == 3
    assert game.rule_against("Cy: hunt air") == "secret-choice"
    assert game.rule_against("Ben: hunt air + hunt sea") == "secret-choice"
    game.exactly("Ben: hunt air")
    assert [p.pick for p in game.view().table.players] == [("park-closed",), ("air",), ("sea",)]


def test_lone_hunter_catches_the_card_even_as_the_only_hunter():
    assert parks(shown("sea", "air", "air").then("Ana: place Ana")) == [["sea-1"], [], []]
    assert parks(shown("park-closed", "sea", "park-closed").then()) == [[], ["sea-1"], []]


def test_noise_leaves_the_card_where_it_is():
    game = shown("sea", "sea", "air", "air")
    assert (showing(game), game.round) == (UNTOUCHED, 2)


@pytest.mark.parametrize("card", ["sea-10", "turnado"])
@pytest.mark.parametrize("third", ["sea", "park-closed"])
def test_scared_away_when_all_hunters_go_to_one_area(card, third):
    game = shown("sea", "sea", third, sea=[card, "sea-2"])
    assert (showing(game)[1], game.state.discards[-1]) == ("sea-2", card)


@pytest.mark.parametrize(("third", "left"), [("sea", "sea-2"), ("park-closed", "sea-1")])
def test_scared_away_can_ask_for_every_player(third, left):
    assert showing(shown("sea", "sea", third, options={"scare": "all-players"}))[1] == left


def test_empty_area_gives_nothing_but_its_hunter_counts():
    game = shown("sea", "sea", "air", air=[])
    assert (showing(game)[1], parks(game), game.round) == ("sea-1", [[], [], []], 2)


def test_placing_is_into_any_open_park():
    game = shown("sea", "park-closed", "air")
    assert game.choices("Ana") == {"place Ana", "place Cy"}
    assert game.rule_against("Ana: pass") == game.rule_against("Cy: place Cy") == "placing"
    assert parks(game.then("Ana: place Cy")) == [[], [], ["sea-1"]]


def test_pet_order_says_who_chooses_first():
    game = shown("forest", "sea", "air", options={"pet_order": ["Cy", "Ana", "Ben"]})
    game.exactly("Cy: place Ana", "Ana: place Ana", "Ben: place Ana")
    assert game["Ana"].park == ["air-1", "forest-1", "sea-1"]
    assert shown("air", "sea", "forest").to_move == ["Ana"]


def test_trolls_are_given_away_or_come_home_when_all_other_parks_are_closed():
    troll = {"sea": ["sea-troll"]}
    assert shown("sea", "air", "air", **troll).then("Ana: place Cy")["Cy"].park == ["sea-troll"]
    assert shown("sea", "park-closed", "park-closed", **troll).choices("Ana") == {"place Ana"}


def test_trolls_belong_to_their_area_for_a_thief():
    game = shown("sea-thief", "air", "air", Ana=has("sea-thief"), Ben=has("sea-troll"))
    assert "steal Ben sea-troll" in game.choices("Ana")


def test_caught_special_goes_openly_to_the_hand():
    game = shown("sea", "air", "air", sea=["catapult"], Ana=has())
    assert game.view("Ben").table.players[0].hand == ("catapult",)
    assert "play catapult" in game.choices("Ana")


def test_refill_turns_up_the_next_card_at_the_rounds_end():
    game = shown("sea", "air", "park-closed").exactly("Ana: place Ana")
    assert showing(game)[1] is None
    assert showing(game.exactly("Ben: place Ben")) == ["forest-1", "sea-2", "plains-1", "air-2"]
    assert "hunt sea" in game.choices("Ana")


def test_end_comes_when_at_most_one_area_has_cards():
    emptied = {"forest": [], "plains": [], "round": 7}
    assert not shown("sea", "sea", "sea", sea=["sea-1", "sea-2"], **emptied).over
    game = shown("sea", "sea", "sea", sea=["sea-1"], **emptied)
    assert (game.over, game.stalled, game.round) == (True, False, 7)
    assert game.rule_against("Ana: hunt air") == "end"


def test_short_game_ends_with_two_areas_left():
    keys = {"forest": [], "sea": ["sea-1"]}
    assert shown("sea", "sea", "sea", options={"short": True}, **keys).over
    assert not shown("sea", "sea", "sea", **keys).over


def test_round_limit_stops_and_scores_a_game_that_has_not_ended():
    keys = {"options": {"max_rounds": 2}, "Ben": has("sea-3")}
    game = position(4, **keys).then(*picks("sea", "sea", "air", "air") * 2)
    assert (game.stalled, game.winners, game.round) == (True, ["Ben"], 2)
    ending = shown("air", "air", "air", forest=[], sea=[], air=["air-1"], round=2, **keys)
    assert (ending.over, ending.stalled) == (True, False)
