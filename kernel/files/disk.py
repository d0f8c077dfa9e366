"""Reading and writing whole files."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError, SetupError, quoted
from huntkit.kernel.files.replacing import replace_content
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.i18n import tr, tr_noop

__all__ = [
    "PathLike",
    "cause_of",
    "check_writable",
    "located",
    "naming",
    "parse_toml",
    "read_bytes",
    "write_text",
]

PathLike: TypeAlias = str | os.PathLike[str]

_CAUSES = {
    errno.ENOENT: tr_noop("No such file or directory"),
    errno.EACCES: tr_noop("Permission denied"),
    errno.EEXIST: tr_noop("File exists"),
    errno.EISDIR: tr_noop("Is a directory"),
    errno.ENOTDIR: tr_noop("Not a directory"),
    errno.ENOSPC: tr_noop("No space left on device"),
}
_UNWRITABLE = tr_noop("{path}: cannot be written: {cause}. Check the path; nothing was changed.")


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put a file's name before whatever is found wrong with its content inside this block."""
    try:
        yield
    except SetupError as error:
        raise FileError(f"{source}: {error}") from None


def read_bytes(path: PathLike) -> bytes:
    """A file's content. Of one that is too large, just enough for its parser to refuse it."""
    failure = tr_noop("{path}: cannot be read: {cause}. Check the path.")
    with _reporting(path, failure), located(path).open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def write_text(path: PathLike, text: str, *, keep_access: bool = True) -> None:
    """Replace a file's content with UTF-8, so that a failed write leaves the old content whole.

    The file keeps its owner, group and access list, and a link to it stays a link. Without
    `keep_access` it may lose them, but is replaced in one step on every system.
    """
    check_writable(path)
    with _reporting(path, _UNWRITABLE):
        replace_content(_target(path), text.encode(errors="replace"), keep_access=keep_access)


def check_writable(path: PathLike) -> None:
    with _reporting(path, _UNWRITABLE):
        target = _target(path)
        if not target.parent.is_dir():
            raise OSError(tr("there is no such folder"))
        if target.exists() and not target.is_file():
            raise OSError(tr("it is a folder or a device"))
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise OSError(tr("it is read-only"))


def _target(path: PathLike) -> Path:
    return Path(os.path.realpath(located(path)))


def cause_of(error: Exception) -> str:
    """Why a file operation failed. The system's words stand for a cause that is not a usual one."""
    usual = _CAUSES.get(getattr(error, "errno", 0))
    return tr(usual) if usual else str(getattr(error, "strerror", None) or error)


def located(path: object) -> Path:
    """What a user gave as a path, with `~` for their home."""
    if not isinstance(path, str | os.PathLike):
        raise FileError(
            tr("{path} is not a path. Give a file's name, such as 'ours.toml'.", path=quoted(path))
        )
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for a name like ~$a.xlsx


@contextmanager
def _reporting(path: object, failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileError(tr(failure, path=path, cause=cause_of(error))) from None
