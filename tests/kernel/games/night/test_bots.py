"""How the bots play Shadow Hunters. Ana and Cy are hunters, and Ben is in Ana's range."""

import pytest

import huntkit as hk
from huntkit.kernel.games.night.bots.expert.allegiances import chances_given_behaviour
from huntkit.kernel.games.night.deduction.chances import chances
from huntkit.kernel.games.night.deduction.clues import by_faction
from tests.kernel.analysis.asking import choices, reason
from tests.kernel.games.night.rules.positions import after, arriving, drawing, holding, opening, who

both = pytest.mark.parametrize("bot", ["casual", "expert"])
SHOWN = {"revealed": True}


@both
def test_a_known_foe_is_attacked_and_a_known_friend_spared(bot):
    assert choices(bot, after(Ben=SHOWN)) == {"attack Ben"}
    assert choices(bot, after(Ben=who("emi", **SHOWN))) == {"end"}


@both
def test_a_friend_found_by_an_oracle_card_is_spared(bot):
    asked = "Ana: ask Ben", "Ben: obey"
    friend = drawing("slap", *asked, Ben=who("emi", at="fountain"), Di={"at": "circle"})
    assert "attack Ben" in friend.choices("Ana")
    assert choices(bot, friend) == {"end"}


@both
def test_the_secret_and_the_equipment_are_kept_while_nothing_pays(bot):
    assert choices(bot, opening(Ana=holding("axe"))) == {"roll"}


@both
def test_a_hunter_with_the_spear_reveals_before_attacking_a_foe(bot):
    assert choices(bot, after(Ana=holding("spear"), Ben=SHOWN)) == {"reveal"}


@both
def test_the_tree_hurts_a_foe(bot):
    assert choices(bot, arriving("tree", Ben=SHOWN)) == {"hurt Ben"}


@both
def test_a_full_healing_is_worth_revealing_for_only_when_hurt(bot):
    assert choices(bot, drawing("advent", Ana={"damage": 9})) == {"accept"}
    assert choices(bot, drawing("advent")) == {"pass"}


def test_the_expert_finishes_off_the_weaker_of_two_foes():
    game = after(Ben=SHOWN, Di={"at": "chapel", "damage": 11, **SHOWN})
    assert choices("expert", game) == {"attack Di"}
    assert reason(game) == "Di is Valkyrie (Vampires), and this attack kills with a chance of 54%."


def test_the_expert_goes_by_the_editions_limits_and_names():
    edition = hk.load_edition({"game": "night", "limits": {"wight": 2}, "names": {"wight": "Wisp"}})
    game = after(Ben=SHOWN, Di={"at": "chapel", "damage": 8, **SHOWN}, edition=edition)
    assert choices("expert", game) == {"attack Ben"}
    assert reason(game).startswith("Ben is Wisp")


def test_the_expert_saves_a_single_shot_for_a_kill():
    assert choices("expert", opening(Ben=SHOWN)) == {"roll"}
    assert choices("expert", opening(Ben={"damage": 13, **SHOWN})) == {"ability Ben"}


def test_the_experts_unknown_answers_as_a_hunter_would():
    game = drawing("spell", "Ana: ask Ben", Ben=who("unknown"))
    assert choices("expert", game, "Ben") == {"nothing"}
    assert "lie" in reason(game, "Ben")


def test_the_expert_drops_a_masamune_rather_than_kill_a_friend():
    game = after(Ana=holding("masamune"), Ben=who("emi", damage=9, **SHOWN))
    assert choices("expert", game) == {"discard masamune"}


def test_attacking_a_revealed_player_suggests_the_other_side():
    view = after("Ana: attack Ben", "dice: 3 3", Ben=SHOWN).view("Cy")
    counted, guessed = (
        by_faction(view.setup.variant, way(view)["Ana"])["hunter"]
        for way in (chances, chances_given_behaviour)
    )
    assert counted == pytest.approx(0.5, abs=0.1)
    assert 0.8 < guessed < 1
