"""Both quick starts by clicks, a lesson by keyboard, and progress that outlives the kernel."""

import pytest
from playwright.sync_api import expect

from tests.kernel.teaching.learners import buttons, quick_start


def click(page, name):
    page.locator(".hk").get_by_role("button", name=name, exact=True).click()


def tab_to(page, name):
    for _ in range(40):
        if page.evaluate("document.activeElement.textContent") == name:
            return
        page.keyboard.press("Tab")
    pytest.fail(f"The Tab key never reaches {name!r}.")


@pytest.mark.parametrize(
    ("game", "width", "dark"), [("night", 1280, False), ("creatures", 380, True)]
)
def test_a_quick_start_is_completed_by_clicks(lab, axe, game, width, dark):
    page = lab(f"import huntkit as hk\nhk.learn({game!r})", width=width, height=1400, dark=dark)
    expect(page.locator("button.move").first).to_be_in_viewport()
    assert axe(page, ".hk") == []
    for lesson in quick_start(game):
        expect(page.locator(".hk-brief h2")).to_have_text(lesson.title)
        for label in buttons(lesson):
            click(page, label)
        if lesson.question:
            click(page, lesson.question.right)
        expect(page.locator(".hk-passed")).to_be_visible()
        page.locator("[data-do=next-lesson]").click()
    click(page, "All lessons")
    expect(page.locator(".hk-chapters section").first).to_contain_text("8 of 8")
    assert axe(page, ".hk") == []


def test_a_lesson_by_keyboard_alone_is_remembered_by_a_new_kernel(voila, axe):
    page = voila("import huntkit as hk\nhk.learn('night')")
    expect(page.locator("button.move").first).to_be_visible()
    for name in ("Roll the dice", "Hurt Ben", "Take it back", "Heal Ana"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()
        tab_to(page, name)
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next lesson")).to_be_focused()
    assert axe(page, ".hk") == []

    page.reload()  # Voilà starts a kernel for each visit.
    expect(page.locator(".hk-brief h2")).to_have_text(quick_start("night")[1].title)
    expect(page.locator(".hk-steps .passed")).to_have_count(1)
