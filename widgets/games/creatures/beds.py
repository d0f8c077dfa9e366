"""The creatures of one park, in a bed for each area, squeezed into a fixed room."""

from collections import Counter
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, edition_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.reuse import reused
from huntkit.widgets.toolkit.svg import Area, Lights

_GAP = 2
_SIGN = 18
"""The width of the area's emblem at the start of a bed."""
_WIDEST, _NARROWEST = 24, 16
"""Of a card with the gap after it. Copies are stacked before a card gets narrower than this."""
_COUNT = 0.8
"""The width of the count beside a stack, in cards."""
_TROLL = 2
"""The width of a troll, in cards. It shows both its face and its value."""


@reused
def beds(
    setup: Setup, lights: Lights | None, seat: int, park: tuple[str, ...], lawn: Area
) -> tuple[Markup, Markup]:
    """The beds, in two rows if the lawn is high enough, and the creatures that lie on them."""
    rows = (AREAS[:2], AREAS[2:]) if lawn.height >= 40 else (AREAS,)
    pitch = (lawn.height + _GAP) / len(rows)
    soil: list[Markup] = []
    creatures: list[Markup] = []
    for index, homes in enumerate(rows):
        held = [_creatures_of(setup, park, home) for home in homes]
        room = lawn.width - len(homes) * (_SIGN + _GAP + 1) + _GAP
        stacked = _NARROWEST * sum(_length(setup, bed, stacked=False) for bed in held) > room
        lengths = [_length(setup, kinds, stacked=stacked) for kinds in held]
        card = min(_WIDEST, room / max(sum(lengths), 1))
        widths = _shared_out(room, [card * length for length in lengths])
        x, y = lawn.x, lawn.y + index * pitch
        for home, kinds, width in zip(homes, held, widths, strict=True):
            bed, hue = Area(x, y, _SIGN + width + 1, pitch - _GAP), AREA_COLOURS[home]
            soil.append(svg.box(bed, f"{hue}-tint", radius=5))
            soil.append(svg.emblem(home, x + _SIGN / 2, bed.level, 14, hue))
            first = Area(x + _SIGN, y + 1, card, bed.height - 2)
            creatures += _bed(setup, lights, seat, kinds, first, stacked=stacked)
            x = bed.right + _GAP
    return join(soil), join(creatures)


def _creatures_of(setup: Setup, park: Sequence[str], area: str) -> Counter[str]:
    known = edition_of(setup).creature
    cards = [card for card in park if known[card].area == area]
    return Counter(sorted(cards, key=lambda card: (known[card].is_troll, known[card].value, card)))


def _length(setup: Setup, kinds: Counter[str], *, stacked: bool) -> float:
    """How many cards long these creatures lie."""
    return sum(
        _breadth(setup, card) + _COUNT if stacked and count > 1 else _breadth(setup, card) * count
        for card, count in kinds.items()
    )


def _breadth(setup: Setup, card: str) -> float:
    return _TROLL if edition_of(setup).creature[card].is_troll else 1


def _shared_out(room: float, needs: Sequence[float]) -> list[float]:
    """Equal shares, except that those who need more get it from the others."""
    share = room / len(needs)
    for others, need in zip(range(len(needs) - 1, 0, -1), sorted(needs)[::-1], strict=False):
        if need > share:
            room -= need
            share = room / others
    return [max(need, share) for need in needs]


def _bed(
    setup: Setup,
    lights: Lights | None,
    seat: int,
    kinds: Counter[str],
    first: Area,
    *,
    stacked: bool,
) -> Iterator[Markup]:
    """`first` is the place of one ordinary card at the start of the bed, with the gap after it."""
    x, gap = first.x, first.width * 0.08
    for card, count in kinds.items():
        pitch = first.width * _breadth(setup, card)
        length = first.width * _length(setup, Counter({card: count}), stacked=stacked)
        top, whole = (first._replace(x=x, width=width - gap) for width in (pitch, length))
        if stacked and count > 1:
            shapes = [_count(setup, card, count, whole, top), _card(setup, card, top)]
        else:
            shapes = [_card(setup, card, top._replace(x=x + pitch * n)) for n in range(count)]
        whose = {"player": setup.players[seat], "card": setup.names[card]}
        yield svg.spot(
            f"creature:{seat}:{card}",
            tr("{player}'s {card}, {count} of them", count=count, **whose)
            if count > 1
            else tr("{player}'s {card}", **whose),
            whole,
            lights,
            shapes,
            radius=4,
        )
        x += length


def _count(setup: Setup, card: str, count: int, stack: Area, top: Area) -> Markup:
    """The cards under the `top` of a stack, which say how many it holds."""
    hue, room = style(setup, card).hue, stack.right - top.right
    x = top.right + room / 2
    return join(
        svg.box(stack, "card", hue, 3.5),
        svg.text(f"×{count}", x, stack.level, svg.SMALL, anchor="middle", room=room * 0.9),
    )


def _card(setup: Setup, card: str, area: Area) -> Markup:
    hue, emblem, value, _ = style(setup, card)
    troll = emblem == "troll"
    shapes = [svg.box(area, hue if troll else "card", hue, 3.5)]
    if troll and area.width >= 28:
        side = min(area.width * 0.38, area.height - 2)
        shapes.append(svg.emblem("troll", area.x + 1 + side / 2, area.level, side, "card"))
        area = area._replace(x=area.x + side, width=area.width - side)
    if area.width >= 5:
        size, room = 12 if area.width >= 16 else svg.SMALL, area.width - 1.5
        ink, x, y = "card" if troll else hue, area.middle, area.level
        shapes.append(svg.text(value, x, y, size, ink, anchor="middle", bold=True, room=room))
    return join(shapes)
