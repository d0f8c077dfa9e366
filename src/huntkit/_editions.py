"""Reading and writing editions."""

from collections.abc import Mapping
from typing import Any

from huntkit._outputs import foreign_suffix
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError, SetupError
from huntkit.kernel.files.disk import PathLike, read_bytes, write_text
from huntkit.kernel.files.edition import (
    SHEET_SUFFIXES,
    edition_text,
    parse_edition,
    read_edition,
    rulebook_of,
)
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import tr


def load_edition(source: PathLike | Mapping[str, Any]) -> Edition:
    """Read an edition from a TOML file, a CSV or xlsx sheet of creatures, or a dict of TOML's keys.

    The result is a value: pass it as `edition=`. Editions that mean the same compare equal.
    """
    if isinstance(source, Mapping):
        return read_edition(source, rulebook_of(source, find_rulebook))
    return edition_from(read_bytes(source), str(source))


def save_edition(edition: Edition | str, path: PathLike) -> None:
    """Write an edition as a TOML file with every name and number in it.

    Given a game's id, such as `"night"`, it writes the built-in edition: a template to change.
    """
    if suffix := foreign_suffix(path, [".toml"]):
        raise FileError(
            tr("{path}: a sheet cannot hold a whole edition. End the name in .toml.", path=path)
            if suffix in SHEET_SUFFIXES
            else tr(
                "{path}: an edition is no {suffix} file. End the name in .toml.",
                path=path,
                suffix=suffix,
            )
        )
    chosen = _checked(edition) if isinstance(edition, Edition) else find_rulebook(edition).edition
    write_text(path, edition_text(chosen, find_rulebook(chosen.game)))


def edition_from(content: bytes, source: str) -> Edition:
    """An edition from the bytes of a file called `source`."""
    return parse_edition(content, source, find_rulebook, [spec.rulebook for spec in GAMES.values()])


def as_edition(edition: Edition | PathLike | Mapping[str, Any] | None) -> Edition | None:
    """What a user passed as `edition=`."""
    if edition is None:
        return None
    return _checked(edition) if isinstance(edition, Edition) else load_edition(edition)


def _checked(edition: Edition) -> Edition:
    if not isinstance(edition, type(find_rulebook(edition.game).edition)):
        raise SetupError(
            tr("edition: this one lacks its game's numbers. Make it with load_edition().")
        )
    return edition
