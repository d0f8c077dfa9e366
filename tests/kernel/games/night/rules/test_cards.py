"""The blue and the red cards."""

import pytest

from tests.kernel.games.night.rules.built_in import FACTION_OF
from tests.kernel.games.night.rules.positions import (
    after,
    arriving,
    attacking,
    damages,
    drawing,
    holding,
    opening,
    who,
)

HUNTERS = {"emi", "franklin", "george", "ellen", "fuka", "gregor"}
SHADOWS = {"unknown", "vampire", "werewolf", "ultra-soul", "valkyrie", "wight"}


def may_accept(card):
    return {c for c in FACTION_OF if "accept" in drawing(card, Ana=who(c)).choices("Ana")}


def test_holy_water_heals_two():
    assert drawing("holy-water", Ana=who(damage=5))["Ana"].damage == 3


def test_advent_is_for_hunters():
    assert may_accept("advent") == HUNTERS


def test_chocolate_is_for_the_initials_a_e_and_u():
    assert may_accept("chocolate") == {"allie", "agnes", "emi", "ellen", "unknown", "ultra-soul"}


def test_ritual_is_for_shadows():
    assert may_accept("ritual") == SHADOWS


@pytest.mark.parametrize("revealed", [False, True])
@pytest.mark.parametrize(
    ("card", "character"), [("advent", "emi"), ("chocolate", "allie"), ("ritual", "wight")]
)
def test_accepting_reveals_and_heals_fully_and_may_be_declined(card, character, revealed):
    ana = who(character, damage=6, revealed=revealed)
    accepted, declined = (drawing(card, f"Ana: {v}", Ana=ana)["Ana"] for v in ("accept", "pass"))
    assert (accepted.damage, accepted.revealed) == (0, True)
    assert (declined.damage, declined.revealed) == (6, revealed)


def test_whoever_draws_a_card_to_accept_is_asked():
    game = arriving("cemetery").exactly("draw: ritual")
    assert (game.choices("Ana"), game.rule_against("Ana: accept")) == ({"pass"}, "ritual")


def test_blessing_heals_another_by_the_six_sided_die():
    assert drawing("blessing").rule_against("Ana: target Ana") == "blessing"
    assert drawing("blessing", "Ana: target Di", "dice: 6", Di=who(damage=8))["Di"].damage == 2


@pytest.mark.parametrize("damage", [0, 12])
def test_first_aid_sets_anyones_damage_to_seven(damage):
    assert drawing("first-aid", "Ana: target Ana", Ana=who(damage=damage))["Ana"].damage == 7


def test_flare_hurts_everyone_else_by_two():
    assert damages(drawing("flare", players=5, Ben=holding("talisman"))) == [0, 2, 2, 2, 2]


def test_mirror_reveals_a_drawer_who_is_a_shadow_but_not_unknown():
    games = {character: drawing("mirror", Ana=who(character)) for character in FACTION_OF}
    assert {c for c, game in games.items() if game["Ana"].revealed} == SHADOWS - {"unknown"}
    assert all(g.moves == ["draw: mirror"] and not g["Ben"].revealed for g in games.values())


def test_knowledge_gives_another_turn_in_the_same_round():
    game = drawing("knowledge", "Ana: end")
    assert ("roll" in game.choices("Ana"), game.round) == (True, 2)
    assert game.then("dice: 6 4", "Ana: end").to_move == ["Ben"]


def test_an_extra_turn_lapses_on_death():
    game = arriving("tree", "Ana: hurt Ana", Ana=who(damage=13), extra_turns=2)
    assert game.then("dice: 6 4", "Ben: end").to_move == ["Cy"]


def test_guardian_angel_stops_attacks_until_your_next_turn():
    game = drawing("guardian-angel", "Ana: end", Ben=who(at="hut"))
    assert game.state.discards["blue"] == ["guardian-angel"]
    game.then("dice: 4 4", "draw: axe", "Ben: attack Ana", "dice: 6 1")
    assert game["Ana"].damage == 0
    assert not after("Di: end", turn="Di", Ana=who(angel=True))["Ana"].angel


def test_guardian_angel_stops_nothing_but_attacks():
    assert opening("Ana: ability Ben", "dice: 3", Ben=who(angel=True))["Ben"].damage == 3


def test_guardian_angel_ends_with_an_extra_turn():
    assert not drawing("guardian-angel", "Ana: end", extra_turns=1)["Ana"].angel


def test_brooch_stops_the_trees_damage_but_not_its_healing():
    ben = holding("brooch", damage=3)
    assert arriving("tree", "Ana: hurt Ben", Ben=ben)["Ben"].damage == 3
    assert arriving("tree", "Ana: heal Ben", Ben=ben)["Ben"].damage == 2


@pytest.mark.parametrize("wearer", ["Ana", "Ben"])
def test_robe_takes_one_off_attacks_by_and_on_its_wearer(wearer):
    assert attacking("4 1", **{wearer: holding("robe")})["Ben"].damage == 2


def test_compass_rolls_twice_and_lets_you_choose():
    game = opening("dice: 1 1", "dice: 3 3", "dice: 6 4", Ana=holding("compass"))
    assert game.choices("Ana") == {"go hut", "go circle"}
    assert game.rule_against("Ana: go tree") == "compass"


def test_compass_always_rolls_twice_and_always_asks():
    game = opening("Ana: roll", Ana=holding("compass"))
    assert game.exactly("dice: 1 1", "dice: 2 1").choices("Ana") == {"go hut"}
    assert len(opening("dice: 4 3", "dice: 1 1", Ana=holding("compass")).choices("Ana")) == 5


@pytest.mark.parametrize(
    ("character", "revealed", "damage"), [("emi", True, 3), ("emi", False, 1), ("wight", True, 1)]
)
def test_spear_adds_two_for_a_revealed_hunter(character, revealed, damage):
    assert attacking("2 1", Ana=who(character, "spear", revealed=revealed))["Ben"].damage == damage


def test_talisman_stops_spider_bat_and_dynamite_but_not_the_doll():
    ben = holding("talisman")
    assert damages(drawing("spider", "Ana: target Ben", Ben=ben)) == [2, 0, 0, 0]
    assert damages(drawing("spider", "Ana: target Ben", Ana=ben)) == [0, 2, 0, 0]
    assert damages(drawing("bat", "Ana: target Ben", Ben=ben)) == [0, 0, 0, 0]
    assert damages(drawing("dynamite", "dice: 4 4", Ben=ben)) == [3, 0, 0, 0]
    assert damages(drawing("doll", "Ana: target Ben", "dice: 1", Ben=ben)) == [0, 3, 0, 0]


def test_bat_hurts_another_by_two_and_heals_you_even_if_they_were_protected():
    hurt = who(damage=4)
    assert damages(drawing("bat", "Ana: target Di", Ana=hurt)) == [3, 0, 0, 2]
    assert drawing("bat", "Ana: target Di", Ana=hurt, Di=holding("talisman"))["Ana"].damage == 3


def test_goblin_takes_equipment_if_there_is_any():
    assert drawing("goblin", "Ana: steal Di axe", Di=holding("axe"))["Ana"].equipment == ("axe",)
    assert "end" in drawing("goblin").choices("Ana")


def test_spider_hurts_another_and_you_by_two():
    assert damages(drawing("spider", "Ana: target Cy")) == [2, 0, 2, 0]


def test_banana_gives_equipment_away_or_else_hurts():
    game = drawing("banana", "Ana: give Di axe", Ana=holding("axe"))
    assert (game["Di"].equipment, game["Ana"].equipment, game["Ana"].damage) == (("axe",), (), 0)
    assert drawing("banana")["Ana"].damage == 1


def test_dynamite_hurts_everyone_at_the_location_rolled_and_nobody_on_a_seven():
    assert damages(drawing("dynamite", "dice: 4 4", Cy=who(at="chapel"))) == [3, 3, 0, 0]
    assert damages(drawing("dynamite", "dice: 4 3", players=5)) == [0] * 5


@pytest.mark.parametrize("face", range(1, 7))
def test_doll_hurts_the_target_on_one_to_four_and_else_you(face):
    game = drawing("doll", "Ana: target Ben", f"dice: {face}")
    assert damages(game)[:2] == ([0, 3] if face <= 4 else [3, 0])


def test_knife_adds_one():
    assert attacking("3 1", Ana=holding("knife"))["Ben"].damage == 3


def test_chainsaw_adds_one():
    assert attacking("1 4", Ana=holding("chainsaw"))["Ben"].damage == 4


def test_axe_adds_one():
    assert attacking("6 1", Ana=holding("axe"))["Ben"].damage == 6


def test_handgun_reaches_the_other_regions_and_not_your_own():
    game = after(Ana=holding("handgun"), players=5)
    assert game.choices("Ana", "attack") == {"attack Cy", "attack Di"}
    assert game.rule_against("Ana: attack Ben") == "handgun"


def test_machine_gun_hits_everyone_in_range_with_one_roll():
    game = after(Ana=holding("machine-gun", "handgun"), Di=holding("robe"))
    assert game.choices("Ana", "attack") == {"attack all"}
    assert game.rule_against("Ana: attack Cy") == "machine-gun"
    assert damages(game.then("Ana: attack all", "dice: 4 1")) == [0, 0, 3, 2]
    assert after().rule_against("Ana: attack all") == "machine-gun"


def test_masamune_forces_an_attack_with_the_four_sided_die():
    game = after(Ana=holding("masamune", "axe"))
    assert game.rule_against("Ana: end") == "masamune"
    assert game.then("Ana: attack Ben", "dice: 4", "Ana: end")["Ben"].damage == 5


def test_masamune_forces_nothing_where_no_attack_is_possible():
    assert "end" in after(Ana=holding("masamune"), round=1).choices("Ana")
    assert "end" in after(Ana=holding("masamune"), Ben=who(at="hut")).choices("Ana")
    assert "end" in after("Ana: discard masamune", Ana=holding("masamune")).choices("Ana")


@pytest.mark.parametrize("character", ["gregor", "wight"])
def test_masamune_makes_abilities_that_end_the_turn_wait(character):
    game = after(Ana=who(character, "masamune"), Ed=who("allie", alive=False))
    assert game.rule_against("Ana: ability") == "masamune"
    assert game.then("Ana: attack Ben", "dice: 1", "Ben: pass").why_not("Ana: ability") is None
