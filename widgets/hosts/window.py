"""A page in a window of its own. Its messages travel with those of the page that opened it."""

from collections.abc import Mapping, Sequence
from typing import Any

from huntkit.widgets.hosts.screen import Screen, Transport
from huntkit.widgets.pages.shell import Shell
from huntkit.widgets.toolkit import theme


class Windows:
    """The windows that one screen has opened, by the id of their button."""

    def __init__(self, opener: Screen, transport: Transport) -> None:
        self._opener, self._transport = opener, transport
        self._screens: dict[str, Screen] = {}

    def receive(self, id_: str, message: Mapping[str, Any], buffers: Sequence[Any]) -> None:
        make = self._opener.ui.windows.get(id_)
        if "open" in message and make:
            self._close(id_)
            transport = _WindowTransport(id_, self._transport)
            self._screens[id_] = Screen(Shell(make()), transport, self._opener.language)
        elif "close" in message:
            self._close(id_)
        elif screen := self._screens.get(id_):
            screen.receive(message, buffers)

    def _close(self, id_: str) -> None:
        if screen := self._screens.pop(id_, None):
            screen.close()

    def close(self) -> None:
        for id_ in list(self._screens):
            self._close(id_)


class _WindowTransport:
    """A window lacks the notebook's styles, so they are sent with each frame."""

    def __init__(self, id_: str, opener: Transport) -> None:
        self._id, self._opener = id_, opener

    def show(self, frame: dict[str, Any], styles: str) -> None:
        self.send({"frame": frame, "styles": theme.base_styles() + styles})

    def send(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._opener.send({"window": self._id, "message": message}, buffers)
