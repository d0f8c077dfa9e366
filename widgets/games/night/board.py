"""The map: six locations in three regions, with the figures, the dice and the decks."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import LOCATIONS
from huntkit.kernel.games.night.rules.seen import Seen, SeenDeck
from huntkit.kernel.i18n import listed, tr, tr_plural
from huntkit.widgets.games.night.faces import HUES, die
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.svg import Area, Lights

_CARD = (122, 110)
_PLACES = tuple(
    Area(x, y, *_CARD) for x, y in ((35, 8), (203, 8), (231, 146), (231, 298), (7, 298), (7, 146))
)
"""Clockwise round the ring."""
_REGIONS = (Area(29, 2, 302, 122), Area(225, 140, 134, 274), Area(1, 140, 134, 274))
_NETS = ((180, 63), (292, 277), (68, 277))
_RING = "M292 126V138M137 388H223M68 126V138"
_HEIGHT = 416
_DICE = Area(141, 140, 78, 44)


def board(view: View[Seen], lights: Lights | None) -> svg.Panel:
    table, names = view.table, view.setup.names
    shapes = join(
        svg.path(_RING, "edge", 2, "1 5"),
        (svg.box(region, "well", "line", 13) for region in _REGIONS),
        (_net(x, y) for x, y in _NETS),
        (_location(view, lights, *place) for place in zip(table.board, _PLACES, strict=True)),
        svg.spot(
            "dice", tr("The dice"), _DICE, lights, die(None, 6, 161, 162), die(None, 4, 199, 162)
        ),
        (_deck(view, lights, deck, 192 + 44 * row) for row, deck in enumerate(table.decks)),
        (
            _figures(view, lights, at, area.middle, area.y + 94)
            for at, area in zip(table.board, _PLACES, strict=True)
        ),
        _off_the_board(view, lights),
    )
    regions = (listed(names[at] for at in table.board[place : place + 2]) for place in (0, 2, 4))
    return svg.Panel(
        tr("The board. Regions: {regions}.", regions="; ".join(regions)), _HEIGHT, shapes
    )


def _net(x: float, y: float) -> Markup:
    """A spider net, whose edges pass under the two cards that it joins."""
    angles = [pi / 6 * spoke + pi / 12 for spoke in range(12)]

    def at(radius: float, angle: float) -> str:
        return f"{x + radius * cos(angle):.0f} {y + radius * sin(angle):.0f}"

    outline = "".join(f"M{x} {y}L{at(52, angle)}" for angle in angles)
    for radius in (10, 20, 31, 43):
        sags = (f"Q{at(radius * 0.84, a + pi / 12)} {at(radius, a + pi / 6)}" for a in angles)
        outline += f"M{at(radius, angles[0])}{''.join(sags)}"
    return svg.path(outline, "edge", 0.9)


def _location(view: View[Seen], lights: Lights | None, location: str, area: Area) -> Markup:
    narrator, hue = view.setup.narrator, HUES[location]
    name, numbers = view.setup.names[location], [str(n) for n in LOCATIONS[location]]
    badge = Area(area.x + 5, area.y + 5, 12 + 11 * len("".join(numbers)), 20)
    room = area.width - 8
    return svg.spot(
        f"location:{location}",
        f"{name}. {narrator.rules[location].text}",
        area,
        lights,
        svg.box(area, "card", "edge"),
        svg.box(Area(area.x + 1, area.y + 1, area.width - 2, 47), f"{hue}-tint", radius=7),
        svg.emblem(location, area.middle + 8, area.y + 25, 42, hue),
        svg.box(badge, hue, radius=10),
        svg.text(
            "·".join(numbers), badge.middle, badge.y + 10, 13, "card", anchor="middle", bold=True
        ),
        svg.text(name, area.middle, area.y + 58, 12.5, anchor="middle", bold=True, room=room),
        svg.text(
            narrator.say("captions", location),
            area.middle,
            area.y + 73,
            11.5,
            "soft",
            anchor="middle",
            room=room,
        ),
    )


def _deck(view: View[Seen], lights: Lights | None, deck: SeenDeck, y: float) -> Markup:
    area, name = Area(141, y, 78, 38), view.setup.names[deck.id]
    return svg.spot(
        f"deck:{deck.id}",
        tr_plural(
            "{deck} deck: {count} card, {discarded} discarded",
            "{deck} deck: {count} cards, {discarded} discarded",
            deck.size,
            deck=name,
            discarded=deck.discarded,
        ),
        area,
        lights,
        svg.box(area, f"{deck.id}-tint", deck.id, 6),
        svg.emblem(deck.id, 156, y + 19, 22, deck.id),
        svg.text(name, 170, y + 12, 11.5, deck.id, bold=True, room=46),
        svg.text(tr("{count} left", count=deck.size), 170, y + 27, 11, room=46),
        radius=6,
    )


def _standing(view: View[Seen], location: str | None) -> list[int]:
    return [i for i, p in enumerate(view.table.players) if p.alive and p.at == location]


def _figures(
    view: View[Seen], lights: Lights | None, at: str, x: float, y: float
) -> Iterator[Markup]:
    return _row(view, lights, _standing(view, at), x, y, 94)


def _off_the_board(view: View[Seen], lights: Lights | None) -> Iterator[Markup]:
    seats = _standing(view, None)
    for row in range(0, len(seats), 3):
        yield from _row(view, lights, seats[row : row + 3], 180, 340 + 9 * row, 56)


def _row(
    view: View[Seen], lights: Lights | None, seats: Sequence[int], x: float, y: float, room: float
) -> Iterator[Markup]:
    gap = min(27, room / max(len(seats) - 1, 1))
    for index, seat in enumerate(seats):
        centre = x + gap * (index - (len(seats) - 1) / 2)
        figure = svg.token(view.setup, seat, centre, y, 11 if gap > 18 else 8.5)
        area = Area(centre, y, 0, 0).grown(13 if gap > 18 else 9)
        yield svg.spot(f"player:{seat}", view.players[seat], area, lights, figure, radius=13)
