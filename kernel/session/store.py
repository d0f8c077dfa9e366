"""Games that are kept on Python's side, each in a file under a key that cannot be guessed.

A kept game holds everyone's secrets, so a browser is given only its key.
"""

import json
import os
import re
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import time
from typing import Any
from weakref import WeakValueDictionary

from huntkit.kernel.core.errors import FileError, HuntkitError
from huntkit.kernel.files.disk import write_text
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.record import KnownGame, Recorder, Summary, read_record
from huntkit.kernel.session.session import Session

FOLDER_SETTING = "HUNTKIT_DATA_DIR"
KEPT_FOR_DAYS = 180
_KEY = re.compile(r"[0-9a-f]{32}")


class Entry:
    """A session's place in a store. Calling it writes the session down."""

    def __init__(self, store: "Store", session: Session, key: str) -> None:
        self.session = session
        self.key = key
        self.failure: str | None = None
        """Why the latest change could not be written. The game goes on all the same."""
        self._store = store
        self._recorder = Recorder()
        self._written = self._recorder.record(session) if store.path(key).exists() else None
        self._stamp = _stamp(store.path(key))

    def __call__(self) -> None:
        try:
            if (record := self._recorder.record(self.session)) != self._written:
                self._write(record)
        except (HuntkitError, OSError) as error:
            self.failure = str(error)
        else:
            self.failure = None

    def _write(self, record: dict[str, Any]) -> None:
        """Where another kernel has played on under this key, both games are kept."""
        if not self.is_current:
            self.key = self._store.new_key(self)
        path = self._store.path(self.key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_text(path, json.dumps(record), keep_access=False)
        self._written, self._stamp = record, _stamp(path)

    @property
    def is_current(self) -> bool:
        return _stamp(self._store.path(self.key)) in (self._stamp, None)


class Store:
    def __init__(self, folder: Path, find: Callable[[object], KnownGame]) -> None:
        self._folder = folder
        self._find = find
        self._open: WeakValueDictionary[str, Entry] = WeakValueDictionary()

    def path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def new_key(self, entry: Entry) -> str:
        self._open.pop(entry.key, None)
        self._open[key := secrets.token_hex(16)] = entry
        return key

    def keep(self, session: Session) -> None:
        """Write a session down, now and after every change."""
        if entry_of(session) is None and not session.is_hosted:
            self._forget_old_games()
            self._enter(session, secrets.token_hex(16))()

    def _enter(self, session: Session, key: str) -> Entry:
        session.write_down = self._open[key] = entry = Entry(self, session, key)
        return entry

    def summaries(self, keys: Iterable[object]) -> dict[str, Summary]:
        """Those of the keys that still lead to a game, the latest first."""
        found = {key: Summary.read(self._read(key)) for key in self._latest_first(keys)}
        return {key: summary for key, summary in found.items() if summary}

    def open(self, key: str) -> Session:
        """A kept game, in which no bot takes over a person's seat. Raises `FileError`."""
        session = self._session(key)
        if not session.is_taught:
            session.seating.reserved = session.seating.people
        return session

    def _session(self, key: str) -> Session:
        """The very session, if it is still open here."""
        if (entry := self._open.get(key)) and entry.is_current:
            return entry.session
        if not self._latest_first([key]):
            raise FileError(tr("That game is no longer kept. Open a saved one, or start anew."))
        session = read_record(self._read(key), self.path(key).name, self._find)
        return self._enter(session, key).session

    def latest(self) -> Session | None:
        keys = self._latest_first(path.stem for path in self._folder.glob("*.json"))
        return self.open(keys[0]) if keys else None

    def _latest_first(self, keys: Iterable[object]) -> list[str]:
        valid = (key for key in keys if isinstance(key, str) and _KEY.fullmatch(key))
        stamps = {key: stamp for key in valid if (stamp := _stamp(self.path(key)))}
        return sorted(stamps, key=stamps.__getitem__, reverse=True)

    def _read(self, key: str) -> Any:
        try:
            return json.loads(self.path(key).read_bytes())
        except (OSError, ValueError, RecursionError):
            return None

    def _forget_old_games(self) -> None:
        oldest = time() - KEPT_FOR_DAYS * 24 * 60 * 60
        for path in self._folder.glob("*.json"):
            with suppress(OSError):
                if _KEY.fullmatch(path.stem) and path.stat().st_mtime < oldest:
                    path.unlink()


def entry_of(session: Session) -> Entry | None:
    return session.write_down if isinstance(session.write_down, Entry) else None


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """Differs after every write to a file. None if there is no file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_ino, found.st_size


def users_store(find: Callable[[object], KnownGame]) -> Store:
    """The store in the user's own data folder, or in the one that the environment names."""
    from platformdirs import user_data_path  # A browser has no such folder.

    folder = os.environ.get(FOLDER_SETTING) or user_data_path("huntkit", appauthor=False)
    return _store_in(Path(folder).expanduser() / "games", find)


@cache
def _store_in(folder: Path, find: Callable[[object], KnownGame]) -> Store:
    return Store(folder, find)
