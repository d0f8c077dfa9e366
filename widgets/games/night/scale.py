"""The damage scale with its letters, and a row on it for each player."""

from collections.abc import Iterator

from markupsafe import Markup

from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import CASTS, DECK_OF, edition_of, initial
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer, describe_player
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night.faces import HUES
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.svg import Area, Lights
from huntkit.widgets.toolkit.theme import ink_on

_LEFT, _TRACK = 12, 336
_HEAD, _ROW, _CHIP_ROW = 36, 47, 24


def scale(view: View[Seen], lights: Lights | None) -> svg.Panel:
    letters = _letters(view)
    cell = _TRACK / (max(letters) + 1)
    rule, head = view.setup.narrator.rules["damage"], Area(2, 1, svg.WIDTH - 4, _HEAD - 4)
    shapes = [svg.spot("card:damage", rule.text, head, lights, _heading(letters, cell))]
    y = float(_HEAD)
    for seat in range(len(view.players)):
        row, height = _player(view, lights, seat, y, cell)
        shapes.append(row)
        y += height + 4
    return svg.Panel(tr("The damage scale and the players"), y, join(shapes))


def _letters(view: View[Seen]) -> dict[int, str]:
    """By limit, the initials of the characters who die there."""
    limits = edition_of(view.setup).limits
    found: dict[int, set[str]] = {}
    for character in CASTS[view.setup.options["cast"]]:
        found.setdefault(limits[character], set()).add(initial(character))
    return {limit: "".join(sorted(initials)) for limit, initials in found.items()}


def _heading(letters: dict[int, str], cell: float) -> Iterator[Markup]:
    if min(letters) * cell > 150:
        yield svg.text(tr("Damage"), _LEFT, 9, 11.5, bold=True)
        yield svg.text(
            tr("characters’ limits:"), _LEFT + min(letters) * cell - 3, 9, 11, "soft", anchor="end"
        )
    for damage in range(max(letters) + 1):
        x = _LEFT + (damage + 0.5) * cell
        if damage in letters:
            yield svg.text(
                letters[damage],
                x,
                9,
                11.5,
                "red",
                anchor="middle",
                bold=True,
                room=max(cell - 2, 14),
            )
        if cell >= 14 or damage % 10 == 0:
            yield svg.text(str(damage), x, 25, 11, "soft", anchor="middle")


def _player(
    view: View[Seen], lights: Lights | None, seat: int, y: float, cell: float
) -> tuple[Markup, float]:
    player = view.table.players[seat]
    chips, rows = _chips(view, lights, seat, y + _ROW - 2)
    area = Area(2, y, svg.WIDTH - 4, _ROW + rows * _CHIP_ROW)
    name = svg.player_name(view, seat)
    on_turn = view.table.turn == player.name and not view.over
    mark = "crown" if player.name in view.winners else "play" if on_turn else ""
    body = svg.spot(
        f"player:{seat}",
        describe_player(view, player),
        area,
        lights,
        svg.box(area, "card" if player.alive else "well", "ink" if on_turn else "line"),
        svg.token(view.setup, seat, 21, y + 14, 9.5),
        svg.text(name, 36, y + 14, 13, "ink" if player.alive else "soft", bold=True, room=118),
        svg.emblem(mark, 47 + min(svg.text_width(name, 13), 118), y + 14, 13, "accent")
        if mark
        else None,
        _track(view, seat, y + 28, cell),
    )
    return join(body, _identity(view, lights, player, y + 4), chips), area.height


def _track(view: View[Seen], seat: int, y: float, cell: float) -> Iterator[Markup]:
    player, code = view.table.players[seat], colour_code(view.setup.colours[seat])
    length = _TRACK if player.limit is None else (player.limit + 1) * cell
    yield svg.box(Area(_LEFT, y + 2, length, 10), "well", "line", 5)
    if cell >= 14:
        ticks = "".join(
            f"M{_LEFT + n * cell:.0f} {y + 3:g}v8" for n in range(1, round(length / cell))
        )
        yield svg.path(ticks, "line")
    middle = _LEFT + (player.damage + 0.5) * cell
    yield svg.box(Area(_LEFT, y + 2, middle - _LEFT, 10), code, radius=5)
    if player.limit is not None and player.alive:
        yield svg.emblem("skull", _LEFT + (player.limit + 0.5) * cell, y + 7, 15, "red")
    yield svg.box(Area(middle - 11, y - 1, 22, 16), code, "ink", 8)
    if player.alive:
        yield svg.text(
            str(player.damage), middle, y + 7, 11.5, ink_on(code), anchor="middle", bold=True
        )
    else:
        yield svg.emblem("skull", middle, y + 7, 13, ink_on(code))


def _identity(view: View[Seen], lights: Lights | None, player: SeenPlayer, y: float) -> Markup:
    if player.character is None or player.faction is None:
        return join(
            svg.emblem("question", 300, y + 10, 12, "soft"),
            svg.text(tr("hidden"), 348, y + 10, 11.5, "soft", anchor="end"),
        )
    names, hue = view.setup.names, HUES[player.faction]
    label = f"{names[player.character]} · {names[player.faction]}"
    secret = not player.revealed and not view.over
    room = 146 - 16 * secret
    width = min(svg.text_width(label, 11), room) + 30 + 16 * secret
    area = Area(352 - width, y, width, 20)
    return svg.spot(
        f"card:{player.character}",
        tr("{player} is {character}, not yet revealed", player=player.name, character=label)
        if secret
        else tr("{player} is {character}", player=player.name, character=label),
        area,
        lights,
        svg.box(area, f"{hue}-tint", radius=10),
        svg.emblem(player.faction, area.x + 13, y + 10, 15, hue),
        svg.text(label, area.x + 24, y + 10, 11, hue, bold=True, room=room),
        svg.emblem("lock", 341, y + 10, 12, hue) if secret else None,
        radius=10,
    )


def _chips(
    view: View[Seen], lights: Lights | None, seat: int, y: float
) -> tuple[list[Markup], int]:
    """A player's equipment and lasting effects, and how many rows they take."""
    player, setup = view.table.players[seat], view.setup
    chips = [(f"equipment:{seat}:{c}", c, setup.names[c], DECK_OF[c], c) for c in player.equipment]
    effects = (
        (player.shield, "gregor", tr("Shield"), "shield"),
        (player.angel, "guardian-angel", setup.names["guardian-angel"], "guardian-angel"),
        (player.silenced, "ellen", tr("No ability"), "cross"),
        (player.ability_used, player.character or "reveal", tr("Ability used"), "check"),
    )
    chips += [
        (f"card:{r}", r, name, "accent", e) for on, r, name, e in effects if on and player.alive
    ]
    drawn, x, row = [], float(_LEFT), 0
    for spot, rule, name, hue, emblem in chips:
        width = min(svg.text_width(name, 11), 110) + 28
        if x + width > _LEFT + _TRACK:
            x, row = _LEFT, row + 1
        area = Area(x, y + row * _CHIP_ROW, width, 21)
        shapes = (
            svg.box(area, f"{hue}-tint", hue, 5, 0.7),
            svg.emblem(emblem, x + 12, area.y + 10.5, 16, hue),
            svg.text(name, x + 23, area.y + 10.5, 11, room=110),
        )
        label = tr(
            "{player}'s {card}. {rule}",
            player=player.name,
            card=name,
            rule=setup.narrator.rules[rule].text,
        )
        drawn.append(svg.spot(spot, label, area, lights, shapes, radius=5))
        x += width + 5
    return drawn, row + 1 if chips else 0
