"""`tournament` and `bot`."""

from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

import huntkit as hk
from tests.third_game.registry import third_game  # noqa: F401 - adds Dare to the kit


def first_move(view, moves, rng):
    return moves[0]


def test_the_stronger_bot_ranks_first_and_a_bot_does_not_beat_itself():
    result = hk.tournament("creatures", ["random", "casual", "random"], 16, players=2, seed=1)
    summary = result.summary()
    assert summary.index[0] == "casual"
    assert sorted(summary.loc["casual", "beats"]) == ["random", "random 2"]
    assert summary["beats"].iloc[1:].tolist() == [[], []]
    assert (summary.low <= summary.win_rate).all()
    assert (summary.win_rate <= summary.high).all()
    mixes = result.mixes()
    assert summary.loc["casual", "win_rate"] == mixes.xs("casual", level="bot").win_rate.mean()
    assert "Games in each: 16" in repr(result)


def test_every_mix_plays_the_same_deals_with_every_bot_in_every_seat():
    seen = defaultdict(Counter)

    def spy(name):
        def play(view, moves, rng):
            if view.round == 1 and view.question.kind.startswith("pick"):
                seen[tuple(area.showing for area in view.table.areas)][name, view.seat] += 1
            return moves[0]

        return play

    bots = {name: spy(name) for name in "xyz"}
    result = hk.tournament("creatures", bots, games=5, players=3, max_rounds=1, seed=1)
    assert result.mixes().index.get_level_values("mix").nunique() == 7
    assert result.mixes().loc[("2 x + 1 z", "x"), ["seats", "games"]].tolist() == [2, 6]
    every_place = {(name, seat): 7 for name in "xyz" for seat in range(3)}
    assert list(seen.values()) == [every_place, every_place]


@pytest.mark.parametrize("game", ["night", "dare"])
def test_a_seed_repeats_a_tournament_however_it_is_shared_out(game):
    bots = {"mine": first_move, "<b>": "random"}
    alone = hk.tournament(game, bots, 3, seed=1)
    with ThreadPoolExecutor(2) as pool:
        shared = hk.tournament(game, bots, 3, seed=alone.seed, executor=pool)
    assert shared.mixes().equals(alone.mixes())
    assert "<b>" not in alone._repr_html_()


def test_an_interrupt_keeps_the_finished_deals():
    games = count()

    def stops(view, moves, rng):
        if view.question.kind.startswith("pick") and next(games) == 3:
            raise KeyboardInterrupt
        return moves[0]

    result = hk.tournament("creatures", [stops, "random"], players=2, max_rounds=1, seed=1)
    assert result.interrupted
    assert result.summary().loc["stops", ["low", "high", "games"]].tolist() == [0, 1, 2]


@pytest.mark.parametrize("name", ["casual", "expert"])
@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_bot_of_ones_own_can_leave_decisions_to_a_built_in_one(game, name):
    built_in = hk.bot(game, name)

    def played(bot):
        return hk.new_game(game, seed=1, max_rounds=8).autoplay(bot).moves

    def picky(view, moves, rng):
        some = rng.sample(moves, (len(moves) + 1) // 2)
        move = built_in(view, some, rng)
        assert move in some
        return move

    assert played(lambda *given: built_in(*given)) == played(name) != played(picky)
    assert hk.simulate(game, 1, bots=built_in, max_rounds=1).bots == name


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hk.tournament("night", "expert"), "not a list of two or more"),
        (lambda: hk.tournament("night", ["expert"]), "not a list of two or more"),
        (lambda: hk.tournament("night", ["casual", "exprt"]), "Did you mean 'expert'"),
        (lambda: hk.tournament("night", ["random"] * 9, players=8), "Enter fewer bots"),
        (lambda: hk.bot("night", "exprt"), "Did you mean 'expert'"),
        (lambda: hk.new_game("creatures").autoplay(hk.bot("night")), "This bot plays 'night'"),
        (lambda: hk.bot("night")(hk.new_game("night").view("Ana"), [], None), "at least one move"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(hk.HuntkitError, match=message):
        call()
