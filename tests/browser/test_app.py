"""`huntkit app` keeps a kernel for each open page, and for no other."""

import json
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.servers import PATIENCE, WITHOUT_PLOTLY_EXTENSION, Server

COUNTER = """
import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
reset = ipywidgets.Button(description="Reset")
reset.on_click(lambda _: setattr(button, "description", "0"))
ipywidgets.HBox([button, reset])
"""
CULL_WHEN_TOLD = """
from pathlib import Path
from huntkit._commands.app import KernelManager

cull = KernelManager.cull_kernels

async def cull_when_told(manager):
    if Path(__file__).with_name("cull").exists():
        await cull(manager)

KernelManager.cull_kernels = cull_when_told
c.MappingKernelManager.cull_idle_timeout = c.MappingKernelManager.cull_interval = 1
"""
"""Voilà's settings. Pages may take as long as they need to load before the culling starts."""


@contextmanager
def serving(home, *flags):
    flags = ["--no-browser", "--notebook=notebooks", "--Voila.connection_dir_root=.", *flags]
    with Server.huntkit(home, "app", WITHOUT_PLOTLY_EXTENSION, *flags) as server:
        yield server


@pytest.fixture(scope="module")
def app(browser, tmp_path_factory):
    """Culls nothing, so only a page can end a kernel."""
    never = "--MappingKernelManager.cull_idle_timeout=0"
    with serving(tmp_path_factory.mktemp("app"), never) as server:
        yield server


def kernels(server):
    """The ids of the running kernels. Each has a connection file until its process ends."""
    files = server.log.parent.glob("voila_*/kernel-*.json")
    return {file.stem.removeprefix("kernel-") for file in files}


def await_kernels(server, expected):
    deadline = time.monotonic() + PATIENCE / 3
    while kernels(server) != expected and time.monotonic() < deadline:
        time.sleep(0.1)
    assert kernels(server) == expected


def kernel_of(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def count_to(page, number):
    page.get_by_role("button", name=str(number - 1), exact=True).click()
    expect(page.get_by_role("button", name=str(number), exact=True)).to_be_visible()


def counter_path(server):
    return f"/voila/render/{server.write_notebook([COUNTER]).name}"


@pytest.fixture(scope="module")
def window(browser, app):
    with app.visit(browser, counter_path(app)) as page:
        yield page
        page.close()
        await_kernels(app, set())


@pytest.fixture
def page(app, window):
    """The counter stands at 1, where a new kernel's would stand at 0."""
    window.get_by_role("button", name="Reset").click()
    count_to(window, 1)
    await_kernels(app, {kernel_of(window)})
    return window


def test_closing_a_page_ends_its_kernel_and_no_other(app, page):
    other = page.context.new_page()
    other.goto(page.url)
    count_to(other, 1)
    assert len(kernels(app)) == 2
    other.close()
    await_kernels(app, {kernel_of(page)})
    count_to(page, 2)


def test_a_reload_leaves_only_the_new_kernel(app, page):
    page.reload()
    count_to(page, 1)
    await_kernels(app, {kernel_of(page)})


def test_leaving_ends_the_kernel_and_the_back_button_brings_a_working_page(app, page):
    page.goto("about:blank")
    await_kernels(app, set())
    page.go_back()
    count_to(page, 1)
    assert kernels(app) == {kernel_of(page)}


def test_a_page_that_the_browser_kept_for_the_back_button_reloads(app, page):
    """Playwright turns Chromium's back/forward cache off, so its two events are sent here."""
    send = "name => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"
    page.evaluate(send, "pagehide")
    await_kernels(app, set())
    page.evaluate(send, "pageshow")
    count_to(page, 1)


def test_a_link_to_a_download_leaves_the_page_working(page):
    with page.expect_download():
        page.evaluate("location = URL.createObjectURL(new Blob(['x'], {type: 'application/zip'}))")
    count_to(page, 2)


@pytest.mark.parametrize("form", [{}, {"_xsrf": "ab" * 16}])
def test_a_request_that_does_not_repeat_the_xsrf_cookie_ends_nothing(app, page, form):
    answer = page.request.post(f"{app.url}/voila/api/shutdown/{kernel_of(page)}", form=form)
    assert answer.status == 403
    count_to(page, 2)


@pytest.mark.parametrize(
    "wake",
    ["dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('visibilitychange'))"],
)
def test_a_page_that_wakes_reloads_only_if_its_kernel_has_ended(app, page, wake):
    with page.expect_response("**/api/kernels/*"):
        page.evaluate(wake)
    count_to(page, 2)
    page.request.post(f"{app.url}/voila/api/shutdown/{kernel_of(page)}?token={app.token}")
    await_kernels(app, set())
    page.evaluate(wake)
    count_to(page, 1)


def test_the_kernel_of_a_vanished_page_is_culled_and_that_of_an_idle_page_is_not(browser, tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/voila.py").write_text(CULL_WHEN_TOLD)
    with serving(tmp_path) as app, app.visit(browser, counter_path(app)) as idle:
        count_to(idle, 1)
        with app.visit(browser, counter_path(app)) as silent:
            count_to(silent, 1)
            silent.evaluate("() => { navigator.sendBeacon = () => true }")
        assert len(kernels(app)) == 2
        (tmp_path / "config/cull").touch()
        await_kernels(app, {kernel_of(idle)})
        assert "Culling 'idle' kernel" in app.log.read_text()
        count_to(idle, 2)
