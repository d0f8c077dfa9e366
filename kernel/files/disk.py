"""Reading and writing whole files."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError, SetupError, quoted
from huntkit.kernel.files.text import parse_toml

__all__ = ["PathLike", "naming", "parse_toml", "read_bytes", "write_bytes", "write_text"]

PathLike: TypeAlias = str | os.PathLike[str]


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put a file's name before whatever is found wrong with its content inside this block."""
    try:
        yield
    except SetupError as error:
        raise FileError(f"{source}: {error}") from None


def read_bytes(path: PathLike) -> bytes:
    """A file's content. Of one that is too large, just enough for its parser to refuse it."""
    with _reporting(path, "read", "Check the path."), _located(path).open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def write_text(path: PathLike, text: str) -> None:
    """Like `write_bytes`, in UTF-8."""
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: PathLike, content: bytes) -> None:
    """Replace a file in one step, so that a failed write leaves the old one whole.

    The file keeps its permissions, and a link to it stays a link.
    """
    with _reporting(path, "written", "Check the path; nothing was changed."):
        target = Path(os.path.realpath(_located(path)))
        if target.exists() and not target.is_file():
            raise OSError("it is a folder or a device")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError("it is read-only")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".huntkit-") as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)


def _located(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"{quoted(path)} is not a path. Give a file's name, such as 'ours.toml'.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for a name like ~$a.xlsx


@contextmanager
def _reporting(path: object, done: str, mend: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError(f"{path}: cannot be {done}: {cause}. {mend}") from None
