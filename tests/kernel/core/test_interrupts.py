"""Wherever Ctrl+C lands, a step happens whole or not at all."""

import copy
import sys
from itertools import count
from unittest.mock import Mock

import pytest

import huntkit as hk
from huntkit.kernel.core.match import Match, replay

# An interrupt that lands while Python frees a generator is dropped, and reported in this way.
pytestmark = pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")


def interrupted(action, at=None):
    """Raise KeyboardInterrupt at the kit's `at`-th call, line or return. Gives how many it met."""
    points = count()

    def trace(frame, event, _):
        if not frame.f_globals.get("__name__", "").startswith("huntkit."):
            return None
        if event != "exception" and next(points) == at:
            raise KeyboardInterrupt
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(earlier)
    return next(points)


def assert_whole_at_many_points(make, action, bots, points):
    whole = make()
    action(whole)
    whole.autoplay(bots)
    counted = make()
    total, lengths = interrupted(lambda: action(counted)), set()
    for at in range(0, total, max(1, total // points)):
        game = make()
        before = len(game.moves)
        interrupted(lambda: action(game), at)  # noqa: B023
        step = len(game.moves)
        lengths.add(step)
        assert game.view(hk.EVERYTHING) == whole.at(step).view(hk.EVERYTHING), at
        if step == before:
            action(game)
        assert game.autoplay(bots).moves == whole.moves, at
        assert game.log(hk.EVERYTHING) == whole.log(hk.EVERYTHING), at
    assert len(lengths) > 1


def fresh(game):
    """A copy that shares no archive and no drawn numbers with the game."""
    match = game._match
    return hk.Game(replay(match.start, match.luck.seed, match.lines))


@pytest.mark.parametrize("kind", ["night", "creatures"])
@pytest.mark.parametrize(("bots", "points"), [("random", 100), ("casual", 25)])
def test_interrupted_autoplay_goes_on_to_the_same_end(kind, bots, points):
    start = hk.new_game(kind, 4, seed=2, max_rounds=4)
    assert_whole_at_many_points(lambda: fresh(start), lambda g: g.autoplay(bots), bots, points)


def test_an_interrupted_move_or_roll_is_whole_at_every_point():
    start = hk.new_game("night", 4, seed=2, max_rounds=1)
    assert_whole_at_many_points(lambda: fresh(start), lambda g: g.play("Ana: roll"), "random", 999)
    start.play("Ana: roll", roll=False)
    assert_whole_at_many_points(lambda: fresh(start), hk.Game.roll, "random", 999)


def test_a_second_interrupt_does_not_stop_the_recovery(monkeypatch):
    game = hk.new_game("night", 4, seed=2)
    untouched, copies = copy.copy(game), [KeyboardInterrupt(), game._match.copy()]
    monkeypatch.setattr(Match, "copy", Mock(side_effect=copies))
    game._match._flow = Mock(send=Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        game.play("Ana: roll")
    assert game.autoplay("random").moves == untouched.autoplay("random").moves
