"""All that reaches a browser or an export for one seat is the same for twins."""

import json
from copy import copy
from itertools import islice

import pytest

import huntkit as hk
from huntkit.kernel.session.roles import Seat
from huntkit.widgets.exports import game as exports
from tests.contract.games import guarded_game
from tests.contract.twins import twins
from tests.widgets.driver import Driver

TABLES = [("night", 6), ("creatures", 3), ("creatures", 2)]


def twins_at(game, players, viewer, steps):
    pairs = islice(twins(guarded_game(game, players), viewer), *steps)
    return [(copy(real), copy(twin)) for real, twin in pairs]


def received(game, seat):
    """Everything synced or displayed while a player looks round, steps back, and sees a rewind."""
    table = Driver(hk.table(game, seat=seat, bots=lambda view, moves, rng: moves[0]))
    bundle = table.widget._repr_mimebundle_()
    seen = [bundle["text/html"], bundle["text/plain"]]

    def note():
        state = {k: v for k, v in table.widget.surface.get_state().items() if k != "layout"}
        seen.append(json.dumps([state, table.frame["chart"] and table.chart()]))

    note()
    if "Suggest a move" in table.keys():
        table.click("Suggest a move")
    for tab in reversed(table.widget.page.table.tabs.panels):
        table.click(tab.title)
        note()
    table.click("Back a turn")
    note()
    game.rewind(len(game.moves) // 2)
    note()
    return seen


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("seat", ["Ben", ["Ana", "Ben"]], ids=["alone", "behind the curtain"])
def test_twins_send_a_playing_seat_the_same(game, players, seat):
    pairs = twins_at(game, players, seat if seat == "Ben" else None, (7, 60, 11))
    assert all(real.view(hk.EVERYTHING) != twin.view(hk.EVERYTHING) for real, twin in pairs)
    for real, twin in pairs:
        assert received(real, seat) == received(twin, seat)


def test_the_twin_check_notices_a_table_that_shows_too_much(monkeypatch):
    monkeypatch.setattr(Seat, "viewer", lambda seat, match: hk.EVERYTHING)
    ((real, twin),) = twins_at("night", 6, "Ben", (20, 21))
    assert received(real, "Ben") != received(twin, "Ben")


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("viewer", ["Ben", None])
def test_twins_export_the_same(game, players, viewer):
    ((real, twin),) = twins_at(game, players, viewer, (40, 41))
    for suffix in exports.kinds(real._spec):
        files = {exports.export(g._spec, g._match, viewer, suffix) for g in (real, twin)}
        assert len(files) == 1
