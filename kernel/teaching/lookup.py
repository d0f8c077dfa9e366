"""Finding rules from a question in everyday words.

Three things count for a rule: how well all that is said about it fits the question (BM25), how
close the question comes to one single way of asking for it, and whether the question names it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import hypot, log

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import Language, current_language
from huntkit.kernel.teaching.phrasing import (
    EVERYDAY,
    Phrasebook,
    Speller,
    Terms,
    terms_of,
    words_of,
)
from huntkit.kernel.teaching.reference import Reference, read_ideas

_SATURATION, _LENGTH_EFFECT = 1.6, 0.4
"""BM25's k1 and b."""
_CLOSEST_ASK, _NAMED, _HEADING = 0.6, 0.5, 3
"""What the other signs are worth, where a perfect fit is worth 1. A bare id or title wins."""
_BREADTH = 0.12
"""A rule that is asked about in many ways is a likelier answer than a card that was not named."""
_MOST = 5
_WEAKEST = 0.2
"""A rule with less than this share of the best score is not worth showing."""


def find_rules(reference: Reference, setup: Setup, question: str) -> list[Rule]:
    """The rules that bear on a question, best first. Empty if no word of it is known."""
    scores = _index(reference, setup, current_language()).scores(question[: limits.LINE_LENGTH])
    enough = _WEAKEST * max(scores.values(), default=0)
    return [
        setup.narrator.rules[id_] for id_, score in scores.most_common(_MOST) if score >= enough
    ]


class _Index:
    def __init__(self, reference: Reference, setup: Setup) -> None:
        rules = setup.narrator.rules
        names = _names(reference, setup)
        ideas = [*_pairs(read_ideas(EVERYDAY)), *_pairs(reference.ideas), *_pairs(names)]
        texts = {
            id_: [*_sentences(rule), *reference.entries[id_].asks, " ".join(names[id_])]
            for id_, rule in rules.items()
        }
        self._ideas = Phrasebook(ideas)
        self._names = Phrasebook(_pairs(names))
        self._speller = Speller(text for _, text in (*ideas, *_pairs(texts)))
        self._headings = {words_of(word): id_ for id_ in rules for word in (rules[id_].title, id_)}
        self._asks = {id_: [self._terms(text) for text in texts[id_]] for id_ in rules}
        self._wholes = {id_: _total(asks) for id_, asks in self._asks.items()}
        spread = Counter(term for whole in self._wholes.values() for term in whole)
        self._rarity = {term: log((len(rules) + 1) / (n + 0.5)) for term, n in spread.items()}
        self._asks = {id_: list(map(self._unit, asks)) for id_, asks in self._asks.items()}
        self._usual_length = sum(map(len, self._wholes.values())) / len(rules)

    def scores(self, question: str) -> Counter[str]:
        words = self._speller.mend(words_of(question))
        terms = {t: w for t, w in terms_of(words, self._ideas).items() if t in self._rarity}
        unit = self._unit(terms)
        named = {id_ for span in self._names.spans(words) for id_ in span.meanings}
        scores = {
            id_: (self._fit(terms, whole) + _CLOSEST_ASK * self._closest(unit, id_))
            * len(self._asks[id_]) ** _BREADTH
            + _NAMED * (id_ in named)
            + _HEADING * (self._headings.get(words) == id_)
            for id_, whole in self._wholes.items()
        }
        return +Counter(scores)

    def _closest(self, unit: Terms, rule: str) -> float:
        """The cosine with the nearest single way of asking for a rule."""
        return max(
            sum(w * ask.get(term, 0) for term, w in unit.items()) for ask in self._asks[rule]
        )

    def _terms(self, text: str) -> Terms:
        return terms_of(words_of(text), self._ideas)

    def _unit(self, terms: Terms) -> Terms:
        weighted = {term: weight * self._rarity[term] for term, weight in terms.items()}
        length = hypot(*weighted.values())
        return {term: weight / length for term, weight in weighted.items()}

    def _fit(self, terms: Terms, whole: Terms) -> float:
        """BM25, as a share of the most that this question could score."""
        half = _SATURATION * (1 + _LENGTH_EFFECT * (len(whole) / self._usual_length - 1))
        worth = {term: weight * self._rarity[term] for term, weight in terms.items()}
        found = sum(worth[t] * whole[t] / (whole[t] + half) for t in terms if t in whole)
        return found and found / sum(worth.values())


@lru_cache(maxsize=8)
def _index(reference: Reference, setup: Setup, language: Language) -> _Index:
    """`language` keeps each language's index apart in the cache."""
    return _Index(reference, setup)


def _names(reference: Reference, setup: Setup) -> dict[str, list[str]]:
    """All that each named thing is called, in any edition."""
    names: dict[str, list[str]] = defaultdict(list)
    for id_, name in setup.names.items():
        if id_ in reference.entries or id_ in setup.edition.names:
            names[id_] += [id_, name]
    for id_, entry in reference.entries.items():
        names[id_] += entry.names
    for id_, others in reference.other_names(setup).items():
        names[id_] += others
    return names


def _sentences(rule: Rule) -> list[str]:
    return [rule.title, *rule.text.split(". "), rule.note]


def _pairs(groups: Mapping[str, Sequence[str]]) -> list[tuple[str, str]]:
    return [(key, text) for key, texts in groups.items() for text in texts]


def _total(texts: Iterable[Terms]) -> Terms:
    total: Terms = defaultdict(float)
    for terms in texts:
        for term, weight in terms.items():
            total[term] += weight
    return dict(total)
