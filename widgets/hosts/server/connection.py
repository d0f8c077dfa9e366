"""One browser's socket. Its first message says who it is, and the server chooses its page."""

import logging
from asyncio import Future
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from huntkit.kernel.classroom import access, limits
from huntkit.kernel.classroom.limits import Busy
from huntkit.kernel.core.errors import HuntkitError, SetupError
from huntkit.kernel.core.limits import FILE_BYTES
from huntkit.kernel.i18n import ENGLISH, first_known, speaking, tr
from huntkit.kernel.session.session import NotAllowed
from huntkit.widgets.hosts.late_taps import LateTaps
from huntkit.widgets.hosts.lock import ONE_AT_A_TIME
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.hosts.server.pages import OwnRequests
from huntkit.widgets.hosts.server.site import Site
from huntkit.widgets.hosts.server.wire import SocketTransport, decode, encode
from huntkit.widgets.pages.classroom.projector import ProjectorPage
from huntkit.widgets.pages.classroom.pupil import PupilPage
from huntkit.widgets.pages.classroom.teacher import TeacherPage
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.pages.shell import Shell
from huntkit.widgets.toolkit.page import Page

LOG = logging.getLogger("huntkit")

HELLO_SECONDS = 10
_POLICY_VIOLATION = 1008
_UNUSED = ("plotly", "base", "address")
"""plotly.js comes over HTTP, and a class's pages have no addresses to share."""


class Connection(OwnRequests, WebSocketHandler):
    def initialize(self, site: Site) -> None:
        super().initialize(site)
        self._screen: Screen | None = None
        self._language = ENGLISH
        self._token: str | None = None
        self._has_ended = False
        self._upload: bytearray | None = None
        """The parts of a file that have come so far. None for all but a teacher."""
        self._transport = SocketTransport(self._write, site.scheduler)
        self._allowance = access.Allowance(limits.MESSAGES, site.scheduler.now)
        self._late_taps = LateTaps()

    def check_origin(self, origin: str) -> bool:
        return self.site.reach.allows_origin(origin, self.request.host)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        if len(self.site.sockets) >= limits.CONNECTIONS:
            self._refuse(Busy(tr("This host is full. It will let you in when someone leaves.")))
            return
        self.site.sockets.add(self)
        self.site.scheduler.later(HELLO_SECONDS, self._drop_if_silent)

    def _drop_if_silent(self) -> None:
        if self._screen is None:
            self.close()

    def on_close(self) -> None:
        with ONE_AT_A_TIME:
            self._end()

    def drop(self) -> None:
        """Close without waiting for the browser to agree."""
        if self.ws_connection and self.ws_connection.stream:
            self.ws_connection.stream.close()

    def _end(self) -> None:
        screen, token = self._screen, self._token
        self._screen, self._token, self._has_ended = None, None, True
        self.site.sockets.discard(self)
        self.site.deliveries.cancel(self)
        if token:
            self.site.browsers[token] -= 1
            if not self.site.browsers[token]:
                del self.site.browsers[token]
        if screen and not self.site.scheduler.is_stopped:
            screen.close()

    # Receiving

    def on_message(self, message: str | bytes) -> None:
        with ONE_AT_A_TIME, speaking(self._screen.language if self._screen else self._language):
            if self._has_ended or self.site.scheduler.is_stopped:
                return
            try:
                if not self._allowance.spend():
                    raise Busy(tr("This page sent too much at once. It will be back in a moment."))
                self._receive(*decode(message))
            except HuntkitError as error:
                self._refuse(error)
            except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError):
                LOG.debug("A message could not be read.", exc_info=True)
                self._refuse(SetupError(tr("The host could not read this page. Reload it.")))

    def _receive(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        if self._screen is None:
            self._greet(message["hello"])
        elif "ping" in message:
            self._transport.send({"pong": True})
        elif buffers:
            self._receive_file(self._screen, message, buffers[0])
        elif "tapped" in message and self._late_taps.is_late("", message["tapped"][1]):
            self._transport.send({"dropped": True, "late": True})
        else:
            if "connected" in message:
                self._late_taps.set_clock("", message["connected"][1])
            self._screen.receive({k: v for k, v in message.items() if k not in _UNUSED})

    def _receive_file(self, screen: Screen, message: dict[str, Any], part: bytes) -> None:
        """One byte too many is kept, by which the file's reader knows that it is too large."""
        if self._upload is None:
            raise NotAllowed
        self._upload += part[: FILE_BYTES + 1 - len(self._upload)]
        if "part" not in message:
            whole, self._upload = bytes(self._upload), bytearray()
            screen.receive(message, [whole])

    def _greet(self, hello: Mapping[str, Any]) -> None:
        self._language = first_known(hello.get("languages", ())) or ENGLISH
        with speaking(self._language):
            page = Shell(self._page(hello))
        try:
            self._screen = Screen(page, self._transport, usual_language=self._language)
        except BaseException:
            page.close()
            raise

    def _page(self, hello: Mapping[str, Any]) -> Page:
        site, code = self.site, str(hello.get("code") or "")
        address = self.request.remote_ip or ""
        reach = partial(site.reach.who_can_reach, site.port)
        visit = Visit(site.classroom, site.activities, site.url, address, self._deliver, reach)
        if hello["role"] == "teacher":
            self._admit_teacher(hello.get("key"))
            return TeacherPage(visit)
        if hello["role"] == "projector":
            return ProjectorPage(visit, site.classroom.find(code, address))
        self._admit_browser(hello["token"])
        return PupilPage(visit, hello["token"], code)

    def _admit_teacher(self, key: object) -> None:
        if not self.site.classroom.is_teacher(key):
            raise SetupError(
                tr("This page is the teacher's. The way in is teacher.html in the class's folder.")
            )
        self._upload = bytearray()

    def _admit_browser(self, token: str) -> None:
        if not access.is_token(token):
            raise ValueError("token")
        if self.site.browsers[token] >= limits.CONNECTIONS_OF_A_BROWSER:
            raise Busy(tr("This class is open in too many of your tabs. Close some."))
        self._token = token
        self.site.browsers[token] += 1

    # Sending

    def _write(self, data: str | bytes) -> "Future[None] | None":
        try:
            sending = self.write_message(data, binary=isinstance(data, bytes))
        except WebSocketClosedError:
            return None
        sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        return sending

    def _refuse(self, error: HuntkitError) -> None:
        self._write(encode({"refused": str(error), "retry": isinstance(error, Busy)}))
        self._end()
        self.close(_POLICY_VIOLATION)

    def _deliver(self, name: str, make: Callable[[], str]) -> None:
        self._transport.send({"remark": tr("Your file is being made. It will be saved shortly.")})
        failed = tr("The file could not be made. Please tell your teacher.")
        self.site.deliveries.order(self, make, partial(self._hand_over, name, failed))

    def _hand_over(self, name: str, failed: str, content: str | Exception) -> None:
        if isinstance(content, Exception):
            LOG.error("A download could not be made.", exc_info=content)
            self._transport.send({"remark": failed})
        else:
            self._transport.send({"download": name}, [content.encode()])
