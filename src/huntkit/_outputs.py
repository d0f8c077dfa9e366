"""Checking where a result is to be written, before any work is done for it."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError, HuntkitError
from huntkit.kernel.files.disk import PathLike, check_writable, located, read_bytes
from huntkit.kernel.files.edition import SHEET_SUFFIXES, parse_edition
from huntkit.kernel.files.remarks import collecting_remarks
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import tr

_KINDS = (
    *SHEET_SUFFIXES, ".toml", ".html", ".htm", ".svg", ".png", ".jpg", ".jpeg", ".pdf", ".doc",
    ".docx", ".odt", ".zip", ".ipynb", ".py",
)  # fmt: skip


def foreign_suffix(path: PathLike, own: Collection[str]) -> str | None:
    """A name's suffix, if it promises another kind of file. One such as `.txt` promises none."""
    suffix = located(path).suffix.lower()
    return suffix if suffix in _KINDS and suffix not in own else None


def check_report_path(path: PathLike) -> None:
    if located(path).suffix.lower() not in (".html", ".htm"):
        raise FileError(tr("{path}: a report is a web page. End the name in .html.", path=path))
    check_writable(path)


def check_not_an_input(output: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Links and other spellings of a path count as the same file."""
    for path in filter(None, inputs):
        with suppress(OSError, ValueError):
            if located(output).samefile(located(path)):
                raise FileError(
                    tr(
                        "{path}: this is also the input, which would be overwritten. "
                        "Choose another name.",
                        path=output,
                    )
                )


def check_not_the_edition(output: PathLike, edition: Edition) -> None:
    """An edition does not know its file, so the file is known by what it holds."""
    if not os.path.isfile(located(output)):  # noqa: PTH113 - Path's own raises for a long name
        return
    rulebook, found = find_rulebook(edition.game), None
    with suppress(HuntkitError), collecting_remarks():
        found = parse_edition(read_bytes(output), str(output), find_rulebook, [rulebook])
    if found == edition:
        raise FileError(
            tr(
                "{path}: this file holds the game's edition, which would be overwritten. "
                "Choose another name.",
                path=output,
            )
        )
