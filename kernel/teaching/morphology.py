"""How a language spells and inflects its words, as `[words]` in its `everyday.toml` says."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from snowballstemmer import algorithms, stemmer

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.i18n import Language

EVERYDAY = Catalogue(Path(__file__).with_name("locales"), "everyday")

Words: TypeAlias = tuple[str, ...]

_WORD = re.compile(r"\b(?:[dw]\d|\dv\d|\dp|\dst)\b|\d+|[^\W\d_]+")
_APOSTROPHES = re.compile(r"['’‘`´ʼ]")


class Morphology:
    def __init__(self, words: Mapping[str, Any]) -> None:
        self._algorithm = words["stemmer"] if words["stemmer"] in algorithms() else None
        self._spellings, self._stems = words["spellings"], words["stems"]
        self.compounds: bool = words["compounds"]
        self.ignored = frozenset(self.words_of(words["ignored"]))
        self.common = frozenset(self.words_of(words["common"]))
        self.stem = lru_cache(maxsize=16384)(self._stem)

    def words_of(self, text: str) -> Words:
        """A text's words, without letter case, accents and apostrophes."""
        text = _APOSTROPHES.sub("", text).casefold()
        if not text.isascii():
            letters = unicodedata.normalize("NFKD", text)
            text = "".join(c for c in letters if not unicodedata.combining(c))
        return tuple(_WORD.findall(_rewritten(text, self._spellings)))

    def _stem(self, word: str) -> str:
        if self._algorithm:
            word = stemmer(self._algorithm).stemWord(word)
        return _rewritten(word, self._stems)


@lru_cache(maxsize=8)
def morphology_of(language: Language) -> Morphology:
    return Morphology(EVERYDAY.in_language(language)["words"])


def _rewritten(text: str, rules: Iterable[Sequence[str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
