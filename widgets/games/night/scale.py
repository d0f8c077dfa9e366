"""The damage scale: the characters' letters above it, and a player's marker on it."""

from collections.abc import Iterator

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.games.night.rules.seen import SeenPlayer
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.reuse import reused
from huntkit.widgets.toolkit.svg import Area, Lights
from huntkit.widgets.toolkit.theme import ink_on

HEADING = 44
"""The height of the heading."""
_LEFT, _TRACK = 12, 336
_ROOMY = 14
"""The width of a cell that has room for a number of its own."""


def _letters(setup: Setup) -> dict[int, list[str]]:
    """By limit, the initials of the characters who die there."""
    variant = variant_of(setup)
    found: dict[int, set[str]] = {}
    for character in (variant.characters[id_] for id_ in variant.cast):
        found.setdefault(character.limit, set()).add(character.initial)
    return {limit: sorted(initials) for limit, initials in found.items()}


def _range(setup: Setup) -> str:
    limits = _letters(setup)
    return "–".join(map(str, sorted({min(limits), max(limits)})))


def _spot(setup: Setup, lights: Lights | None, area: Area, *shapes: Child) -> Markup:
    return svg.spot("card:damage", setup.narrator.rules["damage"].text, area, lights, *shapes)


@reused
def limit_range(setup: Setup, lights: Lights | None, area: Area) -> Markup:
    """The lowest and the highest limit, where there is no room for the scale."""
    return _spot(
        setup,
        lights,
        area,
        svg.box(area, "well", "line", 6),
        svg.emblem("skull", area.x + 12, area.level, 14, "red"),
        svg.text(_range(setup), area.x + 23, area.level, 11, room=area.width - 26),
    )


@reused
def heading(setup: Setup, lights: Lights | None) -> Markup:
    letters = _letters(setup)
    cell = _TRACK / (max(letters) + 1)
    numbers = (
        svg.text(str(damage), _LEFT + (damage + 0.5) * cell, 35, 11, "soft", anchor="middle")
        for damage in range(0, max(letters) + 1, 1 if cell >= _ROOMY else 10)
    )
    title = svg.text(tr("Damage"), _LEFT, 20, 11.5, bold=True, room=56)
    area = Area(2, 1, svg.WIDTH - 4, HEADING - 3)
    return _spot(setup, lights, area, title, _limits(setup, cell), numbers)


def _limits(setup: Setup, cell: float) -> Iterator[Markup]:
    """Each letter above its limit, or only the range where an edition crowds the letters."""
    letters = _letters(setup)
    end = _LEFT + min(letters) * cell - 3
    if end < 160 or cell < _ROOMY or max(map(len, letters.values())) > 2:
        words = tr("characters’ limits: {limits}", limits=_range(setup))
        yield svg.text(words, _LEFT + _TRACK, 20, 11, "soft", anchor="end", room=270)
        return
    yield svg.text(tr("characters’ limits:"), end, 20, 11, "soft", anchor="end", room=end - 72)
    for limit, initials in letters.items():
        x = _LEFT + (limit + 0.5) * cell
        top = 27 - 12.5 * len(initials)
        yield svg.box(Area(x - 7.5, top, 15, 28 - top), "red-tint", radius=4)
        for row, letter in enumerate(initials):
            yield svg.text(letter, x, top + 7 + 12 * row, 11, "red", anchor="middle", bold=True)


def bar(setup: Setup, seat: int, player: SeenPlayer, area: Area) -> Iterator[Markup]:
    """A player's damage as a share of the highest limit, on a track that ends at their own."""
    highest = max(_letters(setup))
    limit, radius = player.limit or highest, area.height / 2
    code = colour_code(setup.colours[seat])
    for damage, colour in ((limit, "line"), (min(player.damage, limit), code)):
        yield svg.box(area._replace(width=area.width * damage / highest), colour, radius=radius)


def track(setup: Setup, seat: int, player: SeenPlayer, y: float) -> Iterator[Markup]:
    """A player's line of the scale, 14 high."""
    highest = max(_letters(setup))
    cell = _TRACK / (highest + 1)
    code = colour_code(setup.colours[seat])
    length = _TRACK if player.limit is None else (player.limit + 1) * cell
    yield svg.box(Area(_LEFT, y + 2, length, 10), "well", "line", 5)
    if cell >= _ROOMY:
        ticks = "".join(
            f"M{_LEFT + n * cell:.0f} {y + 3:g}v8" for n in range(1, round(length / cell))
        )
        yield svg.path(ticks, "line")
    middle = _LEFT + (min(player.damage, highest) + 0.5) * cell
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
