"""What every page has around it."""

import pytest

import huntkit as hk
from tests.widgets.driver import Driver

PAGES = {
    "start": lambda: hk.table("creatures"),
    "lesson": lambda: hk.learn("creatures"),
    "quiz": lambda: hk.quiz("creatures", seed=1),
    "builder": lambda: hk.scenario_builder("creatures"),
    "score pad": hk.score_pad,
}


def theme(page):
    return page.elements("hk-shell")[0].get("data-theme")


@pytest.mark.parametrize("make", PAGES.values(), ids=PAGES)
def test_every_page_has_one_top_row_and_answers_a_question_about_its_game(make):
    page = Driver(make())
    assert len(page.elements("hk-top")) == 1
    page.click("ask")
    page.click("lookup:question", "what does the turnado do")
    assert hk.rules("creatures").text["turnado"] in page.elements("hk-ask-sheet")[0]["text"]
    page.click("ask:close")
    assert not page.elements("hk-lookup")


def test_a_question_is_answered_for_the_rules_that_the_start_page_has_chosen():
    page = Driver(hk.table("night"))
    page.select("option rules", "English edition")
    page.click("ask")
    page.select("lookup:browse", "Attacks and damage: A peaceful first round")
    assert "does not come up in this game" in page.text


def test_the_browser_remembers_the_switch_until_it_is_switched_back():
    page = Driver(hk.score_pad())
    assert theme(page) is None
    page.click("theme light")
    again = Driver(hk.table(), page.store)
    assert theme(page) == theme(again) == "dark"
    assert again.control("theme light")["aria-label"] == "Light colours"
    again.click("theme light")
    page.hear_of_the_store()
    assert theme(page) is theme(again) is None


def test_a_stored_theme_that_is_neither_light_nor_dark_is_ignored():
    assert theme(Driver(hk.score_pad(), {"theme": "sepia"})) is None
