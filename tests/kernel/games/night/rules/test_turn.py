"""Moving, the locations, and the offers around them."""

from collections import Counter

import pytest

from tests.kernel.games.night.rules.positions import (
    DEAD,
    after,
    arriving,
    attacking,
    damages,
    drawing,
    holding,
    opening,
    who,
)

CLASSIC = {"rules": "classic"}
ELSEWHERE = {"go hut", "go fountain", "go cemetery", "go tree", "go circle"}


def test_turn_order_is_opening_move_location_closing():
    game = opening(Cy=who(at="circle"))
    assert game.rule_against("Ana: attack Ben") == game.rule_against("Ana: end") == "turn-order"
    game.exactly("Ana: roll", "dice: 5 4")
    assert game.rule_against("Ana: attack Cy") == "turn-order"
    game.exactly("Ana: heal Ana")
    assert game.rule_against("Ana: roll") == "turn-order"
    assert game.exactly("Ana: attack Cy", "dice: 1 1", "Cy: pass", "Ana: end").to_move == ["Ben"]


def test_turn_order_keeps_others_and_the_dice_waiting():
    assert after().rule_against("Ben: reveal") == after().rule_against("dice: 1 1") == "turn-order"
    assert opening("Ana: roll").rule_against("Ana: reveal") == "turn-order"


def test_move_goes_to_the_sum_of_a_six_sided_and_a_four_sided_die():
    rolls = opening("Ana: roll").chance
    reached = Counter(opening(roll, Ana=who(at=""))["Ana"].at for roll in rolls)
    assert reached == {
        "hut": 3, "fountain": 7, "chapel": 4, None: 4, "cemetery": 3, "tree": 2, "circle": 1,
    }  # fmt: skip


def test_move_cannot_be_chosen_or_rolled_with_other_dice():
    assert opening().rule_against("Ana: go hut") == "move"
    rolling = opening("Ana: roll")
    assert rolling.rule_against("dice: 2 5") == rolling.rule_against("dice: 3") == "move"


def test_must_move_rolls_again_for_your_own_location():
    game = opening("dice: 4 2", "dice: 3 3")
    assert "dice: 5 4" in game.chance
    assert game.then("dice: 5 4")["Ana"].at == "tree"


def test_seven_goes_to_any_other_location():
    game = opening("dice: 4 3")
    assert (game.choices("Ana"), game.rule_against("Ana: go chapel")) == (ELSEWHERE, "seven")
    assert opening("dice: 4 3", Ana=who(at="")).choices("Ana") == {*ELSEWHERE, "go chapel"}


@pytest.mark.parametrize("location", ["fountain", "tree", "circle"])
def test_location_is_compulsory(location):
    game = arriving(location, Ben=holding("axe", "robe"))
    assert game.rule_against("Ana: pass") == game.rule_against("Ana: end") == "location"


def test_location_may_be_passed_by_with_optional_locations():
    game = arriving("circle", Ana=who("allie", "axe"), options={"optional_locations": True})
    assert game.choices("Ana") == {"visit", "pass"}
    assert "cannot be skipped" not in game.why_not("Ana: end").text
    refused = ("Ana: reveal", "Ana: discard axe", "Ana: ability")
    assert [game.rule_against(line) for line in refused] == ["reveal", "discard", "allie"]
    assert "end" in arriving("chapel", "Ana: pass", options=CLASSIC).choices("Ana")
    assert drawing("robe", options=CLASSIC).moves == ["Ana: visit", "draw: robe"]


def test_hut_draws_a_green_card():
    assert "draw: slap" in arriving("hut").chance


def test_chapel_draws_a_blue_card():
    assert "draw: holy-water" in arriving("chapel").chance


def test_cemetery_draws_a_red_card():
    assert "draw: bat" in arriving("cemetery").chance


@pytest.mark.parametrize(("deck", "card"), [("green", "slap"), ("blue", "robe"), ("red", "bat")])
def test_fountain_draws_from_any_deck(deck, card):
    assert f"draw: {card}" in arriving("fountain", f"Ana: draw {deck}").chance


def test_tree_hurts_anyone_by_two_or_heals_them_by_one():
    assert damages(arriving("tree", "Ana: hurt Ana")) == [2, 0, 0, 0]
    assert damages(arriving("tree", "Ana: heal Di", Di=who(damage=3))) == [0, 0, 0, 2]


def test_circle_takes_equipment_from_another_player():
    game = arriving("circle", Ana=holding("knife"), Di=holding("axe", "robe"))
    assert game.choices("Ana") == {"steal Di axe", "steal Di robe"}
    assert game.rule_against("Ana: steal Ana knife") == "circle"
    game.then("Ana: steal Di axe")
    assert (game["Ana"].equipment, game["Di"].equipment) == (("knife", "axe"), ("robe",))


def test_circle_asks_nothing_when_there_is_nothing_to_take():
    assert "end" in arriving("circle").choices("Ana")


def test_events_are_carried_out_and_discarded():
    game = drawing("bat")
    assert game.rule_against("Ana: pass") == "bat"
    assert game.then("Ana: target Di").state.discards["red"] == ["bat"]


def test_equipment_lies_open_works_at_once_and_has_no_limit():
    held = ("brooch", "compass", "rosary", "talisman", "handgun", "spear")
    game = drawing("axe", "Ana: attack Cy", "dice: 2 1", Ana=holding(*held))
    assert (game.view().table.players[0].equipment, game["Cy"].damage) == ((*held, "axe"), 2)


def test_discard_is_possible_at_each_of_your_offers():
    armed = {"Ana": holding("axe"), "Ben": holding("robe")}
    assert opening("Ana: discard axe", **armed).choices("Ana") >= {"roll"}
    assert after("Ana: discard axe", **armed).state.discards["red"] == ["axe"]
    assert attacking("1 1", "Ben: discard robe", **armed).to_move == ["Ben"]
    assert arriving("tree", **armed).rule_against("Ana: discard axe") == "discard"
    assert after(**armed).rule_against("Ana: discard robe") == "discard"


def test_discard_needs_free_discards():
    game = after(Ana=holding("axe"), options={"free_discards": False})
    assert game.rule_against("Ana: discard axe") == "discard"


def test_reveal_is_possible_once_at_any_of_your_offers():
    assert opening("Ana: reveal").view().table.players[0].character == "george"
    assert attacking("1 1", "Ben: reveal").choices("Ben") == {"pass"}
    assert after("Ana: reveal").rule_against("Ana: reveal") == "reveal"
    assert arriving("tree").rule_against("Ana: reveal") == "reveal"


def test_reveal_comes_with_using_an_ability():
    assert opening("Ana: ability Ben")["Ana"].revealed


def test_round_limit_stops_the_game_without_a_winner():
    options = {"max_rounds": 2}
    assert not after("Cy: end", turn="Cy", options=options).over
    game = after("Di: end", turn="Di", players=5, Ed=who("allie", **DEAD), options=options)
    assert (game.over, game.stalled, game.winners, game.round) == (True, True, [], 2)
    assert after("Ed: end", turn="Ed", Ed=who("allie"), options=options).winners == []


def test_a_refusal_cites_death_then_turn_order_then_damage_then_the_particular_rule():
    game = after(round=1, Cy=DEAD)
    lines = ("Cy: attack Cy", "Ben: attack Cy", "Ana: attack Cy", "Ana: attack Ben")
    assert [game.rule_against(line) for line in lines] == [
        "death", "turn-order", "damage", "first-round",
    ]  # fmt: skip
