"""A rule names its source, and uses no term that it leaves unexplained."""

import re
from pathlib import Path

import pytest

import huntkit as hk
from huntkit.kernel.core.catalogue import GRADES
from huntkit.kernel.games import night
from huntkit.widgets.toolkit.pieces import provenance


@pytest.mark.parametrize(("game", "source"), [("night", "review"), ("creatures", "rulebook")])
def test_a_rule_names_its_source_in_a_sentence(game, source):
    narrator = hk.new_game(game, seed=0).view().setup.narrator
    assert len({narrator.source(grade) for grade in GRADES}) == len(GRADES)
    for rule in narrator.rules.values():
        shown = provenance(rule).striptags().removeprefix("disputed ")
        assert shown.startswith(rule.source)
        assert rule.source.startswith("This rule ")
        assert source in rule.source


def test_pet_order_is_explained_wherever_it_is_named():
    setup = hk.new_game("creatures", seed=0).view().setup
    sentences = [f"{rule} {rule.note}" for rule in setup.narrator.rules.values()]
    for section in ("events", "prompts", "refusals", "options", "about"):
        sentences += setup.rulebook.catalogue[section].values()
    naming = [sentence for sentence in sentences if "pet order" in sentence.lower()]
    assert naming
    assert all("whoever last petted a pet" in sentence for sentence in naming)


@pytest.mark.parametrize("name", ["lessons", "questions", "advice", "clues", "moves", "words"])
def test_no_text_of_shadow_hunters_points_at_what_only_the_full_board_shows(name):
    text = (Path(night.__file__).parent / "locales" / "en" / f"{name}.toml").read_text("utf-8")
    assert re.findall(r"\bthe (?:skulls?|bars?|track)\b|\bon the (?:damage )?scale", text) == []
