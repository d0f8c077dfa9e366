"""What the server lets in, and what it refuses."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websocket import WebSocketBadStatusException, WebSocketConnectionClosedException

import huntkit as hk
from huntkit.kernel.classroom import limits
from huntkit.kernel.classroom.access import new_token
from huntkit.widgets.hosts.server import connection
from tests.widgets.driver import Driver
from tests.widgets.hosts.server.remote import Refused, Remote, connect, phone, pupil, teacher

CLOSED = ConnectionError, WebSocketConnectionClosedException


def get(host, path, **headers):
    client = HTTPConnection("127.0.0.1", host._server.port)
    try:
        client.request("GET", path, headers=headers)
        response = client.getresponse()
        return response.status, response.headers, response.read()
    finally:
        client.close()


@pytest.mark.parametrize("path", ["/", "/teacher", "/BCDFGH", "/host.js", "/class.sqlite", "/../x"])
def test_plain_pages_have_a_policy_and_nothing_of_the_class(host, path):
    status, headers, body = get(host, path)
    assert status == (404 if path in ("/class.sqlite", "/../x") else 200)
    assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    assert host.code.encode() not in body
    assert host._classroom.key.encode() not in body


def test_a_script_that_a_browser_has_is_not_sent_again(host):
    etag = get(host, "/host.js")[1]["Etag"]
    assert get(host, "/host.js", **{"If-None-Match": etag})[::2] == (304, b"")


@pytest.mark.parametrize("key", [None, "", "0" * 32, "é" * 32, ["x"]])
def test_the_teachers_page_needs_the_key(host, key):
    with pytest.raises(Refused, match="This page is the teacher's"):
        Remote(host.url, role="teacher", key=key)


def test_the_key_reaches_no_page_and_no_notebook(host):
    room = host.open_room("night", 3, seed=1, bots=["Ben", "Cy"])
    projectors = [Remote(host.url, role="projector", code=c) for c in (host.code, room.code)]
    sockets = [*projectors, pupil(host, "Mia", room.code, 0).widget, teacher(host).widget]
    shown = [data.decode() for socket in sockets for data in socket.heard]
    shown += [repr(host), host._repr_html_(), repr(room), room._repr_html_(), room.url]
    assert not any(host._classroom.key in text for text in shown)


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"origin": "http://elsewhere.example", "host": "elsewhere.example"},
    ],
)
def test_another_sites_page_gets_no_socket(host, headers):
    with pytest.raises(WebSocketBadStatusException, match="403"):
        connect(host.url, **headers)


@pytest.mark.parametrize("prefix", ["", "/games/class"])
def test_it_works_whether_or_not_a_proxy_strips_its_prefix(tmp_path, prefix):
    with hk.host(tmp_path, port=0, public_url="https://school.example/games/class") as host:
        assert host.open_room("night").url.startswith("https://school.example/games/class/")
        for path in ("/", "/teacher", "/host.css"):
            assert get(host, prefix + path, Host="school.example")[0] == 200
        assert get(host, "/games/class")[1]["Location"] == host.url
        own = f"http://127.0.0.1:{host._server.port}{prefix}/"
        socket = connect(own, origin="https://school.example")
        socket.send(json.dumps({"hello": {"role": "projector", "code": host.code}}))
        assert host.url + host.code in socket.recv()


def test_a_seat_cannot_use_anothers_controls(host):
    room = host.open_room("night", 3, seed=1, bots=["Cy"])
    mia, tom = pupil(host, "Mia", room.code, 0), pupil(host, "Tom", room.code, 1)
    projector, boss = Driver(Remote(host.url, role="projector", code=room.code)), teacher(host)
    mia.widget.catch_up()
    boss.click(f"manage {room.code}")
    stolen = [mia.message("Roll the dice"), boss.message("room pause"), boss.message("bot 0")]
    for page in (tom, projector):
        for message in (*stolen, {"do": "save"}, {"do": "viewer", "value": 4}, {"do": "tick"}):
            page.messages.clear()
            page.send(message | {"serial": 10**6})
            assert page.messages == [{"dropped": True}, {"pong": True}]
    assert room.game.moves == []
    mia.send(stolen[0])
    assert room.game.moves[0] == "Mia: roll"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        "{}",
        '{"hello": 1}',
        '{"hello": {"role": "pupil", "token": "1"}}',
        '{"hello": {"code": "BCDFGH"}}',
    ],
    ids=lambda text: text[:50],
)
def test_a_first_message_that_cannot_be_read_is_refused(host, text):
    socket = connect(host.url)
    socket.send(text)
    assert "could not read" in json.loads(socket.recv())["refused"]


@pytest.mark.parametrize(
    "message", [{"width": "x"}, {"width": 1e999}, {"stored": 1}, {"do": []}, {"tapped": 1}]
)
def test_a_later_one_ends_only_that_connection(host, message):
    mia, tom = pupil(host, "Mia", host.code), pupil(host, "Tom", host.code)
    with pytest.raises(Refused, match="could not read"):
        mia.send(message)
    tom.click("enter")
    assert "No class or table has that code." in tom.text
    assert "Hello, Mia" in phone(host, token=mia.token).text


def test_a_message_that_is_too_large_ends_its_connection(host):
    with pytest.raises(CLOSED):
        phone(host).click("name", "x" * limits.MESSAGE_BYTES)


def test_only_the_teacher_may_send_a_file_and_not_one_of_any_size(host):
    boss, filler = teacher(host), b"# padding\n" * 20_000
    boss.click("class:new")
    for parts, words in [(2, "Using large.toml."), (45, "large.toml: ")]:
        for _ in range(parts):
            boss.widget.say({"part": True}, [filler])
        boss.upload("open", "large.toml", b'game = "night"\nplayers = 3\n')
        assert words in boss.text
    with pytest.raises(Refused, match="may not do that"):
        phone(host).send({"part": True}, [b"x"])


def test_a_flood_is_refused_and_told_to_come_back(host, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(at_once=5, per_second=0))
    socket = Remote(host.url, role="pupil", token=new_token())
    for _ in range(3):
        socket.catch_up()
    with pytest.raises(Refused, match=r"too much at once.*True"):
        socket.catch_up()


@pytest.mark.parametrize(
    ("limit", "words"), [("CONNECTIONS", "host is full"), ("CONNECTIONS_OF_A_BROWSER", "tabs")]
)
def test_connections_are_limited(host, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 1)
    first, socket = phone(host), connect(host.url)
    socket.send(json.dumps({"hello": {"role": "pupil", "token": first.token}}))
    assert words in json.loads(socket.recv())["refused"]
    first.click("join")
    assert "No class or table" in first.text


def test_a_socket_that_says_nothing_is_closed(host, monkeypatch):
    monkeypatch.setattr(connection, "HELLO_SECONDS", 0)
    assert connect(host.url).recv() == ""


def test_a_tap_that_was_held_up_does_not_count(host):
    room = host.open_room("night", 3, seed=1, bots=["Ben", "Cy"])
    mia = pupil(host, "Mia", room.code, 0)
    mia.send({"connected": ["phone", 1000.0], "width": 390})
    mia.send(mia.message("Roll the dice") | {"tapped": ["phone", 900.0]})
    assert {"dropped": True, "late": True} in mia.messages
    assert room.game.moves == []


def test_the_default_is_loopback(host):
    assert urlsplit(host.url).hostname == "127.0.0.1"
    assert "Only this computer can reach" in teacher(host).text
