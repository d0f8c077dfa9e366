"""Scenario files as people type them."""

import re

import pytest

import huntkit as hk
from huntkit.kernel.core import limits
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.scenario import parse_scenario, saved_game
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.registry import find_rulebook

CLEAN = """\
game = "night"
round = 2
phase = "closing"
moves = ["Zoë: attack Ben", "dice: 5 2"]

[players]
"Zoë" = { character = "george", at = "hut", equipment = ["machine-gun"], revealed = true }
Ben = { character = "vampire", at = "fountain", damage = 3 }
Cy = {}
""".replace("attack Ben", "attack all")
PARKS = """\
game = "creatures"
piles.forest = ["forest-10", "catapult"]
players = { Ana = { park = ["sea-troll", "air-3"], hand = ["catapult"] }, Blue = {}, Cy = {} }
"""


def parse(content):
    return parse_scenario(
        content.encode() if isinstance(content, str) else content, "ours.toml", find_rulebook
    )


def unmet(text):
    scenario = parse(text)
    return failures(scenario.play(), scenario.expect)


SAME = {
    **{code: CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")},
    "windows": CLEAN.replace("\n", "\r\n"),
    "capitals": CLEAN.replace("game", "Game").replace("george", " GEORGE").replace("true", "True"),
    "decimals": CLEAN.replace("= 3", "= 3.0").replace("= 2", '= "2"'),
    "display names": CLEAN.replace("hut", "Oxana’s Hut").replace("fountain", "Underworld Gate"),
    "title of the game": CLEAN.replace("night", "Shadow Hunters"),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", CLEAN.replace("hut", "Oxana’s Hut")),
    "single curly quotes": re.sub(r'"(.*?)"', r"‘\1’", CLEAN.replace("hut", "Oxana’s Hut")),
    "german quotes": re.sub(r'"(.*?)"', r"„\1“", CLEAN),
    "bare accents": CLEAN.replace('"Zoë" =', "Zoë ="),
    "decomposed accents": CLEAN.replace("ë", "e\u0308"),
    "hard spaces": CLEAN.replace(" = ", "\u00a0=\u00a0"),
}


@pytest.mark.parametrize("variant", SAME)
def test_a_scenario_means_the_same_however_it_was_typed(variant):
    assert saved_game(parse(SAME[variant]).play()) == saved_game(parse(CLEAN).play())


def test_typography_is_mended_only_outside_strings():
    text = 'a = [−1, –2]  # “so”\nb = "−1 “x” True"\nc = """\n‘y’ ""−2"""\nd = \'„z\''
    assert parse_toml(text.encode(), "") == {
        "a": [-1, -2], "b": "−1 “x” True", "c": '‘y’ ""−2', "d": "„z",
    }  # fmt: skip


WRONG = {
    "'phaze' is not a known key. Did you mean 'phase'?": CLEAN.replace("phase", "phaze"),
    "Is 'gmae' meant to be it?": CLEAN.replace("game", "gmae"),
    "players.Ben.at: 'Fountain of Wisdon' is not a known location. Did you mean 'fountain'?": (
        CLEAN.replace("fountain", "Fountain of Wisdon")
    ),
    "'round' is given twice": "Round = 3\n" + CLEAN,
    "line 3: 'round = 2' is not valid TOML": "round = 3\n" + CLEAN,
    "line 1: 'game = night' is not valid TOML (Invalid value). Put text in": "game = night",
    "line 10: 'Mary Ann = {}' is not valid TOML": CLEAN + "Mary Ann = {}",
    "players.seed: this key stands under [players]": CLEAN + "seed = 3",
    "expect: 'winner' is not a known key. Did you mean 'winners'?": CLEAN + "[expect]\nwinner = []",
    "expect.players.Ben: 'damge' is not a known key": CLEAN + "[expect]\nplayers.Ben.damge = 1",
    "Did you mean 'one-attack'?": CLEAN + '[expect]\nrefused = { "Ben: end" = "one-atack" }',
    "edition.limits.bob: 0 is not": "edition.limits.bob = 0\n" + CLEAN,
    "edition: 'piles' is not a known key": "edition.piles.sea = [1]\n" + CLEAN,
    "edition.game: 'creatures' is not": 'edition.game = "creatures"\n' + CLEAN,
    "a file never opens another": 'edition = "mine.toml"\n' + CLEAN,
    "format 7, which is newer than the format 2": 'Format = 7\ngame = "chess"\nboards = 3',
    "line 2: this is nested more than 20 deep": "\na = " + "[" * 5000,
    "line 1: this is nested more than 20 deep": "a." * 5000 + "a = 1",
    "line 1: a word or number is far too long": "seed = 0x" + "f" * 5000,
    "at most 200,000 moves": "moves = [" + '"",' * 250_000,
    "at most 8 MB": CLEAN + " " * limits.FILE_BYTES,
    "max_rounds: 10001 is not a whole number": "options.max_rounds = 10001\n" + CLEAN,
    "this is not a text file": b"GIF89a\0\0\x01",
}


@pytest.mark.parametrize("message", WRONG)
def test_a_wrong_scenario_is_refused_with_its_file_place_and_cause(message):
    with pytest.raises(hk.HuntkitError, match=rf"^ours\.toml: .*{re.escape(message)}"):
        parse(WRONG[message])


def test_a_game_too_long_to_load_is_neither_loaded_nor_saved(monkeypatch):
    match = parse(CLEAN).play()
    monkeypatch.setattr(limits, "MOVES", 1)
    with pytest.raises(hk.HuntkitError, match="moves: 2 are too many"):
        parse(CLEAN)
    with pytest.raises(hk.HuntkitError, match="too long to save"):
        saved_game(match)


@pytest.mark.parametrize(
    ("scenario", "holds", "fails"),
    [
        (CLEAN, 'players.BEN.Damage = "6"', "players.Ben.damage = 5"),
        (CLEAN, "round = 2.0", "round = 3.0"),
        (CLEAN, 'players.Ben.at = "fountain of wisdom"', 'players.Ben.at = "Oxana\'s Hut"'),
        (CLEAN, 'players.Cy.at = ""', 'players.Ben.at = ""'),
        (CLEAN, 'players.Zoë.equipment = ["Machine Gun"]', "players.Zoë.equipment = []"),
        (CLEAN, 'players.Ben.character = "Vlad"', 'players.Ben.character = "Wenzel"'),
        (CLEAN, 'to_move = [" ben "]', 'to_move = ["cy"]'),
        (CLEAN, 'phase = "Closing"', 'phase = "opening"'),
        (CLEAN, 'over = "No"', 'over = "yes"'),
        (CLEAN, 'legal = ["ben: PASS"]', 'legal = ["Cy: pass"]'),
        (CLEAN, 'refused."Cy: end" = "Turn Order"', 'refused."Cy: end" = "death"'),
        (CLEAN, 'refused."Cy: end" = "turn-order"', 'refused."Cy: ned" = "turn-order"'),
        (PARKS, 'showing.green = "Green 10"', 'showing.green = "Cat-a-pult"'),
        (PARKS, "players.Ana.score = −7", "players.Ana.score = 7"),
        (PARKS, 'players.Ana.park = ["pink 3", "Sea troll"]', 'players.Ana.park = ["pink 3"]'),
        (PARKS, 'to_move = ["blue", "cy", "ana"]', 'to_move = ["sea", "cy", "ana"]'),
    ],
    ids=lambda value: "" if "\n" in value else None,
)
def test_expectations_are_read_as_forgivingly_as_positions(scenario, holds, fails):
    assert unmet(f"{scenario}[expect]\n{holds}") == []
    assert len(unmet(f"{scenario}[expect]\n{fails}")) == 1


def test_a_misspelt_expectation_names_the_nearest_word():
    [failure] = unmet(CLEAN + '[expect]\nplayers.Ben.equipment = ["chainsw"]')
    assert "Did you mean 'chainsaw'?" in failure
