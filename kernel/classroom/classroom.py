"""A teacher's class: who has joined it, and its rooms."""

from collections.abc import Callable, Iterable, Sequence
from hmac import compare_digest
from pathlib import Path

from huntkit.kernel.classroom import access, limits
from huntkit.kernel.classroom.pupil import Pupil, read_pupils_name
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.classroom.room_state import Place, RoomState, read_rooms
from huntkit.kernel.classroom.scheduler import Scheduler
from huntkit.kernel.classroom.signal import Signal, Throttled
from huntkit.kernel.classroom.store import ClassStore
from huntkit.kernel.classroom.work_queue import WorkQueue
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import fold_name
from huntkit.kernel.games.registry import GAMES, spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.session import Session

_OVERVIEW_SECONDS = 0.5


class Classroom:
    """Only `find`, `join`, `enter` and `Room.sit` are a pupil's to call, and they check that."""

    def __init__(self, folder: Path, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.everyone = Signal()
        """Every page watches this."""
        self.progress = Throttled(scheduler, _OVERVIEW_SECONDS)
        """Only the pages that show the whole class watch this."""
        self.slices: WorkQueue[bool] = WorkQueue(scheduler)
        """Where the long work of all pages takes turns."""
        self.taught: Room | None = None
        """The room that the teacher has open, which the class's projector shows."""
        self._wrong_codes: dict[str, access.Allowance] = {}
        self.store = ClassStore(folder)
        try:
            self._read()
        except BaseException:
            self.store.close()
            raise

    def _read(self) -> None:
        self.code = self._lasting("code", access.new_code)
        self.key = self._lasting("key", access.new_token)
        """Whoever has this is the teacher."""
        self._by_digest = {
            row["token_digest"]: Pupil(row["id"], row["name"], row["room"])
            for row in self.store.read("SELECT * FROM pupils ORDER BY id")
        }
        self.pupils = {pupil.id: pupil for pupil in self._by_digest.values()}
        states = read_rooms(self.store, self.pupils)
        self.rooms = {state.code: self._room(state) for state in states if state.game in GAMES}

    def _lasting(self, name: str, make: Callable[[], str]) -> str:
        if not (value := self.store.setting(name)):
            self.store.set(name, value := make())
        return value

    def _room(self, state: RoomState) -> Room:
        return Room(state, self.store, self.scheduler, self.progress)

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.store.close()

    # Getting in

    def is_teacher(self, key: object) -> bool:
        return access.is_token(key) and compare_digest(str(key), self.key)

    def pupil_with(self, token: str) -> Pupil | None:
        return self._by_digest.get(access.digest(token))

    def find(self, typed: str, address: str) -> Room | None:
        """The room of a code, or None for the class's own. Wrong codes count against `address`."""
        rate, code = limits.WRONG_CODES, access.as_code(typed)
        tries = self._wrong_codes.get(address) or access.Allowance(rate, self.scheduler.now)
        if tries.left < 1:
            raise limits.Busy(tr("Too many wrong codes were tried. Wait a moment, and try again."))
        if code == self.code or code in self.rooms:
            return self.rooms.get(code)
        tries.spend()
        recent = {known: a for known, a in self._wrong_codes.items() if a.left < rate.at_once}
        self._wrong_codes = recent | {address: tries}
        raise SetupError(tr("No class or table has that code. Check it, and try again."))

    def join(self, token: str, typed: str, room: Room | None = None) -> Pupil:
        """Take in whoever has found a code. A browser that has joined before stays who it was."""
        if not (pupil := self.pupil_with(token)):
            _check_unlocked(room)
            pupil = self._add_pupil(access.digest(token), read_pupils_name(typed))
        if room:
            self.enter(pupil, room)
        return pupil

    def _add_pupil(self, digest: str, name: str) -> Pupil:
        if len(self.pupils) >= limits.PUPILS:
            raise SetupError(
                tr(
                    "This class has {most:,} pupils, which is the most. Please tell your teacher.",
                    most=limits.PUPILS,
                )
            )
        if fold_name(name) in (fold_name(pupil.name) for pupil in self.pupils.values()):
            raise SetupError(
                tr(
                    "Someone here is already called {name}. Add a letter to your name. "
                    "If that was you on another phone, your teacher can then give you your seat.",
                    name=name,
                )
            )
        with self.store.writing() as db:
            row = db.execute("INSERT INTO pupils VALUES (NULL, ?, ?, NULL)", (name, digest))
        assert row.lastrowid is not None
        self.pupils[row.lastrowid] = self._by_digest[digest] = pupil = Pupil(row.lastrowid, name)
        self.progress.announce()
        return pupil

    def count_connection(self, pupil: Pupil, change: int) -> None:
        was_online = pupil.is_online
        pupil.connections += change
        if pupil.is_online != was_online:
            self.progress.announce()
            room = self.room_of(pupil)
            if room and (pupil in room.awaited or not room.state.has_begun):
                room.session.tell_pages()

    # Where pupils are

    def room_of(self, pupil: Pupil) -> Room | None:
        room = self.rooms.get(pupil.room or "")
        return room if room and room.is_readable else None

    def is_playing(self, pupil: Pupil) -> bool:
        room = self.room_of(pupil)
        if room is None or room.seat_of(pupil) is None:
            return False
        return room.state.has_begun and not room.state.is_over

    def is_busy(self, pupil: Pupil) -> bool:
        """In a game that is not paused."""
        room = self.room_of(pupil)
        return room is not None and self.is_playing(pupil) and not room.state.is_paused

    def enter(self, pupil: Pupil, room: Room | None) -> None:
        """A pupil's own move to a room, or out of one. Nobody walks out of a game."""
        if room is self.room_of(pupil):
            return
        if self.is_playing(pupil):
            raise SetupError(tr("You have a seat in this game. Only your teacher can move you."))
        if room and room.seat_of(pupil) is None:
            _check_unlocked(room)
        self.move(pupil, room)

    def move(self, pupil: Pupil, room: Room | None) -> None:
        """They give up their seat, unless its game is over."""
        old = self.room_of(pupil)
        if old is room:
            return
        seat = old.seat_of(pupil) if old else None
        if old and seat is not None and not old.state.is_over:
            old.hand(seat, None)
        with self.store.writing() as db:
            db.execute("UPDATE pupils SET room = ? WHERE id = ?", (room and room.code, pupil.id))
        pupil.room = room.code if room else None
        pupil.changed.announce()
        self.progress.announce()

    def hand_seat(self, room: Room, seat: int, pupil: Pupil) -> None:
        self.move(pupil, room)
        room.hand(seat, pupil)

    def finished_games(self, pupil: Pupil) -> list[Room]:
        rows = self.store.read("SELECT room FROM seats WHERE pupil = ?", pupil.id)
        rooms = (self.rooms.get(row["room"]) for row in rows)
        return [room for room in rooms if room and room.state.is_over]

    # Opening rooms

    def open_room(self, game: Session, *, takes_names: bool = False) -> Room:
        """The room takes the game over. The seats of its `seating.people` are free for pupils."""
        self._check_space(1)
        spec, players = spec_of(game.match), game.match.setup.players
        game.seating.assign({}, spec, len(players))
        seats = (Place(name, None, i not in game.seating.people) for i, name in enumerate(players))
        code = access.new_code({self.code, *self.rooms})
        number = max((room.state.number for room in self.rooms.values()), default=0) + 1
        room = self._room(RoomState(code, number, spec.rulebook.id, tuple(seats), takes_names))
        room.load(game)
        room.write()
        self.rooms[code] = room
        return room

    def _check_space(self, count: int) -> None:
        if len(self.rooms) + count > limits.ROOMS:
            raise SetupError(
                tr(
                    "A class holds at most {most:,} rooms. Delete some, or use another folder.",
                    most=limits.ROOMS,
                )
            )

    @property
    def waiting(self) -> list[Pupil]:
        """Those who are here, and in no game."""
        return [p for p in self.pupils.values() if p.is_online and not self.is_playing(p)]

    def split(self, deal: Callable[[], Session], *, takes_names: bool = False) -> list[Room]:
        """Seat all who are waiting, evenly, at as few new tables as it takes, and begin."""
        pupils, first = self.waiting, deal()
        if not pupils:
            raise SetupError(tr("Nobody is waiting for a seat. Let the class join first."))
        if not first.seating.people:
            raise SetupError(tr("Bots play every seat of this game. Leave at least one to people."))
        tables = -(-len(pupils) // len(first.seating.people))
        self._check_space(tables)
        games = [first, *(deal() for _ in range(tables - 1))]
        rooms = [self.open_room(game, takes_names=takes_names) for game in games]
        for index, room in enumerate(rooms):
            self._fill(room, pupils[index::tables])
        return rooms

    def _fill(self, room: Room, pupils: Sequence[Pupil]) -> None:
        for seat, pupil in zip(room.free_seats, pupils, strict=False):
            self.hand_seat(room, seat, pupil)
        room.begin()

    def teach(self, room: Room | None) -> None:
        self.taught = room
        self.progress.announce()

    # Deleting

    def delete_room(self, room: Room) -> None:
        with self.store.writing() as db:
            db.execute("DELETE FROM rooms WHERE code = ?", (room.code,))
        room.close()
        del self.rooms[room.code]
        for pupil in self.pupils.values():
            pupil.room = None if pupil.room == room.code else pupil.room
        self.taught = None if self.taught is room else self.taught
        self.everyone.announce()

    def delete_pupils(self, pupils: Iterable[Pupil]) -> None:
        """Their names and answers leave the file. Their games stay, under the seats' own names."""
        gone = set(pupils)
        for room in list(self.rooms.values()):
            self._unseat(room, gone)
        with self.store.writing() as db:
            db.executemany("DELETE FROM pupils WHERE id = ?", [(pupil.id,) for pupil in gone])
        self.pupils = {id_: pupil for id_, pupil in self.pupils.items() if pupil not in gone}
        self._by_digest = {key: p for key, p in self._by_digest.items() if p not in gone}
        self.everyone.announce()
        self.store.scrub()

    def _unseat(self, room: Room, pupils: set[Pupil]) -> None:
        """A game that cannot be read cannot be rid of their names, so it goes with them."""
        seats = [seat for seat, place in enumerate(room.state.seats) if place.pupil in pupils]
        if seats and not room.is_readable:
            self.delete_room(room)
            return
        for seat in seats:
            room.hand(seat, None)


def _check_unlocked(room: Room | None) -> None:
    if room and room.state.is_locked:
        raise SetupError(tr("This table is locked. Ask your teacher to let you in."))
