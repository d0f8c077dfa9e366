"""Turns everyday words into terms that can be compared, whichever words were chosen.

A text's terms are the stems of its words, the ideas that its words and phrases stand for ("hit"
and "strike" are both the idea `attack`), and each pair of neighbouring ideas.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

from huntkit.kernel.teaching.morphology import Morphology, Words

Terms: TypeAlias = dict[str, float]

_STEM_WEIGHT, _PAIR_WEIGHT = 0.6, 0.4


class Span(NamedTuple):
    """A word or a known phrase, and what it stands for."""

    words: Words
    meanings: Sequence[str]


class Phrasebook:
    """Finds known phrases in a text. The very words count before their other forms, so that
    "vampires" can mean a faction where "vampire" also means a character."""

    def __init__(
        self,
        morphology: Morphology,
        phrases: Iterable[tuple[str, str]],
        *,
        uninflected: Iterable[tuple[str, str]] = (),
    ) -> None:
        self.morphology = morphology
        self._exact: dict[Words, dict[str, None]] = defaultdict(dict)
        self._stemmed: dict[Words, dict[str, None]] = defaultdict(dict)
        for meaning, phrase in phrases:
            words = morphology.words_of(phrase)
            self._exact[words][meaning] = None
            self._stemmed[tuple(map(morphology.stem, words))][meaning] = None
        for meaning, phrase in uninflected:
            self._exact[morphology.words_of(phrase)][meaning] = None
        self._longest = max(map(len, self._exact))
        self._openings = {morphology.stem(word) for words in self._exact for word in words[:1]}

    def spans(self, words: Words) -> Iterator[Span]:
        """The whole text, cut at the longest known phrases."""
        while words:
            longest = self._longest if self.morphology.stem(words[0]) in self._openings else 0
            starts = (words[:size] for size in range(min(longest, len(words)), 0, -1))
            known = (Span(start, found) for start in starts if (found := self.meanings(start)))
            span = next(known, Span(words[:1], ()))
            yield span
            words = words[len(span.words) :]

    def meanings(self, words: Words) -> list[str]:
        """Ignored words are no forms of others, though "einen" has the stem of "eins"."""
        if words in self._exact or self.morphology.ignored.issuperset(words):
            return list(self._exact.get(words, ()))
        return list(self._stemmed.get(tuple(map(self.morphology.stem, words)), ()))


def terms_of(words: Words, ideas: Phrasebook) -> Terms:
    """A text's terms, each with its weight."""
    terms: Terms = defaultdict(float)
    senses, morphology = [], ideas.morphology
    for span in ideas.spans(words):
        stems = [morphology.stem(word) for word in span.words if word not in morphology.ignored]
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
