"""Reloads, lost connections, the curtain and the projector, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import NOTEBOOK, run_all_cells, run_cell
from tests.browser.test_table import IMPORT, button, repainting

SHARED = "hk.table(hk.new_game('creatures', 3, seed=1), seat=['Ana', 'Ben', 'Cy'])"
TRACES = """table => {
    const page = table.querySelector(".hk-page").cloneNode(true);
    delete page.dataset.serial;
    return {
        page: page.outerHTML,
        focus: document.activeElement.outerHTML,
        typed: [...table.querySelectorAll("input")].map(input => input.value),
        scrolled: [...table.querySelectorAll("*")].filter(e => e.scrollTop || e.scrollLeft).length,
        selected: getSelection().toString(),
        spoken: table.querySelector("[aria-live]").textContent,
    };
}"""


def by_keyboard(page, table):
    table.locator("[data-spot='area:sea']").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")


def by_mouse_and_shift(page, table):
    table.locator("[data-spot='area:forest']").click()
    page.keyboard.press("Shift")


def after_looking_things_up(page, table):
    table.get_by_role("button", name="Ask about a rule").click()
    table.get_by_label("Your question").fill("what does a thief do")
    table.locator(".hk-found li").first.wait_for()
    table.locator(".hk-found .hk-face p").first.select_text()
    table.get_by_role("button", name="Hunt in the Air").click()


def test_however_a_pick_was_made_the_next_player_finds_the_same_page_and_focus(voila):
    ways = [by_keyboard, by_mouse_and_shift, after_looking_things_up]
    page = voila(IMPORT, *[SHARED] * len(ways), height=1400)
    found = []
    for index, pick in enumerate(ways):
        table = page.locator(".hk-surface").nth(index)
        table.get_by_role("button", name="I am Ana").click()
        table.get_by_role("button", name="Hide Ana's secrets").wait_for()
        pick(page, table)
        expect(table.get_by_role("button", name="I am Ben")).to_be_focused()
        assert ("hk-no-pointer" in table.get_attribute("class")) or pick is by_keyboard
        found.append(table.evaluate(TRACES))
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize("front", ["lab", "voila"])
def test_the_projector_opens_in_a_window_and_follows_the_teacher(request, front):
    game = "hk.new_game('night', 4, seed=7).autoplay()"
    page = request.getfixturevalue(front)(f"{IMPORT}hk.table({game}, viewer=hk.EVERYTHING, step=0)")
    with page.expect_popup() as opened:
        button(page, "Projector").click()
    projector = opened.value
    expect(projector.locator(".hk-prompt")).to_contain_text("Ana")
    button(projector, "Damage over time").click()
    expect(projector.locator(".js-plotly-plot .legendtext").first).to_have_text("Ana")
    assert "limit of" not in projector.locator("main").inner_text()
    button(page, "Next turn").click()
    expect(projector.locator(".hk-prompt")).to_contain_text("Ben")
    for name in ("Menu", "New game", "Hunters of the Lost Creatures", "Show it to a group"):
        repainting(page, button(page, name).click)
    expect(projector.locator("[data-spot='area:sea']")).to_be_visible()


def test_the_projector_waits_through_a_reload_and_then_follows_again(voila):
    page = voila(f"{IMPORT}hk.table()")
    button(page, "Show it to a group").click()
    with page.expect_popup() as opened:
        button(page, "Projector").click()
    projector = opened.value
    expect(projector.locator(".hk-prompt")).to_be_visible()
    page.reload()
    expect(projector.locator(".hk-connection")).to_contain_text("waits for the table")
    page.locator(".hk-kept").click()
    button(page, "Roll the dice").click()
    expect(projector.locator(".hk-story")).to_contain_text("rolls")
    expect(projector.locator(".hk-connection")).to_be_empty()


def test_a_lost_connection_shows_and_a_tap_meanwhile_is_not_counted_later(own_lab):
    line = {"up": True, "sockets": []}

    def carry(socket):
        if line["up"]:
            line["sockets"].append(socket)
            socket.connect_to_server()
        else:
            socket.close(code=4000)

    cell = f"{IMPORT}game = hk.new_game('night', seed=1)\nhk.table(game, seat='Ana')"
    page = own_lab(cell, before=lambda page: page.route_web_socket("**/channels*", carry))
    button(page, "Roll the dice").wait_for()
    line["up"] = False
    for socket in line["sockets"]:
        socket.close(code=4000)
    expect(page.locator(".hk-connection")).to_contain_text("connection is lost")
    button(page, "Roll the dice").click()
    line["up"] = True
    expect(page.locator(".hk-connection")).to_be_empty()
    assert run_cell(page, "print(game.moves)") == "[]"
    repainting(page, button(page, "Roll the dice").click)
    assert run_cell(page, "print(game.moves[0])") == "Ana: roll"


def test_after_a_restart_of_the_kernel_the_cell_offers_its_game(lab):
    page = lab(f"{IMPORT}hk.table(hk.new_game('night', seed=1), seat='Ana')")
    repainting(page, button(page, "Roll the dice").click)
    character = page.locator(".hk-own h3").first.inner_text()
    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    expect(page.locator(".hk-connection")).to_contain_text("Python has stopped")
    run_all_cells(page)
    page.locator(".hk-kept").click()
    expect(page.locator(".hk-story")).to_contain_text("rolls")
    assert page.locator(".hk-own h3").first.inner_text() == character
