"""A plain file server for a built site, and visitors to it in Chromium and in Firefox."""

import json
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.firefox import Firefox
from tests.browser.servers import PATIENCE, PageFault

SUB_PATH = "/club/games/"
SERIAL = "document.querySelector('.hk-page').dataset.serial"
FAULT = ".hk-fault, [data-kind=failed]:not([hidden])"
NEXT_MOVE = ("[data-do=skip]", "button.move:not(.aside)")
"""A simple player presses the first of these that the page has."""

_PLAY_ON = """(async () => {
    const find = (selector) => document.querySelector(selector);
    while (!find(".hk-ending")) {
        const serial = %s;
        const button = %s.map(find).find(Boolean);
        button?.click();
        do await new Promise((resume) => setTimeout(resume, 5));
        while (button && %s === serial);
    }
})() && true"""
_CATCH_DOWNLOAD = """(() => {
    const {dataset} = document.body;
    delete dataset.download;
    URL.createObjectURL = (blob) => (blob.text().then((text) => (dataset.download = text)), "");
    HTMLAnchorElement.prototype.click = () => {};
})()"""
_UPLOAD = """(([name, text]) => {
    const [field, transfer] = [document.querySelector("[data-do=open]"), new DataTransfer()];
    transfer.items.add(new File([Uint8Array.from(text, (byte) => byte.charCodeAt())], name));
    field.files = transfer.files;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
})(%s)"""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.removeprefix(SUB_PATH)
        return super().translate_path(inside if inside != path else "/outside")

    def copyfile(self, source, output):
        if self.path.endswith(".data"):
            self.server.downloads_allowed.wait()
        super().copyfile(source, output)
        self.server.sent.append((self.path.removeprefix(SUB_PATH), source.tell()))

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    """Serves a folder under a sub-path. It compresses nothing, and sets no special header."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.sent = []
        """The path and size of each file."""
        self.downloads_allowed = threading.Event()
        self.downloads_allowed.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self):
        self.downloads_allowed.set()
        self.shutdown()
        super().server_close()

    def handle_error(self, *_):
        """A browser may hang up."""


class _Chromium:
    """A Playwright page, with the methods of `Firefox`."""

    def __init__(self, page):
        self.evaluate = page.evaluate
        self._page = page

    def command(self, _navigate, url):
        self._page.goto(url)

    def until(self, expression):
        return self._page.wait_for_function(expression, polling=50).json_value()

    def click(self, selector):
        self._page.locator(selector).locator("visible=true").first.click()


class Visitor:
    """Someone with a browser profile of their own, in which no other host can be reached."""

    def __init__(self, browser):
        self._browser = browser
        self.evaluate, self.tap = browser.evaluate, browser.click

    @classmethod
    @contextmanager
    def in_chromium(cls, browser, origin):
        faults = []

        def refuse(route):
            faults.append(f"Asked of another host: {route.request.url}")
            route.abort()

        with browser.new_context(viewport={"width": 390, "height": 844}) as context:
            context.set_default_timeout(PATIENCE * 1000)
            context.route(re.compile(rf"^https?://(?!{re.escape(origin.split('/')[2])}/)"), refuse)
            context.on("weberror", lambda event: faults.append(event.error.stack))
            visitor = cls(_Chromium(page := context.new_page()))
            visitor.page = page
            yield visitor
        if faults:
            raise PageFault("\n".join(faults))

    @classmethod
    @contextmanager
    def in_firefox(cls, profile):
        with Firefox.start(profile) as firefox:
            firefox.command("SetWindowRect", width=1366, height=900)
            yield cls(firefox)

    def arrive(self, url):
        """Load a page anew, even if only its fragment differs."""
        self._browser.command("Navigate", url="about:blank")
        self._browser.command("Navigate", url=url)

    def open(self, url):
        """Load a page anew, and wait for Python."""
        self.arrive(url)
        self.until(SERIAL)

    def until(self, expression):
        """Fails at once if the page shows a fault."""
        fault = f"document.querySelector({FAULT!r})?.textContent"
        value = self._browser.until(f"{fault} || {expression}")
        assert not self.evaluate(fault), value
        return value

    def has(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}) !== null")

    def read(self, selector, attribute="textContent"):
        """Waits until the element is there."""
        return self.until(f"document.querySelector({json.dumps(selector)})?.{attribute}")

    def answered(self, action, *arguments):
        serial = self.evaluate(SERIAL)
        action(*arguments)
        self.until(f"{SERIAL} !== '{serial}'")

    def press(self, id_):
        self.answered(self.tap, f"[data-do={json.dumps(id_)}]")

    def press_label(self, label):
        fits = f"(button.ariaLabel ?? button.textContent) === {json.dumps(label)}"
        buttons = "[...document.querySelectorAll('button[data-do]')]"
        self.press(self.until(f"{buttons}.find((button) => {fits})?.dataset.do"))

    def skip_the_bots(self):
        skip = "document.querySelector('[data-do=skip]')"
        self.until(f"({skip}?.click(), !{skip})")

    def show_tab(self, id_):
        if not self.has(f"[data-do='tab:{id_}'][aria-pressed=true]"):
            self.press(f"tab:{id_}")

    def upload(self, name, content):
        self.answered(self.evaluate, _UPLOAD % json.dumps([name, content.decode("latin-1")]))

    def download(self, id_):
        self.evaluate(_CATCH_DOWNLOAD)
        self.press(id_)
        return self.until("document.body.dataset.download")

    def play_to_the_end(self):
        self.evaluate(_PLAY_ON % (SERIAL, json.dumps(NEXT_MOVE), SERIAL))
        self.read(".hk-ending")

    def await_offline_copy(self):
        self.until("navigator.serviceWorker.controller?.state === 'activated'")
