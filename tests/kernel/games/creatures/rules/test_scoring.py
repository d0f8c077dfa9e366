"""What parks are worth."""

from dataclasses import replace
from itertools import product

from huntkit.kernel.games.creatures.rules.box import EDITION
from huntkit.kernel.games.creatures.rules.cards import CreatureSet
from huntkit.kernel.games.creatures.rules.scoring import breakdown, score
from tests.kernel.games.creatures.rules.positions import has, position


def sea(*values):
    return [f"sea-{value}" for value in values]


def test_big_combo_scores_thirty():
    assert score(sea(0, 1, 2, 3, 10), EDITION) == 30


def test_small_combo_scores_ten_each_within_one_area():
    assert score(sea(1, 2, 3, 1, 2, 3), EDITION) == 20
    assert score([*sea(1, 2), "air-3"], EDITION) == 6


def test_face_value_counts_for_whatever_is_in_no_set():
    parts = breakdown(sea(3, 0, 1, 2, 3, 10, 1, 2, 3, 2), EDITION)
    assert [(part.rule, part.values, part.points) for part in parts] == [
        ("big-combo", (0, 1, 2, 3, 10), 30),
        ("small-combo", (1, 2, 3), 10),
        ("face-value", (2, 3), 5),
    ]


def test_troll_value_is_minus_ten():
    assert score(sea("troll"), EDITION) == -10


def test_all_areas_scores_ten_once_and_zeros_and_trolls_count():
    assert score(["forest-0", "sea-0", "plains-0", "air-troll"], EDITION) == 0
    assert score(["forest-1", "sea-1", "plains-1", "air-1"] * 2, EDITION) == 18
    assert score(["forest-1", "sea-1", "plains-1"], EDITION) == 3


def test_winner_has_the_highest_score_and_a_tie_is_shared():
    ended = {"forest": [], "sea": [], "plains": [], "Ana": has("sea-3"), "Ben": has("sea-2")}
    assert position(**ended).winners == ["Ana"]
    assert position(**ended, Cy=has("sea-1", "sea-2")).winners == ["Ana", "Cy"]


def test_the_breakdown_agrees_with_the_formula_and_uses_each_creature_once():
    for counts in product(range(3), range(5), range(5), range(5), range(3), range(2)):
        zeros, ones, twos, threes, tens, trolls = counts
        values = [v for v, n in zip((0, 1, 2, 3, 10, -10), counts, strict=True) for _ in range(n)]
        parts = breakdown(sea(*values[: len(values) - trolls], *["troll"] * trolls), EDITION)
        t = min(ones, twos, threes)
        assert sum(part.points for part in parts) == sum(values) + 4 * t + 10 * min(t, zeros, tens)
        assert sorted(value for part in parts for value in part.values) == sorted(values)


def test_a_set_that_repeats_a_value_needs_every_copy():
    edition = replace(EDITION, sets=(CreatureSet("set-1", (1, 1, 1), 8),))
    assert score(sea(1, 1, 2), edition) == 4
    assert score(sea(1, 1, 1, 1), edition) == 9
