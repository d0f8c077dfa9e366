"""A tap that waited out a lost connection is not counted."""

import pytest

import huntkit as hk
from huntkit.widgets.hosts import late_taps
from tests.widgets.driver import Driver


@pytest.fixture
def clock(monkeypatch):
    """Python's clock, which the test sets. The browser's is an hour behind."""
    now = [3600.0]
    monkeypatch.setattr(late_taps, "time", lambda: now[0])
    monkeypatch.setattr(late_taps.LateTaps, "_busy", (0.0, 0.0))
    return now


@pytest.mark.parametrize(("arrives", "counts"), [(3611, True), (3640, False)])
def test_a_tap_counts_only_if_it_arrives_soon(clock, arrives, counts):
    game = hk.new_game("night", seed=1)
    table = Driver(hk.table(game, seat="Ana"))
    table.send({"connected": ["browser", 0], "stored": {}})
    clock[0] = arrives
    table.send(table.message("Roll the dice") | {"tapped": ["browser", 10]})
    assert bool(game.moves) is counts
    assert any(message.get("late") for message in table.messages) is not counts


def test_a_tap_that_waited_for_the_kits_own_work_counts(clock):
    taps = late_taps.LateTaps()
    taps.set_clock("browser", 0)
    with taps.working():
        clock[0] += 30
    assert not taps.is_late("browser", 1)
