"""Phones, a projector and a teacher in Chromium, on a real `huntkit host`."""

from contextlib import ExitStack

from playwright.sync_api import expect

from huntkit.kernel.games.registry import spec_of
from huntkit.widgets.toolkit.renderer import renderer_of

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
WIDE = {"viewport": {"width": 1280, "height": 720}}


def control(page, id_):
    return page.locator(f"[data-do='{id_}']")


def tap(page, target):
    """Use a control, by its id or its locator, and wait for the answer."""
    serial = page.locator(".hk-page").get_attribute("data-serial")
    (control(page, target) if isinstance(target, str) else target).first.dispatch_event("click")
    page.wait_for_selector(f".hk-page:not([data-serial='{serial}'])")


def make_move(page, match, line):
    """Make a seat's move by its button, or else on the board. `match` is the game before it."""
    seat, action = line
    answered = sum(mover == seat for mover, _ in match.lines)
    asked = f"[data-spots][data-answers*=' {seat} {answered} ']"
    page.wait_for_selector(f".hk-page:not(.hk-unreachable) {asked}", state="attached")
    button = control(page, " ".join(map(str, ["line", seat, *action])))
    view = match.view(match.setup.players[seat])
    for spot in () if button.count() else renderer_of(spec_of(match)).spots(view, seat, action):
        tap(page, page.locator(f".hk-board [data-spot='{spot}']"))
    for last in (button, control(page, "confirm")):
        if page.locator(asked).count() and last.count():
            tap(page, last)
    expect(page.locator(asked)).to_have_count(0)


class Browsers(ExitStack):
    """Each has a store of its own. None may throw, break the page's policy or ask another host."""

    def __init__(self, browser, host):
        super().__init__()
        self._browser, self._host = browser, host
        self.faults = []

    def open(self, url, looks):
        context = self.enter_context(self._browser.new_context(reduced_motion="reduce", **looks))
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: "Policy" in said.text and self.faults.append(said.text))
        page.on("request", self._check)
        page.goto(url)
        page.wait_for_selector(".hk-page[data-serial]")
        return page

    def _check(self, request):
        if not request.url.startswith((self._host.url, "blob:", "data:")):
            self.faults.append(request.url)

    def teacher(self):
        return self.open(self._host.teacher_url, WIDE)

    def projector(self, code=None):
        return self.open(f"{self._host.url}projector?code={code or self._host.code}", WIDE)

    def phone(self, name, code=None):
        page = self.open(self._host.url + (code or self._host.code), PHONE)
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        page.wait_for_selector("[data-joined]", state="attached")
        return page
