"""Each player's park, hand and pick."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, SPECIALS, edition_of
from huntkit.kernel.games.creatures.rules.seen import Seen, SeenPlayer, describe_player
from huntkit.kernel.i18n import numeral, tr
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.svg import Area, Lights

_HEAD, _ROW = 29, 29
_PER_ROW, _PITCH = 6, 24.5


def parks(view: View[Seen], lights: Lights | None) -> svg.Panel:
    shapes, y = [], 2.0
    for seat in range(len(view.players)):
        park, height = _park(view, lights, seat, y)
        shapes.append(park)
        y += height + 6
    return svg.Panel(tr("The parks"), y - 4, join(shapes))


def _park(view: View[Seen], lights: Lights | None, seat: int, y: float) -> tuple[Markup, float]:
    player = view.table.players[seat]
    beds, creatures, top = [], [], y + _HEAD
    for pair in (("forest", "sea"), ("plains", "air")):
        held = [_creatures_of(view, player, area) for area in pair]
        rows = max(1, *(-(-len(kinds) // _PER_ROW) for kinds in held))
        for x, home, kinds in zip((7, 182), pair, held, strict=True):
            hue = AREA_COLOURS[home]
            beds.append(svg.box(Area(x, top, 171, rows * _ROW - 2), f"{hue}-tint", radius=6))
            beds.append(svg.emblem(home, x + 11, top + 13.5, 16, hue))
            for index, (card, count) in enumerate(kinds.items()):
                row, column = divmod(index, _PER_ROW)
                place = Area(x + 22 + column * _PITCH, top + 2 + row * _ROW, 22, 23)
                creatures.append(_creature(view, lights, seat, card, count, place))
        top += rows * _ROW
    has_foot = view.setup.options["specials"]
    area = Area(2, y, svg.WIDTH - 4, top - y + (27 if has_foot else 3))
    ground = svg.box(area, "card", "ink" if player.closed else "line", line=1 + player.closed)
    label = describe_player(view, player)
    body = svg.spot(f"park:{seat}", label, area, lights, ground, _head(view, seat, y + 15), beds)
    hand = _hand(view, lights, seat, top + 1) if has_foot else None
    return join(body, creatures, hand), area.height


def _creatures_of(view: View[Seen], player: SeenPlayer, area: str) -> Counter[str]:
    known = edition_of(view.setup).creature
    cards = [card for card in player.park if known[card].area == area]
    return Counter(sorted(cards, key=lambda card: (known[card].is_troll, known[card].value, card)))


def _head(view: View[Seen], seat: int, y: float) -> Iterator[Markup]:
    player = view.table.players[seat]
    yield svg.token(view.setup, seat, 19, y, 9.5)
    yield svg.text(svg.player_name(view, seat), 34, y, 13, bold=True, room=112)
    emblem, words = _status(view, player)
    if emblem:
        yield svg.emblem(emblem, 160, y, 14, "accent")
        yield svg.text(words, 171, y, 11.5, "accent", bold=True, room=112)
    yield svg.text(numeral(player.score), 328, y, 16, anchor="end", bold=True, room=40)
    yield svg.text(tr("pts"), 332, y + 1.5, 11, "soft")


def _status(view: View[Seen], player: SeenPlayer) -> tuple[str, str]:
    if view.over:
        return ("crown", tr("wins")) if player.name in view.winners else ("", "")
    if player.closed:
        return "lock", tr("park closed")
    if player.pick:
        return "card", " + ".join(view.setup.names[card] for card in player.pick)
    if player.has_picked:
        return "check", tr("has picked")
    return ("vote", tr("must change")) if player.holdout else ("", "")


def _creature(
    view: View[Seen], lights: Lights | None, seat: int, card: str, count: int, area: Area
) -> Markup:
    hue, emblem, value, _ = style(view.setup, card)
    troll, middle = emblem == "troll", area.y + 12
    whose = {"player": view.players[seat], "card": view.setup.names[card]}
    return svg.spot(
        f"creature:{seat}:{card}",
        tr("{player}'s {card}, {count} of them", count=count, **whose)
        if count > 1
        else tr("{player}'s {card}", **whose),
        area,
        lights,
        svg.box(area, hue if troll else "card", hue, 4),
        svg.emblem("troll", area.middle, middle, 18, "card")
        if troll
        else svg.text(
            value,
            area.middle,
            middle + (count > 1) * 2,
            13,
            hue,
            anchor="middle",
            bold=True,
            room=19,
        ),
        _badge(count, area.x + area.width - 3, area.y + 2),
        radius=4,
    )


def _badge(count: int, x: float, y: float) -> Markup | None:
    if count < 2:
        return None
    pill = svg.box(Area(x - 8, y - 5, 15, 10.5), "ink", radius=5)
    return join(
        pill,
        svg.text(f"×{count}", x - 0.5, y + 0.2, 9, "card", anchor="middle", bold=True, room=13),
    )


def _hand(view: View[Seen], lights: Lights | None, seat: int, y: float) -> Iterator[Markup]:
    setup, hand = view.setup, view.table.players[seat].hand
    held = [card for card in SPECIALS if card in hand]
    yield svg.text(tr("Hand") if held else tr("Hand: hunters only"), 10, y + 11, 11, "soft")
    pitch = min(104, 310 / max(len(held), 1))
    for index, card in enumerate(held):
        hue, emblem, _, rule = style(setup, card)
        area, count = Area(44 + index * pitch, y, pitch - 5, 21), hand.count(card)
        words = f"{count} {setup.names[card]}" if pitch > 75 else f"×{count}"
        yield svg.spot(
            f"hand:{seat}:{card}",
            tr(
                "{player} holds {count} {card}. {rule}",
                player=view.players[seat],
                count=count,
                card=setup.names[card],
                rule=setup.narrator.rules[rule].text,
            ),
            area,
            lights,
            svg.box(area, f"{hue}-tint", hue, 5, 0.7),
            svg.emblem(emblem, area.x + 11, y + 10.5, 16, hue),
            svg.text(words, area.x + 22, y + 10.5, 11, room=area.width - 25),
            radius=5,
        )
