"""What is stored of a room, and its rows in the store."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, fields
from sqlite3 import Row
from typing import Any, NamedTuple

from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.classroom.store import ClassStore
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.record import read_record
from huntkit.kernel.session.session import Session


class Place(NamedTuple):
    name: str
    """The player's name when the room was opened."""
    pupil: Pupil | None
    by_bot: bool


@dataclass(frozen=True)
class RoomState:
    code: str
    number: int
    game: str
    seats: tuple[Place, ...]
    takes_names: bool = False
    """Whether its players go by the names of their pupils."""
    has_begun: bool = False
    is_over: bool = False
    is_paused: bool = False
    is_locked: bool = False
    pace: int = 1200
    """Milliseconds between the moves of bots."""


_COLUMNS = [field.name for field in fields(RoomState) if field.name != "seats"]
_FLAGS = [field.name for field in fields(RoomState) if field.type is bool]
_WRITE_ROOM = (
    f"INSERT INTO rooms ({', '.join(_COLUMNS)}, record) VALUES ({'?, ' * len(_COLUMNS)}?) "
    "ON CONFLICT (code) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in [*_COLUMNS[1:], "record"])
)


def write_room(store: ClassStore, state: RoomState, record: str, *, with_seats: bool) -> None:
    with store.writing() as db:
        db.execute(_WRITE_ROOM, [*(getattr(state, column) for column in _COLUMNS), record])
        if with_seats:
            db.execute("DELETE FROM seats WHERE room = ?", (state.code,))
            for seat, (name, pupil, by_bot) in enumerate(state.seats):
                row = state.code, seat, name, pupil and pupil.id, by_bot
                db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", row)


def read_rooms(store: ClassStore, pupils: Mapping[int, Pupil]) -> list[RoomState]:
    """Without their games."""
    seats = defaultdict(list)
    for row in store.read("SELECT * FROM seats ORDER BY room, seat"):
        seats[row["room"]].append(Place(row["name"], pupils.get(row["pupil"]), bool(row["by_bot"])))
    rows = store.read(f"SELECT {', '.join(_COLUMNS)} FROM rooms ORDER BY number")
    return [RoomState(**_values(row), seats=tuple(seats[row["code"]])) for row in rows]


def _values(row: Row) -> dict[str, Any]:
    return {name: bool(row[name]) if name in _FLAGS else row[name] for name in _COLUMNS}


def read_game(store: ClassStore, state: RoomState) -> Session:
    """Raises `FileError`."""
    source = f"{store.path.name} ({state.code})"
    try:
        record = json.loads(store.read("SELECT record FROM rooms WHERE code = ?", state.code)[0][0])
    except (ValueError, IndexError, TypeError):
        record = {}
    game = read_record(record, source, find_game)
    if len(game.match.setup.players) != len(state.seats):
        raise FileError(tr("{file}: this table is damaged. Delete it.", file=source))
    return game
