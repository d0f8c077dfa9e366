"""Reading and writing whole files."""

import os
import tempfile
import tomllib
from pathlib import Path
from typing import Any, TypeAlias

from huntkit.kernel.core.errors import FileError

PathLike: TypeAlias = str | os.PathLike[str]


def read_bytes(path: PathLike) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}. Check the path.") from None


def parse_toml(content: bytes, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except ValueError as error:
        raise FileError(f"{source}: this is not valid TOML: {error}.") from None


def write_text(path: PathLike, text: str) -> None:
    """Replace the file in one step, so that a failed write leaves the old one whole."""
    target = Path(path)
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".huntkit-") as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(text.encode())
            draft.replace(target)
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}. Check the folder.") from None
