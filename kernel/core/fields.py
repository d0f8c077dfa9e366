"""Reading what people type: forgiving about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias

from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.kernel.i18n import (
    ENGLISH,
    Language,
    first_known,
    in_every_language,
    languages,
    speaking,
    tr,
    tr_noop,
)

_IGNORED = re.compile(r"[\s_'’‘`´ʼ\-‐‑‒–—−\u00ad\u200b\u200e\u200f\u2060\ufeff]+")
_MINUS_SIGNS = str.maketrans("−–—‐‑‒－", "-------")
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,30})(?:[.,]0{1,2})?")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

Names: TypeAlias = Mapping[str, str] | Callable[[], Mapping[str, str]]
"""Display names by id, or a function that gives them in the reader's language."""


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A word without its letter case, spaces, dashes and apostrophes."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", _IGNORED.sub("", word)).casefold())


def fold_name(name: str) -> str:
    """A player's name without its letter case and spacing. Punctuation tells names apart."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Vocabulary:
    """The ids of one kind of thing, each found by its id or by any of its display names.

    `kind` is a noun for messages, marked with `tr_noop`. Names that are given by a function are
    understood in every language, but an id or an English name goes before a translation.
    """

    def __init__(self, kind: str, ids: Iterable[str], *names: Names) -> None:
        self.kind = kind
        self.ids = tuple(ids)
        self._by_spelling: dict[str, str] = {}
        self._translatable = [named for named in names if callable(named)]
        for named in names:
            self._by_spelling |= self._spellings(
                speaking(ENGLISH)(named)() if callable(named) else named
            )
        self._by_spelling |= {fold(id_): id_ for id_ in self.ids}

    def _spellings(self, names: Mapping[str, str]) -> dict[str, str]:
        return {fold(names[id_]): id_ for id_ in self.ids if id_ in names}

    @cached_property
    def _translations(self) -> dict[str, str]:
        every = (names for say in self._translatable for names in in_every_language(say))
        spellings = (entry for names in every for entry in self._spellings(names).items())
        return {spelling.translate(_UMLAUTS): id_ for spelling, id_ in spellings}

    def find(self, word: str, *, translated: bool = True) -> str | None:
        found = word if word in self.ids else self._by_spelling.get(fold(word))
        if found is None and translated:
            return self._translations.get(fold(word).translate(_UMLAUTS))
        return found

    def read(self, value: object, where: str) -> str:
        found = self.find(value) if isinstance(value, str) else None
        if found is None:
            raise SetupError(
                tr(
                    "{where}: {value} is not a known {kind}. {hint}",
                    where=where,
                    value=quoted(value),
                    kind=tr(self.kind),
                    hint=self.hint(value),
                )
            )
        return found

    def hint(self, value: object) -> str:
        """A sentence with the id nearest to a word, which may be a misspelt display name."""
        known = self._translations | self._by_spelling
        near = get_close_matches(fold(quoted(value)), known, n=1, cutoff=0.75)
        return suggestion(known[near[0]] if near else quoted(value)[1:-1], self.ids)

    def read_all(self, values: object, where: str) -> list[str]:
        return [self.read(value, where) for value in read_list(values, where)]

    def read_keys(self, value: object, where: str) -> dict[str, Any]:
        """A table whose keys are these ids, each at most once."""
        found: dict[str, Any] = {}
        for key, entry in read_table(value, where).items():
            id_ = self.read(key, where)
            if id_ in found:
                raise SetupError(
                    tr("{where}: {id!r} is given twice. Keep one.", where=where, id=id_)
                )
            found[id_] = entry
        return found


@cache
def language_codes() -> Vocabulary:
    own_names = {code: language.own["name"] for code, language in languages().items()}
    return Vocabulary(tr_noop("language"), own_names, own_names)


def read_language(value: object, where: str = "language") -> Language:
    """By its code, such as `de` or `de-AT`, or by its own name."""
    return first_known([value]) or languages()[language_codes().read(value, where)]


def read_keys(value: object, keys: Iterable[str], where: str) -> dict[str, Any]:
    """A table that holds no key but `keys`."""
    return Vocabulary(tr_noop("key"), keys).read_keys(value, where) if value != {} else {}


def peek(table: Mapping[str, Any], key: str, default: object = None) -> Any:
    """One key's value however the key is spelt, before it is known which others may stand there."""
    return next((table[typed] for typed in table if fold(str(typed)) == fold(key)), default)


def read_table(value: object, where: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise SetupError(
            tr(
                "{where}: {value} is not a table. Write {{ key = value, … }}.",
                where=where,
                value=quoted(value),
            )
        )
    return value


def read_list(value: object, where: str) -> list[Any]:
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        raise SetupError(
            tr(
                "{where}: {value} is not a list. Write it in square brackets.",
                where=where,
                value=quoted(value),
            )
        )
    return list(value)


def read_text(value: object, where: str) -> str:
    if not isinstance(value, str):
        raise SetupError(
            tr(
                "{where}: {value} is not text. Write it in quotes.",
                where=where,
                value=quoted(value),
            )
        )
    return value.strip()


def read_flag(value: object, where: str) -> bool:
    word = str(value).strip().casefold()
    flag = _TRUTH.get(word)
    if flag is None:
        words = (entry for one in languages().values() for entry in one.own.items())
        flag = next((_TRUTH[key] for key, own in words if own == word and key in _TRUTH), None)
    if flag is None:
        raise SetupError(
            tr(
                "{where}: {value} is neither true nor false. Write one of those.",
                where=where,
                value=quoted(value),
            )
        )
    return flag


def is_number(text: str) -> bool:
    """Whether `read_number` would find a whole number in a text."""
    return _whole_number(text) is not None


def _whole_number(text: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(text.strip().translate(_MINUS_SIGNS))
    return int(match[1]) if match else None


def read_number(value: object, where: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`, also when it is typed as `3.0` or `−10`."""
    if isinstance(value, int) and value.bit_length() > 64:
        raise SetupError(
            tr(
                "{where}: the number is far too long. Use one from {low} to {high}.",
                where=where,
                low=low,
                high=high,
            )
        )
    number = _whole_number(str(value))
    if number is None or not low <= number <= high:
        raise SetupError(
            tr(
                "{where}: {value} is not a whole number from {low} to {high}.",
                where=where,
                value=quoted(value),
                low=low,
                high=high,
            )
        )
    return number
