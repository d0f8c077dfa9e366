"""The shapes from which boards are drawn. Colours are names from the theme's palette."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import Child, join, tag
from huntkit.widgets.toolkit.marks import marks
from huntkit.widgets.toolkit.theme import ink_on

WIDTH = 360
"""Of every panel: a phone shows one at full size, and a wider screen several side by side."""

FULL_HEIGHT = 440
"""The most that a panel may take, so that a laptop shows all of it."""

COMPACT_HEIGHT = 310
"""The most that a phone's whole board may take."""

SMALL = 11
"""The size of the smallest text that can be read on a phone."""

Lights = Mapping[str, str]
"""By spot, how it is lit: `lit`, `possible` or `chosen`."""


class Panel(NamedTuple):
    """One part of a board."""

    description: str
    height: float
    shapes: Markup


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def level(self) -> float:
        """The height of the centre."""
        return self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def stacked(upper: Panel, lower: Panel) -> Panel:
    """Two panels as one, which a page cannot set apart or side by side."""
    moved = tag("g", lower.shapes, transform=f"translate(0 {upper.height:g})")
    description = f"{upper.description.removesuffix('.')}. {lower.description}"
    return Panel(description, upper.height + lower.height, join(upper.shapes, moved))


def paint(colour: str) -> str:
    return colour if colour == "none" or colour.startswith("#") else f"var(--hk-{colour})"


@lru_cache(maxsize=4096)
def box(area: Area, fill: str, stroke: str = "none", radius: float = 8, line: float = 1) -> Markup:
    style = f"fill:{paint(fill)};stroke:{paint(stroke)};stroke-width:{line}"
    return tag("rect", **area._asdict(), rx=radius, style=style)


@lru_cache(maxsize=256)
def path(outline: str, stroke: str, line: float = 1, dashes: str | None = None) -> Markup:
    style = f"fill:none;stroke:{paint(stroke)};stroke-width:{line}"
    return tag("path", d=outline, style=style, stroke_dasharray=dashes, stroke_linecap="round")


@lru_cache(maxsize=4096)
def emblem(name: str, x: float, y: float, size: float, colour: str = "ink") -> Markup:
    """An emblem with its centre at `x`, `y`."""
    corner = {"x": x - size / 2, "y": y - size / 2, "width": size, "height": size}
    return tag("use", href=f"#hk-{name}", **corner, style=f"color:{paint(colour)}")


@lru_cache(maxsize=4096)
def text_width(words: str, size: float) -> float:
    """A generous guess, since no font is at hand to measure."""
    return size * sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "WM@":
        return 1.0
    if letter in " iljtfr'.,I-":
        return 0.33
    return 0.88 if letter in "mw" else 0.72 if letter.isupper() else 0.59


@lru_cache(maxsize=4096)
def text(
    words: str,
    x: float,
    y: float,
    size: float = 12,
    colour: str = "ink",
    *,
    anchor: str = "start",
    bold: bool = False,
    room: float = WIDTH,
) -> Markup:
    """One line with its middle at height `y`: squeezed a little, or else cut, to fit `room`.

    A number is only squeezed, since a part of it would read as another number.
    """
    is_number = len(words) <= 6 and words.lstrip("−").isdigit()
    while not is_number and len(words) > 2 and text_width(words, size) > room * 1.2:
        words = words[:-2].rstrip() + "…"
    squeezed = text_width(words, size) > room
    return tag(
        "text",
        words,
        x=x,
        y=y + size * 0.35,
        cls="p-text p-bold" if bold else "p-text",
        font_size=size,
        text_anchor=None if anchor == "start" else anchor,
        style=None if colour == "ink" else f"fill:{paint(colour)}",
        textLength=room if squeezed else None,
        lengthAdjust="spacingAndGlyphs" if squeezed else None,
    )


def initials(players: tuple[str, ...], seat: int) -> str:
    """A mark that tells a player's figure from the others without its colour."""
    return marks(players)[seat]


def player_name(view: View[Any], seat: int) -> str:
    name = view.players[seat]
    return tr("{player} (you)", player=name) if seat == view.seat else name


def token(setup: Setup, seat: int, x: float, y: float, radius: float = 11) -> Markup:
    """A player's figure."""
    return _token(initials(setup.players, seat), colour_code(setup.colours[seat]), x, y, radius)


def spread(number: int, room: float, pitch: float) -> list[float]:
    """Where each of some things stands, `pitch` apart or closer, from 0 to `room` at most."""
    return [index * min(pitch, room / max(number - 1, 1)) for index in range(number)]


@lru_cache(maxsize=1024)
def _token(mark: str, code: str, x: float, y: float, radius: float) -> Markup:
    disc = tag("circle", cx=x, cy=y, r=radius, style=f"fill:{code};stroke:{paint('ink')}")
    label = text(
        mark,
        x,
        y,
        max(radius * 1.1, SMALL),
        ink_on(code),
        anchor="middle",
        bold=True,
        room=radius * 2,
    )
    return join(disc, label)


def spot(
    id_: str, label: str, area: Area, lights: Lights | None, *shapes: Child, radius: float = 8
) -> Markup:
    """Shapes that can be clicked as one thing. Without `lights` the picture is a still one."""
    if lights is None:
        return tag("g", tag("title", label), *shapes)
    return tag(
        "g", tag("title", label), *shapes, _halo(area, radius),
        cls=lights.get(id_), data_spot=id_, role="button", tabindex=-1,
    )  # fmt: skip


def lying_on(id_: str, lights: Lights | None, *spots: Child) -> Markup:
    """Spots on top of another. While that one is lit, a tap goes through those that are not."""
    return tag("g", *spots, cls="p-through" if lights and lights.get(id_) == "lit" else None)


@lru_cache(maxsize=1024)
def _halo(area: Area, radius: float) -> Markup:
    return tag("rect", **area._asdict(), rx=radius, cls="p-halo")
