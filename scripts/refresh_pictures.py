"""Photograph the real pages for the manual: `python -m scripts.refresh_pictures [NAME...]`.

Each picture is `huntkit app` in Chromium, showing a seeded game. It goes to docs/pictures/NAME.png.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tests.browser.servers import Voila, chromium

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
LAPTOP, PHONE = (1280, 650), (390, 720)


class Picture(NamedTuple):
    code: str
    size: tuple[int, int] = LAPTOP
    clicks: tuple[str, ...] = ()
    """The labels of the buttons to press first."""
    then: Callable[[Page], Page] = lambda page: page
    """Gives the page to photograph after that."""


def reloaded(page: Page) -> Page:
    page.wait_for_function("localStorage['huntkit:games']")
    page.reload()
    page.wait_for_selector(".hk-kept")
    return page


def projector(page: Page) -> Page:
    with page.expect_popup() as opening:
        page.get_by_role("button", name="Projector").click()
    opening.value.set_viewport_size(page.viewport_size)
    opening.value.wait_for_selector(".hk-board")
    return opening.value


PLAYED = "hk.new_game('night', players=5, seed=7).autoplay()"
CATCHES = ("Forest 1", "Forest 2", "Forest 3", "Sea 10")
SCENES = {
    "start": Picture("hk.table()"),
    "going-on": Picture("hk.table()", (PHONE[0], 480), ("Play",), reloaded),
    "table": Picture(f"hk.table({PLAYED}, step=60)"),
    "projector": Picture(
        f"hk.table({PLAYED}, step=60, viewer=hk.EVERYTHING)", (LAPTOP[0], 620), then=projector
    ),
    "playing": Picture("hk.table(hk.new_game('creatures', players=3, seed=4), seat='Ana')"),
    "phone": Picture(
        "game = hk.new_game('night', players=8, seed=2).autoplay().at(195)\n"
        "hk.table(game, seat='Ana')",
        PHONE,
    ),
    "curtain": Picture(
        "hk.table(hk.new_game('night', players=4, seed=7), seat=['Ana', 'Ben'])", PHONE
    ),
    "lesson": Picture("hk.learn('night', lesson='in-range')"),
    "quiz": Picture("hk.quiz('creatures', players=3, seed=7)", PHONE),
    "score-pad": Picture(
        "hk.score_pad(players=['Kim', 'Lu', 'Mo'])",
        PHONE,
        tuple(f"Add {creature} (0 so far)" for creature in CATCHES),
    ),
}


def press(page: Page, label: str) -> None:
    serial = page.locator(".hk-page").get_attribute("data-serial")
    page.get_by_role("button", name=label, exact=True).click()
    page.wait_for_selector(f".hk-page:not([data-serial='{serial}'])")


def photograph(page: Page, path: Path) -> None:
    """What fits on the screen, without the empty space below a short page."""
    if page.locator(".hk-chart").count():
        page.wait_for_selector(".hk-chart .legendtext, .hk-chart .annotation")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    box = page.locator(".hk").bounding_box()
    clip = {
        "x": 0,
        "y": 0,
        "width": 2 * box["x"] + box["width"],
        "height": 2 * box["y"] + box["height"],
    }
    page.screenshot(path=path, clip=clip, animations="disabled")


def take(app: Voila, browser: Browser, name: str) -> None:
    code, (width, height), clicks, then = SCENES[name]
    with app.open(browser, f"import huntkit as hk\n{code}", width=width, height=height) as page:
        page.wait_for_selector(".hk-page > :visible")
        for label in clicks:
            press(page, label)
        photograph(then(page), PICTURES / f"{name}.png")


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in SCENES]:
        sys.exit(f"There is no picture called {unknown[0]}. Choose from: {', '.join(SCENES)}.")
    with chromium() as browser, Voila.start() as app:
        for name in names or SCENES:
            take(app, browser, name)
            print(f"docs/pictures/{name}.png", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
