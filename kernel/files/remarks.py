"""Remarks on a file that was read all the same, such as that a column was ignored."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class FileWarning(UserWarning):
    """A file was read, but part of it was left out or had to be guessed."""


def remark(text: str) -> None:
    """Warn in whole sentences, at the line of the user's program that asked for the file."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("huntkit."):
        level, frame = level + 1, frame.f_back
    warnings.warn(text, FileWarning, stacklevel=level)


@contextmanager
def collecting_remarks(tell: Callable[[str], object] | None = None) -> Iterator[list[str]]:
    """Gather the remarks made inside this block, each once, for a page or a command to show.

    `tell` hears of each as it is made.
    """
    remarks: list[str] = []
    with warnings.catch_warnings(action="always", category=FileWarning):
        show = warnings.showwarning

        def gather(message: Warning | str, *details: Any) -> None:
            if not isinstance(message, FileWarning):
                show(message, *details)
            elif str(message) not in remarks:
                remarks.append(str(message))
                if tell:
                    tell(str(message))

        warnings.showwarning = gather  # type: ignore[assignment]
        yield remarks
