"""The companion on a phone that is offline: each task takes the taps that the guide says."""

import re

from playwright.sync_api import expect

from tests.browser.test_site import newcomer, server, site  # noqa: F401 - fixtures
from tests.programs import ROOT

FOLD = "the first fold"
NIGHT = [
    # The guide's row, its tab, its taps, and what the page then says.
    ("Set up for another number of players", "set-up", ["players 6"], "Opening cards"),
    (None, "set-up", ["players 5"], "First player"),
    ("Enter my character, once in a game", "me", ["me 4", "character emi"], "Ed's secret"),
    ("Look at my character and hide it again", "me", ["turn-over", "turn-over"], "Tap to look"),
    ("Learn what to answer to a card", "card", ["card slap"], "about you, so obey"),
    ("Note an answer", "who", ["player 1", "card slap", "effect damage 1"], "86%"),
    ("Note damage survived", "who", ["player 3", "kind survived", "amount 11"], "3 notes"),
    ("Note a reveal or a death", "who", ["player 1", "kind died", "character wight"], "cannot all"),
    (
        "Change a note that clashes",
        "who",
        ["change clash 1", "card spell", "effect damage 1"],
        "Tap a",
    ),
    ("Move a marker by 1", "damage", ["more 2"], "Damage over time"),
    ("Work out an attack from the dice", "attack", ["d6 5", "d4 1"], "4 damage"),
    (
        "Work it out for two players, and add the damage",
        "attack",
        ["attacker 0", "victim 2", "d6 5", "d4 1", "land"],
        "Cy now has 5 damage",
    ),
    ("Give a player a weapon", None, [FOLD, "attacker holds axe"], "Equipment: Axe"),
    ("Enter a character at the end", "winner", ["dead 2", "character vampire"], "game is over"),
]
IN_REACH = """(target) => {
    const {left, top, width, height} = target.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return Math.min(width, height) >= 43.5 && target.contains(hit);
}"""


def tap(visitor, id_):
    """Without scrolling, on a target that a thumb can hit."""
    selector = ".hk-task summary" if id_ == FOLD else f'[data-do="{id_}"]'
    target = visitor.page.locator(selector).first
    assert target.evaluate(IN_REACH), id_
    target.click() if id_ == FOLD else visitor.press(id_)


def test_each_task_takes_the_taps_that_the_guide_says(newcomer, server, axe):  # noqa: F811
    guide = (ROOT / "docs/guide/companion.md").read_text("utf-8")
    promised = dict(re.findall(r"^\| (.+) \| (\d+) \|$", guide, re.MULTILINE))
    visitor = newcomer()
    visitor.open(f"{server.url}#night")
    visitor.await_offline_copy()
    visitor.page.context.set_offline(True)
    visitor.press("companion")
    for row, tab, taps, said in NIGHT:
        for id_ in [f"task {tab}", *taps] if tab else taps:
            tap(visitor, id_)
        expect(visitor.page.locator(".hk-task")).to_contain_text(said)
        assert row is None or promised[row] == str(len(taps))
    assert axe(visitor.page, ".hk-companion") == []
    visitor.page.reload()
    expect(visitor.page.locator(".hk-task")).to_contain_text("The game is over.")
