"""The lesson format, and what `problems` proves of a file."""

import pytest

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.teaching.lesson import Remark, is_lesson, load_lesson, problems
from tests.kernel.teaching.learners import SAMPLE, sample

TWO = {"format": 2}
NO_TASK = {"moves": None, "expect": None}


def test_the_frozen_sample_still_means_the_same():
    lesson = load_lesson(SAMPLE, find_rulebook)
    assert (lesson.id, lesson.game, lesson.learner) == ("lesson-1", "night", "Ben")
    assert lesson.title == "Next door to the Chapel"
    assert lesson.text == "You can attack anyone in your **region**."
    assert lesson.goal == "Attack the player at the Cemetery."
    assert lesson.hints == ("Follow the spider net.", "It is Cy.")
    assert lesson.done == "Ana was too far away."
    assert lesson.rules == ("attack-range", "attack-damage", "board")
    assert lesson.forbidden == {(1, ("attack", 0)): "attack-range"}
    assert (lesson.question.right, lesson.question.choices) == ("3", ["2", "3", "6"])
    assert problems(lesson) == []


def test_the_frozen_sample_of_format_2_still_means_the_same():
    lesson = load_lesson(SAMPLE.with_name("lesson-2.toml"), find_rulebook)
    idle = Remark("Your region is also the Cemetery.", "The goal needed an attack.", "attack-range")
    assert lesson.mistakes == {
        (1, ("attack", 3)): Remark("Di stands at the Chapel, beside you."),
        (1, ("end",)): idle,
        (1, ("discard", "axe")): idle,
    }
    assert lesson.question.why_not == {"2": "Count the spider nets.", "6": "Those are locations."}
    assert problems(lesson) == []


def test_a_lesson_is_told_from_a_scenario_however_the_key_is_spelt():
    assert is_lesson({"game": "night", "Lesson": {}})
    assert not is_lesson({"game": "night", "title": "lesson"})


def test_names_follow_the_rule_set():
    assert sample(options={"rules": "classic"}).title == "Next door to the Church"


def test_braces_that_name_nothing_stay_as_typed():
    text = "{ } {0} {hut.__class__} {hut!r} }{"
    assert sample({"text": text}).text == text


def test_answers_may_be_numbers():
    question = {"ask": "How many?", "right": 10, "wrong": [9, 11]}
    assert sample({"question": question}).question.choices == ["9", "10", "11"]


def test_a_question_alone_is_a_lesson():
    assert problems(sample({"goal": None, "rules": None, "forbidden": None}, **NO_TASK)) == []


@pytest.mark.parametrize(
    ("lesson", "keys", "message"),
    [
        ({"hint": ["x"]}, {}, "Did you mean 'hints'"),
        ({"hints": "x"}, {}, "lesson.hints: 'x' is not a list"),
        ({"text": True}, {}, "lesson.text: True is not text"),
        ({"text": "{chapl}"}, {}, "Did you mean 'chapel'"),
        ({"learner": "Bne"}, {}, "lesson.learner"),
        ({"rules": ["attack-rnage"]}, {}, "Did you mean 'attack-range'"),
        ({"forbidden": {"Ben: atack Ana": "end"}}, {}, "Did you mean 'attack'"),
        ({"forbidden": {"Ana: end": "end"}}, {}, "is not Ben's"),
        ({"question": {"ask": "?", "right": "a"}}, {}, "a list of `wrong` ones"),
        ({"question": {"ask": "?", "right": "a", "wrong": ["a"]}}, {}, "are the same"),
        ({"goal": None}, {}, "lesson.goal: this is missing"),
        ({}, {"expect": None}, "expect: this is missing"),
        ({"goal": None, "question": None}, NO_TASK, "lesson.goal: this is missing"),
        ({"mistakes": {"Ben: end": "No."}}, {}, "Write format = 2"),
        ({"mistakes": {"Ben: edn": "No."}}, TWO, "lesson.mistakes: .* is not a move"),
        ({"mistakes": {"Ana: end": "No."}}, TWO, "is not Ben's"),
        ({"mistakes": {"Ben: end": ""}}, TWO, "say `why`"),
        ({"mistakes": {"Ben: end": {"wyh": "No."}}}, TWO, "Did you mean 'why'"),
        ({"mistakes": {"Ben: end": {"rule": "lot"}}}, TWO, "Did you mean 'loot'"),
        ({"mistakes": {"Ben: end": {"why": "No.", "also": ["Ben: end"]}}}, TWO, "given twice"),
        (
            {"question": {"ask": "?", "right": "a", "wrong": ["b", "c"], "why_not": ["No."]}},
            TWO,
            "one reason for each",
        ),
        ({}, {"format": 3}, "format"),
    ],
)
def test_a_slip_is_refused_with_its_place_and_its_mend(lesson, keys, message):
    with pytest.raises(SetupError, match=message):
        sample(lesson, **keys)


@pytest.mark.parametrize(
    ("lesson", "keys", "message"),
    [
        ({}, {"moves": ["Ben: attack Ana"]}, "another region"),
        ({}, {"expect": {"players": {"Cy": {"damage": 4}}}}, "expected 4, found 3"),
        ({}, {"expect": {"round": 2}}, "reached without a move by Ben"),
        ({}, {"expect": {"to_move": ["Cy"]}}, "judged when Ben is to move"),
        ({"mistakes": {"Ben: attack Cy": "No."}}, TWO, "a legal move that misses the goal"),
        ({"mistakes": {"Ben: reveal": "No."}}, TWO, "a legal move that misses the goal"),
        ({"mistakes": {"Ben: attack Ana": "No."}}, TWO, "a legal move that misses the goal"),
        ({"rules": ["loot"]}, {}, "never meets 'loot'"),
        ({"forbidden": {"Ben: attack Di": "attack-range"}}, {}, "does not refuse"),
        (
            {"question": None, "forbidden": None, "rules": None},
            {"moves": ["Ben: end"], "expect": {"turn": "Cy"}},
            "Every way of playing reaches the goal",
        ),
    ],
)
def test_a_lesson_that_does_not_work_is_found_out(lesson, keys, message):
    [problem] = problems(sample(lesson, **keys))
    assert message in problem
