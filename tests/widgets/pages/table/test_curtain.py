"""No secret outlives its moment: what is done behind the curtain leaves no trace before it."""

from copy import copy
from random import Random

import pytest

import huntkit as hk
from huntkit.widgets.pages.table.page import TablePage
from tests.widgets.driver import Driver
from tests.widgets.pages.table.test_secrets import twins_at

NOT_LOOKING = (
    "line",
    "hide",
    "step",
    "save",
    "open",
    "new-game",
    "export",
    "pace",
    "coach",
    "skip",
    "theme",
    "language",
)
"""The ids of controls that make a move, leave the page or change a setting for everyone."""
TYPED = ["werewolf", "may I lie", "thief"]


def fidget(table, rng, times):
    """Click, type and choose at random, short of making a move."""
    for _ in range(times):
        controls = [
            e for e in table.controls().values() if not e["data-do"].startswith(NOT_LOOKING)
        ]
        cites = [e["data-spot"] for e in table.elements("hk-cite")]
        control = rng.choice(controls)
        if cites and rng.random() < 0.3:
            table.click("story", rng.choice(cites))
        elif control.get("type") == "text":
            table.click(control["data-do"], rng.choice(TYPED))
        elif control["text"] != "Play it":
            table.click(control["data-do"], 1)
        if table.frame["chart"]:
            table.chart()


def on_show(table):
    """All that the browser has, but for the count of frames."""
    frame = {key: value for key, value in table.frame.items() if key != "serial"}
    return frame, table.store, table.frame["chart"] and table.chart()


def after_a_look(game, seed):
    table = Driver(hk.table(game, seat=game.players))
    table.click("Show Ana's secrets")
    fidget(table, Random(seed), 25)
    table.click("hide")
    return on_show(table)


@pytest.mark.parametrize(("game", "players"), [("night", 4), ("creatures", 3), ("creatures", 2)])
def test_twins_look_the_same_after_whatever_was_clicked_behind_the_curtain(game, players):
    for seed, (real, twin) in enumerate(twins_at(game, players, None, (7, 50, 14))):
        assert after_a_look(real, seed) == after_a_look(twin, 100 + seed)


def test_that_check_notices_tabs_that_outlast_the_curtain(monkeypatch):
    monkeypatch.setattr(TablePage, "tabs", property(lambda page: page._in_the_open))
    game = hk.new_game("night", 4, seed=1)
    assert len({repr(after_a_look(copy(game), seed)) for seed in range(3)}) > 1


def test_different_picks_leave_the_same_page_for_the_next_player():
    def after(*spots):
        table = Driver(hk.table(hk.new_game("creatures", 3, seed=1), seat=["Ana", "Ben", "Cy"]))
        table.click("I am Ana: show my secrets")
        lifted = table.frame["scope"]
        for spot in spots:
            table.spot(spot)
        assert table.frame["scope"] != lifted
        table.store.clear()
        return on_show(table)

    assert after("area:sea") == after("discards", "area:air")


def test_nobody_is_invited_while_a_pick_is_showing():
    table = Driver(hk.table(hk.new_game("creatures", 3, seed=1), seat=["Ana", "Ben", "Cy"]))
    for key in ("I am Ana: show my secrets", "Hunt in the Sea", "Show Ana's secrets"):
        table.click(key)
    assert (table.elements("hk-curtain"), table.keys("primary")) == ([], ["Hide Ana's secrets"])
    table.click("Hide Ana's secrets")
    assert table.keys("primary") == ["I am Ben: show my secrets"]


def test_the_bots_wait_for_a_look_and_its_card_closes_with_the_curtain():
    game = hk.new_game("night", 5, seed=3)
    character = game.view("Ed").table.players[4].character
    table = Driver(hk.table(game, seat=["Di", "Ed"]))
    late_tick = table.message("tick")
    table.click("Show Ed's secrets")
    table.click("story", f"rule:{character}")
    table.send(late_tick)
    assert (game.moves, table.frame["delay"]) == ([], None)
    assert table.elements("hk-reading")
    table.click("Hide Ed's secrets")
    assert game.view().setup.names[character] not in table.html
    assert table.frame["delay"] is not None


@pytest.mark.parametrize("leave", ["reload", "start page"])
def test_the_curtain_is_down_for_whoever_comes_back(leave):
    table = Driver(hk.table(hk.new_game("night", 4, seed=1), seat=["Ana", "Ben"]))
    table.click("I am Ana: show my secrets")
    assert table.frame["private"]
    if leave == "reload":
        table.send({"connected": ["another browser", 0], "stored": {}})
    else:
        table.click("New game")
        table.click("Back to the game")
    assert "Ana's secret character" not in table.text


def test_a_teachers_chart_of_everything_goes_at_once_when_they_see_as_the_public():
    table = Driver(hk.table(hk.new_game("night", 4, seed=1), viewer=hk.EVERYTHING))
    (before,) = table.elements("hk-chart")
    table.select("See as", "The public")
    (after,) = table.elements("hk-chart")
    assert before["data-key"] != after["data-key"]
