"""Reading typed words as words that an index knows: typos are mended and compounds taken apart."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from huntkit.kernel.teaching.morphology import Morphology, Words

_SHORTEST_MENDED, _SHORT_WORD, _LONG_WORD, _LONGEST_MENDED = 3, 4, 6, 40
_SHORTEST_PART = 3
_INFLECTED, _COMPOUND, _ONE_SLIP, _GUESSED = 0.9, 0.8, 0.6, 0.3
"""How sure it is that a word was understood, where one that is spelt as in the index has 1."""


class Mended(NamedTuple):
    """What one typed word is taken for."""

    words: Words
    certainty: float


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
    """Mends a typo with the nearest word that the index uses, best of all beside the same words.

    The words of a `foreign` name are right only side by side, so that the German "Alter Altar"
    does not make a right word of the English typo "alter".
    """

    def __init__(
        self, morphology: Morphology, texts: Iterable[str], foreign: Iterable[str]
    ) -> None:
        self._morphology = morphology
        sentences = list(map(morphology.words_of, texts))
        names = list(map(morphology.words_of, foreign))
        single = {name[0] for name in names if len(name) == 1}
        self._uses = Counter([*morphology.ignored, *single, *chain.from_iterable(sentences)])
        self._pairs = {pair for words in (*sentences, *names) for pair in pairwise(words)}
        self._parts = set(map(morphology.stem, self._uses.keys() - morphology.ignored))
        self._stems = set(map(morphology.stem, (*self._uses, *morphology.common)))

    def mend(self, words: Words) -> Iterator[Mended]:
        before = ""
        for word, following in zip_longest(words, words[1:], fillvalue=""):
            mended = self._mend(word, before, following)
            before = mended.words[-1]
            yield mended

    def halves(self, word: str) -> Words:
        """The two known words of a compound, or of words typed without their space."""
        known = (pair for pair in _cuts(word) if all(map(self._is_part, pair)))
        return max(known, key=self._plausibility, default=())

    def _thirds(self, word: str) -> Words:
        cuts = _cuts(word) if self._morphology.compounds else ()
        rests = ((head, self.halves(rest)) for head, rest in cuts if self._is_part(head))
        return next(((head, *halves) for head, halves in rests if halves), ())

    def _is_part(self, word: str) -> bool:
        if not self._morphology.compounds:
            return word in self._uses
        if word in self._morphology.ignored:
            return len(word) > _SHORT_WORD
        return word in self._uses or (
            len(word) > _SHORTEST_PART and self._stem(word) in self._parts
        )

    def _stem(self, word: str) -> str:
        return self._morphology.stem(word)

    def _plausibility(self, pair: Words) -> tuple[int, int]:
        return sum(half in self._uses for half in pair), min(map(len, pair))

    def _mend(self, word: str, before: str, after: str) -> Mended:
        is_known = word in self._uses or word in self._morphology.common or word.isdigit()
        if is_known or {(before, word), (word, after)} & self._pairs:
            return Mended((word,), 1)
        if self._stem(word) in self._stems:
            return Mended((word,), _INFLECTED)
        if not _SHORTEST_MENDED <= len(word) <= _LONGEST_MENDED:
            return Mended((word,), 0)

        def likelihood(other: str) -> tuple[int, bool, bool, int, str]:
            fits = len({(before, other), (other, after)} & self._pairs)
            return (
                fits,
                sorted(other) == sorted(word),
                len(other) >= len(word),
                self._uses[other],
                other,
            )

        if near := self._near(word, 1):
            certainty = _ONE_SLIP if len(word) > _SHORT_WORD else _GUESSED
            return Mended((max(near, key=likelihood),), certainty)
        if parts := self.halves(word) or self._thirds(word):
            return Mended(parts, _COMPOUND)
        if len(word) >= _LONG_WORD and (near := self._near(word, 2)):
            return Mended((max(near, key=likelihood),), _GUESSED)
        if self._morphology.compounds and (halves := self._half_known(word)):
            return Mended(halves, _GUESSED)
        return Mended((word,), 0)

    def _near(self, word: str, slips: int) -> list[str]:
        """With another first letter, a word that is short or two slips away is seldom a typo."""
        letters = set(word)
        near = [
            other
            for other in self._uses
            if abs(len(other) - len(word)) <= slips
            and len(letters.difference(other)) <= slips
            and is_within(slips, word, other)
        ]
        alike = [other for other in near if other[0] == word[0] or sorted(other) == sorted(word)]
        return near if len(word) >= _LONG_WORD and slips == 1 else alike

    def _half_known(self, word: str) -> Words:
        """A compound cut at its longest known part. The rest may be mistyped, or unknown."""
        parts = [
            (len(part), pair)
            for pair in _cuts(word)
            for part in pair
            if len(part) >= _LONG_WORD and self._is_part(part)
        ]
        return tuple(map(self._nearest, max(parts)[1])) if parts else ()

    def _nearest(self, part: str) -> str:
        near = [] if self._is_part(part) else self._near(part, 1)
        return max(near, key=lambda other: (self._uses[other], other), default=part)


def _cuts(word: str) -> Iterator[Words]:
    places = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    return ((word[:cut], word[cut:]) for cut in places)
