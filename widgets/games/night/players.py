"""A row for each player: their name, damage, character, equipment and lasting effects."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer, describe_player
from huntkit.kernel.games.night.rules.variant import Variant, variant_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night import scale
from huntkit.widgets.games.night.faces import HUES, emblem_of
from huntkit.widgets.toolkit import chips, svg
from huntkit.widgets.toolkit.chips import Chip
from huntkit.widgets.toolkit.html import Child, join
from huntkit.widgets.toolkit.reuse import reused
from huntkit.widgets.toolkit.svg import Area, Lights

_THREE_LINES = 62
"""The height of a row that has a line of its own for equipment."""


class _Shown(NamedTuple):
    """A player, as the viewer sees them."""

    seat: int
    player: SeenPlayer
    name: str
    is_on_turn: bool
    has_won: bool
    is_secret: bool
    """The others do not know the character."""

    @classmethod
    def of(cls, view: View[Seen], seat: int) -> "_Shown":
        player, goes_on = view.table.players[seat], not view.over
        return cls(
            seat,
            player,
            svg.player_name(view, seat),
            is_on_turn=goes_on and view.table.turn == player.name,
            has_won=player.name in view.winners,
            is_secret=goes_on and not player.revealed,
        )


def players(view: View[Seen], lights: Lights | None) -> svg.Panel:
    count = len(view.players)
    pitch = min(72, (svg.FULL_HEIGHT - scale.HEADING) // count)
    rows = (
        _row(
            view.setup,
            lights,
            _Shown.of(view, seat),
            Area(2, scale.HEADING + seat * pitch, svg.WIDTH - 4, pitch - 4),
        )
        for seat in range(count)
    )
    shapes = join(scale.heading(view.setup, lights), rows)
    return svg.Panel(tr("The damage scale and the players"), scale.HEADING + count * pitch, shapes)


def compact_players(view: View[Seen], lights: Lights | None, room: float) -> svg.Panel:
    """Two columns, which are read row by row and are `room` high at most."""
    count = len(view.players)
    rows = (count + 1) // 2
    pitch = min(46, room // rows)
    tiles = (
        _tile(
            view.setup,
            lights,
            _Shown.of(view, seat),
            Area(1 + 181 * (seat % 2), seat // 2 * pitch, 177, pitch - 2),
        )
        for seat in range(count)
    )
    return svg.Panel(tr("The players"), rows * pitch, join(tiles))


@reused
def _row(setup: Setup, lights: Lights | None, shown: _Shown, area: Area) -> Markup:
    tall = area.height >= _THREE_LINES
    y, held = area.y + 13, _chips(setup, shown)
    name, end = _name(shown, 36, y, 118 if tall else 84)
    figure = svg.token(setup, shown.seat, 21, y, 10)
    strip = Area(end + 4, y - 9.5, 352 - end - 4, 19)
    spots = _holdings(setup, lights, shown, [] if tall else held, strip)
    below = chips.row(held, Area(12, area.bottom - 21.5, 336, 19), lights) if tall else None
    shapes = join(
        figure, name, scale.track(setup, shown.seat, shown.player, y + (12 if tall else 13.5))
    )
    return _player(setup, lights, shown, area, shapes, spots, below)


@reused
def _tile(setup: Setup, lights: Lights | None, shown: _Shown, area: Area) -> Markup:
    player, left, line = shown.player, area.x + 30, (area.height - 4) / 2
    y, hue = area.y + 1.5 + line / 2, "red" if player.damage else "soft"
    damage = f"{player.damage}/{player.limit}" if player.limit else str(player.damage)
    width = svg.text_width(damage, 12.5)
    shapes = join(
        svg.token(setup, shown.seat, area.x + 15, area.level - 1, 11.5),
        _name(shown, left, y, 110 - width)[0],
        svg.emblem("wound" if player.alive else "skull", area.right - width - 12, y, 13, hue),
        svg.text(damage, area.right - 5, y, 12.5, hue, anchor="end", bold=True),
        scale.bar(
            setup, shown.seat, shown.player, Area(area.x + 7, area.bottom - 3, area.width - 14, 2)
        ),
    )
    strip = Area(left, area.y + 1 + line, area.right - 3 - left, min(line - 0.5, 17))
    spots = _holdings(setup, lights, shown, _chips(setup, shown), strip)
    return _player(setup, lights, shown, area, shapes, spots)


def _player(
    setup: Setup, lights: Lights | None, shown: _Shown, area: Area, shapes: Markup, *spots: Child
) -> Markup:
    player, id_ = shown.player, f"player:{shown.seat}"
    edge, line = ("accent", 1.6) if shown.is_on_turn else ("line", 1)
    ground = svg.box(area, "card" if player.alive else "well", edge, line=line)
    body = svg.spot(id_, describe_player(setup, player), area, lights, ground, shapes)
    return join(body, svg.lying_on(id_, lights, *spots))


def _name(shown: _Shown, x: float, y: float, room: float) -> tuple[Markup, float]:
    """The name with the mark of the turn or of a win after it, and where the mark's place ends."""
    player, name = shown.player, shown.name
    mark = "crown" if shown.has_won else "play" if shown.is_on_turn else ""
    end = x + min(svg.text_width(name, 12.5), room)
    words = svg.text(name, x, y, 12.5, "ink" if player.alive else "soft", bold=True, room=room)
    return join(words, svg.emblem(mark, end + 9, y, 12, "accent") if mark else None), end + 15


def _holdings(
    setup: Setup, lights: Lights | None, shown: _Shown, held: list[Chip], strip: Area
) -> Iterator[Markup]:
    """The character at the right of a strip, and the chips in the rest of it."""
    room = strip.width - chips.short_width(held, strip.height)
    identity, width = _identity(setup, lights, shown, strip, room)
    yield identity
    yield from chips.row(held, strip._replace(width=strip.width - width - 2), lights)


def _identity(
    setup: Setup, lights: Lights | None, shown: _Shown, strip: Area, room: float
) -> tuple[Markup, float]:
    """As much of the character as fits in `room`, which is an emblem at least, and its width."""
    player, y, size = shown.player, strip.level, strip.height - 3
    if player.character is None or player.faction is None:
        words = tr("hidden")
        width = svg.text_width(words, 11) + 2
        if width + 15 > room:
            words, width = "", 0
        mark = svg.emblem("question", strip.right - width - 8, y, 11, "soft")
        return join(mark, svg.text(words, strip.right - 2, y, 11, "soft", anchor="end")), width + 15
    names, hue = setup.names, HUES[player.faction]
    label = f"{names[player.character]} · {names[player.faction]}"
    secret = shown.is_secret
    frame = size + 8 + 12 * secret
    words = label if svg.text_width(label, 11) + frame + 4 <= room else names[player.character]
    length = min(svg.text_width(words, 11), room - frame - 4)
    width = frame + (length + 4 if length >= 18 else 0)
    area = strip._replace(x=strip.right - width, width=width)
    return svg.spot(
        f"card:{player.character}",
        tr("{player} is {character}, not yet revealed", player=player.name, character=label)
        if secret
        else tr("{player} is {character}", player=player.name, character=label),
        area,
        lights,
        svg.box(area, f"{hue}-tint", radius=area.height / 2),
        svg.emblem(player.faction, area.x + 4 + size / 2, y, size, hue),
        svg.text(words, area.x + size + 7, y, 11, hue, bold=True, room=length)
        if width > frame
        else None,
        svg.emblem("lock", area.right - 9, y, 10, hue) if secret else None,
        radius=area.height / 2,
    ), width


def _chips(setup: Setup, shown: _Shown) -> list[Chip]:
    """A player's equipment and lasting effects."""
    player, variant = shown.player, variant_of(setup)

    def label(name: str, rule: str) -> str:
        text = setup.narrator.rules[rule].text
        return tr("{player}'s {card}. {rule}", player=player.name, card=name, rule=text)

    held = []
    for card, count in Counter(player.equipment).items():
        name, copies = setup.names[card], count if count > 1 else None
        spot = f"equipment:{shown.seat}:{card}"
        held.append(
            Chip(
                spot,
                label(name, card),
                variant.deck_of[card],
                emblem_of(card, variant.cards[card]),
                name,
                copies,
            )
        )
    character = player.character if player.revealed else None
    guard = variant.source_of("guard", character)
    effects = (
        (player.shield, variant.source_of("shield", character), tr("Shield"), "shield"),
        (player.angel, guard, setup.names[guard], _guard_emblem(variant, guard)),
        (player.silenced, variant.source_of("silence"), tr("No ability"), "cross"),
        (player.ability_used, player.character or "reveal", tr("Ability used"), "check"),
    )
    return held + [
        Chip(f"card:{rule}", label(name, rule), "accent", emblem, name)
        for lasts, rule, name, emblem in effects
        if lasts and player.alive
    ]


def _guard_emblem(variant: Variant, rule: str) -> str:
    return emblem_of(rule, variant.cards[rule]) if rule in variant.cards else "shield"
