"""A game of each kind in Firefox, served by `huntkit app`."""

import pytest

from tests.browser.firefox import FIREFOX_SETTING, Firefox, find_firefox
from tests.browser.servers import Voila, require

MOST_CLICKS = 400
GAMES = {"night": "players=4, seed=11", "creatures": "players=3, seed=11, short=True"}
SERIAL = "document.querySelector('.hk-page').dataset.serial"
NOTE_ERRORS = """window.addEventListener("error", ({filename, message}) => {
    if (filename.startsWith("blob:")) document.body.dataset.error = message;
})"""
CHART = "document.querySelector('.hk .js-plotly-plot .scatterlayer .point')"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    require(find_firefox(), "Firefox", FIREFOX_SETTING)
    with Firefox.start(tmp_path_factory.mktemp("firefox")) as running:
        running.command("SetWindowRect", width=1366, height=900)
        yield running


@pytest.fixture(scope="module")
def app(firefox):
    with Voila.start() as server:
        yield server


def has(firefox, selector):
    return firefox.evaluate(f"document.querySelector({selector!r}) !== null")


def repainting_click(firefox, selector):
    serial = firefox.evaluate(SERIAL)
    firefox.click(selector)
    firefox.until(f"{SERIAL} !== '{serial}'")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_by_clicks(firefox, app, game):
    cell = f"import huntkit as hk\nhk.table(hk.new_game({game!r}, {GAMES[game]}), seat='Ana')"
    path = f"/voila/render/{app.write_notebook([cell]).name}?token={app.token}"
    firefox.command("Navigate", url=app.url + path)
    firefox.find(".hk-board svg")
    firefox.evaluate(NOTE_ERRORS)
    for _ in range(MOST_CLICKS):
        firefox.find("button.move, [data-do=skip], .hk-ending")
        if has(firefox, ".hk-ending"):
            break
        repainting_click(firefox, "button.move:not(.aside), [data-do=skip]")
    assert "The game is over" in firefox.evaluate("document.querySelector('.hk').innerText")
    if not has(firefox, "[data-do='tab:history'][aria-pressed=true]"):
        repainting_click(firefox, "[data-do='tab:history']")
    firefox.until(CHART)
    assert not has(firefox, ".hk-fault")
    assert firefox.evaluate("document.body.dataset.error") is None
