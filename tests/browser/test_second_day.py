"""Notebooks and replays as they are found again in JupyterLab: saved, reloaded and reopened."""

from playwright.sync_api import expect

import huntkit as hk
from tests.browser.servers import NOTEBOOK, await_notebook

TABLE = "import huntkit as hk\nhk.table(hk.new_game('night', seed=7), seat='Ana')"

BUSY = """
const onTime = setTimeout;
window.setTimeout = (action, delay, ...rest) => {
    if (!/get_model|soon/.test(new Error().stack)) return onTime(action, delay, ...rest);
    window.lateTimers = (window.lateTimers ?? 0) + 1;
    return onTime(() => (window.lateTimers--, action()), delay + 3000);
};
"""
"""Timers that wait for a widget are late, as they are while many notebooks load."""


def reload(page):
    page.reload()
    await_notebook(page)


def test_a_saved_widget_runs_on_after_a_slow_reload_and_is_a_picture_without_its_kernel(own_lab):
    page = own_lab(TABLE)
    page.locator(".hk button:enabled").first.focus()
    assert page.evaluate(f"{NOTEBOOK}.context.model.dirty")
    page.keyboard.press("ControlOrMeta+s")
    page.wait_for_function(f"!{NOTEBOOK}.context.model.dirty")
    page.add_init_script(BUSY)
    reload(page)
    page.wait_for_function("window.lateTimers === 0")
    expect(page.locator(".hk-board")).to_be_visible()

    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    reload(page)
    expect(page.locator(".jp-OutputArea-output img")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_a_replay_shows_the_first_board_and_how_to_go_on_until_it_is_trusted(
    browser, lab_server, pages
):
    game = hk.new_game("night", seed=2, max_rounds=2).autoplay()
    hk.export(game, lab_server.folder / "replay.html", viewer="Ben")
    page = pages.enter_context(lab_server.visit(browser, "/lab/workspaces/replay/tree/replay.html"))
    replay = page.frame_locator(".jp-HTMLViewer iframe")
    expect(replay.locator("#board svg").first).to_be_visible()
    expect(replay.get_by_text("press Trust HTML")).to_be_visible()
    expect(replay.locator("#prompt")).to_contain_text(game.at(0).view().prompt)
    expect(replay.locator(".hk-story li:visible")).to_have_count(len(game.at(0).log("Ben")))
    expect(replay.get_by_role("button")).to_have_count(0)

    page.get_by_text("Trust HTML", exact=True).click()
    replay.get_by_role("button", name="Last step").click()
    expect(replay.locator("#prompt")).to_contain_text(game.view().prompt)
    expect(replay.get_by_text("press Trust HTML")).to_have_count(0)


def test_the_chart_of_a_replay_holds_what_had_happened_by_each_step(browser, tmp_path):
    game = hk.new_game("night", players=4, seed=2).autoplay()
    hk.export(game, tmp_path / "replay.html", viewer="Ben")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "replay.html").as_uri())
        for step in (0, 30, len(game.moves) - 9, len(game.moves)):
            page.locator("#step").fill(str(step))
            drawn = page.evaluate("drawCharts(), document.querySelector('.chart').data")
            wanted = hk.plot_damage(game.at(step), viewer="Ben").data
            assert [(trace["name"], tuple(trace["y"])) for trace in drawn] == [
                (trace.name, trace.y) for trace in wanted
            ]
