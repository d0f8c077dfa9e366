"""A class's server, running in a thread of its own."""

import asyncio
import re
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler

from huntkit.kernel.classroom import limits
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.work_queue import WorkQueue
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.files.disk import write_text
from huntkit.kernel.i18n import tr
from huntkit.widgets.hosts.lock import ONE_AT_A_TIME
from huntkit.widgets.hosts.server.connection import Connection
from huntkit.widgets.hosts.server.pages import ASSETS, Asset, Document, NotFound, packed
from huntkit.widgets.hosts.server.reach import Reach
from huntkit.widgets.hosts.server.scheduler import LoopScheduler
from huntkit.widgets.hosts.server.site import Site
from huntkit.widgets.pages.classroom.activities import ACTIVITIES
from huntkit.widgets.toolkit.html import tag

USUAL_PORT = 8765
DOOR = "teacher.html"
_PING_SECONDS = 20
_IDLE_SECONDS = 30
_CLOSING_SECONDS = 1


class Server:
    """It listens once it is made. Without a `port`, or with 0, it takes the one that this folder
    had last, so that phones find it again, or else a free one."""

    def __init__(self, folder: Path, reach: Reach, port: int | None = None) -> None:
        self.reach, self.door = reach, folder.resolve() / DOOR
        self._loop = asyncio.SelectorEventLoop()
        scheduler = LoopScheduler(self._loop)
        with ExitStack() as undo:
            undo.callback(self._loop.close)
            self.classroom = classroom = Classroom(folder, scheduler)
            undo.callback(classroom.close)
            listener = undo.enter_context(self._listen(port))
            self.port: int = listener.getsockname()[1]
            classroom.store.set("port", str(self.port))
            self.url = reach.url(self.port)
            self._write_door()
            activities = [make(classroom) for make in ACTIVITIES]
            self._site = Site(
                classroom, activities, scheduler, WorkQueue(scheduler), reach, self.port, self.url
            )
            undo.pop_all()
        _allow_open_files(4 * limits.CONNECTIONS)
        for name in ASSETS:
            packed(name)
        self._stopping = asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener], name="huntkit-host", daemon=True)
        self._thread.start()

    @property
    def teacher_url(self) -> str:
        """The key follows a `#`, so no browser sends it to a proxy or its log."""
        return f"{self.reach.own_url(self.port)}teacher#{self.classroom.key}"

    def _write_door(self) -> None:
        """A private file leads to the teacher's page, since other users can read a command line."""
        refresh = tag("meta", http_equiv="refresh", content=f"0;url={self.teacher_url}")
        link = tag("a", tr("Open the teacher's page"), href=self.teacher_url)
        self.door.touch(mode=0o600)
        write_text(self.door, str(tag("meta", charset="utf-8") + refresh + link))

    def _listen(self, port: int | None) -> socket.socket:
        address, last = str(self.reach.ip), self.classroom.store.setting("port") or ""
        if not port and (usual := int(last) if last.isdecimal() else port is None and USUAL_PORT):
            with suppress(OSError, OverflowError):
                return bind_sockets(usual, address)[0]
        try:
            return bind_sockets(port or 0, address)[0]
        except OSError as error:
            raise SetupError(
                tr(
                    "The host cannot listen on {address}, port {port} ({cause}). "
                    "Choose another port, or an address of this computer.",
                    address=address,
                    port=port or 0,
                    cause=error.strerror,
                )
            ) from None

    def _application(self) -> Application:
        """A proxy may take its prefix off a path, or leave it on."""
        prefix, site = re.escape(self.reach.prefix(self.port)), {"site": self._site}
        routes = {
            "socket": Connection,
            f"({'|'.join(map(re.escape, ASSETS))})": Asset,
            r"[\w-]{0,20}": Document,
        }
        return Application(
            [
                *([(prefix, RedirectHandler, {"url": self.url})] if prefix else []),
                *((f"(?:{prefix})?/{path}", handler, site) for path, handler in routes.items()),
            ],
            default_handler_class=NotFound,
            default_handler_args=site,
            log_function=lambda handler: None,
            websocket_max_message_size=limits.MESSAGE_BYTES,
            websocket_ping_interval=_PING_SECONDS,
        )

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        http = HTTPServer(
            self._application(),
            max_body_size=0,
            idle_connection_timeout=_IDLE_SECONDS,
            body_timeout=_IDLE_SECONDS,
        )
        http.add_socket(listener)
        await self._stopping.wait()
        http.stop()
        for connection in list(self._site.sockets):
            connection.drop()
        with suppress(TimeoutError):
            await asyncio.wait_for(http.close_all_connections(), _CLOSING_SECONDS)
        await asyncio.sleep(0)

    @property
    def is_running(self) -> bool:
        return not self._site.scheduler.is_stopped

    def close(self) -> None:
        with ONE_AT_A_TIME:
            if not self.is_running:
                return
            self._site.scheduler.is_stopped = True
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self.classroom.close()


def _allow_open_files(count: int) -> None:
    """Each connection is one, and macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
