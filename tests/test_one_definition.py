"""Only a game's `cards.toml` knows its cards and characters. No code tests for their ids."""

import ast
from pathlib import Path

from huntkit.kernel.games.creatures.rules.cards import SPECIALS
from huntkit.kernel.games.night.rules.edition import EDITION

ROOT = Path(__file__).parents[1]
IDS = {*EDITION.cards, *EDITION.characters, *SPECIALS}
SPELT_ALIKE = {
    "kernel/games/night/rules/kinds.py": {"agnes", "banana", "bob", "compass", "dynamite"},
    "kernel/games/night/rules/options.py": {"rosary"},
    "src/huntkit/_odds.py": {"compass"},
}
"""Kinds of event, an option and an argument that are named after a card."""
LESSONS = "teaching/course.py"
"""A course lists its lessons, and some are named after the card that they teach."""
PLAIN_WORDS = {"aid"}
"""It is the name of a player aid's file and command too."""


def ids_in(source):
    texts = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return {text for text in texts if isinstance(text, str) and text in IDS - PLAIN_WORDS}


def test_the_check_sees_an_id():
    assert ids_in('far = "handgun" in player.equipment') == {"handgun"}


def test_no_code_names_a_card_or_a_character():
    files = [
        *ROOT.glob("kernel/**/*.py"),
        *ROOT.glob("widgets/**/*.py"),
        *ROOT.glob("src/huntkit/*.py"),
    ]
    found = {path.relative_to(ROOT).as_posix(): ids_in(path.read_text("utf-8")) for path in files}
    assert {
        name: ids for name, ids in found.items() if ids and not name.endswith(LESSONS)
    } == SPELT_ALIKE
