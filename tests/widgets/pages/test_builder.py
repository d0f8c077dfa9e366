"""The scenario builder, used as a browser would."""

import re
import tomllib
from pathlib import Path
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.core.start import POSITION_KEYS
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.scenario import parse_scenario, saved_game
from huntkit.kernel.games.registry import GAMES, find_rulebook
from tests.third_game.kernel import SPEC as DARE
from tests.widgets.driver import Driver

TESTS = Path(__file__).parents[2]
FILES = [
    *sorted(TESTS.glob("samples/s[ac]*-1.toml")),
    *sorted(TESTS.glob("scenarios/night/*.toml"))[::3],
    *sorted(TESTS.glob("scenarios/creatures/*.toml"))[::3],
]


def builder(*arguments, **keywords):
    return Driver(hk.scenario_builder(*arguments, **keywords))


def saved(page):
    page.click("Save scenario")
    return page.downloads[-1][1]


def scenario(text):
    return parse_scenario(text.encode(), "saved", find_rulebook)


def test_a_position_is_set_up_played_on_and_saved():
    page = builder("night")
    page.click("Title", "One <b>blow</b>")
    page.select("How far", "Ready to attack")
    page.select("Character #2", "Vlad (Vampires)")
    page.click("Damage #2", " 4 ")
    page.select("Add to Equipment", "Chainsaw")
    page.click("Play from here")
    page.click(next(key for key in page.keys("move") if "Ben" in key))
    page.click("Expect this outcome")
    assert "All that the scenario expects holds" in page.text
    assert "<b>blow" not in page.html

    file = scenario(saved(page))
    assert page.downloads[-1][0] == "one-b-blow-b.toml"
    ana, ben, *_ = file.start.state.players
    assert (ana.equipment, ben.character, ben.damage) == (("chainsaw",), "vampire", 4)
    assert file.moves[0] == "Ana: attack Ben"
    assert failures(file.play(), file.expect) == [] != failures(file.start, file.expect)


def test_a_refusal_is_explained_and_can_be_mended_or_undone():
    page = builder("night")
    page.select("Character", "Emi (Werewolves)")
    page.click("Damage", "12")
    assert "Refused. Look at “Damage” for Ana." in page.text
    assert "Damage: Emi dies at 10 damage." in page.elements("hk-blamed")[0]["text"]
    assert page.elements("hk-blamed")[0]["aria-label"] == "Ana"
    page.click("Save scenario")
    assert page.downloads == []
    page.select("Character", "George (Werewolves)")
    assert "This position is allowed" in page.text
    page.click("Damage", "many")
    page.click("Undo that")
    assert tomllib.loads(saved(page))["players"]["Ana"]["damage"] == 12


def night(*steps):
    return "night", steps


def creatures(*steps):
    return "creatures", steps


EMI, CHAINSAW = "Emi (Werewolves)", ("players.1.equipment:add", "Chainsaw")
MISTAKES = {
    "Character: two players are Emi": night(
        ("players.1.character", EMI), ("players.2.character", EMI)
    ),
    "Character: Ellen is not among": night(
        ("players.1.character", "Ellen (Werewolves)"), ("options.cast", 1)
    ),
    "Players: too many are of one faction. A table of 4 has Werewolves ×2": night(
        ("players.1.character", "Allie (Humans)")
    ),
    "Damage: no character that is left": night(("players.1.damage", "50")),
    "Damage: 'many' is not a whole number": night(("players.1.damage", "many")),
    "Damage: the dead have all": night(("players.2.dead", True), ("players.2.damage", "1")),
    "Equipment: the box has no Chainsaw left": night(CHAINSAW, CHAINSAW),
    "Ben: the dead stand at no location": night(
        ("players.2.dead", True), ("players.2.at", "Chapel")
    ),
    "Ability used: this needs a character": night(
        ("players.1.character", EMI), ("players.1.ability_used", True)
    ),
    "Whose turn: the dead have no turn": night(("turn", "Ben"), ("players.2.dead", True)),
    "How far: the player whose turn": night(
        ("phase", "Just arrived"), ("players.1.at", "Off the board")
    ),
    "Extra turns: '99999' is not": night(("extra_turns", "99999")),
    "Name: two players are called": night(("players.2.name", "ana")),
    "Park: the box has no Sea troll left": creatures(
        ("players.1.park:add", "Sea troll"), ("players.2.park:add", "Sea troll")
    ),
    "Hand: Turnado is a special card": creatures(
        ("players.1.hand:1", None),
        ("players.1.hand:1", None),
        ("players.1.hand:1", None),
        ("players.1.hand:add", "Turnado"),
        ("options.specials", False),
    ),
    "Last pick: a pick is one card": creatures(*[("players.1.last_pick:add", 1)] * 2),
    "Voted alone against: the vote is over": creatures(("holdout", "Ben"), ("vote_on_offer", True)),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_refusal_stands_beside_its_field_in_the_pages_words(words):
    game, steps = MISTAKES[words]
    page = builder(game)
    for control, value in steps:
        by_text = page.control(control)["tag"] == "select" and isinstance(value, str)
        (page.select if by_text else page.click)(control, value)
    (mend,) = page.elements("hk-mend")
    assert mend["text"].startswith(words)
    assert not re.search(r"[`=_\[]|players\.", mend["text"])
    around = mend
    while around := around["parent"]:
        assert around["tag"] != "details" or "open" in around


def test_a_stacked_pile_gives_up_the_cards_that_are_put_elsewhere():
    page = builder("creatures")
    page.select("Top of the Sea pile", "Sea 3 on top")
    before = len(tomllib.loads(saved(page))["piles"]["sea"])
    page.select("Add to Park", "Sea 3")
    page.select("Add to Hand", "Sea thief")
    page.select("Add to Discards", "Sea troll")
    keys = tomllib.loads(saved(page))
    assert (keys["players"]["Ana"]["park"], keys["discards"]) == (["sea-3"], ["sea-troll"])
    assert (keys["piles"]["sea"][0], len(keys["piles"]["sea"])) == ("sea-3", before - 3)
    page.click("Undo")
    assert "sea-troll" in tomllib.loads(saved(page))["piles"]["sea"]


def test_piles_parks_and_pet_order_can_be_laid_out():
    page = builder("creatures", edition=TESTS / "samples/creatures-1.csv")
    page.select("Add to Park", "Moss Dragon")
    page.click("Take Park closed out of Hand")
    page.select("Top of the Sea pile", "Sea troll on top")
    page.click("piles.air:empty")
    page.select("Who chooses first 1", "Cy")
    table = scenario(saved(page)).start.state
    assert (table.players[0].park, len(table.players[0].hand)) == (["forest-moss-dragon"], 2)
    assert (table.showing["sea"], table.showing["air"]) == ("sea-troll", None)
    assert table.options.pet_order == ("Cy", "Ben", "Ana", "Di")


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_every_key_of_a_file_has_a_control_and_no_click_breaks_the_page(game):
    rulebook, rng, found = GAMES[game].rulebook, Random(1), set()
    page = builder(game)
    controls = [e for e in page.elements() if "data-do" in e and e.get("type") != "file"]
    controls = [e for e in controls if e["data-do"] not in ("game", "language")]
    for control in controls + rng.choices(controls, k=25):
        page.click("Set up")
        if control["data-do"] in page.widget.screen.ui.handlers:
            typed = "2" if control.get("type") == "text" else "checked" not in control
            page.click(control["data-do"], 1 if control["tag"] == "select" else typed)
        keys = page.widget.page.page.draft.keys
        found |= {
            *keys,
            *keys.get("options", {}),
            *(k for e in keys["players"].values() for k in e),
        }
    wanted = {*POSITION_KEYS, *rulebook.table_keys, *rulebook.player_keys, "colour", "title"}
    wanted.discard("kills")  # Only a goal of an edition counts them.
    assert wanted | {option.id for option in rulebook.options} <= found


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_an_opened_file_is_saved_with_the_same_meaning(path):
    page = builder()
    page.upload("Open", path.name, path.read_bytes())
    page.click("Play on")
    before, after = scenario(path.read_text(encoding="utf-8")), scenario(saved(page))
    assert saved_game(after.play()) == saved_game(before.play())
    assert (after.title, after.about, after.expect) == (before.title, before.about, before.expect)


def test_a_refused_file_is_named_and_loses_nothing():
    page = builder("night")
    page.click("Round", "7")
    page.upload("Open", "theirs.toml", b'game = "night"\nplayers = 99')
    assert "theirs.toml: players: 99 is not" in page.text
    assert scenario(saved(page)).start.state.round == 7


def test_a_ruling_from_the_gallery_is_replayed_after_a_change():
    page = builder("night")
    page.click("Gallery")
    page.click("Open: The bat heals without biting")
    assert "All that the scenario expects holds" in page.text
    page.click("Set up")
    page.click("Take Talisman out of Equipment")
    page.click("Play on")
    assert "expected 3, found 5" in page.text
    page.click("Set up")
    page.select("Location", "Chapel")
    assert "The moves no longer fit" in page.text
    page.click("Clear the moves")
    assert scenario(saved(page)).moves == ()


def test_a_ruling_that_is_a_refusal_gives_its_reason():
    reason = hk.gallery("night", "emi").why_not("Ana: ability fountain").text
    assert reason in builder("night", "emi").text


def test_renaming_a_player_renames_them_in_moves_and_expectations():
    page = builder("creatures", "same-special")
    page.click("Set up")
    page.click("Name #2", "ana")
    assert "two players are called" in page.text
    page.click("Name", "Zoë: <i>")
    file = scenario(saved(page))
    assert file.moves[0] == '"Zoë: <i>": play sea-thief'
    assert failures(file.play(), file.expect) == []
    assert "<i>" not in page.html


def test_running_out_finds_the_move_that_wins():
    page = builder()
    last_shadow = b"""game = "night"
        round = 5
        phase = "location"
        players.Ana = { character = "emi", at = "tree", damage = 9 }
        players.Ben = { character = "vampire", at = "circle", damage = 11 }
        players.Cy = { character = "allie" }"""
    page.upload("Open", "last.toml", last_shadow)
    page.click("Play on")
    page.select("Games a move", "20")
    page.select("The position", "With every secret as it is")
    page.click("run")
    page.wait()
    rows = page.html.split("hk-chances")[1].split("<tr>")[2:]
    assert "Ben" in rows[0]
    assert "<b>100%</b>" in rows[0]
    assert "<b>0%</b>" in next(row for row in rows if "Hurt Ana" in row)
    assert "20 of 20 games a move, played on by casual bots" in page.text


def test_a_game_is_copied_and_its_secrets_stay_out_of_a_saved_notebook():
    game = hk.new_game("night", seed=1)
    page = builder(game)
    page.click(page.keys("move")[0])
    assert game.moves == []
    assert hk.scenario_builder(game).page.still() == game._repr_html_()


def test_a_game_without_a_form_gets_the_shared_controls(monkeypatch):
    monkeypatch.setitem(GAMES, "dare", DARE)
    page = builder("dare")
    page.click("Name", "Zed")
    page.click("Play on")
    assert scenario(saved(page)).start.setup.players[0] == "Zed"
