"""The colours and emblems that every page, picture and chart shares."""

import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

FOLDER = Path(__file__).parent
SCRIPTS = tuple(
    FOLDER / f"{name}.js" for name in ("morph", "storage", "address", "chart", "screen")
)
"""What a host joins into one module, in this order, before its own scripts."""

PALETTE = {
    "page": ("#faf7f0", "#191b22"),
    "card": ("#ffffff", "#252833"),
    "well": ("#eee8da", "#111319"),
    "ink": ("#23252e", "#ece9e1"),
    "soft": ("#5a5c68", "#b1b2bb"),
    "line": ("#d5cdb9", "#3d4150"),
    "edge": ("#857f70", "#7f8496"),
    "accent": ("#4f3d9e", "#bfb1ff"),
    "accent-tint": ("#ebe6fb", "#322c52"),
    "lit": ("#b45a00", "#ffc247"),
    "lit-tint": ("#fff3d1", "#40351a"),
    "green": ("#1d6b3c", "#7fd9a0"),
    "green-tint": ("#e0f2e3", "#1c3527"),
    "blue": ("#1a5a9e", "#8fc3ff"),
    "blue-tint": ("#e0edfb", "#1b2f48"),
    "red": ("#a82a24", "#ff9d94"),
    "red-tint": ("#fbe5e1", "#432425"),
    "yellow": ("#765a00", "#ecd06a"),
    "yellow-tint": ("#faf0c8", "#3a331a"),
    "pink": ("#a02470", "#ff9fd3"),
    "pink-tint": ("#fbe4f1", "#412437"),
}
"""Light and dark. Every ink keeps 4.5:1 on `page`, `card`, `well` and its own tint."""


def colour(name: str, *, dark: bool = False) -> str:
    return PALETTE[name][dark]


def variables(*, dark: bool) -> str:
    """The palette as CSS declarations."""
    declared = "".join(f"--hk-{name}:{colour(name, dark=dark)};" for name in PALETTE)
    return f"{declared}color-scheme:{'dark' if dark else 'light'};"


@cache
def stylesheet(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def base_styles() -> str:
    """The styles of every page, following its switch, else JupyterLab's theme or the reader's."""
    light, dark = variables(dark=False), variables(dark=True)
    return (
        f".hk{{{light}}}"
        f'[data-jp-theme-light="false"] .hk{{{dark}}}'
        f".hk:has(>*>*>[data-theme=light]){{{light}}}.hk:has(>*>*>[data-theme=dark]){{{dark}}}"
        f"@media screen{{@media(prefers-color-scheme:dark){{body.hk{{{dark}}}}}}}"
        + stylesheet(FOLDER / "screen.css")
        + stylesheet(FOLDER / "picture.css")
    )


def luminance(code: str) -> float:
    """How light a `#rrggbb` colour is, as WCAG defines it."""
    channels = (int(code[i : i + 2], 16) / 255 for i in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def ink_on(code: str) -> str:
    """Black or white, whichever reads better on a `#rrggbb` colour."""
    return "#000" if luminance(code) > 0.179 else "#fff"


@cache
def _symbols() -> dict[str, str]:
    art = "".join(path.read_text("utf-8") for path in sorted(FOLDER.parent.rglob("emblems.svg")))
    return {
        found[1]: found[0].replace('id="', 'id="hk-', 1)
        for found in re.finditer(r'<symbol id="([^"]+)".*?</symbol>', art, re.DOTALL)
    }


def emblems(used_in: str | None = None) -> Markup:
    """The `<symbol>`s that some markup refers to, or all of them."""
    wanted = set(_symbols() if used_in is None else re.findall(r'href="#hk-([^"]+)"', used_in))
    return Markup("".join(symbol for id_, symbol in _symbols().items() if id_ in wanted))
