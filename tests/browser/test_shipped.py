"""What a newcomer first sees of `huntkit app` and `huntkit lab`."""

from playwright.sync_api import expect

from tests.browser.servers import Server

WIDTH = 1600


def test_the_app_is_the_table_at_full_width_without_code(browser, tmp_path):
    with (
        Server.huntkit(tmp_path, "app", "--no-browser") as app,
        app.visit(browser, "/", width=WIDTH) as page,
    ):
        expect(page.locator(".hk button").first).to_be_visible()
        assert page.locator(".jp-OutputArea-output").first.bounding_box()["width"] > 0.95 * WIDTH
        assert "hk.table" not in page.inner_text("body")


def test_the_start_page_shows_its_pictures_before_any_cell_is_run(browser, lab_server):
    with lab_server.read(browser, "start.ipynb") as page:
        picture = page.locator(".jp-OutputArea-output img").first
        expect(picture).to_be_visible()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        expect(page.get_by_text("Error displaying widget")).to_have_count(0)
