"""Attacks, deaths, loot and the end."""

from collections import Counter

import pytest

from tests.kernel.games.night.rules.positions import (
    DEAD,
    after,
    arriving,
    attacking,
    drawing,
    holding,
    opening,
    who,
)


def two_deaths(*lines, gun=("machine-gun",), **keys):
    """Ben shoots Cy and Ana, who sit in that order from him."""
    return after(
        "Ben: attack all", "dice: 4 1", *lines, turn="Ben", **keys,
        Ana=who("allie", "axe", "knife", damage=7),
        Ben=who("george", *gun),
        Cy=who("wight", "compass", "brooch", at="chapel", damage=13),
    )  # fmt: skip


def test_first_round_has_no_attacks_unless_the_option_allows_them():
    assert after(round=1).rule_against("Ana: attack Ben") == "first-round"
    assert after(round=1, options={"first_round_attacks": True}).why_not("Ana: attack Ben") is None


def test_first_round_does_not_stop_other_damage():
    assert opening("Ana: ability Ben", "dice: 4", round=1)["Ben"].damage == 4


def test_one_attack_a_turn_even_after_a_miss():
    game = attacking("2 2", "Ben: pass", Cy=who(at="chapel"))
    assert game.rule_against("Ana: attack Cy") == "one-attack"


def test_attack_range_is_your_own_region():
    game = after(Cy=who(at="chapel"), players=5)
    assert game.choices("Ana", "attack") == {"attack Ben", "attack Cy"}
    assert {game.rule_against(f"Ana: attack {n}") for n in ("Ana", "Di", "Ed")} == {"attack-range"}


def test_attack_range_follows_the_board():
    board = [["hut", "chapel"], ["cemetery", "tree"], ["fountain", "circle"]]
    assert after(board=board).choices("Ana", "attack") == {"attack Di"}


def test_attack_range_is_empty_off_the_board():
    assert after(Ana=who(at=""), Ben=who(at="")).choices("Ana", "attack") == set()


def test_attack_damage_is_the_difference_of_the_dice():
    rolls = after("Ana: attack Ben").chance
    dealt = Counter(after("Ana: attack Ben", roll)["Ben"].damage for roll in rolls)
    assert [dealt[damage] for damage in range(6)] == [4, 7, 6, 4, 2, 1]


def test_attack_equipment_adds_up_and_shows_its_arithmetic():
    game = attacking("4 1", Ana=holding("chainsaw", "axe"), Ben=holding("robe"))
    assert game["Ben"].damage == 4
    assert "(difference 3, Chainsaw +1, Axe +1, Robe −1)" in game.log()[-1].text


def test_attack_equipment_does_nothing_on_a_miss():
    assert attacking("3 3", Ana=holding("chainsaw"))["Ben"].damage == 0


def test_attack_equipment_never_heals():
    assert attacking("2 1", Ana=holding("robe"), Ben=who(damage=5))["Ben"].damage == 5


def test_damage_stays_between_zero_and_the_limit():
    assert drawing("holy-water", Ana=who(damage=1))["Ana"].damage == 0
    assert attacking("6 1", Ben=who(damage=12))["Ben"].damage == 14


def test_damage_rules_out_choosing_the_dead():
    assert arriving("tree", Ben=DEAD).rule_against("Ana: heal Ben") == "damage"
    assert drawing("slap", Ben=DEAD).rule_against("Ana: ask Ben") == "damage"
    assert opening(Ben=DEAD).rule_against("Ana: ability Ben") == "damage"


def test_death_comes_at_the_limit_reveals_and_leaves_the_board():
    assert attacking("2 1", Ben=who(damage=12))["Ben"].alive
    game = attacking("2 1", Ben=who(damage=13))
    ben = game.view().table.players[1]
    assert (ben.alive, ben.revealed, ben.character, ben.at) == (False, True, "wight", None)
    assert game.rule_against("Ben: pass") == "death"
    assert game.then("Ana: end").to_move == ["Cy"]


def test_death_in_your_own_turn_ends_it():
    assert arriving("tree", "Ana: hurt Ana", Ana=who(damage=12)).to_move == ["Ben"]


def test_loot_is_one_card_in_all_and_the_rest_is_discarded():
    game = two_deaths()
    assert len(game.choices("Ben", "loot")) == 4
    game.then("Ben: loot Ana axe")
    assert game["Ben"].equipment == ("machine-gun", "axe")
    assert game.state.discards == {"green": [], "blue": ["brooch", "compass"], "red": ["knife"]}
    assert game.rule_against("Ben: loot Cy compass") == "loot"


def test_loot_may_be_declined():
    assert two_deaths("Ben: pass")["Ben"].equipment == ("machine-gun",)


def test_loot_of_one_each_is_asked_per_victim_in_seat_order_from_the_killer():
    game = two_deaths(options={"loot": "one-each"})
    assert game.choices("Ben") == {"loot Cy compass", "loot Cy brooch", "pass"}
    assert game.rule_against("Ben: loot Ana axe") == "loot"
    game.then("Ben: loot Cy brooch", "Ben: loot Ana axe")
    assert game["Ben"].equipment == ("machine-gun", "brooch", "axe")


def test_loot_goes_to_whoever_caused_the_death_by_any_means():
    frail = {"Ben": holding("axe", damage=13)}
    for game in (
        arriving("tree", "Ana: hurt Ben", **frail),
        drawing("flare", **frail),
        drawing("spell", "Ana: ask Ben", **frail),
        opening("Ana: ability Ben", "dice: 1", **frail),
    ):
        assert game.choices("Ana") == {"loot Ben axe", "pass"}


def test_loot_is_not_for_a_dead_killer():
    game = drawing("spider", "Ana: target Ben", Ana=who(damage=13), Ben=holding("axe", damage=13))
    assert (game.to_move, game.state.discards["red"]) == (["Cy"], ["axe", "spider"])


def test_end_comes_before_loot_and_shows_every_character():
    game = attacking("4 1", Ben=holding("axe", damage=13), Di=DEAD)
    assert (game.over, game["Ben"].equipment, game["Ana"].revealed) == (True, ("axe",), False)
    assert all(player.character for player in game.view().table.players)
    assert game.rule_against("Ana: end") == game.rule_against("Ben: pass") == "end"


def test_end_is_checked_again_after_loot():
    bob = who("bob", "brooch", "compass", "spear", "talisman")
    game = attacking("4 1", "Ana: loot Ben axe", Ana=bob, Ben=who("wight", "axe", damage=13))
    assert game.winners == ["Ana"]


def test_end_can_have_both_sides_win_together():
    game = drawing(
        "spider", "Ana: target Ben", Ana=who(damage=13), Ben=who(damage=13), Cy=DEAD, Di=DEAD
    )
    assert game.winners == ["Ana", "Ben", "Cy", "Di"]


def test_faction_win_includes_the_dead():
    assert attacking("4 1", Ben=who(damage=13), Cy=DEAD, Di=DEAD).winners == ["Ana", "Cy"]
    game = arriving("tree", "Ana: hurt Ana", Ana=who(damage=13), Cy=DEAD, Di=DEAD)
    assert game.winners == ["Ben", "Di"]


@pytest.mark.parametrize(("flo", "winners"), [(DEAD, ["Ben", "Di"]), ({}, [])])
def test_faction_win_for_shadows_also_comes_with_three_dead_neutrals(flo, winners):
    game = arriving("tree", "Ana: hurt Gus", Ed=DEAD, Flo=flo, Gus=who("bob", damage=9))
    assert game.winners == winners


def test_every_survivor_is_offered_a_reaction_in_seat_order_from_the_attacker():
    game = after(
        "Ben: attack all", "dice: 1 1", turn="Ben", Ben=holding("machine-gun"), Di=who(at="chapel")
    )
    assert game.to_move == ["Di"]
    assert game.exactly("Di: pass").to_move == ["Ana"]
    assert game.exactly("Ana: pass").to_move == ["Ben"]


def test_rosary_takes_all_the_equipment_of_all_that_an_attack_killed():
    game = two_deaths(gun=("machine-gun", "rosary"))
    assert set(game["Ben"].equipment) >= {"axe", "knife", "compass", "brooch"}


def test_rosary_does_nothing_for_other_kills():
    game = drawing("flare", Ana=holding("rosary"), Ben=holding("axe", "knife", damage=13))
    assert game.choices("Ana") == {"loot Ben axe", "loot Ben knife", "pass"}
