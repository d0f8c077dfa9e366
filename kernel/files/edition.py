"""Edition files: TOML for any game, and sheets for a game whose players invent cards."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import PurePath
from textwrap import indent
from typing import Any, TypeAlias

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, peek, read_keys
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.layout import dumps
from huntkit.kernel.files.sheet import read_rows
from huntkit.kernel.files.text import NEWEST_FORMAT, parse_toml, read_format, skim
from huntkit.kernel.files.translated_names import (
    in_one_language,
    other_languages,
    with_translations,
)
from huntkit.kernel.files.workbook import is_workbook
from huntkit.kernel.i18n import ENGLISH, speaking, tr, tr_noop

SHEET_SUFFIXES = (".csv", ".tsv", ".xls", ".xlsx", ".ods")
SUFFIXES = (".toml", ".csv", ".tsv", ".xlsx")
"""Those of the files that can be read."""
_KEY_LINE = re.compile(r"^[ \t]*(?:game|format)[ \t]*=", re.IGNORECASE | re.MULTILINE)
_HEADING = tr_noop(
    "An edition of {title} for huntkit.\n"
    "Change what differs in your box. Whatever you delete stays as in the built-in edition."
)

FindRulebook: TypeAlias = Callable[[object], Rulebook[Any]]
"""Gives the rulebook for a game's id, or raises `SetupError`."""


def rulebook_of(
    data: Mapping[str, Any], find: FindRulebook, newest: int = NEWEST_FORMAT
) -> Rulebook[Any]:
    """The game that a file's keys are for, once its format is known to be readable."""
    read_format(data, newest)
    if (game := peek(data, "game")) is None:
        near = get_close_matches("game", [str(key) for key in data], n=1, cutoff=0.7)
        mend = (
            tr("Is {key} meant to be it?", key=quoted(near[0]))
            if near
            else tr("Put it above every [table].")
        )
        raise SetupError(
            tr("game: this key is missing, so the game is not known. {mend}", mend=mend)
        )
    return find(game)


def is_sheet(content: bytes, source: str) -> bool:
    """By the file's suffix, or where that says nothing, by what it holds."""
    suffix = PurePath(source).suffix.lower()
    if is_workbook(content) or suffix in SHEET_SUFFIXES:
        return True
    return suffix != ".toml" and not _KEY_LINE.search(skim(content))


def parse_edition(
    content: bytes, source: str, find: FindRulebook, rulebooks: Iterable[Rulebook[Any]]
) -> Edition:
    """An edition from a file's bytes. A sheet is for the game whose columns it has."""
    with naming(source):
        if is_sheet(content, source):
            return _parse_sheet(content, source, rulebooks)
        data = parse_toml(content, source)
        if "options" in data:
            raise SetupError(
                tr(
                    "options: an edition holds no house rules, so give those separately. "
                    "In the designer, “Save only the cards” writes an edition."
                )
            )
        return read_edition(data, rulebook_of(data, find))


def _parse_sheet(content: bytes, source: str, rulebooks: Iterable[Rulebook[Any]]) -> Edition:
    faults = []
    for file in (rulebook.edition_file for rulebook in rulebooks if rulebook.edition_file.columns):
        try:
            rows = read_rows(content, source, file.columns, file.optional_columns)
        except SetupError as fault:
            faults.append(fault)
        else:
            edition: Edition = file.read_sheet(rows)
            return edition
    raise faults[0] if faults else SetupError(tr("this game takes no sheet. Use a TOML edition."))


def read_edition(data: Mapping[str, Any], rulebook: Rulebook[Any]) -> Edition:
    """An edition from a file's keys. Raises `SetupError`."""
    read_format(data)
    keys = read_keys(data, ("format", "game", *rulebook.edition_file.keys), tr("the edition"))
    game = Vocabulary(tr_noop("game here"), [rulebook.id], lambda: {rulebook.id: rulebook.title})
    game.read(keys.get("game", rulebook.id), "game")
    read, others = rulebook.edition_file.read, other_languages(keys)
    edition: Edition = read(in_one_language(keys, ENGLISH.code))
    names = {code: read(in_one_language(keys, code)).names for code in others}
    translations = Frozen((code, own) for code, own in names.items() if own != edition.names)
    return replace(edition, translations=translations) if translations else edition


def changes(edition: Edition, rulebook: Rulebook[Any]) -> dict[str, Any]:
    """The keys in which an edition differs from the built-in one."""
    if edition is rulebook.edition:
        return {}
    return differing(_written(edition, rulebook), _written(rulebook.edition, rulebook))


def _written(edition: Edition, rulebook: Rulebook[Any]) -> dict[str, Any]:
    with speaking(ENGLISH):
        return with_translations(rulebook.edition_file.write(edition), edition)


def differing(keys: Mapping[str, Any], usual: Mapping[str, Any]) -> dict[str, Any]:
    """The keys, and the keys within tables, whose values are not the usual ones."""
    return {
        key: differing(value, usual[key])
        if isinstance(value, Mapping) and isinstance(usual.get(key), Mapping)
        else value
        for key, value in keys.items()
        if value != usual.get(key)
    }


def edition_text(edition: Edition, rulebook: Rulebook[Any]) -> str:
    """A TOML file with every name and number, and a comment on each key."""
    file = rulebook.edition_file
    head = _comment(tr(_HEADING, title=rulebook.title)) + dumps(
        {"format": edition.format, "game": rulebook.id}
    )
    keys = _written(edition, rulebook)
    parts = [
        _comment(tr(file.keys[key])) + dumps({key: keys[key]})
        for key in sorted(keys, key=lambda key: isinstance(keys[key], Mapping))
    ]
    return "\n".join([head, *parts])


def _comment(text: str) -> str:
    return indent(text, "# ") + "\n"
