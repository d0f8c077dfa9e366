"""The quiz and the deduction grid in small boxes."""

from functools import cache

import pytest
from playwright.sync_api import expect

import huntkit as hk
from huntkit.kernel.session.roles import Teacher
from huntkit.widgets.games.night.deduction import DeductionTab
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit import theme
from tests.browser.test_charts import NAMES, wordy_edition
from tests.widgets.driver import Driver

OUT_OF_SIGHT = """all => all.filter(element => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    return left < 0 || right > innerWidth || top < 0 || bottom > innerHeight;
}).map(element => element.textContent)"""
SPILLING = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"


def lay_out(page, driver, html=None):
    """Shows a page without a server."""
    page.set_content(
        f"<style>{theme.base_styles()}{driver.widget.surface.styles}</style>"
        f'<body style="margin:8px"><div class="hk"><div class="hk-surface">'
        f'<div class="hk-page">{html or driver.html}</div></div></div>'
    )


@pytest.mark.parametrize(("game", "players"), [("night", 8), ("creatures", 5)])
def test_a_question_its_answers_and_its_verdict_are_in_sight_on_a_phone(browser, game, players):
    driver = Driver(hk.quiz(game, players, seed=5493))
    with browser.new_page(viewport={"width": 390, "height": 720}) as page:
        for _ in range(7):
            lay_out(page, driver)
            asked = page.locator(".hk-posed :is(li, h3), .hk-answer")
            assert asked.evaluate_all(OUT_OF_SIGHT) == []
            choices = driver.widget.page.page.quiz.question.choices
            driver.click(f"answer {[choice.right for choice in choices].index(False) + 1}")
            lay_out(page, driver)
            verdict = page.locator(".hk-marked > *")
            assert (verdict.count(), verdict.evaluate_all(OUT_OF_SIGHT)) == (2, [])
            driver.click("next")


def test_a_seed_is_typed_in_and_a_verdict_below_the_fold_comes_up_by_itself(voila):
    page = voila("import huntkit as hk\nhk.quiz('night', seed=1)", width=390, height=520)
    page.get_by_label("Seed").fill("5493")
    page.keyboard.press("Enter")
    question = Driver(hk.quiz("night", seed=5493)).widget.page.page.quiz.question
    expect(page.locator(".hk-posed li").first).to_have_text(question.given[0])
    page.locator("button.hk-answer").first.click()
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    expect(page.locator(".hk-marked strong").first).to_be_in_viewport(ratio=1)


@cache
def deduction_tab():
    edition = wordy_edition("night")
    game = hk.new_game("night", NAMES, seed=2, edition=edition).autoplay("casual").at(170)
    table = TablePage(game._session, Teacher(NAMES[7]), tabs=lambda: [DeductionTab()])
    driver = Driver(PageWidget(table))
    cross = [cell for cell in driver.elements("hk-cell") if cell.get("title")][-1]
    driver.click("deduction", cross["data-spot"])
    return driver


@pytest.mark.parametrize(("width", "height"), [(390, 720), (436, 330), (1366, 650)])
def test_the_grids_of_eight_players_fit_their_box(browser, width, height):
    driver = deduction_tab()
    with browser.new_page(viewport={"width": width, "height": height}) as page:
        lay_out(page, driver)
        lay_out(page, driver, page.locator(".hk-deduction").evaluate("tab => tab.outerHTML"))
        assert page.locator(".hk-suspects tbody tr").count() == 8
        assert page.locator(".hk-suspects tr, .hk-pointed").evaluate_all(OUT_OF_SIGHT) == []
        assert page.locator("html, .hk-scroll, td, th, .hk-cell").evaluate_all(SPILLING) == []
