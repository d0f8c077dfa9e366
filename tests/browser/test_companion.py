"""The companion on a phone that is offline: each task takes the taps that the guide says."""

import re

from playwright.sync_api import expect

from tests.browser.test_site import newcomer, server, site  # noqa: F401 - fixtures
from tests.programs import ROOT

FOLD, FOLD_2 = FOLDS = "the first fold", "the second fold"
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
CREATURES = [
    ("Set up for another number of players", "set-up", ["players 5"], "one hunter for each"),
    ("Say who last petted a pet", None, ["first 0"], "Who chooses first"),
    ("Choose a variant, such as the short game", None, [FOLD_2, "option short"], "Short game"),
    (
        "Enter five picks, and see who catches and in which order",
        "round",
        [
            "pick 0.0 sea",
            "pick 1.0 air",
            "pick 2.0 plains",
            "pick 3.0 plains",
            "pick 4.0 park-closed",
        ],
        "Ana is alone in the Sea",
    ),
    ("Read the rules of one step", None, [FOLD], "no creature can enter or leave"),
    ("Put a catch on the score pad", None, ["card sea-3", "place 0"], "Ana keeps Sea 3"),
    (None, None, ["card air-troll", "place 0"], "puts Air troll in Ana's park"),
    ("Begin the next round", None, ["next-round"], "Round 2"),
    ("Enter a face-up card, or an empty area", None, ["area forest", "no-card"], "Round 2"),
    ("Add a creature to any park", "score", ["park 2", "add air-10"], "Ben leads with 10"),
    ("Pick a special card other than Park closed", "round", ["special 0.0", "card turnado"], "Di"),
    (None, None, [f"pick {seat}.0 sea" for seat in range(1, 5)], "scared away"),
    ("Swap two creatures", None, ["target 0 air-troll", "target 1 air-10"], "Ana swaps"),
    ("Correct a pick", None, ["picks", "pick 4.0 air"], "too much noise"),
    (
        None,
        None,
        ["card air-1", "place 4", "next-round", "area air", "no-card"],
        "Ana wins with 13 points.",
    ),
]
IN_REACH = """(target) => {
    const {left, top, width, height} = target.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return Math.min(width, height) >= 43.5 && target.contains(hit);
}"""


def tap(visitor, id_):
    """Without scrolling, on a target that a thumb can hit."""
    if id_ in FOLDS:
        target = visitor.page.locator(".hk-task summary").nth(FOLDS.index(id_))
    else:
        control = f'[data-do="{id_}"]'
        target = visitor.page.locator(f"label:has({control}), {control}").first
    assert target.evaluate(IN_REACH), id_
    target.click() if id_ in FOLDS else visitor.answered(target.click)


def test_each_task_takes_the_taps_that_the_guide_says(newcomer, server, axe):  # noqa: F811
    guide = (ROOT / "docs/guide/companion.md").read_text("utf-8")
    promised = dict(re.findall(r"^\| (.+) \| (\d+) \|$", guide, re.MULTILINE))
    visitor = newcomer()
    task = visitor.page.locator(".hk-task")
    visitor.open(f"{server.url}#night")
    visitor.await_offline_copy()
    visitor.page.context.set_offline(True)
    for game, tasks in (("night", NIGHT), ("creatures", CREATURES)):
        visitor.press(f"game {game}")
        visitor.press("companion")
        for row, tab, taps, said in tasks:
            for id_ in [f"task {tab}", *taps] if tab else taps:
                tap(visitor, id_)
            expect(task).to_contain_text(said)
            assert row is None or promised[row] == str(len(taps))
        assert axe(visitor.page, ".hk-companion") == []
        visitor.page.reload()
        expect(task).to_contain_text(said)
        visitor.press("home")
