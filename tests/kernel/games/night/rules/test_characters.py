"""Each character's ability and goal. Unknown's lies are with the green cards."""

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

FRAIL_SHADOW = who("wight", damage=13)
DEAD_SHADOW = who("valkyrie", **DEAD)


def openly(character, *equipment, **keys):
    return who(character, *equipment, revealed=True, **keys)


def hunters_win(**keys):
    """Ana kills the last shadow, and the winners are given."""
    return attacking("4 1", Ben=FRAIL_SHADOW, Di=DEAD_SHADOW, **keys).winners


# Hunters


def test_emi_steps_within_her_region_in_place_of_rolling():
    game = opening(Ana=who("emi"))
    assert game.choices("Ana", "ability") == {"ability cemetery"}
    assert "draw: bat" in game.then("Ana: ability cemetery").chance
    assert opening(Ana=who("emi", at="")).rule_against("Ana: ability hut") == "emi"


def test_emi_steps_to_either_neighbour_with_the_ring_option():
    game = opening(Ana=who("emi", at="hut"), options={"teleport": "ring"})
    assert game.choices("Ana", "ability") == {"ability circle", "ability fountain"}


def test_franklin_hurts_another_by_the_six_sided_die():
    game = opening(Ana=who("franklin"))
    assert game.rule_against("Ana: ability Ana") == "franklin"
    assert game.then("Ana: ability Di", "dice: 6")["Di"].damage == 6


def test_george_hurts_another_by_the_four_sided_die_whatever_the_equipment():
    game = opening("Ana: ability Di", Ana=who("george", "axe"), Di=holding("robe", "talisman"))
    assert game.rule_against("dice: 5") == "george"
    assert game.then("dice: 4")["Di"].damage == 4


@pytest.mark.parametrize(
    ("character", "lines"),
    [
        ("franklin", ["Ana: ability Ben", "dice: 1"]),
        ("george", ["Ana: ability Ben", "dice: 1"]),
        ("ellen", ["Ana: ability Ben"]),
        ("fuka", ["Ana: ability Ben"]),
        ("agnes", ["Ana: ability"]),
    ],
)
def test_an_opening_ability_works_once_a_game_and_only_in_the_opening(character, lines):
    game = opening(*lines, Ana=who(character), extra_turns=1)
    assert game.rule_against(lines[0]) == character
    assert game.then("dice: 6 4", "Ana: end").choices("Ana") == {"roll"}
    assert after(Ana=who(character)).rule_against(lines[0]) == character


def test_ellen_takes_an_ability_away():
    game = opening("Ana: ability Ben", "dice: 6 4", "Ana: end", Ana=who("ellen"), Ben=who("fuka"))
    assert (game.rule_against("Ben: ability Ana"), game["Ben"].revealed) == ("ellen", False)


def test_ellen_stops_abilities_that_are_always_on():
    game = attacking("4 1", Ana=openly("vampire", damage=5, silenced=True))
    assert game["Ana"].damage == 5
    assert "dice: 6 1" in after("Ana: attack Ben", Ana=openly("valkyrie", silenced=True)).chance
    assert opening(Ana=openly("catherine", damage=5, silenced=True))["Ana"].damage == 5


def test_ellen_lifts_forced_reveals_and_frees_daniel():
    daniel, bryan = who("daniel", silenced=True), who("bryan", silenced=True)
    game = attacking("4 1", Ana=bryan, Ben=who("emi", damage=9), Ed=daniel)
    assert (game["Ben"].alive, game["Ana"].revealed, game["Ed"].revealed) == (False, False, False)
    assert "reveal" in after(Ana=daniel).choices("Ana")


def test_ellen_leaves_a_raised_shield_and_the_switch_of_agnes():
    assert attacking("6 1", Ben=who("gregor", shield=True, silenced=True))["Ben"].damage == 0
    assert "Ed" in hunters_win(Ed=who("agnes", ability_used=True, silenced=True))


@pytest.mark.parametrize("target", ["Ana", "Di"])
def test_fuka_sets_anyones_damage_to_seven(target):
    game = opening(f"Ana: ability {target}", Ana=who("fuka", damage=11))
    assert game[target].damage == 7


def test_gregor_ends_his_turn_with_a_shield_that_lasts_until_his_next():
    game = after("Ana: ability", Ana=who("gregor"))
    assert (game.to_move, game["Ana"].shield, game["Ana"].ability_used) == (["Ben"], True, True)
    assert not after("Di: end", turn="Di", Ana=who("gregor", shield=True))["Ana"].shield
    assert not after("Ana: ability", Ana=who("gregor"), extra_turns=1)["Ana"].shield


def test_gregor_takes_no_damage_behind_his_shield_but_can_be_set_to_seven():
    gregor = {"Ben": who("gregor", shield=True)}
    for game in (
        attacking("6 1", **gregor),
        arriving("tree", "Ana: hurt Ben", **gregor),
        drawing("flare", **gregor),
        drawing("aid", "Ana: ask Ben", **gregor),
    ):
        assert game["Ben"].damage == 0
    assert drawing("first-aid", "Ana: target Ben", **gregor)["Ben"].damage == 7


# Shadows


def test_vampire_heals_two_for_each_victim_damaged_even_a_dead_one():
    game = after(
        "Ana: attack all", "dice: 2 1",
        Ana=openly("vampire", "machine-gun", damage=9),
        Ben=who("emi", damage=9), Cy=who(at="chapel"), Di=holding("robe", at="chapel"),
    )  # fmt: skip
    assert (game["Ana"].damage, game["Ben"].alive) == (5, False)


def test_vampire_heals_nothing_hidden_or_on_a_miss():
    assert attacking("4 1", Ana=who("vampire", damage=5))["Ana"].damage == 5
    assert attacking("1 1", Ana=openly("vampire", damage=5))["Ana"].damage == 5


def test_werewolf_strikes_back_once_even_after_a_miss_and_out_of_range():
    game = attacking("1 1", "Ben: ability", "dice: 4 1", Ben=who("werewolf", "handgun", "axe"))
    assert (game["Ana"].damage, game["Ben"].revealed, game.to_move) == (4, True, ["Ana"])
    assert "end" in game.choices("Ana")


def test_werewolf_hits_only_the_attacker_with_a_machine_gun():
    ben = who("werewolf", "machine-gun")
    game = attacking("1 1", "Ben: ability", "dice: 4 1", Ben=ben, Cy=who(at="chapel"))
    assert damages(game) == [3, 0, 0, 0]


def test_werewolf_is_not_forced_by_the_masamune():
    assert "pass" in attacking("1 1", Ben=who("werewolf", "masamune")).choices("Ben")


def test_werewolf_loots_and_the_other_victims_still_react():
    game = after(
        "Ana: attack all", "dice: 1 1", "Ben: ability", "dice: 4 1", "Ben: loot Ana machine-gun",
        Ana=who("george", "machine-gun", damage=13), Ben=who("werewolf"), Di=who(at="chapel"),
    )  # fmt: skip
    assert game.to_move == ["Di"]
    assert "roll" in game.then("Di: pass").choices("Ben")


def test_ultra_soul_hurts_another_at_the_fountain_once_a_turn():
    game = opening(Ana=who("ultra-soul", at="fountain"), Di=who(at="fountain"), extra_turns=1)
    assert game.choices("Ana", "ability") == {"ability Di"}
    assert game.then("Ana: ability Di").rule_against("Ana: ability Di") == "ultra-soul"
    assert game.then("dice: 6 4", "Ana: end", "Ana: ability Di")["Di"].damage == 6


def test_valkyrie_attacks_with_the_four_sided_die_once_revealed():
    assert attacking("3", Ana=openly("valkyrie"))["Ben"].damage == 3
    assert "dice: 6 1" in after("Ana: attack Ben", Ana=who("valkyrie")).chance


def test_wight_ends_his_turn_and_takes_one_more_for_each_dead_player():
    game = after("Ana: ability", Ana=who("wight"), Ed=DEAD, Flo=DEAD, extra_turns=1)
    assert ("roll" in game.choices("Ana"), game.state.extra_turns) == (True, 2)
    assert after(Ana=who("wight")).rule_against("Ana: ability") == "wight"


# Neutrals


def test_allie_wins_by_being_alive_at_the_end():
    assert hunters_win(Ed=who("allie")) == ["Ana", "Cy", "Ed"]
    assert hunters_win(Ed=who("allie", **DEAD)) == ["Ana", "Cy"]


def test_allie_heals_fully_once_at_any_offer():
    allie = who("allie", damage=5)
    assert opening("Ana: ability", Ana=allie)["Ana"].damage == 0
    assert after("Ana: ability", Ana=allie).rule_against("Ana: ability") == "allie"
    game = attacking("2 1", "Ben: ability", Ben=allie)
    assert (game["Ben"].damage, game.to_move) == (0, ["Ben"])


def test_bob_wins_with_a_fifth_equipment_card_however_it_comes():
    bob = who("bob", "brooch", "compass", "spear", "talisman", revealed=True)
    assert drawing("axe", Ana=bob).winners == ["Ana"]
    assert drawing("banana", "Ana: give Ben axe", Ana=holding("axe"), Ben=bob).winners == ["Ben"]
    assert attacking("4 1", "Ana: steal Ben axe", Ana=bob, Ben=holding("axe")).winners == ["Ana"]
    gift = drawing("anger", "Ana: ask Ben", "Ben: give axe", Ana=bob, Ben=who("emi", "axe"))
    assert gift.winners == ["Ana"]


def test_bob_may_take_equipment_in_place_of_two_or_more_damage():
    keys = {"Ana": openly("bob"), "Ben": holding("axe")}
    game = attacking("3 1", "Ana: steal Ben axe", **keys)
    assert (game["Ana"].equipment, game["Ben"].damage, game.to_move) == (("axe",), 0, ["Ben"])
    assert attacking("3 1", "Ana: pass", **keys)["Ben"].damage == 2


@pytest.mark.parametrize(
    "keys",
    [
        {"Ana": who("bob"), "Ben": holding("axe")},
        {"Ana": openly("bob"), "Ben": holding("robe")},
        {"Ana": openly("bob"), "Ben": holding("axe", angel=True)},
        {"Ana": openly("bob"), "Ben": holding()},
        {"Ana": openly("bob"), "Ben": holding("axe"), "players": 7},
    ],
)
def test_bob_is_asked_only_when_he_could_take_something(keys):
    assert attacking("3 1", **keys).to_move == ["Ben"]


def test_bob_fixes_every_victims_damage_before_he_takes_anything():
    game = after(
        "Ana: attack all", "dice: 3 1", "Ana: steal Ben axe", "Ana: pass",
        Ana=openly("bob", "machine-gun"), Ben=holding("axe"), Cy=holding("brooch", at="chapel"),
    )  # fmt: skip
    assert damages(game)[1:3] == [0, 2]


def test_bob_takes_everything_from_his_kills_with_seven_or_eight_players():
    ben = who("wight", "axe", "knife", damage=13)
    game = attacking("3 1", Ana=openly("bob"), Ben=ben, players=7)
    assert game["Ana"].equipment == ("axe", "knife")


def test_charles_wins_by_an_attack_that_makes_three_dead():
    keys = {"Ana": who("charles"), "Ben": FRAIL_SHADOW, "Cy": who("emi", **DEAD), "players": 6}
    assert not attacking("4 1", **keys).over
    keys["Flo"] = who("allie", **DEAD)
    assert attacking("4 1", **keys).winners == ["Ana"]
    assert not arriving("tree", "Ana: hurt Ben", **keys).over


def test_charles_pays_two_to_attack_again_while_he_survives_it():
    assert after(Ana=who("charles")).rule_against("Ana: ability") == "charles"
    game = attacking("2 1", *["Ana: ability", "dice: 3 1"] * 2, Ana=who("charles", damage=5))
    assert (damages(game)[:2], game.to_move) == ([9, 5], ["Ben"])
    assert game.then("Ben: pass").rule_against("Ana: ability") == "charles"


def test_charles_needs_his_victim_alive():
    game = attacking("4 1", Ana=who("charles"), Ben=FRAIL_SHADOW)
    assert game.rule_against("Ana: ability") == "charles"


def test_charles_hits_whom_the_gun_that_he_holds_now_decides():
    def again(*lines, **keys):
        ana = who("charles", "machine-gun", "handgun")
        return after("Ana: attack all", "dice: 1 1", *lines, Ana=ana, **keys)

    strike = ("Ana: ability", "dice: 2 1")
    assert damages(again("Ana: discard handgun", *strike))[1:4] == [1, 0, 0]
    assert again("Ana: discard machine-gun").rule_against("Ana: ability") == "charles"
    unarmed = again("Ana: discard machine-gun", "Ana: discard handgun", *strike, Di=who(at=""))
    assert damages(unarmed)[1:4] == [0, 1, 0]


@pytest.mark.parametrize(("character", "damage"), [("daniel", 12), ("catherine", 10)])
def test_dying_first_wins_also_in_company_but_not_after_another(character, damage):
    ed = who(character, damage=damage)
    assert drawing("flare", Ed=ed, Ben=FRAIL_SHADOW).winners == ["Ed"]
    assert not drawing("flare", Ed=ed, Di=DEAD_SHADOW).over


def test_daniel_wins_by_outliving_the_shadows():
    assert "Ed" in hunters_win(Ed=who("daniel"))
    assert "Ed" not in hunters_win(Ed=who("daniel", **DEAD))


def test_daniel_reveals_when_another_dies_and_never_by_choice():
    assert attacking("4 1", Ben=FRAIL_SHADOW, Ed=who("daniel"))["Ed"].revealed
    assert after(Ana=who("daniel")).rule_against("Ana: reveal") == "daniel"


def test_agnes_wins_dead_or_alive_with_the_seat_before_or_once_switched_the_seat_after():
    assert "Ed" not in hunters_win(Ed=who("agnes"))
    assert "Ed" in hunters_win(Ed=who("agnes", ability_used=True))
    assert "Flo" in hunters_win(Ed=who("allie"), Flo=who("agnes", **DEAD))


def test_bryan_wins_by_an_attack_that_kills_a_limit_of_thirteen_or_more():
    keys = {"Ana": who("bryan"), "Ben": who("vampire", damage=12)}
    game = attacking("4 1", **keys)
    assert (game.winners, game["Ana"].revealed) == (["Ana"], False)
    assert not arriving("tree", "Ana: hurt Ben", **keys).over


def test_bryan_must_reveal_on_killing_a_lower_limit_by_attack():
    keys = {"Ana": who("bryan"), "Ben": who("fuka", damage=11)}
    game = attacking("4 1", **keys)
    assert (game.over, game["Ana"].revealed) == (False, True)
    assert not arriving("tree", "Ana: hurt Ben", **keys)["Ana"].revealed


def test_bryan_wins_at_the_circle_when_the_game_ends_but_does_not_end_it():
    assert "Ed" in hunters_win(Ed=who("bryan", at="circle"))
    assert "Ed" not in hunters_win(Ed=who("bryan", at="tree"))
    assert not opening("dice: 6 4", Ana=who("bryan")).over


def test_catherine_wins_as_one_of_the_last_two():
    assert "Ed" not in hunters_win(Ed=who("catherine"))
    assert "Ed" in hunters_win(Ed=who("catherine"), Cy=DEAD)


def test_catherine_heals_one_as_her_turn_begins_or_on_revealing_in_her_opening():
    hidden = who("catherine", damage=5)
    assert opening(Ana=openly("catherine", damage=5))["Ana"].damage == 4
    assert opening(Ana=hidden)["Ana"].damage == 5
    assert opening("Ana: reveal", Ana=hidden)["Ana"].damage == 4
    assert after("Ana: reveal", Ana=hidden)["Ana"].damage == 5


def test_david_wins_with_three_of_the_four_relics():
    david = who("david", "spear", "robe")
    assert [drawing(c, Ana=david).over for c in ("talisman", "rosary", "brooch")] == [
        True, True, False,
    ]  # fmt: skip


def test_david_takes_equipment_from_the_discards_once_at_any_offer():
    game = after(Ana=who("david"), discards=["axe", "robe", "bat"])
    assert game.choices("Ana", "ability") == {"ability axe", "ability robe"}
    assert game.then("Ana: ability axe").rule_against("Ana: ability robe") == "david"
    david = who("david", "spear", "rosary")
    assert attacking("1 1", "Ben: ability robe", Ben=david, discards=["robe"]).winners == ["Ben"]
