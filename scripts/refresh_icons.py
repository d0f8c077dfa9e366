"""Draw the site's icon as the PNG files that phones want: `python -m scripts.refresh_icons`."""

from huntkit.widgets.hosts.browser.documents import FOLDER, ICON, ICON_SIZES
from tests.browser.servers import chromium

if __name__ == "__main__":
    with chromium() as browser:
        for size in ICON_SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((FOLDER / ICON).as_uri())
            page.screenshot(path=FOLDER / f"icon-{size}.png")
