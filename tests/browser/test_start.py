"""The start page and what is around every page, on a phone."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 720}
START = "import huntkit as hk\nhk.table('creatures')"
LIGHTNESS = """() => [document.body, document.querySelector('.hk')].map(
    (e) => Number(getComputedStyle(e).backgroundColor.match(/\\d+/)[0]) > 128 ? 'light' : 'dark')"""
PLACES = """(all) => all.map((e) => {
    const { x, y, width, height } = e.getBoundingClientRect();
    return [x, y, width, height].map(Math.round);
})"""


def control(page, id_):
    return page.locator(f'[data-do="{id_}"]')


def expect_colours(page, theme):
    page.wait_for_function(f"({LIGHTNESS})().every((found) => found === '{theme}')")


def test_the_app_follows_the_phone_until_the_switch_says_otherwise(browser, voila_server):
    path = f"/voila/render/{voila_server.write_notebook([START]).name}"
    with voila_server.visit(browser, path, dark=True, **PHONE) as page:
        expect(control(page, "learn")).to_be_in_viewport(ratio=1)
        expect_colours(page, "dark")
        page.emulate_media(color_scheme="light")
        expect_colours(page, "light")
        page.get_by_role("button", name="Dark colours").click()
        expect_colours(page, "dark")
        expect(page.get_by_role("button", name="Light colours")).to_be_focused()


def test_an_answer_is_in_sight_and_the_score_pad_holds_still(voila, axe):
    page = voila(START, **PHONE)
    assert axe(page, ".hk-home") == []
    control(page, "score-pad").click()
    expect(control(page, "home")).to_be_in_viewport()
    control(page, "home").click()
    control(page, "score-pad").click()
    expect(control(page, "home")).to_be_in_viewport()
    buttons = page.locator(".hk-pad .hk-button:visible")
    before = buttons.evaluate_all(PLACES)
    assert min(min(width, height) for _, _, width, height in before) >= 44
    for count, card in enumerate(("sea-1", "sea-2", "sea-3", "air-troll"), 1):
        control(page, f"add {card}").click()
        expect(page.locator(".held")).to_have_count(count)
        assert buttons.evaluate_all(PLACES) == before
    control(page, "ask").click()
    control(page, "lookup:question").fill("what does the turnado do")
    expect(page.locator(".hk-ask-sheet .hk-face")).to_be_in_viewport(ratio=1)
    assert buttons.evaluate_all(PLACES) == before
