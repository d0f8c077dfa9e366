"""Giving a file new content, while it keeps its owner, its group and who may read it."""

import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_ACCESS_LIST = "system.posix_acl_access"


def replace_content(target: Path, content: bytes, *, keep_access: bool) -> None:
    """Write a draft beside the file, and put it in the file's place in one step.

    Where the draft cannot be given the file's owner and access list, the file itself is written
    over. The draft has then shown that there is room, and outlasts a loss of power.
    """
    draft, exists = target.with_name(f".huntkit-{secrets.token_hex(8)}"), target.exists()
    mode = 0o600 if exists else 0o666
    try:
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
            _fill(file, content)
        if exists and not _copy_access(target, draft) and keep_access:
            _write_over(target, content)
        else:
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_access(original: Path, draft: Path) -> bool:
    """Whether all of it was copied. Python reaches access lists only on Linux."""
    if sys.platform != "linux":
        return False
    try:
        found = original.stat()
        os.chown(draft, found.st_uid, found.st_gid)
        with suppress(OSError):  # The folder may have handed one down.
            os.removexattr(draft, _ACCESS_LIST)
        for name in os.listxattr(original):
            os.setxattr(draft, name, os.getxattr(original, name))
        shutil.copymode(original, draft)
    except OSError:
        return False
    return True


def _write_over(target: Path, content: bytes) -> None:
    old = target.read_bytes()
    file = target.open("r+b")
    try:
        with file:
            _fill(file, content)
    except BaseException:
        with target.open("r+b") as file:
            _fill(file, old)
        raise


def _fill(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())
