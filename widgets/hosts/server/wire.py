"""Messages on a socket: JSON as text, or JSON, a line break and a file's bytes as binary."""

import json
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, Protocol

from huntkit.kernel.classroom.scheduler import Scheduler

BETWEEN_PIECES = ' class="'
"""`socket.js` puts the pieces together again."""


def encode(message: dict[str, Any], buffers: Sequence[bytes] = ()) -> str | bytes:
    text = json.dumps(message, separators=(",", ":"))
    return text.encode() + b"\n" + buffers[0] if buffers else text


def decode(data: str | bytes) -> tuple[dict[str, Any], list[bytes]]:
    """Raises `ValueError`."""
    head, *buffers = data.split(b"\n", 1) if isinstance(data, bytes) else [data.encode()]
    try:
        message = json.loads(head)
    except RecursionError:
        message = None
    if not isinstance(message, dict):
        raise ValueError(type(message))
    return message, buffers


class SentPieces:
    """A page goes as a list of pieces, with a number for each that the page before it had too.

    Most of a page outlasts a move, and a class shares one wireless network.
    """

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def pack(self, html: str) -> list[str | int]:
        pieces, known = html.split(BETWEEN_PIECES), self._places
        self._places = dict(zip(pieces, count(), strict=False))
        return list(map(known.get, pieces, pieces))


class Sending(Protocol):
    def add_done_callback(self, call: Callable[[Any], object], /) -> None: ...


class SocketTransport:
    """It writes only once the last write has left, and then only the latest frame.

    So a slow phone costs one frame of memory, and sees the present when it catches up. `write`
    gives None once the socket is closed.
    """

    def __init__(
        self, write: Callable[[str | bytes], Sending | None], scheduler: Scheduler
    ) -> None:
        self._write, self._scheduler = write, scheduler
        self._messages: dict[tuple[str, ...], tuple[dict[str, Any], Sequence[bytes]]] = {}
        self._styles = ""
        self._pieces = SentPieces()
        self._is_due = False

    def show(self, frame: dict[str, Any], styles: str) -> None:
        self.send({"frame": frame, "styles": styles})

    def send(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """A message takes the place of one of its kind that is still waiting."""
        earlier, _ = self._messages.pop(kind := tuple(message), ({}, ()))
        if "store" in earlier:
            message = {"store": earlier["store"] | message["store"]}
        self._messages[kind] = message, buffers
        if not self._is_due:
            self._is_due = True
            self._scheduler.later(0, self._flush)

    def _flush(self) -> None:
        messages, self._messages = self._messages, {}
        sending = None
        for message, buffers in messages.values():
            sending = self._write(encode(self._without_the_known(message), buffers))
        if sending is None:
            self._is_due = False
        else:
            sending.add_done_callback(lambda _: self._scheduler.later(0, self._flush))

    def _without_the_known(self, message: dict[str, Any]) -> dict[str, Any]:
        if "frame" not in message:
            return message
        frame = message["frame"] | {"html": self._pieces.pack(message["frame"]["html"])}
        known, self._styles = self._styles, message["styles"]
        return {"frame": frame} | ({} if self._styles == known else {"styles": self._styles})
