"""The browser as a host. This runs in Pyodide, and `worker.js` carries its messages."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from huntkit.kernel.games.registry import find_game
from huntkit.kernel.session.store import Store
from huntkit.widgets.charts import figures
from huntkit.widgets.hosts.browser.contents import FOLDER, Contents
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.hosts.window import Windows
from huntkit.widgets.pages.shell import Shell


class Outbox:
    """A transport that collects its messages, each as JSON and its buffers."""

    def __init__(self) -> None:
        self._messages: list[tuple[str, list[bytes]]] = []

    def show(self, frame: dict[str, Any], styles: str) -> None:
        self.send({"frame": frame, "styles": styles})

    def send(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._messages.append((json.dumps(message), list(buffers)))

    def take(self) -> list[tuple[str, list[bytes]]]:
        messages, self._messages = self._messages, []
        return messages


class BrowserHost:
    """One tab's start page, and the windows that it opens. Its games are kept in `games`."""

    def __init__(self, games: str, plotly_script: Callable[[], str]) -> None:
        figures.plotly_script = plotly_script
        self._outbox = Outbox()
        contents = Contents.unpacked(Path(FOLDER))
        home = contents.home(Store(Path(games), find_game))
        self._screen = Screen(Shell(home), self._outbox, usual_language=contents.language)
        self._windows = Windows(self._screen, self._outbox)
        self._outbox.take()  # The page shows this first frame already.

    def answer(self, text: str, *buffers: Any) -> list[tuple[str, list[bytes]]]:
        """Act on a message from the page, whose buffers are JavaScript's. Gives those for it."""
        message, contents = json.loads(text), [buffer.to_bytes() for buffer in buffers]
        if "window" in message:
            self._windows.receive(message["window"], message["message"], contents)
        else:
            self._screen.receive(message, contents)
        return self._outbox.take()
