"""The bots use cards, characters and house rules that they have never met.

Ana and Cy are hunters, and Ben, a shadow, is in Ana's range.
"""

import pytest

import huntkit as hk
from huntkit.kernel.games.night import SPEC
from tests.contract.games import THOROUGH
from tests.contract.random_night import random_variant
from tests.kernel.analysis.asking import choices, reason
from tests.kernel.games.night.rules.positions import (
    DEAD,
    after,
    arriving,
    drawing,
    edition,
    holding,
    opening,
    who,
)

both = pytest.mark.parametrize("bot", ["casual", "expert"])
SHOWN = {"revealed": True}
HURT = {"revealed": True, "damage": 6}
FRIEND, FOE = who("emi", **SHOWN), who("wight", **SHOWN)


def effect(do, whom="other", amount=None):
    return {"do": do, "who": whom} | ({} if amount is None else {"amount": amount})


def card(deck="red", **keys):
    return edition(format=2, cards={"new": {"deck": deck, **keys}})


def hunter(**ability):
    novice = {"faction": "hunter", "limit": 12, "ability": ability}
    return edition(format=2, characters={"novice": novice})


def neutral(*goal):
    novice = {"faction": "neutral", "limit": 12, "goal": list(goal)}
    return edition(format=2, characters={"novice": novice})


# Cards


@both
@pytest.mark.parametrize(
    ("effects", "target"),
    [
        ([effect("damage", "anyone", "d6")], "Ben"),
        ([effect("heal", "other", 3)], "Cy"),
        ([effect("heal", "other", "all")], "Cy"),
        ([effect("damage", "other", 4), effect("heal", "other", 1)], "Ben"),
        ([effect("damage", "other", 1), effect("heal", "other", 4)], "Cy"),
        ([effect("damage", "other", 2), effect("heal", "self", 5)], "Ben"),
        ([effect("set-damage", "other", 0)], "Cy"),
        ([effect("reveal")], "Di"),
    ],
)
def test_a_new_card_is_aimed_by_what_it_does(bot, effects, target):
    game = drawing("new", edition=card(effects=effects), Ben=HURT, Cy=HURT)
    assert choices(bot, game) == {f"target {target}"}


@both
def test_a_card_that_sets_damage_high_goes_to_the_foe_who_has_least(bot):
    rules = card(effects=[effect("set-damage", "anyone", 9)])
    assert choices(bot, drawing("new", edition=rules, Ben=HURT, Di=SHOWN)) == {"target Di"}


def test_the_coach_calls_a_mixed_card_by_what_it_comes_to():
    effects = [effect("damage", "other", 1), effect("heal", "other", 4)]
    game = drawing("new", edition=card(effects=effects), Ben=HURT, Cy=HURT)
    assert reason(game).endswith("so it pays most to heal them.")


@both
def test_no_card_is_wasted_on_a_foe_who_is_immune_to_it(bot):
    cards = {
        "new": {"deck": "red", "effects": [effect("damage", "other", 3)]},
        "ward": {"deck": "blue", "equipment": {"immune": ["new"]}},
    }
    foes = {"Ben": holding("ward", **HURT), "Di": SHOWN}
    assert choices(bot, drawing("new", edition=edition(format=2, cards=cards), **foes)) == {
        "target Di"
    }


def test_the_expert_draws_from_the_deck_that_holds_a_strong_new_card():
    for deck in ("blue", "red"):
        strong = card(deck, copies=30, effects=[effect("damage", "other", 9)])
        game = arriving("fountain", edition=strong, Ben=SHOWN)
        assert choices("expert", game) == {f"draw {deck}"}
        assert "such as New" in reason(game)


@both
@pytest.mark.parametrize("traits", [{"attack": 3}, {"armour": 2}, {"heals_each_turn": 2}])
def test_strong_new_equipment_is_stolen_first(bot, traits):
    game = arriving("circle", edition=card(equipment=traits), Ben=holding("brooch", "new", **SHOWN))
    assert choices(bot, game) == {"steal Ben new"}


@both
def test_a_burden_is_discarded_or_given_to_a_foe(bot):
    burden = card(equipment={"attack": -2})
    assert choices(bot, opening(edition=burden, Ana=holding("new"))) == {"discard new"}
    game = drawing("banana", edition=burden, Ana=holding("new", "axe"), Ben=SHOWN, Cy=SHOWN)
    assert choices(bot, game) <= {"give Ben new", "give Di new"}


@both
def test_a_fierce_green_card_goes_to_a_foe_whom_it_names(bot):
    garlic = card("green", oracle={"factions": ["shadow"], "do": "damage", "amount": 5})
    game = drawing("new", edition=garlic, Ben=HURT, Cy=SHOWN)
    assert choices(bot, game) == {"ask Ben"}


@both
def test_the_answer_to_a_new_green_card_is_believed(bot):
    question = card("green", oracle={"factions": ["hunter"], "do": "damage"})
    seats = {"Ben": who("emi", at="fountain"), "Di": {"at": "circle"}}
    game = drawing("new", "Ana: ask Ben", "Ben: obey", edition=question, **seats)
    assert choices(bot, game) == {"end"}


@both
def test_equipment_is_given_up_rather_than_take_heavy_damage(bot):
    toll = card("green", oracle={"do": "give", "amount": 6})
    game = drawing("new", "Ana: ask Ben", edition=toll, Ben=holding("brooch"))
    assert choices(bot, game, "Ben") == {"give brooch"}


# Abilities


@both
def test_a_new_single_shot_waits_for_a_foe(bot):
    rules = hunter(when="opening", effects=[effect("damage", "other", 4)])
    assert choices(bot, opening(edition=rules, Ana=who("novice"))) == {"roll"}
    game = opening(edition=rules, Ana=who("novice"), Ben=FOE | {"damage": 11})
    assert choices(bot, game) == {"ability Ben"}


@both
def test_a_new_healing_ability_waits_for_a_hurt_friend(bot):
    rules = hunter(when="opening", effects=[effect("heal", "other", "all")])
    game = opening(edition=rules, Ana=who("novice"), Ben=HURT, Cy=who("george", **SHOWN))
    assert choices(bot, game) == {"roll"}
    game = opening(edition=rules, Ana=who("novice"), Cy=who("george", damage=11, **SHOWN))
    assert choices(bot, game) == {"ability Cy"}


@both
@pytest.mark.parametrize("what", [effect("heal", "self", 5), {"do": "guard"}, {"do": "extra-turn"}])
def test_what_can_be_done_for_oneself_only_once_is_kept_for_danger(bot, what):
    rules = hunter(when="opening", effects=[what])
    assert choices(bot, opening(edition=rules, Ana=who("novice", damage=2))) == {"roll"}
    assert choices(bot, opening(edition=rules, Ana=who("novice", damage=9))) == {"ability"}


@both
def test_an_ability_for_each_turn_is_not_saved(bot):
    rules = hunter(when="opening", uses="each-turn", effects=[effect("heal", "self", 1)])
    game = opening(edition=rules, Ana=who("novice", damage=1, **SHOWN))
    assert choices(bot, game) == {"ability"}


@both
def test_a_blow_at_the_whole_region_waits_until_only_foes_are_in_it(bot):
    rules = hunter(when="opening", uses="each-turn", effects=[effect("damage", "region", 3)])
    assert choices(bot, opening(edition=rules, Ana=who("novice"), Ben=FRIEND)) == {"roll"}
    assert choices(bot, opening(edition=rules, Ana=who("novice"), Ben=FOE)) == {"ability"}


@both
def test_a_stronger_attack_is_revealed_when_there_is_a_foe_to_use_it_on(bot):
    rules = hunter(always={"attack": 2})
    assert choices(bot, after(edition=rules, Ana=who("novice"), Ben=FRIEND)) == {"end"}
    assert choices(bot, after(edition=rules, Ana=who("novice"), Ben=FOE)) == {"reveal"}


@both
def test_armour_is_revealed_under_attack_and_a_weakness_never(bot):
    def attacked(**always):
        lines = "Ana: attack Ben", "dice: 6 1"
        return after(*lines, edition=hunter(always=always), Ben=who("novice"))

    assert choices(bot, attacked(armour=1), "Ben") == {"reveal"}
    assert choices(bot, attacked(armour=1, attack=-3), "Ben") == {"pass"}


# Goals


def seven(goal, **keys):
    """Ana, a new neutral, has rolled a 7."""
    ana = who("novice", **keys.pop("Ana", {}))
    return opening("Ana: roll", "dice: 4 3", edition=neutral(goal), Ana=ana, **keys)


@both
def test_a_collector_takes_what_counts(bot):
    rules = neutral({"equipment": 2, "of": ["brooch", "compass"]})
    game = arriving("circle", edition=rules, Ana=who("novice"), Ben=holding("axe", "brooch"))
    assert choices(bot, game) == {"steal Ben brooch"}


@both
@pytest.mark.parametrize("goal", [{"kills": 1}, {"late_kill": True}, {"kills_limit": 13}])
def test_one_who_must_kill_attacks_the_weak(bot, goal):
    weak = who("vampire", at="cemetery", damage=11, **SHOWN)
    game = after(edition=neutral(goal), Ana=who("novice"), Ben=FOE, Di=weak)
    assert choices(bot, game) == {"attack Di"}


@both
def test_one_who_must_die_first_seeks_damage_until_another_has_died(bot):
    rules, ana = neutral({"died_first": True}), who("novice", damage=10)
    assert choices(bot, arriving("tree", edition=rules, Ana=ana)) == {"hurt Ana"}
    assert "hurt Ana" not in choices(bot, arriving("tree", edition=rules, Ana=ana, Di=DEAD))


@both
@pytest.mark.parametrize("goal", [{"alive": True}, {"survives": 8}, {"last_two": True}])
def test_one_who_must_live_heals_when_in_danger(bot, goal):
    game = arriving("tree", edition=neutral(goal), Ana=who("novice", damage=11))
    assert choices(bot, game) == {"heal Ana"}


@both
def test_one_who_must_be_somewhere_goes_there_as_the_end_nears(bot):
    game = seven({"at": "hut"}, Cy=who("emi", **DEAD), Di=who("wight", **DEAD))
    assert choices(bot, game) == {"go hut"}


@both
def test_one_who_must_outlive_a_side_fights_only_that_side(bot):
    rules = neutral({"outlives": "shadow"})
    assert choices(bot, after(edition=rules, Ana=who("novice"), Ben=FRIEND)) == {"end"}
    assert choices(bot, after(edition=rules, Ana=who("novice"), Ben=FOE)) == {"attack Ben"}


@both
def test_one_who_wins_with_a_neighbour_spares_them(bot):
    rules = neutral({"neighbour_wins": True})
    game = after(edition=rules, Ana=who("novice", at="tree"), Cy={"at": "hut"}, Ed={"at": "circle"})
    assert "attack Ed" in game.choices("Ana")
    assert choices(bot, game) == {"end"}


@both
def test_a_neutral_who_is_about_to_win_is_a_target(bot):
    rules = neutral({"equipment": 3})
    harmless, near = (who("novice", *cards, **SHOWN) for cards in ([], ["brooch", "compass"]))
    assert choices(bot, after(edition=rules, Ben=harmless)) == {"end"}
    assert choices(bot, after(edition=rules, Ben=near)) == {"attack Ben"}


# House rules


def test_the_coach_counts_with_summed_dice():
    game = after(Ben=SHOWN, options={"attack_damage": "sum"})
    assert reason(game).endswith("this attack does 6.0 damage on average.")


@both
def test_a_single_die_is_given_up_where_two_are_added(bot):
    summed = {"attack_damage": "sum"}
    game = after(Ana=holding("masamune"), Ben=SHOWN, options=summed)
    assert choices(bot, game) == {"discard masamune"}
    assert choices(bot, after(Ana=who("valkyrie"), Ben=FRIEND)) == {"reveal"}
    assert choices(bot, after(Ana=who("valkyrie"), Ben=FRIEND, options=summed)) == {"attack Ben"}


@both
def test_extra_life_puts_danger_off(bot):
    allie = who("allie", damage=5)
    assert choices(bot, opening(Ana=allie)) == {"ability"}
    assert choices(bot, opening(Ana=allie, options={"extra_life": 10})) == {"roll"}


@both
def test_the_deal_in_force_tells_who_is_a_foe(bot):
    shadows = {"Ben": who("wight"), "Cy": who("vampire"), "Di": who("valkyrie")}
    assert choices(bot, after(options={"deal": [1, 3, 0]}, **shadows)) == {"attack Ben"}


# Any edition


@pytest.mark.parametrize("seed", range(300 if THOROUGH else 12))
def test_the_bots_play_a_random_edition_to_its_end_and_the_coach_has_a_reason(seed):
    def coached(view, moves, rng):
        advice = SPEC.adviser(view, moves, rng)
        assert advice.reason.endswith(".")
        return advice.move

    players = 3 + seed % 6
    game = hk.new_game("night", players, seed=seed, **random_variant(seed, players))
    names = game.view().players
    assert game.autoplay(dict(zip(names, ["casual", coached] * 4, strict=False))).over
