"""The map: six locations in three regions, with the figures, the dice and the decks."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import LOCATIONS
from huntkit.kernel.games.night.rules.seen import Seen, SeenDeck
from huntkit.kernel.i18n import listed, tr, tr_plural
from huntkit.widgets.games.night.faces import HUES, die
from huntkit.widgets.games.night.scale import limit_range
from huntkit.widgets.games.night.spotlight import lying_dice
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join, tag
from huntkit.widgets.toolkit.reuse import reused
from huntkit.widgets.toolkit.svg import Area, Lights


class _Ring(NamedTuple):
    """Where the parts of the map lie."""

    places: tuple[Area, ...]
    """Clockwise. Each two make a region."""
    rim: float
    """How far a region reaches beyond its two cards."""
    ground: str
    """The colour of a region. A narrow rim needs a stronger one."""
    band: float
    """The height of a card's coloured top."""
    roads: str
    """The path that joins the regions."""


_FULL = _Ring(
    tuple(
        Area(x, y, 122, 110)
        for x, y in ((35, 8), (203, 8), (231, 146), (231, 298), (7, 298), (7, 146))
    ),
    rim=6,
    ground="well",
    band=47,
    roads="M292 126V138M137 388H223M68 126V138",
)
_COMPACT = _Ring(
    tuple(
        Area(x, y, 107, 55) for x, y in ((4, 4), (130, 4), (249, 4), (249, 76), (130, 76), (4, 76))
    ),
    rim=3,
    ground="line",
    band=24,
    roads="",
)
_BESIDE_AN_EMBLEM, _IN_THE_BAND = 2, 4
"""How many figures the top of a low card has room for, with its emblem and without."""


def board(view: View[Seen], lights: Lights | None) -> svg.Panel:
    decks = enumerate(view.table.decks)
    waiting = _standing(view, None)
    shapes = join(
        _ring(view, lights, _FULL),
        _dice(view, lights, Area(141, 140, 78, 44)),
        (_deck(view.setup, lights, deck, Area(141, 192 + 44 * row, 78, 38)) for row, deck in decks),
        (
            _figures(
                view.setup, lights, waiting[first : first + 3], Area(141, 324 + 8 * first, 78, 22)
            )
            for first in range(0, len(waiting), 3)
        ),
    )
    return svg.Panel(_description(view), 416, shapes)


def compact_board(view: View[Seen], lights: Lights | None) -> svg.Panel:
    """The map, with the dice, the decks and the range of limits in a row below it."""
    decks = enumerate(view.table.decks)
    shapes = join(
        _ring(view, lights, _COMPACT),
        _dice(view, lights, Area(1, 137, 56, 25)),
        (_deck(view.setup, lights, deck, Area(60 + 80 * i, 138, 77, 23)) for i, deck in decks),
        limit_range(view.setup, lights, Area(300, 138, 59, 23)),
    )
    return svg.Panel(_description(view), 165, shapes)


def _description(view: View[Seen]) -> str:
    ring, names = view.table.board, view.setup.names
    regions = (listed(names[at] for at in ring[place : place + 2]) for place in (0, 2, 4))
    return tr("The board. Regions: {regions}.", regions="; ".join(regions))


@cache
def _ground(ring: _Ring) -> Markup:
    return join(_regions(ring))


def _regions(ring: _Ring) -> Iterator[Markup]:
    if ring.roads:
        yield svg.path(ring.roads, "edge", 2, "1 5")
    for first, second in zip(ring.places[::2], ring.places[1::2], strict=True):
        x, y = min(first.x, second.x), min(first.y, second.y)
        cards = Area(x, y, max(first.right, second.right) - x, max(first.bottom, second.bottom) - y)
        yield svg.box(cards.grown(ring.rim), ring.ground, "line", 7 + ring.rim)
        yield _net(cards.middle, cards.level, min(cards.width, cards.height) / 2 - 1)


def _ring(view: View[Seen], lights: Lights | None, ring: _Ring) -> Iterator[Markup]:
    yield _ground(ring)
    for location, area in zip(view.table.board, ring.places, strict=True):
        yield _location(view.setup, lights, location, _standing(view, location), area, ring.band)


def _net(x: float, y: float, reach: float) -> Markup:
    """A spider net, whose edges pass under the two cards that it joins."""
    angles = [pi / 6 * spoke + pi / 12 for spoke in range(12)]

    def at(radius: float, angle: float) -> str:
        return f"{x + radius * cos(angle):.1f} {y + radius * sin(angle):.1f}"

    outline = "".join(f"M{x} {y}L{at(reach, angle)}" for angle in angles)
    for radius in range(7, int(reach), 8):
        sags = (f"Q{at(radius * 0.84, a + pi / 12)} {at(radius, a + pi / 6)}" for a in angles)
        outline += f"M{at(radius, angles[0])}{''.join(sags)}"
    return svg.path(outline, "edge", 0.8)


@reused
def _location(
    setup: Setup,
    lights: Lights | None,
    location: str,
    seats: tuple[int, ...],
    area: Area,
    band: float,
) -> Markup:
    """The figures stand below the caption, or on a low card at the right of its coloured top. There
    a crowd takes the emblem's place, and then the caption's."""
    narrator, hue = setup.narrator, HUES[location]
    name, numbers = setup.names[location], [str(n) for n in LOCATIONS[location]]
    top, low = Area(area.x + 1, area.y + 1, area.width - 2, band), band < 40
    inset, size = (3, 11.5) if low else (4, 12.5)
    badge = Area(top.x + inset, top.y + inset, 9 + 10 * len("".join(numbers)), 18 if low else 20)
    overflow = seats[_IN_THE_BAND:] if low else ()
    if low:
        has_room = len(seats) <= _BESIDE_AN_EMBLEM
        emblem = svg.emblem(location, badge.right + 13, top.level, 22, hue) if has_room else None
        floor = Area(badge.right + 1, top.level - 10, top.right - badge.right - 2, 20)
    else:
        emblem = svg.emblem(location, area.middle + 8, top.level, 42, hue)
        floor = Area(area.x + 3, area.bottom - 27, area.width - 6, 22)
    lines = ((name, size, "ink"), (narrator.say("captions", location), size - 0.5, "soft"))
    card = svg.spot(
        f"location:{location}",
        f"{name}. {narrator.rules[location].text}",
        area,
        lights,
        svg.box(area, "card", "edge"),
        svg.box(top, f"{hue}-tint", radius=7),
        emblem,
        svg.box(badge, hue, radius=badge.height / 2),
        svg.text(
            "·".join(numbers), badge.middle, badge.level, 13, "card", anchor="middle", bold=True
        ),
        (
            svg.text(
                words,
                area.middle,
                top.bottom + size * (0.75 + 1.15 * line),
                height,
                colour,
                anchor="middle",
                bold=line == 0,
                room=area.width - 5,
            )
            for line, (words, height, colour) in enumerate(lines[:1] if overflow else lines)
        ),
    )
    figures = join(
        _figures(setup, lights, seats[: len(seats) - len(overflow)], floor, 1 if low else 0.5),
        _figures(setup, lights, overflow, Area(area.x + 3, area.bottom - 16, area.width - 6, 17)),
    )
    return join(card, svg.lying_on(f"location:{location}", lights, figures))


def _dice(view: View[Seen], lights: Lights | None, area: Area) -> Markup:
    """A die that had no part in the latest roll is left out."""
    faces = lying_dice(view)
    shown = (die(faces.get(n), n, x, 0) for n, x in ((6, -19), (4, 19)) if n in faces or not faces)
    place = f"translate({area.middle:g} {area.level:g}) scale({area.width / 78:.2f})"
    dice = tag("g", shown, transform=place)
    label = tr("The dice: {faces}", faces=listed(map(str, faces.values())))
    return svg.spot("dice", label if faces else tr("The dice"), area, lights, dice)


@reused
def _deck(setup: Setup, lights: Lights | None, deck: SeenDeck, area: Area) -> Markup:
    name, (x, _, _, height), y = setup.names[deck.id], area, area.level
    if height < 30:
        face = (
            svg.emblem(deck.id, x + 10, y, 15, deck.id),
            svg.text(name, x + 20, y, 11, deck.id, bold=True, room=37),
            svg.text(str(deck.size), area.right - 4, y, 11, anchor="end", room=15),
        )
    else:
        face = (
            svg.emblem(deck.id, x + 15, y, 22, deck.id),
            svg.text(name, x + 29, y - 7, 11.5, deck.id, bold=True, room=46),
            svg.text(tr("{count} left", count=deck.size), x + 29, y + 8, 11, room=46),
        )
    label = tr_plural(
        "{deck} deck: {count} card, {discarded} discarded",
        "{deck} deck: {count} cards, {discarded} discarded",
        deck.size,
        deck=name,
        discarded=deck.discarded,
    )
    ground = svg.box(area, f"{deck.id}-tint", deck.id, 6)
    return svg.spot(f"deck:{deck.id}", label, area, lights, ground, face, radius=6)


def _standing(view: View[Seen], location: str | None) -> tuple[int, ...]:
    return tuple(i for i, p in enumerate(view.table.players) if p.alive and p.at == location)


def _figures(
    setup: Setup, lights: Lights | None, seats: Sequence[int], floor: Area, align: float = 0.5
) -> Iterator[Markup]:
    """A row of figures as high as `floor`. `align` is 0.5 for its middle and 1 for its right."""
    radius, room = floor.height / 2, floor.width - floor.height
    offsets = svg.spread(len(seats), room, floor.height + 3)
    for seat, offset in zip(seats, offsets, strict=True):
        x = floor.x + radius + (room - offsets[-1]) * align + offset
        figure = svg.token(setup, seat, x, floor.level, radius)
        area = Area(x, floor.level, 0, 0).grown(radius + 1.5)
        yield svg.spot(f"player:{seat}", setup.players[seat], area, lights, figure, radius=13)
