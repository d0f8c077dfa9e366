"""The lessons' page, driven by the browser's own messages."""

import re

import pytest
from markupsafe import escape

import huntkit as hk
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.teaching import course
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.lesson.course import LearnPage
from tests.kernel.teaching.learners import SAMPLE, buttons, entries
from tests.widgets.driver import Driver


def learn(game, lesson=None, store=None):
    return Driver(PageWidget(LearnPage(find_game(game), entries(game), lesson=lesson)), store)


def leads_to(opener, label):
    """A German opener has its verb last, after the words that the whole move begins with."""
    start = re.sub("[„“]| tauschen$", "", opener.removesuffix(" …"))
    return start in label or start.endswith(f" {label.partition(' + ')[0]}")


def play(page, *labels):
    for label in labels:
        openers = [key for key in page.keys("move") if key.endswith(" …")]
        first = [key for key in openers if leads_to(key, label)]
        if first and label not in page.keys():  # A long list of moves is offered in two rounds.
            page.click(first[0])
        page.click(label)
        page.wait()


def kept(page):
    return "".join(page.store.values())


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_the_whole_course_can_be_passed_by_its_buttons(game):
    page = learn(game)
    for lesson in (entry.lesson for entry in entries(game)):
        assert lesson.title in page.text
        assert not page.elements("hk-passed")
        play(page, *buttons(lesson))
        if lesson.question:
            page.click(lesson.question.right)
        assert page.elements("hk-passed"), lesson.id
        page.click("next-lesson")
    assert f"{len(entries(game))} of {len(entries(game))}" in page.text


def test_a_course_reads_only_the_lessons_that_it_shows(monkeypatch):
    read, load = set(), course.load_lesson
    monkeypatch.setattr(
        course, "load_lesson", lambda *given: read.add(given[0].stem) or load(*given)
    )
    Driver(PageWidget(LearnPage(find_game("night"))))
    assert read == {id_ for stage in find_game("night").course.chapters[0][1:] for id_ in stage}


def test_a_wrong_move_is_explained_and_taken_back():
    page = learn("creatures", "first-noise")
    play(page, "Hunt in the Sea")
    assert "“Hunt in the Sea” is allowed, but misses the goal." in page.text
    assert "make too much noise" in page.frame["say"]
    assert page.keys("move") == []
    assert kept(page) == ""
    play(page, "Take it back", "Hunt in the Plains", "Put it in Ana's park")
    assert kept(page) == "first-noise"


def test_hints_end_in_the_move():
    page = learn("creatures")
    page.click("Hint")
    assert "It is in the Sea." in page.text
    assert "Play this" not in page.text
    play(page, "Hint", "Show the move")
    assert "Play this: Hunt in the Sea" in page.text
    play(page, "Hunt in the Sea")
    assert "Play this: Put it in Ana's park" in page.text


@pytest.mark.parametrize("tries", [True, False])
def test_a_forbidden_move_is_refused_when_tried_or_else_explained_at_the_end(tries):
    page = learn("night", "no-lying")
    if tries:
        page.click("Try a forbidden move: Say “nothing happens”")
        assert page.elements("hk-refusal")
    play(page, "Take 1 damage")
    assert ("Not allowed" in page.text) is not tries


def test_a_wrong_answer_does_not_pass():
    page = learn("night", "the-deal")
    page.click("2")
    assert "Try again" in page.text
    assert not page.elements("hk-passed")


def test_kept_progress_resumes_at_the_first_lesson_not_passed():
    page = learn("night", store={"lessons night": "first-move first-card bat from-another-release"})
    assert "Quick start: 3 of 8" in page.text
    assert "from-another-release" in kept(page)
    page.click("All lessons")
    assert f"3 of {len(entries('night'))}" in page.text
    page.click("Yes, forget my progress")
    assert kept(page) == ""


@pytest.mark.parametrize(("lesson", "moves"), [("first-move", []), (None, ["Roll the dice"])])
def test_kept_progress_leaves_a_chosen_or_begun_lesson_open(lesson, moves):
    page = learn("night", lesson)
    play(page, *moves)
    page.store["lessons night"] = "first-move"
    page.hear_of_the_store()
    assert "Quick start: 1 of 8" in page.text


def test_opening_the_lessons_twice_in_one_visit_keeps_the_progress():
    page = Driver(hk.table(), {"lessons night": "first-move first-card"})
    for _ in range(2):
        page.click("learn")
        assert "Quick start: 3 of 8" in page.text
        page.click("Start page")
    assert set(page.store["lessons night"].split()) == {"first-move", "first-card"}


def test_a_teachers_text_stays_text_and_their_progress_stays_apart(tmp_path):
    markup, path = "<img src=x>", tmp_path / "a b.toml"
    text = SAMPLE.read_text()
    for key in ("title", "text", "goal", "done", "ask", "right", "why"):
        text = text.replace(f'\n{key} = "', f'\n{key} = "{markup}')
    path.write_text(text.replace("Follow", f"**{markup}**"))
    screen = hk.learn(path)
    page, seen = Driver(screen), [screen.page.still()]
    for label in ("Hint", "Attack Cy", f"{markup}3", "next-lesson"):
        play(page, label)
        seen.append(page.html)
    assert all(escape(markup) in html and markup not in html for html in seen)
    assert page.store == {"lessons night a b": "a%20b"}


def test_the_others_characters_do_not_reach_the_page():
    screen = learn("night").widget
    assert not {"Vlad", "Emi"} & set(Driver(screen).text.split())
