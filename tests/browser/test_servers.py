"""The browser fixtures notice what they promise to notice."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import PageFault, run_cell

COUNTER = '''
import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    count = traitlets.Int(0).tag(sync=True)
    _esm = """export default { render({ model, el }) {
        el.innerHTML = `<div id="counter"><button id="add">Add</button><button id="bad"></button>`;
        el.querySelector("#add").onclick = () => { model.set("count", 1); model.save_changes(); };
        el.querySelector("#bad").onclick = () => { throw new Error("planted"); };
    }}"""
counter = Counter()
counter
'''


@pytest.fixture(params=["lab_server", "voila_server"])
def server(request):
    return request.getfixturevalue(request.param)


def test_a_click_reaches_the_kernel_and_a_nameless_button_is_found(lab, axe):
    page = lab(COUNTER, dark=True, width=380)
    page.click("#add")
    assert run_cell(page, "print(counter.count)") == "1"
    assert [fault.split(":")[0] for fault in axe(page, "#counter")] == ["button-name"]
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Dark")


def test_a_cell_that_raises_is_a_fault(browser, server):
    with pytest.raises(PageFault, match="ZeroDivisionError"), server.open(browser, "1 / 0"):
        pass


def test_a_widget_that_throws_is_a_fault(browser, server):
    with (
        pytest.raises(PageFault, match="planted"),
        server.open(browser, COUNTER) as page,
        page.expect_event("pageerror", lambda error: "planted" in error.message),
    ):
        page.click("#bad")
