"""Lessons and quizzes in German, and the switch in the middle of one."""

import tomllib

import pytest

import huntkit as hk
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import languages, speaking
from huntkit.kernel.teaching.lesson import read_lesson
from tests.kernel.teaching.learners import SAMPLE, buttons, entries
from tests.widgets.driver import Driver
from tests.widgets.pages.test_lessons import kept, learn, play

GERMAN = languages()["de"]
BOTH = SAMPLE.with_name("lesson-languages-2.toml")


def keys_of_both(**question):
    keys = tomllib.loads(BOTH.read_text("utf-8"))
    keys["lesson"]["question"] |= question
    return keys


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_the_whole_course_can_be_passed_in_german(game):
    page = learn(game)
    page.click("language")
    for entry in entries(game):
        english = entry.lesson
        with speaking(GERMAN):
            lesson = entry.lesson
            labels = list(buttons(lesson))
        assert lesson.text != english.text
        assert lesson.text.replace("**", "") in page.elements("hk-lesson-text")[0]["text"]
        assert "{" not in page.text, lesson.id
        play(page, *labels)
        if lesson.question:
            page.click(lesson.question.right)
        assert page.elements("hk-passed"), lesson.id
        assert "{" not in page.text, lesson.id
        page.click("next-lesson")
    assert len(kept(page).split()) == len(entries(game))


def test_the_switch_keeps_moves_hints_answers_and_progress():
    page = Driver(hk.learn(BOTH))
    play(page, "hint", "language")
    assert "Gleich nebenan" in page.text
    assert "Folge dem Spinnennetz." in page.text
    play(page, "language", "Attack Di", "language")
    assert "Di steht neben dir." in page.text
    play(page, "take-back", "Cy angreifen", "Sechs", "language")
    assert "“Six” is not it. Those are locations." in page.text
    play(page, "Three", "language")
    assert "Sechs Orte bilden drei Paare." in page.elements("hk-passed")[0]["text"]
    assert page.store["lessons night lesson-languages-2"] == "lesson-languages-2"


def test_the_switch_rewords_the_chapters_and_keeps_what_is_passed():
    page = learn("night", store={"lessons night": "first-move"})
    play(page, "language", "all-lessons")
    assert "Schnellstart" in page.text
    assert "Quick start" not in page.text
    assert "Würfeln und losgehen" in page.elements("passed")[0]["text"]


def test_a_lesson_stays_as_it_was_opened_when_its_file_changes(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(BOTH.read_bytes())
    page = Driver(hk.learn(path))
    path.unlink()
    page.click("language")
    assert "Gleich nebenan" in page.text


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_the_switch_keeps_a_quiz_at_its_question_and_verdict(game):
    page, twin = Driver(hk.quiz(game, seed=1)), Driver(hk.quiz(game, seed=1, language="de"))
    for quiz in (page, twin):
        for id_ in ("answer 1", "next", "answer 2"):
            quiz.click(id_)
    in_english = page.text
    page.click("language")
    assert page.text == twin.text != in_english
    page.click("language")
    assert page.text == in_english


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("title", ["Zu viel Laerm", "Too much noise", "first-noise"])
def test_a_lesson_is_found_by_its_title_in_either_language(title, language):
    page = Driver(hk.learn("creatures", lesson=title, language=language))
    assert {"en": "Too much noise", "de": "Zu viel Lärm"}[language] in page.text
    assert page.control("lesson first-noise")["aria-pressed"] == "true"


def test_a_text_comes_in_the_readers_language_or_else_in_the_one_it_has():
    (english,), (german,) = hk.lessons(BOTH), hk.lessons(BOTH, language="de")
    assert (english.text, german.text) == ("You stand at the Chapel.", "Du stehst in der Kapelle.")
    assert german.hints == ("Folge dem Spinnennetz.", "Cy!")
    assert english.done == german.done == "Ana stand in Oxanas Hütte, also zu weit weg."


def test_braces_that_ask_for_no_known_form_stay_as_they_are():
    lesson = read_lesson(keys_of_both(ask="{chapel:x} or {a:b}?"), find_rulebook)
    assert lesson.question.ask == "{chapel:x} or {a:b}?"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (keys_of_both(right={"en": "Three", "de": "Sechs"}), "two of the answers are the same"),
        (keys_of_both(ask={"en": "Where?", "de": "{chappel:to}?"}), "names nothing in this game"),
        (keys_of_both(ask={"fr": "Où ?"}), "lesson.question.ask"),
        (tomllib.loads(SAMPLE.read_text()) | {"format": 1, "title": {"de": "Da"}}, "format = 2"),
    ],
)
def test_a_fault_in_any_language_is_told_to_every_reader(keys, message):
    with pytest.raises(SetupError, match=message):
        read_lesson(keys, find_rulebook)


def test_the_builder_opens_a_lesson_in_two_languages():
    assert "Gleich nebenan" in Driver(hk.scenario_builder(BOTH, language="de")).html
