"""The options that change a rule of Shadow Hunters, and the texts that say so."""

from collections import Counter

import pytest

import huntkit as hk
from huntkit.kernel.games.night.rules.edition import BASE_CAST, EDITION
from tests.kernel.games.night.rules.positions import (
    DEAD,
    after,
    attacking,
    damages,
    drawing,
    edition,
    holding,
    who,
)


def dealt(players=8, seed=0, **keys):
    view = hk.new_game("night", players, seed=seed, **keys).view(hk.EVERYTHING)
    return [player.character for player in view.table.players]


def text(rule, **keys):
    return hk.new_game("night", seed=0, **keys).view().setup.narrator.rules[rule].text


@pytest.mark.parametrize(
    ("rule", "dice", "damage"),
    [("difference", "5 2", 3), ("sum", "5 2", 7), ("higher", "5 2", 5), ("higher", "2 2", 2)],
)
def test_the_dice_of_an_attack_count_as_the_option_says(rule, dice, damage):
    assert damages(attacking(dice, options={"attack_damage": rule}))[1] == damage


def test_a_single_die_counts_as_before():
    game = attacking("3", Ana=holding("masamune"), options={"attack_damage": "sum"})
    assert damages(game)[1] == 3


def test_extra_life_moves_bryans_line_but_not_first_aids_seven():
    more = {"options": {"extra_life": 2}}
    assert attacking("4 1", Ana=who("bryan"), Ben=who("vampire", damage=14), **more).winners == [
        "Ana"
    ]
    small_fry = attacking("4 1", Ana=who("bryan"), Ben=who("unknown", damage=12), **more)
    assert (small_fry.over, small_fry.state.players[0].revealed) == (False, True)
    assert damages(drawing("first-aid", "Ana: target Ben", **more))[1] == 7


@pytest.mark.parametrize(
    ("rule", "held"), [("attack", ("rosary",)), ("any-kill", ("rosary", "axe", "robe"))]
)
def test_the_rosary_after_a_kill_by_a_card(rule, held):
    game = drawing(
        "flare",
        Ana=holding("rosary"),
        Ben=holding("axe", "robe", damage=13),
        options={"rosary": rule},
    )
    assert game.state.players[0].equipment == held


def test_a_bat_that_bites_heals_under_either_ruling():
    game = drawing("bat", "Ana: target Ben", Ana=who(damage=3), options={"bat_heals": "if-hurt"})
    assert damages(game)[:2] == [2, 2]


@pytest.mark.parametrize(("rule", "left"), [("each-victim", 2), ("once", 4)])
def test_the_vampire_with_two_victims(rule, left):
    vampire = who("vampire", "machine-gun", revealed=True, damage=6)
    game = after(
        "Ana: attack all",
        "dice: 4 1",
        Ana=vampire,
        Cy=who(at="chapel"),
        options={"vampire_heals": rule},
    )
    assert damages(game)[0] == left


@pytest.mark.parametrize(("dice", "may"), [("1 1", False), ("2 1", True)])
def test_the_werewolf_is_offered_a_reaction_even_when_he_may_not_strike_back(dice, may):
    game = attacking(dice, Ben=who("werewolf"), options={"counterattack": "if-hurt"})
    assert game.to_move == ["Ben"]
    assert (game.why_not("Ben: ability") is None) == may


@pytest.mark.parametrize(("needs", "wins"), [(2, True), (3, False)])
def test_charles_needs_as_many_dead_as_the_option_says(needs, wins):
    game = attacking(
        "4 1", Ana=who("charles"), Ben=who("wight", damage=13), Cy=who("emi", **DEAD),
        options={"charles_needs": needs},
    )  # fmt: skip
    assert game.winners == ["Ana"] * wins


def test_the_new_cast_is_the_ten_that_the_base_game_lacks():
    seen = {character for seed in range(10) for character in dealt(seed=seed, cast="new")}
    assert seen == EDITION.characters.keys() - set(BASE_CAST)


def test_a_chosen_cast_may_go_by_names():
    assert sorted(dealt(3, cast=["Vlad", "Emi", "bob"])) == ["bob", "emi", "vampire"]


def test_by_initial_deals_each_letter_once_and_every_deal_equally_often():
    assert all(len({c[0] for c in dealt(seed=seed, cast="by-initial")}) == 8 for seed in range(20))
    own = edition(characters={"abel": {"like": "emi"}})
    deals = [dealt(3, seed, cast="by-initial", edition=own) for seed in range(600)]
    # Abel has 6 neutrals to go with, and each of the six other hunters has 8.
    assert Counter("abel" in deal for deal in deals)[True] == pytest.approx(600 * 6 / 54, abs=20)
    assert not any({"abel", "allie"} <= set(deal) for deal in deals)


def test_a_deal_of_ones_own_also_says_how_many_play():
    view = hk.new_game("night", deal=[3, 2, 1]).view(hk.EVERYTHING)
    assert Counter(p.faction for p in view.table.players) == {
        "hunter": 3,
        "shadow": 2,
        "neutral": 1,
    }


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"deal": [0, 3, 2]}, "options.deal: a game needs at least one hunter"),
        ({"deal": [2, 2, 2]}, "options.deal: .* adding up to the 5 players"),
        ({"cast": ["emi", "vampire", "bob"]}, "options.cast: 5 players need 2 .* has 1. Add"),
        ({"cast": "by-initial", "deal": [4, 1, 0]}, "options.cast: .* share an initial"),
        ({"cast": ["emmi"]}, "options.cast: 'emmi' .* Did you mean 'emi'"),
        ({"extra_life": -6}, "options.extra_life: .* from -5 to 20"),
        (
            {"extra_life": -4, "edition": edition(limits={"allie": 3})},
            "options.extra_life: it leaves 'allie' a limit of -1.* Use -2 or more",
        ),
    ],
)
def test_options_that_cannot_be_dealt_are_refused(keys, error):
    with pytest.raises(hk.HuntkitError, match=error):
        hk.new_game("night", 5, **keys)


@pytest.mark.parametrize(
    ("rule", "options", "words"),
    [
        ("attack-damage", {"attack_damage": "sum"}, "add them"),
        ("axe", {"attack_damage": "higher"}, "1 more damage."),
        ("bully", {"extra_life": 2}, "13 or less"),
        (
            "bryan",
            {"extra_life": 2},
            "limit 12. You win by killing, with an attack, a character whose limit is 15",
        ),
        ("rosary", {"rosary": "any-kill"}, "in any way"),
        ("bat", {"bat_heals": "if-hurt"}, "only if"),
        ("vampire", {"vampire_heals": "once"}, "to however many"),
        ("werewolf", {"counterattack": "if-hurt"}, "that did you damage"),
        ("charles", {"charles_needs": 4}, "4 or more dead"),
        ("emi", {"teleport": "ring"}, "either neighbouring"),
        ("deal", {"deal": [3, 2, 1]}, "3 Werewolves, 2 Vampires and 1 of the Humans"),
    ],
)
def test_a_text_says_the_rule_in_force(rule, options, words):
    assert words in text(rule, **options)
    assert words not in text(rule)
