"""Finding rules from a question in everyday words.

Three things count for a rule: how well all that is said about it fits the question (BM25), how
close the question comes to one single way of asking for it, and whether the question names it.
A rule about another activity than the question's counts for less, and so does one that does not
hold with the players and options that the question is about.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import hypot, log

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.i18n import Language, current_language
from huntkit.kernel.teaching.phrasing import (
    EVERYDAY,
    Phrasebook,
    Span,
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
_OTHER_ACTIVITY, _ABSENT = 0.55, 0.8
"""What is left to a rule about another activity, and to one that cannot come up in this game. An
exception that cannot come up loses that much twice, since the usual rule answers for it."""
_RIVAL, _AHEAD = 0.5, 1.01
"""An exception that holds goes just ahead of the usual rule, given this share of its score."""
_ASIDE = 0.6
"""The weight of the words that say how many play, which are seldom what is asked."""
_MOST = 5
_WEAKEST = 0.2
"""A rule with less than this share of the best score is not worth showing."""


def find_rules(reference: Reference, setup: Setup, question: str) -> list[Rule]:
    """The rules that bear on a question, best first. Empty if no word of it is known.

    The question is taken to be about `setup`, unless it says that another number of people play.
    """
    scores = _index(reference, setup, current_language()).scores(question[: limits.LINE_LENGTH])
    enough = _WEAKEST * max(scores.values(), default=0)
    best = (id_ for id_, score in scores.most_common(_MOST) if score >= enough)
    return [_as_played(reference, setup, setup.narrator.rules[id_]) for id_ in best]


def _as_played(reference: Reference, setup: Setup, rule: Rule) -> Rule:
    """A rule that an option has switched off says what holds in its place."""
    instead = reference.words["switched-off"].get(rule.id)
    if instead and rule.id in reference.idle_rules(setup):
        return replace(rule, text=setup.narrator.fill(instead))
    return rule


class _Index:
    def __init__(self, reference: Reference, setup: Setup) -> None:
        self._reference, self._setup = reference, setup
        rules, entries = setup.narrator.rules, reference.entries_of(setup)
        names = _names(reference, setup)
        ideas = [*_pairs(read_ideas(EVERYDAY)), *_pairs(reference.ideas), *_pairs(names)]
        texts = {
            id_: [*_sentences(rule), *entries[id_].asks, " ".join(names[id_])]
            for id_, rule in rules.items()
        }
        self._ideas = Phrasebook(ideas)
        self._names = Phrasebook(_pairs(names))
        sizes = list(_table_sizes(setup))
        self._sizes = Phrasebook(sizes, other_forms=False)
        self._speller = Speller(text for _, text in (*ideas, *sizes, *_pairs(texts)))
        self._headings = {words_of(word): id_ for id_ in rules for word in (rules[id_].title, id_)}
        self._asks = {id_: [self._terms(text) for text in texts[id_]] for id_ in rules}
        self._wholes = {id_: _total(asks) for id_, asks in self._asks.items()}
        spread = Counter(term for whole in self._wholes.values() for term in whole)
        self._rarity = {term: log((len(rules) + 1) / (n + 0.5)) for term, n in spread.items()}
        self._asks = {id_: list(map(self._unit, asks)) for id_, asks in self._asks.items()}
        self._usual_length = sum(map(len, self._wholes.values())) / len(rules)

    def scores(self, question: str) -> Counter[str]:
        words = self._speller.mend(words_of(question))
        size = next((span for span in self._sizes.spans(words) if span.meanings), Span((), ()))
        aside = terms_of(size.words, self._ideas)
        terms = {
            term: weight * (_ASIDE if term in aside else 1)
            for term, weight in terms_of(words, self._ideas).items()
            if term in self._rarity
        }
        unit = self._unit(terms)
        named = {id_ for span in self._names.spans(words) for id_ in span.meanings}
        scores = {
            id_: (self._fit(terms, whole) + _CLOSEST_ASK * self._closest(unit, id_))
            * len(self._asks[id_]) ** _BREADTH
            * (_OTHER_ACTIVITY if id_ not in named and self._is_astray(terms, whole) else 1)
            + _NAMED * (id_ in named)
            for id_, whole in self._wholes.items()
        }
        setup = _resized(self._setup, int(size.meanings[0])) if size.meanings else self._setup
        scores = _as_they_hold(scores, self._reference, setup, named)
        if words in self._headings:
            scores[self._headings[words]] += _HEADING
        return +Counter(scores)

    def _is_astray(self, terms: Terms, whole: Terms) -> bool:
        """Whether a rule speaks more of another activity than of any that the question names."""
        said = {
            ideas: sum(whole.get(f"#{idea}", 0) for idea in ideas)
            for ideas in self._reference.activities
        }
        asked = [said[ideas] for ideas in said if any(f"#{idea}" in terms for idea in ideas)]
        return bool(asked) and max(said.values()) > max(asked)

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


def _resized(setup: Setup, players: int) -> Setup:
    return replace(read_setup(setup.rulebook, players, None, setup.edition), options=setup.options)


def _as_they_hold(
    scores: Mapping[str, float], reference: Reference, setup: Setup, named: Set[str]
) -> dict[str, float]:
    """The scores, weighed by which rules hold in a game. A rule that an option switches off keeps
    its score, since it answers whether the thing is allowed."""
    idle, entries = reference.idle_rules(setup), reference.entries_of(setup)
    absent = {id_ for id_ in idle - named if id_ in entries and not entries[id_].option}
    weighed = {id_: score * (_ABSENT if id_ in absent else 1) for id_, score in scores.items()}
    for exception, entry in entries.items():
        if exception in absent and entry.exception_to:
            weighed[exception] *= _ABSENT
        for usual in entry.exception_to if exception not in idle else ():
            if usual in idle or scores[exception] >= _RIVAL * scores[usual]:
                weighed[exception] = max(weighed[exception], _AHEAD * scores[usual])
    return weighed


def _names(reference: Reference, setup: Setup) -> dict[str, list[str]]:
    """All that each named thing is called, in any edition."""
    names: dict[str, list[str]] = defaultdict(list)
    for id_, name in setup.names.items():
        if id_ in setup.narrator.rules or id_ in setup.edition.names:
            names[id_] += [id_, name]
    for id_, entry in reference.entries.items():
        names[id_] += entry.names
    for id_, others in reference.other_names(setup).items():
        names[id_] += others
    return names


def _table_sizes(setup: Setup) -> Iterator[tuple[str, str]]:
    """Each number of players that the game allows, with each way of saying that so many play."""
    ideas, phrases = read_ideas(EVERYDAY), read_ideas(EVERYDAY, "table-sizes")
    for size in map(str, setup.rulebook.player_counts):
        yield from ((size, phrase) for phrase in phrases.get(size, ()))
        for number, phrase in product(ideas.get(size, (size,))[:2], phrases["any"]):
            yield size, phrase.replace("#", number)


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
