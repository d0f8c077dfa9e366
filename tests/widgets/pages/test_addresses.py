"""Every page has an address, opens from it, and is left by Back."""

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import GAMES, find_game, find_rulebook
from huntkit.kernel.session.store import entry_of, users_store
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.home.page import Home
from huntkit.widgets.pages.quiz.page import QuizPage
from tests.widgets.driver import Driver


def opened(fragment="", store=None):
    page = Driver(hk.table(), store)
    page.visit(fragment)
    return page


@pytest.mark.parametrize(
    ("clicks", "address"),
    [
        ([], "#night"),
        (["game creatures"], "#creatures"),
        (["lessons"], "#night/lessons"),
        (["learn"], "#night/lessons/first-move"),
        (["lessons", "lesson emi"], "#night/lessons/emi"),
        (["game creatures", "ask"], "#creatures/rules"),
        (["builder"], "#night/builder"),
        (["game creatures", "score-pad"], "#creatures/score-pad"),
        (["game creatures", "designer"], "#creatures/designer"),
    ],
)
def test_a_page_opens_from_its_address_in_another_browser(clicks, address):
    page = opened()
    for click in clicks:
        page.click(click)
    other = opened(address)
    assert page.frame["address"] == other.frame["address"] == address
    assert other.text == page.text


def test_a_host_without_addresses_is_told_none():
    assert Driver(hk.table()).frame["address"] is None


def test_back_closes_a_rule_and_leaves_the_page_below_as_it_was():
    page = opened("#night/quiz/7")
    page.click("answer 1")
    below = page.text
    page.click("ask")
    page.click("lookup:question", "who can I attack")
    page.click("found attack-range")
    assert page.frame["address"] == "#night/rules/attack-range"
    page.visit("#night/quiz/7")
    assert page.text == below


def test_a_rule_of_the_other_game_opens():
    rule = hk.find_rule("creatures", "what does a troll do")[0]
    page = opened(f"#creatures/rules/{rule.id}")
    assert page.frame["address"] == f"#creatures/rules/{rule.id}"
    assert page.elements("hk-face")[0]["text"].count(rule.title)


def test_a_quiz_opens_with_its_seed_and_goes_on_after_a_reload():
    page = opened("#night/quiz")
    assert opened(page.frame["address"]).text == page.text
    page.click("answer 1")
    assert opened(page.frame["address"], page.store).text == page.text
    another = opened("#night/quiz/123456", page.store)
    assert another.frame["address"] == "#night/quiz/123456"
    assert "Go on with it" in another.keys()


def test_back_leaves_a_game_and_forward_or_a_reload_returns_to_it():
    page = opened("#night/play")
    address, session = page.frame["address"], page.widget.page.table.session
    page.visit("#night")
    assert "Back to the game" in page.text
    page.visit(address)
    assert "Roll the dice" in page.keys("move")
    assert opened(address, page.store).widget.page.table.session is session


def test_the_address_of_a_game_opens_nothing_in_another_browser():
    page = opened("#night/play")
    key = entry_of(page.widget.page.table.session).key
    assert key not in page.frame["address"]
    for address in (page.frame["address"], f"#night/table/{key}", "#night/table"):
        other = opened(address)
        assert other.widget.game is None
        assert "this browser does not keep" in other.text


@pytest.mark.parametrize(
    ("wrong", "nearest"),
    [
        ("#chess", "#night"),
        ("#chess/rules", "#night"),
        ("#%ff/<b>", "#night"),
        ("#creatures/nothing", "#creatures"),
        ("#night/lessons/nothing", "#night/lessons"),
        ("#night/rules/nothing", "#night/rules"),
        ("#creatures/score-pad/more", "#creatures/score-pad"),
    ],
)
def test_a_wrong_address_says_so_on_the_nearest_page_until_the_next_tap(wrong, nearest):
    page = opened(wrong)
    page.send({"width": 390})
    assert "There is no page at this address." in page.text
    assert page.frame["address"] == nearest
    page.click("theme light")
    assert "There is no page" not in page.text


def test_a_teachers_own_lessons_and_quiz_have_addresses():
    spec = GAMES["night"]
    home = Home(
        users_store(find_game), "night", title="Club <7>",
        courses={"night": list(spec.course.entries(find_rulebook))[3:5]},
        quizzes={"night": lambda: QuizPage(spec, seed=5)},
    )  # fmt: skip
    page = Driver(PageWidget(home))
    page.visit("")
    assert "Club <7>" in page.text
    page.click("Our lessons")
    lesson = page.frame["address"]
    page.visit("#night/our-quiz")
    assert page.frame["address"] == "#night/our-quiz/5"
    page.visit(lesson)
    assert page.frame["address"] == lesson
    assert lesson.startswith("#night/our-lessons/")
