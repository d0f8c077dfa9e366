"""Turns everyday English into terms that can be compared, whichever words were chosen.

A text's terms are the stems of its words, the ideas that its words and phrases stand for ("hit"
and "strike" are both the idea `attack`), and each pair of neighbouring ideas.
"""

import re
import tomllib
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple, TypeAlias

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract
from snowballstemmer import stemmer

EVERYDAY = Path(__file__).with_name("everyday.toml")

Words: TypeAlias = tuple[str, ...]
Terms: TypeAlias = dict[str, float]

_WORD = re.compile(r"\b(?:d\d|\dv\d|\dp|\dst)\b|\d+|[^\W\d_]+")
_APOSTROPHES = re.compile(r"['’‘`´ʼ]")
_STEM_WEIGHT, _PAIR_WEIGHT = 0.6, 0.4
_SHORTEST_MENDED, _LONG_WORD = 3, 7


def words_of(text: str) -> Words:
    """A text's words, without letter case, accents and apostrophes."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text).casefold())
    return tuple(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return str(stemmer("english").stemWord(word))


@cache
def _ignored() -> frozenset[str]:
    return frozenset(tomllib.loads(EVERYDAY.read_text(encoding="utf-8"))["ignored"].split())


class Span(NamedTuple):
    """A word or a known phrase, and what it stands for."""

    words: Words
    meanings: Sequence[str]


class Phrasebook:
    """Finds known phrases in a text. The very words count before their other forms, so that
    "vampires" can mean a faction where "vampire" also means a character."""

    def __init__(self, phrases: Iterable[tuple[str, str]]) -> None:
        self._exact: dict[Words, dict[str, None]] = defaultdict(dict)
        self._stemmed: dict[Words, dict[str, None]] = defaultdict(dict)
        for meaning, phrase in phrases:
            words = words_of(phrase)
            self._exact[words][meaning] = self._stemmed[tuple(map(stem, words))][meaning] = None
        self._longest = max(map(len, self._exact))

    def spans(self, words: Words) -> Iterator[Span]:
        """The whole text, cut at the longest known phrases."""
        while words:
            starts = (words[:size] for size in range(self._longest, 0, -1))
            known = (Span(start, found) for start in starts if (found := self._meanings(start)))
            span = next(known, Span(words[:1], ()))
            yield span
            words = words[len(span.words) :]

    def _meanings(self, words: Words) -> list[str]:
        return list(self._exact.get(words) or self._stemmed.get(tuple(map(stem, words)), ()))


def terms_of(words: Words, ideas: Phrasebook) -> Terms:
    """A text's terms, each with its weight."""
    terms: Terms = defaultdict(float)
    senses = []
    for span in ideas.spans(words):
        stems = [stem(word) for word in span.words if word not in _ignored()]
        meanings = [f"#{meaning}" for meaning in span.meanings] or stems
        for meaning in meanings:
            terms[meaning] += len(meanings) ** -0.5
        for word in stems if span.meanings else ():
            terms[word] += _STEM_WEIGHT / len(stems)
        if meanings:
            senses.append(meanings)
    for left, right in pairwise(senses):
        for pair in product(left, right):
            terms[" ".join(sorted(pair))] += _PAIR_WEIGHT / (len(left) * len(right)) ** 0.5
    return terms


class Speller:
    """Mends a typo with the nearest word that the index uses."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._uses: Mapping[str, int] = Counter(
            [*_ignored(), *(word for text in texts for word in words_of(text))]
        )
        self._stems = set(map(stem, self._uses))

    def mend(self, words: Words) -> Words:
        return tuple(mended for word in words for mended in self._mend(word))

    def _mend(self, word: str) -> Words:
        if len(word) < _SHORTEST_MENDED or word.isdigit() or stem(word) in self._stems:
            return (word,)
        return self._nearest(word, 1) or self._split(word) or self._nearest(word, 2) or (word,)

    def _nearest(self, word: str, slips: int) -> Words:
        """A short word with another first letter is more likely a real word than a typo."""
        long = len(word) >= _LONG_WORD
        if slips > 1 and len(word) < _LONG_WORD - 1:
            return ()
        near = extract(word, list(self._uses), scorer=OSA.distance, score_cutoff=slips, limit=None)
        likely = [w for w, _, _ in near if long or w[0] == word[0] or sorted(w) == sorted(word)]
        likely.sort(key=lambda w: (sorted(w) != sorted(word), len(w) < len(word), -self._uses[w], w))
        return tuple(likely[:1])

    def _split(self, word: str) -> Words:
        """Two words typed without their space."""
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        return next((pair for pair in halves if all(half in self._uses for half in pair)), ())
