"""Twins hold for every byte on a seat's socket, and on the projector's."""

from copy import copy

import pytest

import huntkit as hk
from huntkit.kernel.session.roles import Seat, Teacher
from huntkit.widgets.hosts.lock import ONE_AT_A_TIME
from tests.contract.games import guarded_game
from tests.contract.twins import twins
from tests.widgets.driver import Driver
from tests.widgets.hosts.server.remote import Remote, pupil

FEWEST_STEPS = 26
PONG = b'{"pong":true}'


def twin_games(game, viewer):
    for step, (real, twin) in enumerate(twins(guarded_game(game, 4), viewer)):
        if step >= FEWEST_STEPS and real.view("Ben") != twin.view("Ben"):
            return copy(real), copy(twin)
    raise AssertionError("Ben never has a secret of his own.")


def overheard(folder, game):
    """What two seats and a projector are sent while a game is played again in a room."""
    with hk.host(folder, port=0) as host:
        room = host.open_room(game.at(0))
        session, dealer = room.game._session, Teacher(hk.EVERYTHING)
        dealer.chooses_luck = True
        roles = {None: dealer, **{seat: Seat(seat) for seat in range(len(game.players))}}
        with ONE_AT_A_TIME:
            for role in roles.values():
                session.join(role)
        phones = [pupil(host, name, room.code, seat) for seat, name in enumerate(game.players)]
        projector = Driver(Remote(host.url, role="projector", code=room.code))
        pages = {"Ana": phones[0], "Ben": phones[1], None: projector}
        for step, line in enumerate(game._match.lines):
            with ONE_AT_A_TIME:
                role = roles[line[0]]
                assert session.play(role, line, session.decision(role, line[0])) is None
            for page in pages.values():
                page.widget.catch_up()
            if step % 13 == 12:
                for page in pages.values():
                    look_around(page)
        assert room.game.moves == game.moves
        if "export .csv" not in phones[0].html:
            phones[0].click("Menu")
        phones[0].click("export .csv")
        phones[0].downloads or phones[0].widget.wait_for("download")
        link = room.url.removeprefix("http://").encode()  # The projector shows it.
        return {
            viewer: [data.replace(link, b"LINK") for data in page.widget.heard if data != PONG]
            for viewer, page in pages.items()
        }


def look_around(page):
    for id_ in [e["data-do"] for e in page.elements() if e.get("data-do", "").startswith("tab:")]:
        page.click(id_)
        if page.frame["chart"]:
            page.send({"chart": page.frame["chart"], "width": 380})


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_socket_carries_the_same_bytes_for_twins(tmp_path, game):
    real, twin = twin_games(game, "Ana")
    ours, theirs = overheard(tmp_path / "real", real), overheard(tmp_path / "twin", twin)
    assert len(ours["Ana"]) > FEWEST_STEPS
    assert ours["Ana"] == theirs["Ana"]
    assert ours[None] == theirs[None]
    assert ours["Ben"] != theirs["Ben"]
