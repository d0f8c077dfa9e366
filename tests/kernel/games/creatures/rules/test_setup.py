"""The box, the deal, the variants and the catalogue."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import huntkit as hk
from huntkit.kernel.games.creatures.rules.box import AREAS, EDITION, Creature
from tests.kernel.core.staged import unstated_rules
from tests.kernel.games.creatures.rules.positions import has, position, shown


def piles(seed=0, **keys):
    areas = hk.new_game("creatures", seed=seed, **keys).view(hk.EVERYTHING).table.areas
    return {area.id: [area.showing, *area.pile] for area in areas}


def test_every_rule_has_a_test_named_after_it():
    assert unstated_rules("creatures", Path(__file__).parent) == set()


def test_players_are_two_to_five():
    assert [len(hk.new_game("creatures", count).to_move) for count in (2, 5)] == [2, 5]
    for count in (1, 6):
        with pytest.raises(hk.HuntkitError, match="from 2 to 5"):
            hk.new_game("creatures", count)


def test_areas_are_four_and_also_go_by_their_colours():
    game = position(4).then(
        "Ana: hunt green", "Ben: hunt blue", "Cy: hunt yellow", "Di: hunt pink"
    )  # fmt: skip
    assert [line.split()[-1] for line in game.moves] == ["forest", "sea", "plains", "air"]


def test_hand_starts_with_a_hunter_for_each_area_and_three_park_closed():
    game = hk.new_game("creatures", 5, seed=0)
    assert {player.hand for player in game.view().table.players} == {("park-closed",) * 3}
    assert [move.args[0] for move in game.legal_moves("Ed")] == [*AREAS, "park-closed"]
    assert game.why_not("Ana: play catapult").rule == "hand"


@pytest.mark.parametrize("seed", range(5))
def test_piles_hold_their_creatures_a_troll_two_thieves_and_one_stray_special(seed):
    strays = []
    for area, pile in piles(seed).items():
        assert (len(pile), pile.count(f"{area}-troll"), pile.count(f"{area}-thief")) == (18, 1, 2)
        (stray,) = (card for card in pile if not card.startswith(area))
        strays.append(stray)
    assert sorted(strays) == ["catapult", "catapult", "turnado", "turnado"]


def test_piles_are_shuffled_and_show_only_their_top_card():
    forests = [piles(seed)["forest"] for seed in range(80)]
    assert len({pile[0] for pile in forests}) == 9
    assert {area.pile for area in position().view("Ana").table.areas} == {None}


def test_values_are_a_zero_a_ten_and_four_each_of_one_two_and_three():
    for pile in piles(specials=False).values():
        values = Counter(EDITION.creature[card].value for card in pile if "troll" not in card)
        assert values == {0: 1, 1: 4, 2: 4, 3: 4, 10: 1}


def test_simplified_game_has_trolls_but_no_special_cards():
    assert all(len(p) == 15 and f"{a}-troll" in p for a, p in piles(specials=False).items())
    game = position(options={"specials": False})
    assert game.choices("Ana", "play") == set()
    assert game.rule_against("Ana: play park-closed") == "hand"


def test_custom_creatures_join_their_pile_and_count_in_sets_by_their_number():
    kraken = Creature("sea-kraken", "sea", 3, 2, "Kraken")
    edition = replace(EDITION, creatures=(*EDITION.creatures, kraken))
    assert piles(edition=edition)["sea"].count("sea-kraken") == 2
    game = shown("sea", "air", "air", sea=["Kraken"], Ana=has("sea-1", "sea-2"), edition=edition)
    assert game.then("Ana: place Ana").view().table.players[0].score == 10


def test_the_catalogue_grades_each_rule():
    rules = hk.rules("creatures")
    graded = {grade: set(ids) for grade, ids in rules.groupby("grade").groups.items()}
    assert graded.pop("inferred") == {"players", "targets", "vote-failed"}
    assert graded.pop("house") == {"values", "empty-area", "round-limit"}
    assert graded.pop("outside") == {"troll-value"}
    assert (list(graded), rules.disputed.any()) == (["text"], False)
