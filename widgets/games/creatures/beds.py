"""The creatures of one park, in a bed for each area, squeezed into a fixed room."""

from collections import Counter
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, edition_of
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.svg import Area, Lights

_GAP = 2
_SIGN = 18
"""The width of the area's emblem at the start of a bed."""
_WIDEST, _NARROWEST = 24, 16
"""Of a card with the gap after it. Copies are stacked before a card gets narrower than this."""
_EDGE = 0.2
"""How much shows of a card that lies under a copy of itself."""


def beds(view: View[Seen], lights: Lights | None, seat: int, lawn: Area) -> tuple[Markup, Markup]:
    """The beds, in two rows if the lawn is high enough, and the creatures that lie on them."""
    rows = (AREAS[:2], AREAS[2:]) if lawn.height >= 40 else (AREAS,)
    pitch = (lawn.height + _GAP) / len(rows)
    soil: list[Markup] = []
    creatures: list[Markup] = []
    for index, homes in enumerate(rows):
        held = [_creatures_of(view, seat, home) for home in homes]
        room = lawn.width - len(homes) * (_SIGN + _GAP + 1) + _GAP
        card, shown = _fit(held, room)
        widths = _shared_out(room, [card * _length(kinds, shown) for kinds in held])
        x, y = lawn.x, lawn.y + index * pitch
        for home, kinds, width in zip(homes, held, widths, strict=True):
            bed, hue = Area(x, y, _SIGN + width + 1, pitch - _GAP), AREA_COLOURS[home]
            soil.append(svg.box(bed, f"{hue}-tint", radius=5))
            soil.append(svg.emblem(home, x + _SIGN / 2, bed.level, 14, hue))
            first = Area(x + _SIGN, y + 1, card * 0.92, bed.height - 2)
            creatures += _bed(view, lights, seat, kinds, first, card, shown)
            x = bed.right + _GAP
    return join(soil), join(creatures)


def _creatures_of(view: View[Seen], seat: int, area: str) -> Counter[str]:
    known = edition_of(view.setup).creature
    cards = [card for card in view.table.players[seat].park if known[card].area == area]
    return Counter(sorted(cards, key=lambda card: (known[card].is_troll, known[card].value, card)))


def _length(kinds: Counter[str], shown: float) -> float:
    """How many cards long a bed is, when `shown` of each further copy is in sight."""
    return len(kinds) + shown * (kinds.total() - len(kinds))


def _fit(held: Sequence[Counter[str]], room: float) -> tuple[float, float]:
    """The width of a card in a row of beds, and how much shows of each further copy."""
    kinds, cards = sum(map(len, held)), sum(bed.total() for bed in held)
    if cards * _NARROWEST <= room:
        return min(_WIDEST, room / max(cards, 1)), 1
    shown = min(_EDGE, kinds / max(cards - kinds, 1))
    return min(_WIDEST, room / sum(_length(bed, shown) for bed in held)), shown


def _shared_out(room: float, needs: Sequence[float]) -> list[float]:
    """Equal shares, except that those who need more get it from the others."""
    share = room / len(needs)
    for others, need in zip(range(len(needs) - 1, 0, -1), sorted(needs)[::-1], strict=False):
        if need > share:
            room -= need
            share = room / others
    return [max(need, share) for need in needs]


def _bed(
    view: View[Seen],
    lights: Lights | None,
    seat: int,
    kinds: Counter[str],
    place: Area,
    pitch: float,
    shown: float,
) -> Iterator[Markup]:
    for card, count in kinds.items():
        copies = [place._replace(x=place.x + pitch * shown * copy) for copy in range(count)]
        whose = {"player": view.players[seat], "card": view.setup.names[card]}
        yield svg.spot(
            f"creature:{seat}:{card}",
            tr("{player}'s {card}, {count} of them", count=count, **whose)
            if count > 1
            else tr("{player}'s {card}", **whose),
            place._replace(width=copies[-1].right - place.x),
            lights,
            (_card(view, card, at, covered=shown < 1 and at != place) for at in copies[::-1]),
            radius=4,
        )
        place = place._replace(x=copies[-1].x + pitch)


def _card(view: View[Seen], card: str, area: Area, *, covered: bool) -> Markup:
    hue, emblem, value, _ = style(view.setup, card)
    troll = emblem == "troll"
    ground = svg.box(area, hue if troll else "card", "card" if troll and covered else hue, 3.5)
    if covered or area.width < 7:
        return ground
    if troll:
        size = min(area.width, area.height) - 2
        return join(ground, svg.emblem("troll", area.middle, area.level, size, "card"))
    size, room = 12 if area.width >= 16 else svg.SMALL, area.width - 1.5
    return join(
        ground,
        svg.text(value, area.middle, area.level, size, hue, anchor="middle", bold=True, room=room),
    )
