"""The table in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import huntkit as hk
from tests.browser.servers import await_notebook, run_all_cells, run_cell

TITLES = {"night": "Shadow Hunters", "creatures": "Hunters of the Lost Creatures"}
MARKUP = "<img src=x onerror=alert(1)>"
IMPORT = "import huntkit as hk\n"
MOST_CLICKS = 400
RELOAD_AT = 4


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def repainting(page, action):
    serial = page.locator(".hk-page").get_attribute("data-serial")
    action()
    page.wait_for_selector(f".hk-page:not([data-serial='{serial}'])")


def chart_data(page):
    return page.locator(".hk-chart .js-plotly-plot").evaluate("plot => JSON.stringify(plot.data)")


@pytest.mark.parametrize("game", TITLES)
def test_next_changes_the_board_and_the_chart(lab, game):
    page = lab(f"{IMPORT}hk.table(hk.new_game({game!r}, seed=7).autoplay(), step=40)", height=1400)
    board, chart = page.locator(".hk-board").inner_html(), chart_data(page)
    repainting(page, button(page, "Next step").click)
    expect(page.locator(".hk-count")).to_contain_text("Step 41 of")
    repainting(page, button(page, "Next turn").click)
    assert page.locator(".hk-board").inner_html() != board
    page.wait_for_function(
        "old => { const now = document.querySelector('.hk-chart .js-plotly-plot')?.data;"
        " return now && JSON.stringify(now) !== old }",
        arg=chart,
    )


def hurry(page):
    repainting(page, button(page, "Menu").click)
    repainting(
        page, lambda: page.locator(".hk").get_by_label("Pace").select_option(label="Instant")
    )
    repainting(page, button(page, "Close Menu").click)


def reload_and_go_on(page, front):
    story = page.locator(".hk-story").text_content()
    page.reload()
    if front == "lab":
        await_notebook(page)
        run_all_cells(page)
    page.locator(".hk-kept").click()
    hurry(page)
    assert page.locator(".hk-story").text_content() == story


@pytest.mark.parametrize("front", ["lab", "voila"])
@pytest.mark.parametrize("game", TITLES)
def test_a_game_is_played_to_its_end_by_clicks_with_a_reload_in_the_middle(request, front, game):
    page = request.getfixturevalue(front)(f"{IMPORT}hk.table()", height=1400)
    repainting(page, button(page, TITLES[game]).click)
    page.get_by_text("More options").click()
    page.get_by_label("Seed").fill("11")
    button(page, "Play").click()
    hurry(page)
    for click in range(MOST_CLICKS):
        page.wait_for_selector("button.move, .hk-ending")
        if page.locator(".hk-ending").count():
            break
        if click == RELOAD_AT:
            reload_and_go_on(page, front)
        lit = page.locator(".hk-board .lit")
        things = lit if lit.count() and click % 3 else page.locator(".hk-moves .move:not(.aside)")
        repainting(page, things.nth(click % things.count()).click)
    assert click > RELOAD_AT
    expect(page.locator(".hk-prompt")).to_contain_text("The game is over")
    expect(page.locator(".hk-fault")).to_have_count(0)


@pytest.mark.parametrize("game", TITLES)
def test_a_round_is_played_by_keyboard_alone(lab, game):
    page = lab(f"{IMPORT}game = hk.new_game({game!r}, 4, seed=2)\nhk.table(game, seat='Ana')")
    page.wait_for_selector("button.move")
    page.locator(".jp-CodeCell").first.focus()
    for _ in range(20):
        if not page.locator("button.move:focus").count():
            page.keyboard.press("Tab")
    while "Round 1" in page.locator(".hk-prompt").inner_text():
        page.wait_for_selector("button.move:focus")
        repainting(page, lambda: page.keyboard.press("Enter"))
        page.wait_for_selector("button.move")
    assert run_cell(page, "print(game.round)") == "2"
    assert page.locator(".jp-Cell").count() == 1
    expect(page.locator(".hk [aria-live]")).to_contain_text("Ana")
    page.locator(".hk-board [data-spot][tabindex='0']").focus()
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    expect(page.locator(".hk-reading")).to_be_visible()


def test_a_double_click_makes_one_move_also_after_five_runs_of_the_cell(lab):
    make = "game = globals().get('game') or hk.new_game('creatures', 3, seed=2)"
    page = lab(f"{IMPORT}{make}\nhk.table(game, viewer=hk.EVERYTHING)")
    for _ in range(4):
        run_all_cells(page)
    for delay, moves in ((0, 1), (200, 2)):
        repainting(page, lambda delay=delay: button(page, "Hunt in the Sea").dblclick(delay=delay))
        assert run_cell(page, "print(len(game.moves), len(game._session.watchers))") == f"{moves} 1"


def test_neither_the_sockets_nor_the_saved_notebook_hold_another_seats_character(
    own_lab, lab_server
):
    received = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", received.append))

    deal = "hk.new_game('night', 4, seed=7)"
    page = own_lab(f"{IMPORT}hk.table({deal}, seat='Ana')", before=listen)
    repainting(page, button(page, "Roll the dice").click)
    button(page, "Damage over time").click()
    chart_data(page)
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    saved = (lab_server.folder / name).read_text("utf-8")
    sent = "".join(f if isinstance(f, str) else f.decode(errors="replace") for f in received)
    view = hk.new_game("night", 4, seed=7).view(hk.EVERYTHING)
    own, *others = (f"{view.setup.names[p.character]} " for p in view.table.players)
    assert own in sent
    assert [other for other in others if other in sent + saved] == []
    assert 10_000 < len(saved) < 1_000_000


def test_a_game_is_saved_as_a_download_and_opened_as_an_upload(voila):
    page = voila(f"{IMPORT}hk.table(hk.new_game('night', seed=2).autoplay().at(50))")
    button(page, "Menu").click()
    with page.expect_download() as download:
        button(page, "Save").click()
    assert (
        hk.load(download.value.path()).moves == hk.new_game("night", seed=2).autoplay().moves[:50]
    )
    page.locator("input[type=file]").set_input_files(download.value.path())
    button(page, "Continue the saved game").click()
    expect(page.locator(".hk-news")).to_be_visible()


STICKING_OUT = """pages => pages.filter(page => page.scrollWidth > page.clientWidth).map(page =>
    [...page.querySelectorAll("[class]")]
        .filter(part => part.getBoundingClientRect().right > page.getBoundingClientRect().right + 1)
        .map(part => `${part.getAttribute("class")}: ${part.textContent.slice(0, 30)}`))"""


@pytest.mark.parametrize(("dark", "width"), [(False, 1280), (True, 380)])
def test_axe_finds_nothing_serious_and_names_stay_text(lab, axe, dark, width):
    page = lab(
        f"{IMPORT}names = [{MARKUP!r}, 'Maximiliane von Hohenberg-Sulzbach', *'CDEFGH']",
        "hk.table()",
        "night = hk.new_game('night', names, seed=2).autoplay()\n"
        "hk.table(night, viewer=hk.EVERYTHING, step=150)",
        "hk.table(night.at(0), seat=names[:2])",
        "hk.table(hk.new_game('creatures', names[:5], seed=2).autoplay(), viewer=names[0])",
        "hk.table(hk.new_game('creatures', names[:2], seed=2), seat=names[0])",
        dark=dark,
        width=width,
    )
    expect(page.locator(".hk-table.narrow")).to_have_count(4 if width < 700 else 0)
    for chart in page.locator("[data-do='tab:history']").all():
        if chart.get_attribute("aria-pressed") == "false":
            chart.click()
    expect(page.locator(".hk-chart .js-plotly-plot")).to_have_count(4)
    expect(page.locator(".hk-chart .legendtext").first).to_have_text(re.compile(f"^{MARKUP[:3]}"))
    assert page.locator("img[src=x]").count() == 0
    assert axe(page, ".hk") == []
    assert page.locator(".hk-page").evaluate_all(STICKING_OUT) == []


def test_a_replay_works_offline(browser, axe, tmp_path):
    game = hk.new_game("night", [MARKUP, "Ben", "Cy", "Di"], seed=2).autoplay()
    hk.export(game, tmp_path / "replay.html", viewer="Ben")
    with browser.new_context(offline=True) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.goto((tmp_path / "replay.html").as_uri())
        first = page.locator("#board").inner_html()
        assert page.locator(".hk-story li:visible").count() == len(game.at(0).log("Ben"))
        button(page, "Last step").click()
        expect(page.locator("#prompt")).to_contain_text(game.view().prompt)
        expect(page.locator(".chart .legendtext", has_text="Death")).to_be_visible()
        assert page.locator("#board").inner_html() != first
        assert (page.locator("img").count(), faults, axe(page, "main")) == (0, [], [])
