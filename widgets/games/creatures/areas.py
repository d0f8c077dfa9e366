"""The four hunting areas, each with its pile, its face-up card and the hunters sent there."""

from collections.abc import Iterator

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS
from huntkit.kernel.games.creatures.rules.seen import Seen, SeenArea, describe_area
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import large_card
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.svg import Area, Lights

_WIDTH, _HEIGHT = 174, 188


def areas(view: View[Seen], lights: Lights | None) -> svg.Panel:
    shapes = [
        _area(view, lights, area, Area(2 + 182 * (i % 2), 2 + 196 * (i // 2), _WIDTH, _HEIGHT))
        for i, area in enumerate(view.table.areas)
    ]
    strip, count = Area(2, 394, svg.WIDTH - 4, 24), len(view.table.discards)
    discards = svg.spot(
        "discards",
        tr("The discards: {count}", count=count),
        strip,
        lights,
        svg.box(strip, "well"),
        svg.emblem("discard", 18, 406, 15, "soft"),
        svg.text(tr("Out of the game: {count}", count=count), 32, 406, 11.5, "soft"),
    )
    return svg.Panel(tr("The hunting areas"), 420, join(shapes, discards))


def _area(view: View[Seen], lights: Lights | None, seen: SeenArea, area: Area) -> Markup:
    hue, (x, y, _, _) = AREA_COLOURS[seen.id], area
    slot = Area(x + 74, y + 36, 90, 118)
    if seen.showing:
        card = large_card(view.setup, seen.showing, slot)
    else:
        words = tr("caught") if seen.face_down else tr("empty")
        card = join(
            svg.box(slot, "none", "edge"),
            svg.text(words, slot.middle, y + 95, 12, "soft", anchor="middle"),
        )
    return svg.spot(
        f"area:{seen.id}",
        describe_area(view, seen),
        area,
        lights,
        svg.box(area, f"{hue}-tint", "line", 12),
        svg.emblem(seen.id, x + 21, y + 19, 24, hue),
        svg.text(view.setup.names[seen.id], x + 39, y + 19, 15, hue, bold=True, room=126),
        _pile(seen, hue, x + 10, y + 56),
        card,
        _hunters(view, seen.id, x + 18, y + 171),
        radius=12,
    )


def _pile(seen: SeenArea, hue: str, x: float, y: float) -> Iterator[Markup]:
    depth = min(seen.face_down, 3)
    for layer in reversed(range(depth)):
        yield svg.box(Area(x + 3 * layer, y + 3 * layer, 48, 66), hue, "card", 6)
    if depth:
        yield svg.emblem("creatures", x + 24, y + 33, 26, "card")
    yield svg.text(
        tr("{count} more", count=seen.face_down), x + 27, y + 86, 11.5, anchor="middle", room=58
    )


def _hunters(view: View[Seen], area: str, x: float, y: float) -> Iterator[Markup]:
    players = enumerate(view.table.players)
    seats = [seat for seat, player in players for card in player.pick or () if card == area]
    if seats:
        yield svg.emblem("hunter-card", x, y, 20)
    for index, seat in enumerate(seats):
        yield svg.token(view.setup, seat, x + 27 + 26 * index, y)
