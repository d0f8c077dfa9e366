"""Deduction and sampling with cards, characters and house rules that the box does not have."""

from dataclasses import replace
from random import Random

import pytest

from huntkit.kernel.analysis.sample import sample
from huntkit.kernel.core.start import deal, read_setup
from huntkit.kernel.games.night.deduction.chances import chances, deduce, faction_chances
from huntkit.kernel.games.night.deduction.determinize import determinize
from huntkit.kernel.games.night.deduction.log_reader import LogReader
from huntkit.kernel.games.night.deduction.reasons import reasons
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from tests.contract.random_night import random_variant
from tests.kernel.analysis.positions import CAST, every_step, night
from tests.kernel.games.night.rules.positions import edition
from tests.kernel.games.night.test_deduction import asked, killing, possible


def neutral(goal):
    return edition(characters={"new": {"faction": "neutral", "limit": 9, "goal": [goal]}})


def drawing(*effects, lines=(), **position):
    own = edition(cards={"new": {"deck": "red", "effects": list(effects)}})
    players = {"Ana": {"at": "cemetery"}, **position.pop("players", {})}
    return night("draw: new", *lines, edition=own, phase="location", players=players, **position)


def test_a_custom_deal_gives_the_first_chances():
    view = deal(read_setup(NIGHT, 5, {"deal": [3, 1, 1]}), 1).view()
    assert [*faction_chances(view)["Ben"].values()] == pytest.approx([0.6, 0.2, 0.2])


def test_by_initial_rules_out_the_other_character_of_ones_own_letter():
    view = night(options={"cast": "by-initial"}).view("Ana")
    [reason] = [r for r in reasons(deduce(view), "Ben") if "ellen" in r.rules_out]
    assert reason.text == "Ana is Emi, and only one character with the initial E is dealt."


def test_extra_life_moves_the_limits_and_the_cards_that_ask_about_them():
    cast = {**CAST, "Ben": "unknown"}
    plain = asked("bully", "Ben: obey", cast=cast)
    sturdy = asked("bully", "Ben: obey", cast=cast, options={"extra_life": 2})
    assert possible(sturdy, "Ben", "Ana") == possible(plain, "Ben", "Ana")
    assert "allie" in possible(
        night(players={"Ben": {"damage": 9}}, options={"extra_life": 2}), "Ben"
    )


def test_a_new_green_card_tells_an_onlooker_what_only_it_can_do():
    oracle = {"factions": ["shadow"], "limit_at_least": 13, "do": "damage", "amount": 3}
    own = edition(cards={"garlic": {"deck": "green", "oracle": oracle}})
    game = asked("garlic", "Ben: obey", edition=own)
    assert possible(game, "Ben") == {"vampire", "valkyrie", "werewolf", "wight", "unknown"}


def test_a_new_goal_that_was_not_met_rules_its_character_out():
    game = killing("Ed", 14, edition=neutral({"kills": 1}))
    assert "new" not in possible(game, "Ana")
    assert "new" in possible(game, "Ben")


def test_a_survivor_would_have_won_as_the_round_began():
    position = {"edition": neutral({"survives": 3}), "turn": "Ed", "phase": "closing"}
    assert "new" in possible(night(**position), "Ben")
    assert "new" not in possible(night("Ed: end", **position), "Ben")


def test_a_player_at_their_limit_may_be_healed_by_the_same_card():
    effects = (
        {"do": "damage", "who": "other", "amount": 4},
        {"do": "heal", "who": "other", "amount": "d4"},
    )
    position = {"lines": ["Ana: target Cy", "dice: 2"]}
    assert "allie" in possible(drawing(*effects, players={"Cy": {"damage": 4}}, **position), "Cy")
    stopped = drawing(*effects, players={"Cy": {"damage": 6}}, **position)
    assert possible(stopped, "Cy") == {"allie", "agnes"}


def test_a_hundred_new_characters_are_counted():
    models = ["emi", "wight", "bob"]
    cast = {f"{chr(97 + n % 26)}-{n}": {"like": models[n % 3]} for n in range(100)}
    view = deal(read_setup(NIGHT, 8, {}, edition(characters=cast)), 1).view()
    assert chances(view)["Ben"]["emi"] == pytest.approx(3 / 8 / 40)


def test_the_chances_are_the_same_table_until_a_clue_comes():
    game = night("Ana: roll")
    before = chances(game.view("Ana"))
    game.play("dice: 4 2", roll=False)
    assert chances(game.view("Ana")) is before


def check_random_edition(seed):
    players, rng = 3 + seed % 6, Random(seed)
    options = random_variant(seed, players)
    own = options.pop("edition")
    setup = read_setup(NIGHT, players, options | {"max_rounds": 12}, own)
    for match in every_step(deal(setup, seed), seed):
        view = match.view("Ben" if seed % 4 else None)
        assert all(chances(view)[p.name][p.character] for p in match.state.players), view.step
        if view.over or view.question.kind in ("roll", "steal", "loot") or rng.random() < 0.1:
            seen = sample(view, determinize, view.step).view(view.viewer)
            assert replace(seen, step=view.step, log=view.log, first_table=view.first_table) == view
        if not view.over:
            last = view
    assert deduce(last).clues == LogReader(last).read_on(last.log, last).clues
    for player, row in chances(last).items():
        explained = [c for reason in reasons(deduce(last), player) for c in reason.rules_out]
        assert sorted(explained) == sorted(c for c, chance in row.items() if not chance)


@pytest.mark.parametrize("seed", range(18))
def test_the_truth_stays_possible_and_samples_fit_the_view(seed):
    check_random_edition(seed)
