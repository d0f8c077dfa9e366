"""What holds for the bots of every game."""

import os
import sys
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.analysis.bots import TrustedBot, autoplay, next_line, random_bot
from huntkit.kernel.analysis.choosing import best, weighted
from huntkit.kernel.games.registry import GAMES
from tests.programs import output_of

TABLES = [(kind, count) for kind, spec in GAMES.items() for count in spec.rulebook.player_counts]
VARIANTS = {"night": {"rules": "classic"}, "creatures": {"short": True}}


@pytest.mark.parametrize(("kind", "players"), TABLES)
@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_bots_finish_a_game_without_stalling(kind, players, bot):
    options = VARIANTS[kind] if players % 2 else {}
    game = hk.new_game(kind, players, seed=players, **options).autoplay(bot)
    assert game.winners
    assert not game.stalled


@pytest.mark.parametrize(("kind", "players"), TABLES)
def test_there_is_advice_with_a_reason_wherever_random_play_leads(kind, players):
    advised = []

    def follows_whims(view, moves, rng):
        advice = GAMES[kind].adviser(view, moves, rng)
        advised.append(advice.move in moves and advice.reason.endswith("."))
        return moves[int(rng.random() * len(moves))]

    for seed in range(3 if kind == "night" else 1):
        options = VARIANTS[kind] if (players + seed) % 2 else {}
        hk.new_game(kind, players, seed=seed, max_rounds=25, **options).autoplay(follows_whims)
    assert advised
    assert all(advised)


def test_bots_play_the_same_game_under_any_hash_seed():
    program = (
        "import huntkit as hk\n"
        "for kind in 'night', 'creatures':\n"
        "    bots = {'Ana': 'expert', 'Ben': 'casual', 'Cy': 'casual', 'Di': 'random'}\n"
        "    print(hk.new_game(kind, 4, seed=5).autoplay(bots).moves)"
    )
    first, second = (
        output_of(sys.executable, "-c", program, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert "Ana: " in first


@pytest.mark.parametrize("kind", GAMES)
def test_casual_beats_random(kind):
    bots = {"Ana": "casual", "Ben": "random", "Cy": "random", "Di": "random"}
    ana = hk.simulate(kind, 60, players=4, bots=bots, seed=1).summary("seat").loc["Ana"]
    assert ana["low"] > {"night": 0.5, "creatures": 0.25}[kind]


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_built_in_bot_plays_the_same_when_it_is_shown_whole_views(kind, bot):
    def shown_everything(view, moves, rng):
        return GAMES[kind].bots[bot](view, moves, rng)

    for players in GAMES[kind].rulebook.player_counts[::3]:
        quick, plain = (hk.new_game(kind, players, seed=3, max_rounds=12) for _ in range(2))
        assert quick.autoplay(bot).moves == plain.autoplay(shown_everything).moves


@pytest.mark.parametrize("kind", GAMES)
def test_a_live_view_shows_what_the_view_does_and_only_while_the_game_stands_there(kind):
    game, views = hk.new_game(kind, 4, seed=1, max_rounds=4), []

    def compare(live, decision, rng):
        view = game.view(game.players[decision.seat])
        for name in (*vars(view), "seat", "players", "prompt"):
            assert getattr(live, name) == getattr(view, name), name
        views.append(live)
        return rng().choice(decision.actions)

    game.autoplay(TrustedBot(compare))
    with pytest.raises(AssertionError, match="moved on"):
        _ = views[0].log


@pytest.mark.parametrize("kind", GAMES)
def test_random_bots_play_the_same_one_line_at_a_time(kind):
    match = hk.new_game(kind, 3, seed=2)._match
    while match.step:
        match.apply(*next_line(match, dict.fromkeys(range(3), random_bot)))
        match.run_on()
    assert match.written() == hk.new_game(kind, 3, seed=2).autoplay("random").moves


@pytest.mark.parametrize("kind", GAMES)
def test_random_bots_play_the_same_in_one_loop_as_line_by_line(kind):
    game = hk.new_game(kind, 4, seed=3)
    match, bots = game._match.copy(), dict.fromkeys(range(4), random_bot)
    while match.step:
        match.apply(*next_line(match, bots))
        match.run_on()
    for step in (0, 41):
        quick = match.at(step)
        autoplay(quick, bots)
        assert quick.view(hk.EVERYTHING) == match.view(hk.EVERYTHING)


def test_a_bot_may_answer_with_a_line_but_not_with_an_illegal_one():
    game = hk.new_game("creatures", 3, seed=1)
    game.autoplay({"Ana": lambda *_: "Ana: hunt sea"})
    assert game.moves == [], "bots pick after people"
    game.play("Ben: hunt air")
    game.play("Cy: hunt air")
    with pytest.raises(hk.IllegalMove, match="hand"):
        game.autoplay({"Ana": lambda *_: "Ana: play catapult"})
    game.autoplay({"Ana": lambda view, moves, rng: str(moves[0])})
    assert game.moves[2] == "Ana: hunt forest"


def test_weighted_choices_follow_their_weights_and_ties_fall_either_way():
    rng = Random(1)
    picks = [weighted("abc", {"a": 1, "b": 0, "c": 3}.get, rng) for _ in range(2000)]
    assert "b" not in picks
    assert picks.count("c") / 2000 == pytest.approx(0.75, abs=0.03)
    assert {best(["to", "be", "a"], len, rng) for _ in range(20)} == {"to", "be"}
