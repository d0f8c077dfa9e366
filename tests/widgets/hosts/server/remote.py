"""A browser's end of a real socket on loopback, for a `Driver` to click through."""

import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import websocket

from huntkit.kernel.classroom.access import new_token
from huntkit.widgets.hosts.server.wire import BETWEEN_PIECES, decode, encode
from tests.widgets.driver import Driver

PATIENCE = 120


class Refused(Exception):
    """The host said why, and closed the socket."""


def connect(url, **headers):
    """A socket to the host whose own address is `url`."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    stream = socket.create_connection((parts.hostname, parts.port), PATIENCE)
    stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"ws://{parts.netloc}{parts.path}socket"
    options = {"timeout": PATIENCE, "skip_utf8_validation": True}
    return websocket.create_connection(address, socket=stream, **options, **headers)


class ReceivedPieces:
    """Puts pages together as `socket.js` does."""

    pieces = ()

    def unpack(self, frame):
        self.pieces = [self.pieces[p] if isinstance(p, int) else p for p in frame["html"]]
        return frame | {"html": BETWEEN_PIECES.join(self.pieces)}


class _AnyControl:
    def __contains__(self, id_):
        return True


class Remote:
    """`heard` is every message that the host has sent, as it was on the socket."""

    screen = SimpleNamespace(ui=SimpleNamespace(handlers=_AnyControl()))

    def __init__(self, url, **hello):
        self.socket, self.heard, self._pieces = connect(url), [], ReceivedPieces()
        self.surface = SimpleNamespace(frame=None, send=lambda message, buffers: None)
        self.receive({"hello": hello})

    def receive(self, message, buffers=()):
        """Send a message, and hear all that it causes at once."""
        self.say(message, buffers)
        self.catch_up()

    def say(self, message, buffers=()):
        data = encode(message, buffers)
        (self.socket.send_binary if buffers else self.socket.send)(data)

    def catch_up(self):
        self.say({"ping": True})
        self.wait_for("pong")

    def wait_for(self, key):
        while True:
            _, data = self.socket.recv_data()
            if data[:1] != b"{":
                raise ConnectionError(data)
            self.heard.append(data)
            message, buffers = decode(data)
            if "refused" in message:
                raise Refused(message["refused"], message["retry"])
            if "frame" in message:
                self.surface.frame = self._pieces.unpack(message["frame"])
            self.surface.send(message, buffers)
            if key in message:
                return message

    def close(self):
        self.socket.shutdown()


def teacher(host):
    return Driver(Remote(host.url, role="teacher", key=host.teacher_url.partition("#")[2]))


def phone(host, code="", token=None):
    token = token or new_token()
    driver = Driver(Remote(host.url, role="pupil", code=code, token=token))
    driver.token = token
    driver.send({"width": 390})
    return driver


def pupil(host, name, code, seat=None):
    driver = phone(host, code)
    driver.click("name", name)
    driver.click("join")
    if seat is not None:
        driver.click(f"sit {seat}")
    return driver
