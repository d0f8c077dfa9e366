"""Turns everyday words into terms that can be compared, whichever words were chosen.

A text's terms are the stems of its words, the ideas that its words and phrases stand for ("hit"
and "strike" are both the idea `attack`), and each pair of neighbouring ideas.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, product, zip_longest
from pathlib import Path
from typing import NamedTuple, TypeAlias

from snowballstemmer import algorithms, stemmer

from huntkit.kernel.core.catalogue import Catalogue

EVERYDAY = Catalogue(Path(__file__).with_name("locales"), "everyday")

Words: TypeAlias = tuple[str, ...]
Terms: TypeAlias = dict[str, float]

_WORD = re.compile(r"\b(?:d\d|\dv\d|\dp|\dst)\b|\d+|[^\W\d_]+")
_APOSTROPHES = re.compile(r"['’‘`´ʼ]")
_STEM_WEIGHT, _PAIR_WEIGHT = 0.6, 0.4
_SHORTEST_MENDED, _LONG_WORD = 3, 6


def words_of(text: str) -> Words:
    """A text's words, without letter case, accents and apostrophes."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text).casefold())
    return tuple(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


def stem(word: str) -> str:
    return _stem(word, EVERYDAY["words"]["stemmer"])


@lru_cache(maxsize=8192)
def _stem(word: str, algorithm: str) -> str:
    return str(stemmer(algorithm).stemWord(word)) if algorithm in algorithms() else word


def _word_list(key: str) -> frozenset[str]:
    return _word_set(EVERYDAY["words"][key])


@cache
def _word_set(text: str) -> frozenset[str]:
    return frozenset(words_of(text))


class Span(NamedTuple):
    """A word or a known phrase, and what it stands for."""

    words: Words
    meanings: Sequence[str]


class Phrasebook:
    """Finds known phrases in a text. The very words count before their other forms, so that
    "vampires" can mean a faction where "vampire" also means a character."""

    def __init__(self, phrases: Iterable[tuple[str, str]], *, other_forms: bool = True) -> None:
        self._exact: dict[Words, dict[str, None]] = defaultdict(dict)
        self._stemmed: dict[Words, dict[str, None]] = defaultdict(dict)
        for meaning, phrase in phrases:
            words = words_of(phrase)
            self._exact[words][meaning] = None
            if other_forms:
                self._stemmed[tuple(map(stem, words))][meaning] = None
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
        return list(self._exact.get(words) or self._stemmed.get(tuple(map(stem, words)), {}))


def terms_of(words: Words, ideas: Phrasebook) -> Terms:
    """A text's terms, each with its weight."""
    terms: Terms = defaultdict(float)
    senses = []
    for span in ideas.spans(words):
        stems = [stem(word) for word in span.words if word not in _word_list("ignored")]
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


def is_within(slips: int, typed: str, meant: str) -> bool:
    """Whether the words' optimal string alignment distance is at most `slips`.

    A slip is a letter that is wrong, added or left out, or two neighbours that are swapped.
    """
    if typed == meant or not slips:
        return typed == meant
    while typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    rests = [(typed[1:], meant[1:]), (typed[1:], meant), (typed, meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return any(is_within(slips - 1, *rest) for rest in rests)


class Speller:
    """Mends a typo with the nearest word that the index uses, best of all beside the same words."""

    def __init__(self, texts: Iterable[str]) -> None:
        sentences = list(map(words_of, texts))
        self._uses = Counter([*_word_list("ignored"), *chain.from_iterable(sentences)])
        self._pairs = {pair for words in sentences for pair in pairwise(words)}
        self._stems = set(map(stem, (*self._uses, *_word_list("common"))))

    def mend(self, words: Words) -> Words:
        mended: Words = ()
        for word, following in zip_longest(words, words[1:], fillvalue=""):
            mended += self._mend(word, mended[-1] if mended else "", following)
        return mended

    def _mend(self, word: str, before: str, after: str) -> Words:
        if len(word) < _SHORTEST_MENDED or word.isdigit() or stem(word) in self._stems:
            return (word,)

        def likelihood(other: str) -> tuple[int, bool, bool, int, str]:
            fits = len({(before, other), (other, after)} & self._pairs)
            return (
                fits,
                sorted(other) == sorted(word),
                len(other) >= len(word),
                self._uses[other],
                other,
            )

        near = self._near(word, 1)
        if not near and (halves := self._split(word)):
            return halves
        near = near or (self._near(word, 2) if len(word) >= _LONG_WORD else [])
        return (max(near, key=likelihood, default=word),)

    def _near(self, word: str, slips: int) -> list[str]:
        """A short word with another first letter is more likely a real word than a typo."""
        letters = set(word)
        near = [
            other
            for other in self._uses
            if abs(len(other) - len(word)) <= slips
            and len(letters.difference(other)) <= slips
            and is_within(slips, word, other)
        ]
        alike = [other for other in near if other[0] == word[0] or sorted(other) == sorted(word)]
        return near if len(word) >= _LONG_WORD else alike

    def _split(self, word: str) -> Words:
        """Two words typed without their space."""
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        return next((pair for pair in halves if all(half in self._uses for half in pair)), ())
