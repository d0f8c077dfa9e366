"""A class and a room as a notebook shows them: as plain HTML, which holds no key and no secret."""

from base64 import b64encode

from huntkit.kernel.classroom.room import Room
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.classroom.pieces import player_name, qr_code, status
from huntkit.widgets.toolkit.html import Child, tag


def printed_class(url: str, code: str, who_can_reach: str) -> str:
    key = tr("Your own page is at host.teacher_url. Keep that address to yourself.")
    return _card(url, code, tr("Join the class"), tag("p", who_can_reach), tag("p", key))


def printed_room(room: Room, url: str) -> str:
    seats = (tag("li", _seat(room, seat)) for seat in range(len(room.state.seats)))
    title = f"{room.title} · {room.spec.rulebook.title}"
    return _card(url, room.code, title, tag("ul", seats), tag("p", status(room)))


def _seat(room: Room, seat: int) -> str:
    name, place = player_name(room, seat), room.state.seats[seat]
    if place.by_bot:
        return tr("{name}: a bot plays", name=name)
    return name if place.pupil else tr("{name}: free", name=name)


def _card(url: str, code: str, title: str, *more: Child) -> str:
    """The QR code is an image, because Jupyter strips inline SVG from untrusted notebooks."""
    link = url + code
    source = "data:image/svg+xml;base64," + b64encode(qr_code(link).encode()).decode()
    image = tag("img", src=source, width=240, alt=tr("QR code for {link}", link=link))
    how = tag("p", tag("b", code), " · ", tag("a", link, href=link, target="_blank"))
    words = tag("div", tag("h3", title), how, more)
    return str(tag("div", image, words, style="display:flex;flex-wrap:wrap;gap:1em"))
