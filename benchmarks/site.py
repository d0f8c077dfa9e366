"""How quick and how heavy the static site is, beside `huntkit app` in the same run.

Run from the repository's root: python -m benchmarks.site [ROUNDS]
"""

import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.table import time_a_click
from tests.browser.servers import CHROMIUM_FLAGS, PATIENCE, Server, find_chromium
from tests.browser.sites import SERIAL, FileServer

ROUNDS, CLICKS = 5, 5
MOVE, UNDO = "button.move", "[data-do=undo]:not([aria-disabled])"
READABLE, FIRST, SECOND = (
    "first readable page",
    "first move, first visit",
    "first move, second visit",
)
REPAINT, BYTES = "a click's repaint", "bytes before the first move"
UNITS = {READABLE: "s", FIRST: "s", SECOND: "s", REPAINT: "ms", BYTES: "MB"}
TARGETS = {READABLE: 0.2, FIRST: 1.5, SECOND: 1.0}
"""Times as long as Voilà."""


def make_a_first_move(page, url):
    """Seconds until the start page is painted, and until a move of the quick start is answered."""
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_selector(".hk-games")
    page.evaluate("new Promise(painted => requestAnimationFrame(() => setTimeout(painted)))")
    readable = time.perf_counter() - start
    page.click("[data-do=learn]")
    page.wait_for_function(f"document.querySelector({MOVE!r})")
    serial = page.evaluate(SERIAL)
    page.click(MOVE)
    page.wait_for_function(f"{SERIAL} !== '{serial}' && document.querySelector({UNDO!r})")
    return readable, time.perf_counter() - start


def count_bytes(page):
    """Gives a function that says how many have arrived, over HTTP and over WebSockets."""
    requests, frames = [], []
    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(len(f))))
    return lambda: (
        sum(frames)
        + sum(
            max(request.sizes()["responseBodySize"], 0)
            for request in list(requests)
            if request.url.startswith("http")
        )
    )


def visit_twice(playwright, url, files=None):
    """In a new profile on disk, which has the caches that a private window lacks."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=CHROMIUM_FLAGS
        ) as context,
    ):
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.wait_for_timeout(1000)  # The browser is still starting.
        arrived = count_bytes(page)
        if files:
            files.sent.clear()
        readable, first = make_a_first_move(page, url)
        size = (
            sum(size for path, size in files.sent if "plotly" not in path) if files else arrived()
        )
        repaints = []
        for _ in range(CLICKS):
            time_a_click(page, UNDO, ".hk-page")
            repaints.append(time_a_click(page, MOVE, ".hk-page"))
        page.goto("about:blank")
        page.close()
        page = context.new_page()
        page.wait_for_timeout(1000)
        _, second = make_a_first_move(page, url)
        page.goto("about:blank")
    return {
        READABLE: readable,
        FIRST: first,
        SECOND: second,
        REPAINT: median(repaints),
        BYTES: size / 1e6,
    }


def report(ours, theirs):
    for what, unit in UNITS.items():
        site, voila = median(ours[what]), median(theirs[what])
        line = f"{what}: site {site:.3g} {unit}, Voilà {voila:.3g} {unit}, ratio {site / voila:.2f}"
        print(line + (f" (target {TARGETS[what]})" if what in TARGETS else ""))


def main(home, rounds):
    subprocess.run([sys.executable, "-m", "huntkit", "site", "-o", home / "site"], check=True)
    ours, theirs = defaultdict(list), defaultdict(list)
    with (
        sync_playwright() as playwright,
        FileServer(home / "site") as files,
        Server.huntkit(home, "app", "--no-browser") as app,
    ):
        app_url = f"{app.url}/?token={app.token}"
        visit_twice(playwright, app_url)  # A server's first kernel reads its files from disk.
        for _ in range(rounds):
            for results, arguments in ((ours, (files.url, files)), (theirs, (app_url,))):
                for what, value in visit_twice(playwright, *arguments).items():
                    results[what].append(value)
    report(ours, theirs)


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
