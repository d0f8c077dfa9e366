"""The public `Game`, as a user meets it."""

import copy
import random
import subprocess
import sys
from fractions import Fraction

import pytest

import huntkit as hk


@pytest.fixture
def game():
    return hk.new_game("night", players=5, seed=7)


def test_players_are_a_number_or_names_and_options_are_keywords():
    assert hk.new_game("night", players=3).players == ["Ana", "Ben", "Cy"]
    game = hk.new_game("creatures", ["Zoë", "Mary Ann"], short=True)
    assert game.to_move == ["Zoë", "Mary Ann"]
    assert game.view().to_dict()["options"]["short"] is True


@pytest.mark.parametrize(
    ("args", "keys", "message"),
    [
        (["nigth"], {}, "Did you mean 'night'"),
        (["night", 9], {}, "from 3 to 8"),
        (["night", ["Ana", "Ben"]], {}, "3 to 8 players"),
        (["night"], {"lot": "one"}, "Did you mean 'loot'"),
        (["night"], {"rules": "modern"}, "kosmos, classic"),
        (["night"], {"seed": -1}, "seed"),
        (["creatures"], {"short": "maybe"}, "neither true nor false"),
        (["creatures"], {"max_rounds": 0}, "max_rounds"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(args, keys, message):
    with pytest.raises(hk.HuntkitError, match=message):
        hk.new_game(*args, **keys)


def test_a_move_is_played_as_itself_or_as_its_line_and_chance_runs_on(game):
    by_line, move = game.at(0), game.legal_moves("Ana")[0]
    assert (str(move), game.legal_moves("Ben")) == ("Ana: roll", [])
    game.play(move)
    by_line.play("Ana: roll")
    assert game.moves == by_line.moves
    assert (game.moves[1][:5], game.chance, bool(game.to_move)) == ("dice:", None, True)


def test_a_chance_step_can_be_stopped_at_and_then_chosen_or_rolled(game):
    game.play("Ana: roll", roll=False)
    assert (game.to_move, len(game.chance), game.chance["dice: 5 2"]) == ([], 24, Fraction(1, 24))
    rolled = copy.copy(game)
    rolled.roll()
    game.play("dice: 5 2")
    assert (game.moves, game.to_move) == (["Ana: roll", "dice: 5 2"], ["Ana"])
    assert rolled.chance is None
    with pytest.raises(hk.HuntkitError, match="nothing to roll"):
        game.roll()


def test_an_illegal_move_names_its_rule_and_leaves_the_game_as_it_was(game):
    assert game.why_not("Ana: roll") is None
    refusal = game.why_not("Ben: roll")
    assert (refusal.rule, "not Ben's move" in refusal.text) == ("turn-order", True)
    with pytest.raises(hk.IllegalMove, match="turn-order") as error:
        game.play("Ben: roll")
    assert isinstance(error.value, hk.HuntkitError)
    assert (error.value.rule, game.moves) == ("turn-order", [])


@pytest.mark.parametrize("line", ["roll", "", None, 3])
def test_what_is_no_line_is_an_unreadable_move(game, line):
    with pytest.raises(hk.UnreadableMove):
        game.play(line)
    assert game.why_not(line).rule in hk.rules("night").index


@pytest.mark.parametrize("kind", ["night", "creatures"])
@pytest.mark.parametrize("bots", ["random", "casual", lambda view, moves, rng: rng.choice(moves)])
def test_autoplay_plays_to_the_end_and_returns_the_game(kind, bots):
    game = hk.new_game(kind, 4, seed=1)
    assert game.autoplay(bots) is game
    assert (game.over, game.stalled, game.to_move, bool(game.winners)) == (True, False, [], True)


def test_autoplay_stops_where_a_player_without_a_bot_is_to_move(game):
    assert game.autoplay({"Ana": "random", "Ben": "casual"}).to_move[0] not in ("Ana", "Ben")


def test_bots_pick_after_people():
    game = hk.new_game("creatures", 3, seed=1).autoplay({"Ana": "random", "Cy": "random"})
    assert game.moves == []


def test_a_bot_gets_its_own_view_and_its_illegal_move_is_refused(game):
    viewers = []
    with pytest.raises(hk.IllegalMove):
        game.autoplay(lambda view, moves, rng: viewers.append(view.viewer) or "Ana: end")
    assert (viewers, game.moves) == (["Ana"], [])


def test_at_is_a_new_game_that_never_runs_on_and_rewind_is_the_same_in_place(game):
    game.play("Ana: roll")
    moves, earlier = game.moves, game.at(1)
    assert (earlier.moves, bool(earlier.chance), game.moves) == (["Ana: roll"], True, moves)
    game.rewind(1)
    assert game.view(hk.EVERYTHING) == earlier.view(hk.EVERYTHING)


@pytest.mark.parametrize("step", [-1, 1, 0.5, "last", None])
def test_a_step_that_was_not_played_is_refused(game, step):
    with pytest.raises(hk.HuntkitError, match="step"):
        game.at(step)


def test_load_does_not_run_on(game, tmp_path):
    game.play("Ana: roll", roll=False)
    game.save(tmp_path / "ours.toml")
    assert hk.load(tmp_path / "ours.toml").chance == game.chance


def test_a_view_is_the_publics_a_players_or_the_teachers(game):
    def known(*viewer):
        return sum(bool(p["character"]) for p in game.view(*viewer).to_dict()["table"]["players"])

    assert (known(), known("ana"), known(hk.EVERYTHING)) == (0, 1, 5)
    with pytest.raises(hk.HuntkitError, match="not in this game"):
        game.view("Zed")


def test_a_printed_game_is_its_public_view(game):
    assert repr(game) == str(game) == repr(game.view()) != repr(game.view("Ana"))


def test_no_view_holds_the_seed():
    game = hk.new_game("night", seed=987654321).autoplay("random")
    assert "987654321" not in str(game.view(hk.EVERYTHING).to_dict())


@pytest.mark.parametrize(("kind", "column"), [("night", "damage"), ("creatures", "score")])
def test_history_has_each_players_number_at_each_step(kind, column):
    game = hk.new_game(kind, 4, seed=2).autoplay("random")
    history = game.history()
    assert list(history.columns) == ["step", "round", "player", column]
    views = (game.at(step).view() for step in range(len(game.moves) + 1))
    assert list(history.itertuples(index=False, name=None)) == [
        (view.step, view.round, player.name, getattr(player, column))
        for view in views
        for player in view.table.players
    ]


def test_games_leave_the_global_random_generator_alone():
    before = random.getstate()
    hk.new_game("night").autoplay()
    assert random.getstate() == before


def test_playing_loads_no_frames_charts_or_widgets():
    code = (
        "import sys, huntkit as hk\n"
        "for game in 'night', 'creatures': repr(hk.new_game(game, seed=1).autoplay())\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "huntkit.kernel.games.night.rules" in loaded
    assert not loaded & {"pandas", "plotly", "ipywidgets", "anywidget", "huntkit.widgets"}
