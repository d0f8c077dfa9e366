"""A class without sockets or threads: its pages as drivers, and a clock that tests turn."""

from heapq import heappop, heappush
from itertools import count
from types import SimpleNamespace

from huntkit.kernel.classroom.access import new_token
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.i18n import ENGLISH
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.pages.classroom.activities import ACTIVITIES
from huntkit.widgets.pages.classroom.projector import ProjectorPage
from huntkit.widgets.pages.classroom.pupil import PupilPage
from huntkit.widgets.pages.classroom.teacher import TeacherPage
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.pages.shell import Shell
from huntkit.widgets.toolkit.page import Download
from tests.widgets.driver import Driver

URL = "http://127.0.0.1:8765/"


class Clock:
    def __init__(self):
        self.time, self._due, self._order = 0.0, [], count()

    def now(self):
        return self.time

    def later(self, seconds, call):
        heappush(self._due, (self.time + seconds, next(self._order), call))

    def in_background(self, work, done):
        def run():
            try:
                result = work()
            except Exception as error:
                result = error
            done(result)

        self.later(0, run)

    def run(self, seconds=None):
        """Let so much time pass, or as much as it takes until nothing is left to do."""
        end = None if seconds is None else self.time + seconds
        while self._due and (end is None or self._due[0][0] <= end):
            self.time, _, call = heappop(self._due)
            call()
        self.time = end or self.time


class _Browser:
    """What a `Driver` needs of a widget."""

    def __init__(self, page, language):
        self.page = page
        self.surface = SimpleNamespace(frame=None, send=lambda message, buffers: None)
        self.screen = Screen(Shell(page), self, language)
        self.receive, self.close = self.screen.receive, self.screen.close

    def show(self, frame, styles):
        self.surface.frame = frame

    def send(self, message, buffers=()):
        self.surface.send(message, buffers)


class School:
    def __init__(self, folder):
        self.folder = folder
        self._start()

    def _start(self):
        self.clock = Clock()
        self.classroom = Classroom(self.folder, self.clock)
        self.activities = [make(self.classroom) for make in ACTIVITIES]
        self.visit = Visit(
            self.classroom, self.activities, URL, "127.0.0.1",
            lambda name, make: Download(name, make()), lambda: URL,
        )  # fmt: skip

    def restart(self):
        """Pages that were open are dead. `phone(token=old.token)` opens one again."""
        self.close()
        self._start()

    def close(self):
        self.classroom.close()

    def wait(self, seconds=None):
        self.clock.run(seconds)

    def room(self, game, bots=(), *, takes_names=False):
        """A room with a copy of a `Game`. `bots` are seats."""
        people = set(range(len(game.players))) - set(bots)
        session = Session.of(game._match.copy(), Seating(people))
        return self.classroom.open_room(session, takes_names=takes_names)

    def teacher(self, language=ENGLISH):
        return Driver(_Browser(TeacherPage(self.visit), language))

    def projector(self, room=None, language=ENGLISH):
        return Driver(_Browser(ProjectorPage(self.visit, room), language))

    def phone(self, code="", token=None, language=ENGLISH):
        token = token or new_token()
        phone = Driver(_Browser(PupilPage(self.visit, token, code), language))
        phone.token = token
        phone.send({"width": 390})
        return phone

    def pupil(self, name, room=None, seat=None, language=ENGLISH):
        """A phone that has joined the class or a room, and has taken a seat if one is given."""
        phone = self.phone((room or self.classroom).code, language=language)
        phone.click("name", name)
        phone.click("join")
        phone.pupil = self.classroom.pupil_with(phone.token)
        if seat is not None:
            phone.click(f"sit {seat}")
        return phone
