"""Back, links and long work in a real browser, on the least host that has addresses."""

import json
from itertools import count
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from huntkit.kernel.games.registry import find_game
from huntkit.kernel.session.store import Store
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.pages.home.page import Home
from huntkit.widgets.pages.shell import Shell
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import div
from huntkit.widgets.toolkit.job import Job
from huntkit.widgets.toolkit.page import Page

SITE = "http://localhost/club/"
"""No request for it leaves the browser: the test answers them all."""
HOST = """
const pass = (message) => message.frame ? screen.show(message.frame, message.styles) : screen.receive(message, []);
const send = async (message) => JSON.parse(await ask(message)).forEach(pass);
const screen = mount(document.querySelector("main div"), { emblems, send, baseUrl: location.href.split("#")[0] });
screen.connect();
"""  # noqa: E501


@pytest.fixture
def site(browser, pages, tmp_path):
    """`site(url)`: a phone with a fresh profile, on which every load gets a new `make()`."""

    def home():
        return Shell(Home(Store(tmp_path, find_game), "night"))

    def open_(url, make=home):
        context = pages.enter_context(browser.new_context(viewport={"width": 390, "height": 844}))
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        sent, screens = [], []
        transport = SimpleNamespace(
            show=lambda frame, styles: sent.append({"frame": frame, "styles": styles}),
            send=lambda message, buffers=(): sent.append(message),
        )

        def ask(message):
            if "connected" in message:
                screens.append(Screen(make(), transport))
            sent.clear()
            screens[-1].receive(message)
            return json.dumps(sent)

        context.expose_function("ask", ask)
        context.route("**", lambda route: route.fulfill(body=document(), content_type="text/html"))
        page = context.new_page()
        page.goto(url)
        return page

    return open_


def document():
    scripts = "\n".join(path.read_text(encoding="utf-8") for path in theme.SCRIPTS)
    return (
        f'<!doctype html><meta charset="utf-8"><style>body{{margin:0}}{theme.base_styles()}</style>'
        '<main class="hk"><div></div></main><script type="module">'
        f"const emblems = {json.dumps(theme.emblems())};{scripts}{HOST}</script>"
    )


def press(page, id_):
    page.locator(f'[data-do="{id_}"]').first.click()


def test_back_and_forward_retrace_the_pages_and_a_copied_link_opens_elsewhere(site):
    page = site(SITE)
    press(page, "lessons")
    press(page, "lesson emi")
    expect(page).to_have_url(f"{SITE}#night/lessons/emi")
    page.go_back()
    expect(page.get_by_role("button", name="Back to the lesson")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Choose a game")).to_be_visible()
    page.go_forward()
    expect(page.get_by_role("button", name="Back to the lesson")).to_be_visible()

    page.goto(f"{SITE}#creatures/play")
    expect(page.locator(".hk-table")).to_be_visible()
    page.reload()
    press(page, "tab:menu")
    press(page, "share")
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    other = site(page.evaluate("navigator.clipboard.readText()"))
    press(other, "play")
    expect(other.locator(".hk-table")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(f"{SITE}#night/lessons")


class Busy(Page):
    def __init__(self):
        self.job, self.is_late = Job(count()), False

    def render(self, ui):
        ui.after(400, lambda: setattr(self, "is_late", True))
        words = "Time has passed." * self.is_late, "It has stopped." * (not self.job.running)
        return div("", self.job.render(ui, "Counting", id="count"), words, len(self.job.results))


def test_endless_work_holds_up_neither_the_clock_nor_stop(site):
    page = site(SITE, Busy)
    expect(page.get_by_text("Time has passed.")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("It has stopped.")).to_be_visible()
