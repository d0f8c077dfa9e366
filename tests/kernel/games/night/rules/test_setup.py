"""The deal, the box, the rule sets and the catalogue."""

from collections import Counter
from pathlib import Path

import pytest

import huntkit as hk
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.games.night.rules.edition import EDITION
from tests.kernel.core.staged import unstated_rules
from tests.kernel.games.night.rules.built_in import FACTION_OF
from tests.kernel.games.night.rules.positions import DEAD, after, arriving, drawing, who

BASE = {
    "emi", "franklin", "george", "unknown", "vampire", "werewolf",
    "allie", "bob", "charles", "daniel",
}  # fmt: skip


def dealt(players, seed=0, **options):
    return hk.new_game("night", players, seed=seed, **options).view(hk.EVERYTHING).table


def factions(players):
    counts = [Counter(p.faction for p in dealt(players, seed).players) for seed in range(10)]
    return {(count["hunter"], count["shadow"], count["neutral"]) for count in counts}


def test_every_rule_card_and_character_has_a_test_named_after_it():
    assert unstated_rules("night", Path(__file__).parent) == set()


@pytest.mark.parametrize(("players", "deal"), [(4, (2, 2, 0)), (5, (2, 2, 1)), (6, (2, 2, 2))])
def test_deal_gives_two_of_each_side_and_fills_up_with_neutrals(players, deal):
    assert factions(players) == {deal}


def test_deal_large_is_for_seven_and_eight():
    assert (factions(7), factions(8)) == ({(2, 2, 3)}, {(3, 3, 2)})


def test_deal_three_gives_one_of_each():
    assert factions(3) == {(1, 1, 1)}


@pytest.mark.parametrize(("cast", "characters"), [("all", set(FACTION_OF)), ("base", BASE)])
def test_deal_can_give_any_of_the_cast_to_one_seat(cast, characters):
    assert {dealt(7, seed, cast=cast).players[0].character for seed in range(150)} == characters


def test_deal_is_secret():
    players = hk.new_game("night", 4, seed=1).view("Ben").table.players
    assert [player.name for player in players if player.character or player.limit] == ["Ben"]


def test_board_lays_the_six_locations_out_at_random():
    boards = [dealt(4, seed).board for seed in range(40)]
    locations = {"hut", "fountain", "chapel", "cemetery", "tree", "circle"}
    assert all(len(board) == 6 and set(board) == locations for board in boards)
    assert {board[0] for board in boards} == locations


def test_start_is_off_the_board_without_damage_and_with_the_first_seat():
    state = dealt(5)
    assert ({(p.at, p.damage) for p in state.players}, state.turn) == ({(None, 0)}, "Ana")


def test_start_of_a_round_is_on_passing_the_first_seat_dead_or_alive():
    assert (after("Ana: end").to_move, after("Ana: end").round) == (["Ben"], 2)
    game = after("Di: end", turn="Di", Ana=DEAD)
    assert (game.to_move, game.round) == (["Ben"], 3)


def test_decks_refill_from_their_discards_only_when_a_draw_finds_them_empty():
    red = list(EDITION.decks["red"])
    assert len(arriving("cemetery", discards=red).chance) == 13
    red.remove("axe")
    state = drawing("axe", discards=red).state
    assert (state.decks["red"], len(state.discards["red"])) == ([], 15)


def test_decks_give_only_their_own_cards_by_their_copies():
    game = arriving("cemetery", discards=["axe"])
    assert game.chance["draw: bat"] * 15 == 3
    assert game.rule_against("draw: axe") == game.rule_against("draw: robe") == "decks"


def test_opening_oracle_is_six_draws_and_then_six_answers_from_the_left():
    game, asked = hk.new_game("night", 6, seed=3), []
    assert [line[:5] for line in game.moves] == ["draw:"] * 6
    for _ in range(6):
        asked += game.to_move
        game.play(game.legal_moves(asked[-1])[0])
    assert asked == [*NAMES[1:6], "Ana"]
    assert game.why_not("Ana: roll") is None


@pytest.mark.parametrize(
    ("players", "options"),
    [(5, {}), (7, {}), (6, {"rules": "classic"}), (6, {"opening_oracle": False})],
)
def test_opening_oracle_needs_six_players_and_its_option(players, options):
    assert hk.new_game("night", players, seed=3, **options).moves == []


def test_opening_oracle_drops_the_card_of_a_player_whom_it_killed():
    draws = [f"draw: {c}" for c in ("spell", "anger", "aid", "slap", "slap", "huddle")]
    game = after(*draws, players=6, phase="oracle", Ben=who("wight", damage=13))
    assert not game["Ben"].alive
    assert (game["Cy"].damage, len(game.state.discards["green"])) == (0, 6)


def test_the_rule_sets_differ_in_five_options_and_a_single_option_overrides_them():
    def options(**chosen):
        return hk.new_game("night", seed=0, **chosen).view().setup.options

    kosmos, classic = options(), options(rules="classic")
    assert {key: (kosmos[key], classic[key]) for key in kosmos if kosmos[key] != classic[key]} == {
        "rules": ("kosmos", "classic"),
        "first_round_attacks": (False, True),
        "opening_oracle": (True, False),
        "optional_locations": (False, True),
        "free_discards": (True, False),
        "loot": ("one", "one-each"),
    }
    assert options(loot="one", rules="classic") == {**classic, "loot": "one"}


def test_the_rule_sets_name_things_their_own_way():
    ids = ["hut", "fountain", "tree", "vampire", "werewolf"]
    assert list(hk.rules("night").title[ids]) == [
        "Oxana's Hut", "Fountain of Wisdom", "Witch's Tree", "Vlad", "Wenzel",
    ]  # fmt: skip
    assert list(hk.rules("night", rules="classic").title[ids]) == [
        "Hermit's Cabin", "Underworld Gate", "Weird Woods", "Vampire", "Werewolf",
    ]  # fmt: skip


def test_the_box_holds_three_decks_of_sixteen():
    assert [len(cards) for cards in EDITION.decks.values()] == [16, 16, 16]
    assert {card: copies for card, copies in EDITION.copies.items() if copies > 1} == {
        "anger": 2, "blackmail": 2, "greed": 2, "slap": 2, "holy-water": 2, "bat": 3, "goblin": 2,
    }  # fmt: skip


def test_characters_with_one_initial_share_a_limit():
    assert {(character[0], limit) for character, limit in EDITION.limits.items()} == set(
        zip("abcdefguvw", (8, 10, 11, 13, 10, 12, 14, 11, 13, 14), strict=True)
    )


def test_the_catalogue_grades_each_rule_and_marks_the_disputed():
    rules = hk.rules("night")
    graded = {grade: set(ids) for grade, ids in rules.groupby("grade").groups.items()}
    printed = {*EDITION.copies, *EDITION.limits}
    assert graded.pop("outside") == {*printed, "deal-large", "reveal", "oracle-heal"}
    assert graded.pop("house") == {"deal-three", "round-limit"}
    assert list(graded) == ["text"]
    assert set(rules.index[rules.disputed]) == {
        "location", "rosary", "bat", "emi", "vampire", "werewolf", "bob", "charles",
    }  # fmt: skip
    assert all(rules.note[rules.disputed])
