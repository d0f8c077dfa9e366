"""A room: one game, and who holds each of its seats. Every change is stored before it is shown."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from huntkit.kernel.classroom import refusals
from huntkit.kernel.classroom.bots import BotDriver
from huntkit.kernel.classroom.names import seat_names
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.classroom.room_state import Place, RoomState, read_game, write_room
from huntkit.kernel.classroom.scheduler import Scheduler
from huntkit.kernel.classroom.session import RoomSession
from huntkit.kernel.classroom.signal import Signal
from huntkit.kernel.classroom.store import ClassStore
from huntkit.kernel.core.errors import FileError, HuntkitError, SetupError
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Together
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.record import Recorder
from huntkit.kernel.session.session import Session

LOG = logging.getLogger("huntkit")


class Room:
    """Pages hear of its changes by watching its session."""

    def __init__(
        self, state: RoomState, store: ClassStore, scheduler: Scheduler, progress: Signal
    ) -> None:
        self.state = state
        self.code, self.spec = state.code, GAMES[state.game]
        self.failure: Exception | None = None
        """Why the bots have stopped. It can tell a secret, so it is for the teacher alone."""
        self._store, self._scheduler, self._progress = store, scheduler, progress
        self._session: RoomSession | None = None
        self._bots: BotDriver | None = None
        self._recorder = Recorder()
        self._stored_state = state
        self._stored_record: object = None
        self._taken_back: tuple[Match, int, frozenset[int]] | None = None
        """The branch that a move was taken back to, its length then, and whose moves went."""

    @property
    def title(self) -> str:
        return tr("Table {number}", number=self.state.number)

    # The game

    @property
    def is_loaded(self) -> bool:
        return self._session is not None

    @property
    def session(self) -> RoomSession:
        """A room of an earlier run is replayed only when someone asks for it."""
        if self._session is None:
            self.load(read_game(self._store, self._stored_state))
        assert self._session is not None
        return self._session

    @property
    def is_readable(self) -> bool:
        try:
            return bool(self.session)
        except FileError:
            return False

    def load(self, game: Session) -> None:
        session = self._session = RoomSession(game.timeline, game.seating)
        self._follow_state()
        session.keep = self._keep
        session.on_refusal = lambda refusal: self._count(refusal.rule)
        session.watch(self._game_changed)
        self._bots = BotDriver(session, self._scheduler, self._fail)
        self._game_changed()

    def close(self) -> None:
        """Stop the bots, and store nothing more."""
        if self._session and self._bots:
            self._session.is_running, self._session.keep = False, lambda: None
            self._bots.stop()

    def _game_changed(self) -> None:
        assert self._bots is not None
        self._bots.look(self.state.pace / 1000)
        self._progress.announce()

    def _count(self, rule: str) -> None:
        refusals.count(self._store, self.state.game, rule)
        self._progress.announce()

    def _fail(self, error: Exception) -> None:
        """The pause is not stored, since it may be the store that has failed."""
        if not isinstance(error, HuntkitError):
            LOG.error("A bot failed at table %s.", self.state.number, exc_info=error)
        self.failure, self.state = error, replace(self.state, is_paused=True)
        self._follow_state()
        self.session.tell_pages()

    # Who plays

    def seat_of(self, pupil: Pupil) -> int | None:
        return next((i for i, place in enumerate(self.state.seats) if place.pupil is pupil), None)

    @property
    def free_seats(self) -> list[int]:
        """Those that a pupil may take without asking the teacher."""
        seats = () if self.state.has_begun or self.state.is_locked else self.state.seats
        return [seat for seat, place in enumerate(seats) if not (place.pupil or place.by_bot)]

    @property
    def awaited(self) -> list[Pupil]:
        """The pupils for whose moves the game is waiting."""
        places = (self.state.seats[seat] for seat in self.session.match.decisions)
        return [place.pupil for place in places if place.pupil and not place.by_bot]

    def sit(self, pupil: Pupil, seat: int) -> None:
        """A pupil's own choice. The game begins when the last free seat is taken."""
        if pupil.room != self.code or seat not in self.free_seats:
            raise SetupError(tr("That seat is not free. Choose another, or ask your teacher."))
        self.hand(seat, pupil)

    def hand(self, seat: int, pupil: Pupil | None) -> None:
        """Give a seat to a pupil, who gives up any other here. A bot plays one that is left."""
        with self._changing():
            for left, place in enumerate(self.state.seats):
                if left == seat or (pupil and place.pupil is pupil):
                    self._set_place(left, None, by_bot=self.state.has_begun)
            if pupil:
                self._set_place(seat, pupil, by_bot=False)
                if all(place.pupil or place.by_bot for place in self.state.seats):
                    self.state = replace(self.state, has_begun=True)

    def let_bot_play(self, seat: int, by_bot: bool) -> None:
        """Its pupil keeps the seat, and watches from it."""
        pupil = self.state.seats[seat].pupil
        with self._changing():
            self._set_place(seat, pupil, by_bot=by_bot or (self.state.has_begun and not pupil))

    def _set_place(self, seat: int, pupil: Pupil | None, *, by_bot: bool) -> None:
        seats = enumerate(self.state.seats)
        places = (Place(old.name, pupil, by_bot) if i == seat else old for i, old in seats)
        self.state = replace(self.state, seats=tuple(places))

    # The teacher's controls

    def begin(self) -> None:
        """Bots take the seats that are still free."""
        seats = tuple(p._replace(by_bot=p.by_bot or not p.pupil) for p in self.state.seats)
        with self._changing():
            self.state = replace(self.state, has_begun=True, seats=seats)

    def lock(self, is_locked: bool) -> None:
        with self._changing():
            self.state = replace(self.state, is_locked=is_locked)

    def pause(self, is_paused: bool) -> None:
        with self._changing():
            self.failure, self.state = None, replace(self.state, is_paused=is_paused)

    def set_pace(self, milliseconds: int) -> None:
        with self._changing():
            self.state = replace(self.state, pace=milliseconds)

    @property
    def last_move(self) -> int | None:
        """The step before the latest move of a seat that a person plays."""
        lines, people = self.session.match.lines, self.session.seating.people
        return next((i for i in reversed(range(len(lines))) if lines[i][0] in people), None)

    def take_back(self) -> None:
        """Undo a person's latest move and all that followed, which stays as a branch.

        Secret picks that have been shown go back together, or one player would pick knowing them.
        """
        if (step := self.last_move) is not None:
            match = self.session.match
            first = _first_shown_with(match, step)
            earlier = match.at(first)
            seats = frozenset(seat for seat, _ in match.lines[first : step + 1] if seat is not None)
            self._taken_back = earlier, first, seats
            self.session.replace(earlier)

    @property
    def taken_back_from(self) -> list[int]:
        """The seats whose moves were taken back, if nothing has been played since."""
        if self._taken_back is None:
            return []
        branch, step, seats = self._taken_back
        return sorted(seats) if branch is self.session.match and len(branch.lines) == step else []

    # Storing

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.session  # noqa: B018 - a room that cannot be loaded stays as it is
        yield
        self._follow_state()
        self._keep()
        self.session.tell_pages()

    def _follow_state(self) -> None:
        state, session = self.state, self.session
        pupils = [place.pupil for place in state.seats]
        session.holders = pupils if state.has_begun else ()
        session.is_running = state.has_begun and not state.is_paused
        session.seating.people = frozenset(i for i, p in enumerate(state.seats) if not p.by_bot)
        if state.takes_names:
            own = [place.name for place in state.seats]
            session.rename(seat_names(own, [pupil.name if pupil else None for pupil in pupils]))

    def write(self) -> None:
        self.state = replace(self.state, is_over=self.session.match.step is None)
        record = self._recorder.record(self.session) | {"cursor": None}
        if (self.state, record) != (self._stored_state, self._stored_record):
            has_new_seats = not self._stored_record or self.state.seats != self._stored_state.seats
            write_room(self._store, self.state, json.dumps(record), with_seats=has_new_seats)
            self._stored_state, self._stored_record = self.state, record

    def _keep(self) -> None:
        """A change that cannot be stored is undone."""
        try:
            self.write()
        except FileError:
            self.state = self._stored_state
            self.session.reset(read_game(self._store, self.state).timeline)
            self._follow_state()
            self.session.tell_pages()
            raise


def _first_shown_with(match: Match, index: int) -> int:
    """The first of the lines that were shown together with this one, or else the line itself."""

    def still_to_pick(line: int) -> int:
        step = match.answered(line)
        if type(step) is not Together or match.lines[line][1] == step.interruption:
            return 0
        return len(step.decisions) - 1

    is_pick = type(match.answered(index)) is Together
    if is_pick and index + still_to_pick(index) < len(match.lines):
        while index and still_to_pick(index - 1):
            index -= 1
    return index
