"""A class's SQLite file, in a folder that one host at a time may use."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from huntkit.kernel.classroom.schema import SCHEMA, VERSION
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.i18n import tr

FILE = "class.sqlite"
LOCK = "host.lock"


class ClassStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE
        self._is_closed = False
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                _lock(opened.enter_context(_connected(folder / LOCK)), folder)
                self._db = opened.enter_context(_connected(self.path))
                self._prepare()
            except OSError as error:
                raise FileError(
                    tr(
                        "{folder}: a class cannot be kept here ({cause}). Choose another folder.",
                        folder=folder,
                        cause=error.strerror,
                    )
                ) from None
            except sqlite3.Error as error:
                raise self.damaged(error) from None
            self._opened = opened.pop_all()

    def _prepare(self) -> None:
        db = self._db
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise FileError(
                tr("{file}: a newer huntkit kept this class. Upgrade to go on.", file=self.path)
            )
        if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self.damaged(tr("it is another program's database"))
        # A commit outlasts the process at once, and a power cut after the next checkpoint.
        for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
            db.execute(f"PRAGMA {pragma}")
        if version < 1:
            db.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version={VERSION}; COMMIT;")

    def close(self) -> None:
        self._is_closed = True
        self._opened.close()

    def damaged(self, cause: object) -> FileError:
        return FileError(
            tr(
                "{file}: this cannot be read as a class ({cause}). "
                "Put a copy back, or choose another folder.",
                file=self.path,
                cause=cause,
            )
        )

    def read(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """It works after `close` too."""
        try:
            if self._is_closed:
                with closing(_connect(f"{self.path.as_uri()}?mode=ro")) as db:
                    return db.execute(sql, parameters).fetchall()
            return self._db.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise self.damaged(error) from None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is in the file when the block ends. Raises `FileError`."""
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise FileError(
                tr(
                    "That could not be saved ({cause}), so it does not count. "
                    "Make room on the host's disk, and try again.",
                    cause=error,
                )
            ) from None

    def setting(self, name: str, default: str | None = None) -> str | None:
        rows = self.read("SELECT value FROM settings WHERE name = ?", name)
        return rows[0]["value"] if rows else default

    def set(self, name: str, value: str) -> None:
        with self.writing() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def scrub(self) -> None:
        """Leave nothing of deleted rows in the file or its log."""
        with self.writing() as db:
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _connected(path: Path) -> closing[sqlite3.Connection]:
    """The files hold every secret, so they are private to their owner."""
    if not path.exists():
        path.touch(mode=0o600)
    return closing(_connect(path.absolute().as_uri()))


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, uri=True, timeout=0, check_same_thread=False)
    db.row_factory = sqlite3.Row
    return db


def _lock(db: sqlite3.Connection, folder: Path) -> None:
    """SQLite's own lock works on every system, and ends with its process however that ends."""
    try:
        db.execute("PRAGMA journal_mode=OFF")
        db.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise FileError(
            tr(
                "{folder}: another host is using this folder. Stop it, or choose another folder.",
                folder=folder,
            )
        ) from None
