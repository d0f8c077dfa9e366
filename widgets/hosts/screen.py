"""A page on show in one browser: frames go out, and what the user does comes back.

Whatever is handed to the transport has reached the browser, so it gets nothing but what the page
rendered. `toolkit/screen.js` is the other end.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from markupsafe import Markup

from huntkit.kernel.core.errors import HuntkitError
from huntkit.kernel.i18n import ENGLISH, Language, speaking, tr
from huntkit.widgets.charts import figures
from huntkit.widgets.hosts.language_choice import LanguageChoice
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.address import fragment_of, read_fragment
from huntkit.widgets.toolkit.html import div, icon
from huntkit.widgets.toolkit.page import USUAL_WIDTH, Download, Page, Ui

LOG = logging.getLogger("huntkit")


class Transport(Protocol):
    """What a host does for a screen."""

    def show(self, frame: dict[str, Any], styles: str) -> None: ...

    def send(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None: ...


class Screen:
    def __init__(
        self,
        page: Page,
        transport: Transport,
        language: Language | None = None,
        usual_language: Language = ENGLISH,
    ) -> None:
        """It speaks `language`, or else as the viewer has chosen, or else as their browser asks."""
        self.page = page
        self._languages = LanguageChoice(language, usual_language)
        self.ui = Ui()
        """The latest rendering."""
        self._transport = transport
        self._stored: dict[str, str] | None = None
        self._visits = 0
        self._width = USUAL_WIDTH
        self._base_url: str | None = None
        self._navigation: str | None = None
        """The browser's name for its latest change of address."""
        self._dead_end: Markup | None = None
        """Why that address could not be opened. It shows until the user does something."""
        self._html = Markup()
        self._serial = 0
        self._unchanged_since = 0
        self._busy = False
        self._paint()

    @property
    def language(self) -> Language:
        return self._languages.language

    @language.setter
    def language(self, language: Language) -> None:
        self._languages = LanguageChoice(language, language)

    def close(self) -> None:
        self._adopt(Ui())
        self.page.close()

    def receive(self, message: Mapping[str, Any], buffers: Sequence[Any] = ()) -> None:
        """Act on a message from the browser."""
        if "chart" in message:
            self._draw_chart(message)
        elif "work" in message:
            self._work(message["work"])
        elif "stored" in message or "width" in message or "address" in message:
            self._visits += "connected" in message
            self._width = int(message.get("width") or self._width)
            if "stored" in message:
                self._stored = {str(key): str(text) for key, text in message["stored"].items()}
            self._languages.hear(message.get("languages"), self._stored)
            if "base" in message:
                self._base_url = str(message["base"])
            if "address" in message:
                self._visit(str(message["address"]), str(message.get("navigation")))
            self._paint()
        elif not self._act(message, buffers):
            self._transport.send({"dropped": True})

    def _act(self, message: Mapping[str, Any], buffers: Sequence[Any]) -> bool:
        handler = self.ui.handlers.get(message.get("do", ""))
        if handler is None or handler.answers != message.get("answers"):
            return False
        if handler.once and message.get("serial", 0) < self._unchanged_since:
            return False
        value = (message.get("value"), bytes(buffers[0])) if buffers else message.get("value")
        failure = self._attempt(lambda: handler.call(value))
        self._unchanged_since, self._dead_end = self._serial + 1, None
        self._paint(failure)
        return True

    def _visit(self, fragment: str, navigation: str) -> None:
        self._navigation, self._dead_end = navigation, None
        address = read_fragment(fragment)
        if address == self.page.address():
            return
        if failure := self._attempt(lambda: self.page.visit(address, self._new_ui())):
            with speaking(self.language):
                self._dead_end = _notice(failure)

    def _work(self, serial: object) -> None:
        """Every frame with work left is answered, so only the answer to the latest counts."""
        if serial == self._serial and self.ui.work:
            failure = self._attempt(lambda: [next_slice() for next_slice in self.ui.work])
            self._paint(failure, after_a_slice=True)

    def _attempt(self, action: Callable[[], object]) -> Exception | None:
        self._busy = True
        try:
            with speaking(self.language):
                result = action()
            if isinstance(result, Download):
                self._transport.send({"download": result.name}, [result.content.encode()])
        except Exception as error:
            return error
        finally:
            self._busy = False
        return None

    def _new_ui(self) -> Ui:
        ui = Ui(self._stored, self._visits, self._width, self._base_url)
        ui.choose_language, ui.to_store = self._languages.choose, self._languages.to_store()
        return ui

    def _source_changed(self) -> None:
        if not self._busy:
            self._paint()

    def _paint(self, failure: Exception | None = None, *, after_a_slice: bool = False) -> None:
        with speaking(self.language):
            ui = self._new_ui()
            self._busy = True
            try:
                html = self.page.render(ui)
            except Exception as error:
                if self._serial == 0:
                    raise
                ui, html, failure = self.ui, self._html, error
            finally:
                self._busy = False
            self._serial += 1
            # A job's progress does not make it another page, or no tap would arrive in time.
            sliced = (
                after_a_slice and bool(ui.work) and ui.handlers.keys() == self.ui.handlers.keys()
            )
            if html != self._html and not sliced:
                self._unchanged_since = self._serial
            self._html = html
            self._adopt(ui)
            styles = "".join(map(theme.stylesheet, dict.fromkeys(ui.stylesheets)))
            self._transport.show(self._frame(failure) | {"sliced": sliced}, styles)

    def _adopt(self, ui: Ui) -> None:
        old, self.ui = self.ui, ui
        for source in dict.fromkeys(old.watched):
            source.unwatch(self._source_changed)
        for source in dict.fromkeys(ui.watched):
            source.watch(self._source_changed)
        if ui.to_store and self._stored is not None:
            self._stored |= ui.to_store
            self._transport.send({"store": ui.to_store})
            ui.to_store = {}

    def _frame(self, failure: Exception | None) -> dict[str, Any]:
        ui, notice = self.ui, _notice(failure) if failure else self._dead_end
        alerts = div("hk-alerts", notice, role="alert", data_notice=bool(notice))
        return {
            "serial": self._serial,
            "language": self.language.code.replace("_", "-"),
            "scope": ui.scope,
            "fills": ui.fills,
            "private": ui.is_private,
            "html": str(alerts + self._html),
            "delay": None if failure else ui.delay,
            "working": bool(ui.work) and not failure,
            "address": fragment_of(self.page.address()) if self._base_url else None,
            "navigation": self._navigation,
            "say": ui.announcement,
            "chart": _chart_key(ui),
            "words": _connection_words(),
        }

    def _draw_chart(self, request: Mapping[str, Any]) -> None:
        """The browser asks for the chart once the board is painted, so a click stays quick."""
        script = [figures.packed_plotly()] if request.get("plotly") else []
        dark, width = bool(request.get("dark")), int(request.get("width", self._width))
        figure, height = None, int(request.get("height") or 0) or None
        try:
            with speaking(self.language):
                if self.ui.figure:
                    figure = figures.for_screen(
                        self.ui.figure.make(), dark=dark, width=width, height=height
                    )
        except Exception as error:
            self._paint(error)
        self._transport.send({"figure": figure, "chart": _chart_key(self.ui)}, script)


def _chart_key(ui: Ui) -> str | None:
    return f"{ui.scope} {ui.language.code} {ui.figure.key}" if ui.figure else None


def _connection_words() -> dict[str, str]:
    """What the browser says by itself when it cannot reach the page."""
    return {
        "waiting": tr("Waiting for an answer. Taps do not count until it comes."),
        "lost": tr("The connection is lost. Taps do not count until it is back."),
        "gone": tr("Python has stopped. To go on, reload this page or run its cell again."),
        "late": tr("Your tap was held up on the way, so it did not count. Please tap again."),
        "orphaned": tr("This window waits for the table that opened it."),
        "blocked": tr(
            "The browser blocked the window. Allow pop-ups for this page, and try again."
        ),
        "reload": tr("Reload"),
        "copied": tr("The link is copied."),
        "uncopied": tr("The browser would not copy the link. It is selected, so copy it yourself."),
    }


def _notice(error: Exception) -> Markup:
    if isinstance(error, HuntkitError):
        return div("hk-note bad", icon("cross"), div("", str(error)))
    LOG.error("A huntkit widget failed.", exc_info=error)
    text = tr(
        "Something went wrong in the kit ({fault}). Please report it.",
        fault=f"{type(error).__name__}: {error}",
    )
    return div("hk-note bad hk-fault", icon("cross"), div("", text))
