"""The browser fixtures notice what they promise to notice."""

from functools import partial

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
        model.on("msg:custom", () => el.querySelector("#add").textContent = "Added");
        el.querySelector("#bad").onclick = () => { throw new Error("planted"); };
    }}"""
counter = Counter()
counter.observe(lambda _: counter.send({}), "count")
counter
'''


@pytest.fixture(params=["lab", "voila"])
def open_cells(request, browser):
    if request.param == "lab":
        return request.getfixturevalue("shared_lab").open
    return partial(request.getfixturevalue("voila_server").open, browser)


def test_a_test_in_the_shared_window_finds_nothing_of_the_one_before(shared_lab):
    with shared_lab.open(COUNTER, dark=True) as first:
        first.click("#add")
        first.evaluate("localStorage.left = 'behind'")
    with shared_lab.open("pass") as second:
        assert second is first
        assert second.locator("#counter").count() == 0
        assert second.evaluate("localStorage.left") is None
        assert run_cell(second, "print('counter' in globals())") == "False"


def test_a_click_reaches_the_kernel_and_a_nameless_button_is_found(lab, axe):
    page = lab(COUNTER, dark=True, width=380)
    page.click("#add")
    expect(page.locator("#add")).to_have_text("Added")
    assert run_cell(page, "print(counter.count)") == "1"
    assert [fault.split(":")[0] for fault in axe(page, "#counter")] == ["button-name"]
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Dark")


def test_a_cell_that_raises_is_a_fault(open_cells):
    with pytest.raises(PageFault, match="ZeroDivisionError"), open_cells("1 / 0"):
        pass


def test_a_widget_that_throws_is_a_fault(open_cells):
    with (
        pytest.raises(PageFault, match="planted"),
        open_cells(COUNTER) as page,
        page.expect_event("pageerror", lambda error: "planted" in error.message),
    ):
        page.click("#bad")
