"""What a class's pages share: a QR code, a room's seats, and who is being waited for."""

from functools import lru_cache

import segno
from markupsafe import Markup

from huntkit.kernel.classroom.room import Room
from huntkit.kernel.i18n import listed, tr, tr_plural
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.pieces import token

_QUIET_ZONE = 4


@lru_cache(maxsize=256)
def _squares(link: str) -> tuple[int, str]:
    """A QR code's size, and the path of its dark squares."""
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE))
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return len(rows), "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)


def qr_code(link: str, **attributes: object) -> Markup:
    """Black on white in any theme, which is what cameras read best."""
    size, squares = _squares(link)
    return tag(
        "svg",
        tag("rect", width=size, height=size, fill="#fff"),
        tag("path", d=squares, fill="#000"),
        xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {size} {size}", cls="hk-qr", role="img",
        shape_rendering="crispEdges", aria_label=tr("QR code for {link}", link=link), **attributes,
    )  # fmt: skip


def short_link(url: str, code: str = "") -> str:
    """As people type it."""
    return (url + code).removeprefix("http://").rstrip("/")


def invitation(url: str, code: str) -> Markup:
    return div(
        "hk-invitation",
        qr_code(url + code),
        div(
            "hk-stack",
            tag("p", tr("Scan the picture, or open this address and type the code.")),
            tag("p", short_link(url), cls="hk-address"),
            tag("p", code, cls="hk-code"),
        ),
    )


def projector_link(code: str, label: str) -> Markup:
    words = icon("screen"), span("", label)
    return tag("a", words, href=f"projector?code={code}", target="_blank", cls="hk-button")


def seat_label(room: Room, seat: int) -> Markup:
    """A player's figure and name, with the pupil who plays them, and whether a bot does."""
    setup, place = room.session.match.setup, room.state.seats[seat]
    name, pupil = setup.players[seat], place.pupil
    tags: list[Child] = []
    if place.by_bot:
        tags.append(span("hk-tag blue", icon("bot"), tr("bot")))
    if pupil and not pupil.is_online:
        tags.append(span("hk-tag red", tr("offline")))
    if not (pupil or place.by_bot):
        tags.append(span("hk-tag green", tr("free")))
    return span("hk-who", token(setup, name), span("", player_name(room, seat)), tags)


def player_name(room: Room, seat: int) -> str:
    name, pupil = room.session.match.setup.players[seat], room.state.seats[seat].pupil
    if pupil is None or pupil.name == name:
        return name
    return tr("{player} ({pupil})", player=name, pupil=pupil.name)


def seat_list(room: Room) -> Markup:
    seats = (tag("li", seat_label(room, seat)) for seat in range(len(room.state.seats)))
    return tag("ul", seats, cls="hk-people", aria_label=tr("Seats"))


def taken_back(room: Room) -> str:
    """Says why the game has jumped, until it goes on."""
    if not (seats := room.taken_back_from):
        return ""
    if len(seats) > 1:
        return tr("The teacher has taken back everyone's picks.")
    return tr("The teacher has taken back a move by {name}.", name=player_name(room, seats[0]))


def status(room: Room) -> str:
    """What the room is waiting for. Everyone may know this much."""
    return f"{taken_back(room)} {_waiting_for(room)}".strip()


def _waiting_for(room: Room) -> str:
    state, match = room.state, room.session.match
    if not state.has_begun:
        free = sum(not (place.pupil or place.by_bot) for place in state.seats)
        if not free:
            return tr("Waiting for the teacher to begin.")
        return tr_plural("{count} seat is free.", "{count} seats are free.", free)
    if match.step is None:
        return match.view().prompt
    if state.is_paused:
        return tr("The game is paused.")
    if awaited := room.awaited:
        names = [p.name if p.is_online else tr("{name} (offline)", name=p.name) for p in awaited]
        return tr("Waiting for {names}.", names=listed(names))
    if room.session.teacher_chooses_luck and not match.decisions:
        return tr("Waiting for the teacher to choose the dice or the card.")
    return tr("The game goes on in a moment.")
