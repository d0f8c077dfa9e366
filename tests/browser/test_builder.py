"""The scenario builder and the designer in JupyterLab."""

from playwright.sync_api import expect

import huntkit as hk
from tests.browser.servers import run_cell


def downloaded(page, button, folder):
    with page.expect_download() as download:
        page.locator(".hk").get_by_role("button", name=button).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_position_is_built_refused_mended_run_out_and_saved(lab, axe, tmp_path):
    page = lab("import huntkit as hk; hk.scenario_builder('night')", height=700)
    ben = page.get_by_role("group", name="Ben", exact=True)
    ben.get_by_label("Character").first.select_option(label="Vlad (Vampires)")
    ben.get_by_label("Damage").fill("13")
    ben.get_by_label("Damage").press("Enter")
    expect(ben).to_contain_text("Vlad dies at 13 damage")
    page.get_by_role("button", name="Add a player").scroll_into_view_if_needed()
    expect(page.locator(".hk-refusal")).to_be_in_viewport()
    assert axe(page, ".hk") == []

    ben.get_by_label("Damage").fill("12")
    page.get_by_label("How far").focus()
    page.get_by_label("How far").select_option(label="Ready to attack")
    page.get_by_role("button", name="Play from here").click()
    page.get_by_label("Games a move").select_option(label="20")
    page.get_by_role("button", name="Run each move out").click()
    expect(page.locator(".hk")).to_contain_text("20 of 20 games a move")
    expect(page.locator(".hk-chances")).to_contain_text("Attack Ben")
    assert axe(page, ".hk") == []

    game = hk.load(downloaded(page, "Save scenario", tmp_path))
    assert game.view("Ben").table.players[1].damage == 12
    assert game.why_not("Ana: attack Ben") is None


def test_a_creature_is_invented_saved_and_played(lab, axe, tmp_path):
    page = lab("import huntkit as hk; table = hk.table('creatures'); table", width=380, dark=True)
    page.get_by_role("button", name="Design cards and rules").click()
    page.get_by_role("button", name="New creature").click()
    page.get_by_label("Name", exact=True).press_sequentially("Cloud Whale")
    page.get_by_role("button", name="Air").click()
    expect(page.get_by_role("img", name="Cloud Whale: Air, worth 5")).to_be_visible()
    assert axe(page, ".hk") == []
    assert "air-cloud-whale" in hk.load_edition(downloaded(page, "Save", tmp_path)).creature
    page.get_by_role("button", name="Play with it").click()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".hk-prompt")).to_be_visible()
    name = run_cell(page, "print(table.game.view().setup.names['air-cloud-whale'])")
    assert name == "Cloud Whale"
