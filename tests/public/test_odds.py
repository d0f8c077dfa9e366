from collections import Counter
from math import inf, nan
from random import Random

import numpy as np
import pytest

import huntkit as hk
from tests.kernel.analysis.positions import CAST, creatures, night, night_edition
from tests.kernel.games.night.rules.positions import edition

AREAS = ["forest", "sea", "plains", "air"]


def simulated(game, outcome, viewer=hk.EVERYTHING, games=2000):
    """The share of each outcome, over copies of a game with different luck."""
    seen = Counter(outcome(hk.sample(game, viewer, seed=seed)) for seed in range(games))
    return {key: count / games for key, count in seen.items()}


def agrees(shares, chances):
    return shares == pytest.approx(chances[chances > 0].to_dict(), abs=0.04)


# Attacks


def test_an_unarmed_attack_has_the_reference_odds():
    assert list(hk.attack_odds().chance * 24) == pytest.approx([4, 7, 6, 4, 2, 1])
    attacks = hk.attacks_to_kill().attacks
    assert [attacks["allie"], attacks["george"]] == pytest.approx([4.8589, 8.1322], abs=5e-5)


def test_equipment_does_nothing_on_a_miss():
    odds = hk.attack_odds(equipment=["Chainsaw", "axe"])
    assert list(odds.chance * 24) == pytest.approx([4, 0, 0, 7, 6, 4, 2, 1])


def test_a_character_counts_only_when_revealed():
    assert list(hk.attack_odds(attacker="valkyrie").chance) == [0, 0.25, 0.25, 0.25, 0.25]
    assert hk.attack_odds(attacker="valkyrie", revealed=False).equals(hk.attack_odds())
    assert hk.attack_odds(attacker="emi", equipment="spear").index[-1] == 7
    assert hk.attack_odds(attacker="wight", equipment="spear").index[-1] == 5


def test_the_chance_to_kill_follows_the_editions_limits():
    usual = hk.attack_odds(victim="allie", damage=4)
    frail = hk.attack_odds(victim="allie", damage=4, edition=night_edition({"allie": 5}))
    assert [usual.kill.sum(), frail.kill.sum()] == pytest.approx([3 / 24, 20 / 24])


def test_a_hidden_victim_is_weighed_by_deduction_and_not_by_the_truth():
    players = {"Ben": {"damage": 10}}
    game, twin = night(players=players), night(players=players, cast={**CAST, "Ben": "unknown"})
    table = hk.attacks_to_kill(game, victim="Ben")
    assert table.equals(hk.attacks_to_kill(twin, victim="Ben"))
    assert table.chance.to_dict() == hk.deduce(game).loc["Ben", table.index].to_dict()
    kills = hk.attack_odds(game, victim="Ben").kill.sum()
    assert kills == pytest.approx(table.chance @ table.next_attack)


def test_a_shield_stops_the_next_attack_but_not_all_of_them():
    row = hk.attacks_to_kill(night(players={"Di": {"shield": True}}), "Ana", "Di").loc["george"]
    assert (row.next_attack, row.attacks) == (0, pytest.approx(8.1322, abs=5e-5))


def test_an_attack_that_cannot_hurt_never_kills():
    table = hk.attacks_to_kill(victim="bob", victim_equipment=["robe"] * 5)
    assert table.attacks["bob"] == inf


@pytest.mark.parametrize("equipment", [[], ["masamune", "knife"], ["spear", "robe"]])
def test_attack_odds_agree_with_simulation(equipment):
    def damage(game):
        game.play("Ana: attack Ben")
        return game.view().table.players[1].damage

    ana = {"at": "hut", "revealed": True, "equipment": equipment}
    game = night(phase="closing", players={"Ana": ana, "Ben": {"at": "hut"}})
    assert agrees(simulated(game, damage), hk.attack_odds(game, "Ana", "Ben").chance)


def test_attacks_to_kill_agree_with_simulation():
    rng, odds = Random(1), hk.attack_odds(equipment="axe", victim_equipment="robe").chance
    totals = np.cumsum(
        [rng.choices(list(odds.index), list(odds), k=40) for _ in range(3000)], axis=1
    )
    table = hk.attacks_to_kill(equipment="axe", victim_equipment="robe", damage=2)
    assert (totals < 11).sum(axis=1).mean() + 1 == pytest.approx(table.attacks["daniel"], abs=0.1)


# Moves


def test_a_first_move_has_the_reference_odds():
    odds = hk.move_odds() * 24
    assert list(odds.forced) == pytest.approx([3, 7, 4, 3, 2, 1])
    assert list(odds.possible - odds.forced) == pytest.approx([4] * 6)


def test_moves_lead_to_the_reference_long_run():
    places = list(hk.move_odds().index)
    steps = np.array([hk.move_odds(at=place).chance for place in places])
    assert np.linalg.matrix_power(steps, 200)[0] * 2456 == pytest.approx(
        [399, 663, 480, 399, 308, 207]
    )


@pytest.mark.parametrize("equipment", [[], ["compass"]])
def test_move_odds_agree_with_simulation(equipment):
    rng = Random(1)

    def place(game):
        game.play("Ana: roll")
        if game.view().question.kind in ("seven", "compass"):
            game.play(rng.choice(game.legal_moves("Ana")))
        return game.view().table.players[0].at

    game = night(players={"Ana": {"at": "fountain", "equipment": equipment}})
    assert agrees(simulated(game, place), hk.move_odds(game).chance)


# Decks and parks


def test_an_open_deck_holds_what_is_neither_held_nor_discarded():
    odds = hk.deck_odds(night(discards=["bat"], players={"Ben": {"equipment": ["axe"]}})).loc["red"]
    assert "axe" not in odds.index
    assert list(odds.loc["bat"]) == pytest.approx([2, 2 / 14])


def test_an_empty_deck_counts_as_refilled():
    red = list(hk.new_game("night").view().setup.edition.decks["red"])
    assert hk.deck_odds(night(discards=red), "red").equals(hk.deck_odds(night(), "red"))


def test_only_those_who_saw_a_green_card_can_count_it_out():
    game = night("draw: bully", "Ana: ask Ben", phase="location", players={"Ana": {"at": "hut"}})
    for viewer, may_come in {"Ana": False, "Ben": False, "Cy": True, None: True}.items():
        assert (("green", "bully") in hk.deck_odds(game, viewer=viewer).index) == may_come


def test_the_odds_of_a_pile_agree_with_dealing():
    def next_card(game):
        return game.view(hk.EVERYTHING).table.areas[1].pile[0]

    games = [hk.new_game("creatures", seed=seed) for seed in range(1500)]
    expected = sum(hk.deck_odds(g, "sea").chance.get(("sea", "catapult"), 0) for g in games[:150])
    assert sum(next_card(g) == "catapult" for g in games) / 1500 == pytest.approx(
        expected / 150, abs=0.012
    )
    assert agrees(simulated(games[0], next_card, None), hk.deck_odds(games[0]).chance["sea"])


def test_a_catch_is_worth_what_it_completes():
    parks = {"Ana": ["sea-1", "sea-2"], "Ben": ["forest-0", "plains-0", "air-0"], "Cy": []}
    piles = {"sea": ["sea-3"], "air": ["air-troll"], "forest": ["catapult"], "plains": []}
    game = creatures(players={name: {"park": park} for name, park in parks.items()}, piles=piles)
    values = hk.catch_values(game)
    assert values.T.to_dict("list") == {"sea-3": [7, 13, 3], "air-troll": [-10, -10, -10]}


# The hunting round


@pytest.mark.parametrize(
    ("players", "chances", "catch"),
    [
        (3, [0.604884, 0.278621, 0.116495, 0], 1.561163),
        (4, [0.524237, 0.289305, 0.186457, 0], 1.076889),
        (5, [0.466650, 0.279338, 0.202456, 0.051555], 0.809185),
    ],
)
def test_the_equilibrium_has_the_reference_values(players, chances, catch):
    table = hk.hunting_equilibrium([10, 3, 2, 1], players=players)
    assert [*table.chance, table.expected.max()] == pytest.approx([*chances, catch], abs=1e-6)


def test_a_duel_needs_a_mix_only_when_no_card_stands_out():
    assert hk.hunting_equilibrium([10, 3, 2, 1], players=2).chance["forest + forest"] == 1
    assert hk.hunting_equilibrium([4, 3, 2, 1], players=2).chance.max() < 1


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    "values",
    [[4, 3, 2, 1], [3] * 4, [10], [0, 0], [-10, 2, 0, 2], [-1, -2, -3, -4], {"air": 0.5, "Sea": 9}],
)
def test_in_equilibrium_nothing_pays_better_than_what_is_played(values, players):
    table = hk.hunting_equilibrium(values, players)
    assert table.chance.sum() == pytest.approx(1)
    assert table.chance @ table.expected == pytest.approx(table.expected.max())


@pytest.mark.parametrize("players", [2, 4])
def test_the_equilibrium_agrees_with_played_rounds(players):
    values = dict(zip(AREAS, [3, 3, 2, 1], strict=True))
    table, rng = hk.hunting_equilibrium(values, players), Random(1)
    start = creatures(players=players, piles={a: [f"{a}-{v}"] * 2 for a, v in values.items()})
    mine, points = table.index[-2], 0
    for _ in range(1000):
        game = start.at(0)
        picks = [mine, *rng.choices(list(table.index), list(table.chance), k=players - 1)]
        for name, pick in zip(game.players, picks, strict=True):
            game.play(f"{name}: hunt {pick.replace('+', '+ hunt')}")
        while game.round == 1:
            game.play(f"{game.to_move[0]}: place {game.to_move[0]}")
        scores = [player.score for player in game.view().table.players]
        points += scores[0] - (scores[1] if players == 2 else 0)
    assert points / 1000 == pytest.approx(table.expected[mine], abs=0.15)


# Bad input


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: hk.attack_odds(equipment=["chainsow"]), "Did you mean 'chainsaw'"),
        (lambda: hk.attack_odds(equipment=["bat"]), "not a known equipment card"),
        (lambda: hk.attack_odds(victim="allie", damage=8), "at most 7"),
        (lambda: hk.attack_odds(viewer="Ana"), "only a game in progress"),
        (lambda: hk.attack_odds(night()), "name one of this game's players"),
        (lambda: hk.attack_odds(night(), "Ana", "Ana"), "is the attacker"),
        (lambda: hk.attack_odds(night(), "Ana", "Ben", revealed=True), "is not known"),
        (lambda: hk.attack_odds(night(players={"Ed": {"alive": False}}), "Ana", "Ed"), "is dead"),
        (lambda: hk.attack_odds(night(), victim="Ben", edition=night_edition()), "already has"),
        (lambda: hk.attack_odds("creatures"), "It has .*catch_values"),
        (lambda: hk.catch_values(night()), "It has .*deduce"),
        (lambda: hk.move_odds(at="moon"), "not a known location"),
        (lambda: hk.move_odds(player="Ana"), "use at="),
        (lambda: hk.deck_odds(night(), "sea"), "not a known deck"),
        (lambda: hk.deck_odds(3), "not a game"),
        (lambda: hk.hunting_equilibrium([]), "one to four numbers"),
        (lambda: hk.hunting_equilibrium([1] * 5), "one to four numbers"),
        (lambda: hk.hunting_equilibrium([1, nan]), "not a number"),
        (lambda: hk.hunting_equilibrium([1, "two"]), "not a number"),
        (lambda: hk.hunting_equilibrium([1], players=6), "from 2 to 5"),
        (lambda: hk.plot_odds(hk.deduce(night())), "pass a table from"),
        (lambda: hk.plot_odds({"a": hk.attack_odds(), "b": hk.move_odds()}), "one of them"),
        (lambda: hk.plot_odds(hk.attack_odds(), "kil"), "Did you mean 'kill'"),
    ],
)
def test_bad_input_names_its_cause(ask, message):
    with pytest.raises(hk.HuntkitError, match=message):
        ask()


def test_attack_odds_follow_house_rules():
    assert hk.attack_odds(attack_damage="sum").chance[[0, 2, 10]].tolist() == [0, 1 / 24, 1 / 24]
    assert hk.attacks_to_kill(victim="allie", extra_life=2).limit["allie"] == 10
    game = night(options={"attack_damage": "higher"})
    assert hk.attack_odds(game, victim="Ben").chance[6] == pytest.approx(1 / 6)
    with pytest.raises(hk.HuntkitError, match="extra_life: a game already has its own options"):
        hk.attack_odds(game, victim="Ben", extra_life=1)


def test_odds_and_the_network_follow_new_equipment_and_abilities():
    own = edition(
        cards={
            "pike": {
                "deck": "red",
                "equipment": {"attack": 3, "far_range": True, "rolls_twice": True},
            }
        },
        characters={"knight": {"like": "emi", "ability": {"always": {"armour": 1}}}},
    )
    assert hk.attack_odds(victim="knight", equipment=["pike"], edition=own).index[-1] == 5 + 3 - 1
    players = {"Ana": {"at": "hut", "equipment": ["pike"]}, "Ben": {"at": "tree"}}
    game = night(edition=own, players=players)
    assert hk.move_odds(game).equals(hk.move_odds(at="hut", compass=True))
    assert hk.location_graph(game).graph["attacks"] == [("Ana", "Ben")]
    assert hk.deck_odds(night(edition=own), "red").copies["red", "pike"] == 1
