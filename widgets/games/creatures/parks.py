"""Each player's park, hand and pick."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import MOST_PLAYERS, edition_of
from huntkit.kernel.games.creatures.rules.cards import CLOSE
from huntkit.kernel.games.creatures.rules.seen import Seen, SeenPlayer, describe_player
from huntkit.kernel.i18n import numeral, tr
from huntkit.widgets.games.creatures.beds import beds
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.toolkit import chips, svg
from huntkit.widgets.toolkit.chips import Chip
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.reuse import lights_at, reused
from huntkit.widgets.toolkit.svg import Area, Lights

_FOOT = 24
"""The height of a line that the hand has to itself."""


class _Owner(NamedTuple):
    """A player, as the viewer sees them at their park."""

    seat: int
    player: SeenPlayer
    name: str
    status: tuple[str, str]
    """An emblem and some words."""


def parks(view: View[Seen], lights: Lights | None) -> svg.Panel:
    has_foot = view.setup.options["specials"] and len(view.players) < MOST_PLAYERS
    pitch = min(90 + _FOOT * has_foot, (svg.FULL_HEIGHT - 1) // len(view.players))
    return _parks(view, lights, pitch, gap=5, head=26, foot=_FOOT * has_foot)


def compact_parks(view: View[Seen], lights: Lights | None, room: float) -> svg.Panel:
    pitch = min(76, (room - 1) // len(view.players))
    return _parks(view, lights, pitch, gap=2, head=21 if pitch < 50 else 23, foot=0)


def _parks(
    view: View[Seen], lights: Lights | None, pitch: float, *, gap: float, head: float, foot: float
) -> svg.Panel:
    count = len(view.players)
    places = [Area(1, 1 + seat * pitch, svg.WIDTH - 2, pitch - gap) for seat in range(count)]
    owners = (
        _Owner(seat, player, svg.player_name(view, seat), _status(view, player))
        for seat, player in enumerate(view.table.players)
    )
    shapes = (
        _park(view.setup, lights_at(lights, owner.seat), owner, area, head, foot)
        for owner, area in zip(owners, places, strict=True)
    )
    return svg.Panel(tr("The parks"), count * pitch - gap + 3, join(shapes))


@reused
def _park(
    setup: Setup, lights: Lights | None, owner: _Owner, area: Area, head: float, foot: float
) -> Markup:
    """A line for the player and their beds below it. Without a `foot`, the hand is in that line."""
    seat, player, y = owner.seat, owner.player, area.y + head / 2 + 0.5
    lawn = Area(area.x + 3, area.y + head, area.width - 6, area.height - head - foot - 2)
    soil, creatures = beds(setup, lights, seat, player.park, lawn)
    hand, note = _hand(setup, seat, player), None
    if foot:
        strip = Area(46, lawn.bottom + 3, 308, 20)
        words, room = (tr("Hand"), 34) if hand else (tr("Hand: hunters only"), 340)
        note = svg.text(words, 9, strip.level, 11, "soft", room=room)
    else:
        strip = Area(196, y - 8.5, 114, 17)
    body = svg.spot(
        f"park:{seat}",
        describe_player(setup, player),
        area,
        lights,
        svg.box(area, "card", "ink" if player.closed else "line", line=1 + player.closed / 2),
        _head(setup, owner, y, 310 if foot or not setup.options["specials"] else strip.x),
        soil,
        note,
    )
    return join(
        body, svg.lying_on(f"park:{seat}", lights, creatures, chips.row(hand, strip, lights))
    )


def _head(setup: Setup, owner: _Owner, y: float, end: float) -> Iterator[Markup]:
    """The name and the status share the room up to `end`. The score is at the right edge."""
    (seat, player, name, (emblem, words)), room = owner, (end - 50) / 2
    yield svg.token(setup, seat, 15, y, 9)
    yield svg.text(name, 28, y, 12.5, bold=True, room=room)
    if emblem:
        yield svg.emblem(emblem, 37 + room, y, 13, "accent")
        yield svg.text(words, 46 + room, y, 11, "accent", bold=True, room=room)
    yield svg.text(numeral(player.score), 336, y, 15, anchor="end", bold=True, room=25)
    yield svg.text(tr("pts"), 339, y + 1.5, 11, "soft", room=17)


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


def _hand(setup: Setup, seat: int, player: SeenPlayer) -> list[Chip]:
    held = []
    for card, special in edition_of(setup).special.items():
        if count := player.hand.count(card):
            hue, emblem, _, rule = style(setup, card)
            label = tr(
                "{player} holds {card} ×{count}. {rule}",
                player=player.name,
                count=count,
                card=setup.names[card],
                rule=setup.narrator.rules[rule].text,
            )
            # Without a count, "Park closed" would seem to say that the park is closed.
            copies = count if count > 1 or special.does == CLOSE else None
            held.append(Chip(f"hand:{seat}:{card}", label, hue, emblem, setup.names[card], copies))
    return held
