"""How the bots play Shadow Hunters. Ana and Cy are hunters, and Ben is in Ana's range."""

import pytest

import huntkit as hk
from huntkit.kernel.games.night.bots import BOTS
from huntkit.kernel.games.night.bots.expert.allegiances import chances_given_behaviour
from huntkit.kernel.games.night.deduction.chances import chances
from huntkit.kernel.games.night.deduction.clues import by_faction
from tests.contract.random_night import random_variant
from tests.kernel.analysis.asking import choices, reason
from tests.kernel.games.night.rules.positions import (
    DEAD,
    after,
    arriving,
    drawing,
    holding,
    opening,
    who,
)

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


def test_attacking_a_revealed_player_suggests_the_other_side():
    view = after("Ana: attack Ben", "dice: 3 3", Ben=SHOWN).view("Cy")
    variant = view.setup.variant
    rows = (
        chances(view)["Ana"],
        dict(zip(variant.cast, chances_given_behaviour(view)[0], strict=True)),
    )
    counted, guessed = (by_faction(variant, row)["hunter"] for row in rows)
    assert counted == pytest.approx(0.5, abs=0.1)
    assert 0.8 < guessed < 1


# Blunders, one test for each kind


@both
@pytest.mark.parametrize("damage", [0, 9])
def test_a_weapon_that_forces_an_attack_on_a_friend_is_discarded(bot, damage):
    ana, friend = holding("masamune"), who("emi", damage=damage, **SHOWN)
    assert choices(bot, after(Ana=ana, Ben=friend)) == {"discard masamune"}
    foe = who("wight", at="chapel", **SHOWN)
    assert choices(bot, after(Ana=ana, Ben=friend, Di=foe)) == {"attack Di"}


@both
def test_a_friend_is_not_shot_dead_along_with_a_foe(bot):
    friend, foe = who("emi", damage=8, **SHOWN), who("wight", at="chapel", damage=9, **SHOWN)
    assert "attack all" not in choices(bot, after(Ana=holding("machine-gun"), Ben=friend, Di=foe))


@both
def test_nothing_is_wasted_on_a_foe_who_cannot_be_harmed(bot):
    guarded = {"angel": True, "damage": 9, **SHOWN}
    assert choices(bot, after(Ben=guarded, Di={"at": "chapel", **SHOWN})) == {"attack Di"}
    game = arriving("tree", Ben=holding("brooch", damage=9, **SHOWN), Di=SHOWN)
    assert choices(bot, game) == {"hurt Di"}


@both
def test_a_sure_kill_comes_before_a_wound(bot):
    frail, tough = who("unknown", damage=9, **SHOWN), who("wight", damage=11, **SHOWN)
    assert choices(bot, arriving("tree", Ben=frail, Di=tough)) == {"hurt Ben"}


@both
def test_a_liar_does_not_die_of_a_green_card(bot):
    game = drawing("slap", "Ana: ask Ben", Ben=who("unknown", damage=10))
    assert choices(bot, game, "Ben") == {"nothing"}


@both
def test_one_who_wins_by_dying_first_is_not_obliged(bot):
    game = after(Ana=who("charles"), Ben=who("catherine", damage=9, **SHOWN))
    assert choices(bot, game) == {"end"}


@both
def test_a_collector_is_not_handed_the_winning_card(bot):
    bob = who("bob", "axe", "knife", "robe", "compass", **SHOWN)
    game = drawing("banana", Ana=holding("brooch"), Ben=bob)
    assert "give Ben brooch" not in choices(bot, game)


@both
def test_no_silence_is_spent_on_one_who_has_nothing_to_lose(bot):
    liar, able = who("unknown", **SHOWN), who("vampire", **SHOWN)
    assert choices(bot, opening(Ana=who("ellen", **SHOWN), Ben=liar, Di=able)) == {"ability Di"}


@both
def test_a_single_shot_is_not_spent_on_a_stranger_at_the_start(bot):
    assert choices(bot, opening(Ana=who("fuka"))) == {"roll"}


def test_the_expert_does_not_end_a_game_that_it_would_lose():
    seats = {"Ben": who("wight", damage=12, **SHOWN), "Di": who("vampire", **DEAD)}
    assert "hurt Ben" not in choices("expert", arriving("tree", Ana=who("bob"), **seats))
    assert choices("expert", arriving("tree", Ana=who("allie"), **seats)) == {"hurt Ben"}


@pytest.mark.parametrize("name", ["casual", "expert"])
@pytest.mark.parametrize("seed", range(3))
def test_the_shortcuts_of_a_simulation_change_no_move(name, seed, monkeypatch):
    def played(bot):
        variant = random_variant(seed, 6) if seed else {}
        return hk.new_game("night", 6, seed=seed, **variant).autoplay(bot).moves

    bot, quick = BOTS[name], played(name)
    monkeypatch.setattr(f"{bot.decide.__module__}.is_quiet", lambda view, moves: False)
    assert played(bot.__call__) == quick
