"""A wrong move is told with what happened, what the goal needed, and the rule between them."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from huntkit.kernel.games.registry import find_game, find_rulebook
from huntkit.kernel.teaching.lesson import load_lesson
from huntkit.kernel.teaching.mistake import explain
from tests.kernel.teaching.learners import (
    SAMPLE,
    begin,
    built_in,
    entries,
    first_wrong_moves,
    mistake,
    play,
    sample,
)

GAMES = ("night", "creatures")
LESSONS = [entry.lesson for game in GAMES for entry in entries(game)]
RULES = tomllib.loads(Path(__file__).with_name("mistake_rules.toml").read_text(encoding="utf-8"))


def told(game, id_, *moves, **changes):
    return mistake(play(begin(replace(built_in(game, id_), **changes)), *moves))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda x: f"{x.game}-{x.id}")
def test_every_first_wrong_move_is_explained_at_once_in_three_short_parts(lesson):
    wrong, rules = set(), set()
    for attempt in first_wrong_moves(lesson):
        fork, found = attempt.fork(), mistake(attempt)
        text = f"{found.happened} {found.needed} {found.why}"
        wrong.add(fork.line)
        rules.add(found.rule.id)
        assert not attempt.has_wandered, found.move
        assert all(part.endswith(".") for part in (found.happened, found.needed, found.why)), text
        assert len(text.split()) <= 60, text
        assert not re.search(r"[\[\]{}_*]|players\.|\b[a-z]+-(\d|troll|closed|thief|gun)", text)
        players = attempt.session.match.view(lesson.learner).table.players
        for seen, real in zip(players, fork.now.state.players, strict=True):
            if getattr(seen, "character", "") is None:
                name = lesson.setup.names[real.character]
                assert name not in f"{text} {found.rule.title}" or name in lesson.text, text
    assert set(lesson.mistakes) <= wrong
    assert sorted(rules) == RULES[lesson.game].get(lesson.id, "").split()


def test_an_ability_on_the_wrong_player_is_about_the_ability():
    found = told("night", "first-ability", "ability Cy")
    assert found.happened == "Cy takes 3 damage (George), now at 3."
    assert found.needed == "The goal needed Ben to die."
    assert found.rule.id == "george"
    assert "once a game" in found.why


def test_the_chapel_is_the_wrong_place_whatever_is_drawn_there():
    found = told("night", "first-card", "roll", "go chapel")
    assert found.happened.endswith("from the Blue deck.")
    assert (found.needed, found.rule.id) == ("The goal needed a Red card.", "seven")
    found = told("night", "first-win", "roll", "go chapel")
    assert found.happened == "Ana goes to the Chapel."
    assert (found.needed, found.rule.id) == ("The goal needed Di to die.", "attack-range")


def test_the_wrong_area_is_about_the_catch_and_not_about_what_was_scared_away():
    found = told("creatures", "closed-to-you", "hunt forest")
    assert "scared away" in found.happened
    assert found.needed == "The goal needed Plains troll in Cy's park."
    assert found.rule.id == "lone-hunter"
    assert told("creatures", "first-set", "hunt forest").rule.id == "small-combo"


@pytest.mark.parametrize("later", [[], ["place Ana"]])
def test_a_catch_that_falls_short_gives_the_scores(later):
    found = told("creatures", "first-win", "hunt sea", *later)
    assert found.happened == "Ana is alone in the Sea and catches Sea 3."
    assert found.needed == (
        "Ana ends with 9 points against Ben's 13, but the goal needed a win, "
        "and 16 against 13 was possible."
    )
    assert found.rule.id == "all-areas"


@pytest.mark.parametrize(
    ("game", "id_", "moves", "rule"),
    [
        ("night", "first-ability", ["ability Cy"], "george"),
        ("night", "first-ability", ["ability Ben", "pass"], "loot"),
        ("night", "first-card", ["roll", "go chapel"], "seven"),
        ("night", "right-place", ["roll", "go chapel"], "attack-range"),
        ("night", "first-attack", ["attack Cy"], "one-attack"),
        ("night", "first-attack", ["end"], "one-attack"),
        ("night", "first-attack", ["discard axe"], "axe"),
        ("night", "spear", ["attack Ben"], "spear"),
        ("night", "robe", ["pass", "roll", "attack Di"], "robe"),
        ("night", "ellen", ["roll"], "ellen"),
        ("night", "gregor", ["end"], "gregor"),
        ("creatures", "first-catch", ["hunt forest"], "lone-hunter"),
        ("creatures", "first-catch", ["hunt sea", "place Ben"], "placing"),
        ("creatures", "first-special", ["hunt sea"], "thief"),
        ("creatures", "first-defence", ["hunt air"], "park-closed"),
        ("creatures", "first-noise", ["hunt sea"], "noise"),
        ("creatures", "empty-area", ["hunt sea"], "scared-away"),
        ("creatures", "big-set", ["hunt forest"], "big-combo"),
    ],
)
def test_the_rule_is_found_without_any_words_of_the_lesson(game, id_, moves, rule):
    assert told(game, id_, *moves, mistakes={}).rule.id == rule


@pytest.mark.parametrize(
    ("game", "id_", "moves", "secret"),
    [
        ("night", "first-card", ["roll", "go hut"], "Axe"),
        ("night", "fountain", ["roll", "draw red"], "Holy Water"),
        ("night", "first-question", ["roll", "ask Cy"], "Ben to take damage"),
        ("night", "first-win", ["roll", "go chapel"], "Cy"),
        ("creatures", "scared-away", ["hunt sea"], "Air 1"),
    ],
)
def test_what_only_the_solution_would_show_stays_secret(game, id_, moves, secret):
    found = told(game, id_, *moves, mistakes={})
    assert secret not in f"{found.happened} {found.needed} {found.rule.title} {found.why}"


def test_a_teachers_lesson_is_explained_without_words_of_its_own():
    attempt = play(begin(sample()), "attack Di")
    found = mistake(attempt)
    assert found.happened == "Di takes 3 damage from Ben (difference 3), now at 3."
    assert (found.needed, found.rule.id) == ("The goal needed Cy to take damage.", "one-attack")
    plain = explain(attempt.fork(), None)
    assert plain.needed == "The goal was: Attack the player at the Cemetery."
    assert plain.why == found.rule.text


def test_a_lessons_own_words_replace_only_the_parts_that_they_give():
    lesson = load_lesson(SAMPLE.with_name("lesson-2.toml"), find_rulebook)
    found = mistake(play(begin(lesson), "attack Di"))
    assert (found.needed, found.rule.id) == ("The goal needed Cy to take damage.", "one-attack")
    assert found.why == "Di stands at the Chapel, beside you."
    found = mistake(play(begin(lesson), "discard axe"))
    assert found.happened == "Ben discards Axe."
    assert (found.needed, found.rule.id) == ("The goal needed an attack.", "attack-range")


@pytest.mark.parametrize("game", GAMES)
def test_every_short_reason_belongs_to_a_rule(game):
    rules = entries(game)[0].lesson.setup.narrator.rules
    assert set(find_game(game).course.words["reasons"]) <= set(rules)


def test_every_wrong_answer_of_the_courses_has_its_reason():
    for question in filter(None, (lesson.question for lesson in LESSONS)):
        assert tuple(question.why_not) == question.wrong
