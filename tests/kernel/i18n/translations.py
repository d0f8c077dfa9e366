"""Every English text of the kit beside its translation."""

import tomllib
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.pofile import read_po

from huntkit.kernel.i18n import languages
from scripts.refresh_messages import LOCALES, ROOT
from tests.kernel.i18n.pseudo import ID_KEYS, template

CODES = list(languages())[1:]
CATALOGUES = sorted(
    path.relative_to(ROOT).as_posix()
    for folder in ("kernel", "widgets")
    for path in (ROOT / folder).glob("**/locales/en/*.toml")
)
KEYED_BY_NAME = ("the", "short", "forms", "sections")
"""Sections whose keys are a language's own words."""
SEARCH_WORDS = ("lookup.toml", "everyday.toml")
"""These hold what people type, which is no translation of the English."""


class Pair(NamedTuple):
    where: str
    english: str
    translated: str | None


def read(path):
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def both(catalogue, code):
    english = ROOT / catalogue
    return read(english), read(english.parents[1] / code / english.name)


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def is_words(path, value):
    is_an_id = len(path) > 2 and ID_KEYS.intersection(path[2:])
    return isinstance(value, str) and not is_an_id and path[0] not in KEYED_BY_NAME


def catalogue_pairs(catalogue, code):
    english, own = both(catalogue, code)
    translated = dict(leaves(own))
    return [
        Pair(".".join(map(str, path)), text, translated.get(path))
        for path, text in leaves(english)
        if is_words(path, text)
    ]


@cache
def po_file(code):
    with Path(LOCALES, code, "LC_MESSAGES", "huntkit.po").open("rb") as file:
        return read_po(file, locale=code)


def message_pairs(code):
    own, pairs = po_file(code), []
    for message in (message for message in template() if message.id):
        found = own.get(message.id)
        texts = found.string if found and not found.fuzzy else ()
        texts = [texts] if isinstance(texts, str) else list(texts)
        english = message.id[-1] if message.pluralizable else message.id
        forms = own.num_plurals if message.pluralizable else 1
        pairs += [Pair("message", english, (texts + [""] * forms)[n] or None) for n in range(forms)]
    return pairs


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def plain_words(text):
    """A text without its placeholders, but with the plural forms that they hold."""
    return " ".join(
        f"{literal} {spec.replace('|', ' ') if '|' in (spec or '') else ''}"
        for literal, _, spec, _ in Formatter().parse(text)
    )
