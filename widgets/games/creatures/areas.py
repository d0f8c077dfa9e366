"""The four hunting areas, each with its pile, its face-up card and the hunters sent there."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS
from huntkit.kernel.games.creatures.rules.seen import Seen, SeenArea, describe_area
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import large_card
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import Child, join
from huntkit.widgets.toolkit.reuse import lights_at, reused
from huntkit.widgets.toolkit.svg import Area, Lights

_WIDTH, _HEIGHT = 174, 188


def areas(view: View[Seen], lights: Lights | None) -> svg.Panel:
    places = (Area(2 + 182 * (i % 2), 2 + 196 * (i // 2), _WIDTH, _HEIGHT) for i in range(4))
    shapes = _each_area(view, lights, _area, places)
    words = tr("Out of the game: {count}", count=len(view.table.discards))
    discards = _discards(
        view,
        lights,
        Area(2, 394, svg.WIDTH - 4, 24),
        svg.emblem("discard", 18, 406, 15, "soft"),
        svg.text(words, 32, 406, 11.5, "soft"),
    )
    return svg.Panel(tr("The hunting areas"), 420, join(shapes, discards))


def compact_areas(view: View[Seen], lights: Lights | None) -> svg.Panel:
    """The areas in one row, with the discards at its end."""
    places = (Area(1 + 84 * i, 1, 81, 90) for i in range(4))
    shapes = _each_area(view, lights, _compact_area, places)
    discards = _discards(
        view,
        lights,
        Area(337, 1, 22, 90),
        svg.emblem("discard", 348, 38, 15, "soft"),
        svg.text(str(len(view.table.discards)), 348, 55, 11, "soft", anchor="middle", room=20),
    )
    return svg.Panel(tr("The hunting areas"), 94, join(shapes, discards))


def _each_area(
    view: View[Seen], lights: Lights | None, draw: Callable[..., Markup], places: Iterable[Area]
) -> Iterator[Markup]:
    picks = [(seat, card) for seat, p in enumerate(view.table.players) for card in p.pick or ()]
    for seen, place in zip(view.table.areas, places, strict=True):
        hunters = tuple(seat for seat, card in picks if card == seen.id)
        yield draw(view.setup, lights_at(lights, seen.id), seen, hunters, place)


def _discards(view: View[Seen], lights: Lights | None, area: Area, *shapes: Markup) -> Markup:
    label = tr("The discards: {count}", count=len(view.table.discards))
    return svg.spot("discards", label, area, lights, svg.box(area, "well"), shapes)


@reused
def _area(
    setup: Setup, lights: Lights | None, seen: SeenArea, hunters: tuple[int, ...], area: Area
) -> Markup:
    hue, (x, y, _, _) = AREA_COLOURS[seen.id], area
    more = tr("{count} more", count=seen.face_down)
    return _ground(
        setup,
        lights,
        seen,
        area,
        svg.emblem(seen.id, x + 21, y + 19, 24, hue),
        svg.text(setup.names[seen.id], x + 39, y + 19, 15, hue, bold=True, room=126),
        _pile(seen, Area(x + 10, y + 56, 48, 66), 3),
        svg.emblem("creatures", x + 34, y + 89, 26, "card") if seen.face_down else None,
        svg.text(more, x + 37, y + 142, 11.5, anchor="middle", room=58),
        _face_up(setup, seen, Area(x + 74, y + 36, 90, 118)),
        _hunters(setup, hunters, Area(x + 8, y + 160, _WIDTH - 16, 22)),
    )


@reused
def _compact_area(
    setup: Setup, lights: Lights | None, seen: SeenArea, hunters: tuple[int, ...], area: Area
) -> Markup:
    hue, (x, y, _, _) = AREA_COLOURS[seen.id], area
    pile, ink = Area(area.right - 23, y + 3, 17, 14), "card" if seen.face_down else "soft"
    return _ground(
        setup,
        lights,
        seen,
        area,
        svg.emblem(seen.id, x + 11, y + 11, 14, hue),
        svg.text(setup.names[seen.id], x + 20, y + 11, 12, hue, bold=True, room=37),
        _pile(seen, pile, 1.2),
        svg.text(
            str(seen.face_down),
            pile.middle,
            pile.level,
            11,
            ink,
            anchor="middle",
            bold=True,
            room=17,
        ),
        _face_up(setup, seen, Area(x + 4, y + 22, area.width - 8, 44)),
        _hunters(setup, hunters, Area(x + 2, y + 68, area.width - 4, 20)),
    )


def _ground(
    setup: Setup, lights: Lights | None, seen: SeenArea, area: Area, *shapes: Child
) -> Markup:
    radius = min(12, area.width / 10)
    ground = svg.box(area, f"{AREA_COLOURS[seen.id]}-tint", "line", radius)
    label = describe_area(setup, seen)
    return svg.spot(f"area:{seen.id}", label, area, lights, ground, *shapes, radius=radius)


def _face_up(setup: Setup, seen: SeenArea, slot: Area) -> Markup:
    if seen.showing:
        return large_card(setup, seen.showing, slot)
    words = tr("caught") if seen.face_down else tr("empty")
    return join(
        svg.box(slot, "none", "edge"),
        svg.text(words, slot.middle, slot.level, 12, "soft", anchor="middle", room=slot.width - 6),
    )


def _pile(seen: SeenArea, top: Area, step: float) -> Iterator[Markup]:
    for layer in reversed(range(min(seen.face_down, 3))):
        card = top._replace(x=top.x + step * layer, y=top.y + step * layer)
        yield svg.box(card, AREA_COLOURS[seen.id], "card", 2 * step, step / 3)


def _hunters(setup: Setup, seats: Sequence[int], floor: Area) -> Iterator[Markup]:
    """The figures of those who hunt here, behind a net if there is room for it."""
    size = floor.height
    x = floor.x + size / 2
    if seats and (len(seats) + 1) * (size + 2) <= floor.width:
        yield svg.emblem("hunter-card", x, floor.level, size - 2)
        x += size + 2
    offsets = svg.spread(len(seats), floor.right - size / 2 - x, size + 3)
    for seat, offset in zip(seats, offsets, strict=True):
        yield svg.token(setup, seat, x + offset, floor.level, size / 2)
