"""Scoring a game's rules against a question in one language.

Three things count for a rule: how well all that is said about it fits the question (BM25), how
close the question comes to one single way of asking for it, and whether the question names it.
A rule about another activity than the question's counts for less, and so does one that does not
hold with the players and options that the question is about.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, product
from math import hypot, log
from typing import NamedTuple

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.i18n import current_language, in_every_language
from huntkit.kernel.teaching.morphology import EVERYDAY, Words, morphology_of
from huntkit.kernel.teaching.phrasing import Phrasebook, Span, Terms, terms_of
from huntkit.kernel.teaching.reference import Reference, read_ideas
from huntkit.kernel.teaching.spelling import Mended, Speller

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
_OWN_WORD, _PLAIN_WORD = 2.0, 0.25
"""What one of the game's own words and any other known word weigh, against an unknown one's 1."""
_LONG_COMPOUND = 8


class Reading(NamedTuple):
    """What one language's index makes of a question."""

    scores: Counter[str]
    familiarity: float
    """The share of the question's words that are words of this language."""
    confidence: float
    """The best score, less what the words that no rule explains take from it."""


class RuleIndex:
    """It is in the language that is spoken while it is made, but knows the names in all of them."""

    def __init__(self, reference: Reference, setup: Setup) -> None:
        self._reference, self._setup = reference, setup
        self._morphology = morphology = morphology_of(current_language())
        rules, entries = setup.narrator.rules, reference.entries_of(setup)
        names = _names(reference, setup)
        printed = in_every_language(lambda: _printed_names(reference, setup, rules.keys()))
        foreign = [pair for each in printed for pair in _pairs(each)]
        ideas = [*_pairs(read_ideas(EVERYDAY)), *_pairs(reference.ideas), *_pairs(names)]
        texts = {
            id_: [*_sentences(rule), *entries[id_].asks, " ".join(names[id_])]
            for id_, rule in rules.items()
        }
        self._own_ideas = {f"#{idea}" for idea in (*reference.ideas, *names)}
        self._activities = reference.activities
        self._ideas = Phrasebook(morphology, ideas, uninflected=foreign)
        self._names = Phrasebook(morphology, _pairs(names), uninflected=foreign)
        sizes = list(_table_sizes(setup))
        self._sizes = Phrasebook(morphology, (), uninflected=sizes)
        spelt = (text for _, text in (*ideas, *sizes, *_pairs(texts)))
        self._speller = Speller(morphology, spelt, foreign=(name for _, name in foreign))
        self._parts = lru_cache(maxsize=4096)(self._parts_of)
        self._headings = {
            morphology.words_of(word): id_ for id_ in rules for word in (rules[id_].title, id_)
        }
        self._asks = {id_: [self._terms(text) for text in texts[id_]] for id_ in rules}
        self._wholes = {id_: _total(asks) for id_, asks in self._asks.items()}
        spread = Counter(term for whole in self._wholes.values() for term in whole)
        self._rarity = {term: log((len(rules) + 1) / (n + 0.5)) for term, n in spread.items()}
        self._asks = {id_: list(map(self._unit, asks)) for id_, asks in self._asks.items()}
        self._usual_length = sum(map(len, self._wholes.values())) / len(rules)

    def read(self, question: str) -> Reading:
        typed = self._morphology.words_of(question)
        mended = list(self._speller.mend(typed))
        words = tuple(word for each in mended for word in each.words)
        scores = self._scores(self._taken_apart(words))
        if heading := self._headings.get(typed) or self._headings.get(words):
            scores[heading] += _HEADING
        familiarity = sum(each.certainty for each in mended) / max(len(mended), 1)
        confidence = max(scores.values(), default=0) * self._understood(mended)
        return Reading(scores, familiarity, confidence)

    def _understood(self, mended: Sequence[Mended]) -> float:
        """The share of the question that is about this game, going by its telling words."""
        words = [(word, each.certainty) for each in mended for word in each.words]
        certainties = (certainty for _, certainty in words)
        known = strange = 0.0
        for span in self._ideas.spans(tuple(word for word, _ in words)):
            certainty = min(islice(certainties, len(span.words)))
            terms = terms_of(self._taken_apart(span.words), self._ideas)
            if span.meanings or not terms or terms.keys() & self._rarity.keys():
                known += certainty * self._telling(terms)
                strange += 1 - certainty
            else:
                strange += 1
        return known and known / (known + strange)

    def _telling(self, terms: Terms) -> float:
        return _OWN_WORD if self._own_ideas & terms.keys() else _PLAIN_WORD * bool(terms)

    def _scores(self, words: Words) -> Counter[str]:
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
        return +Counter(_as_they_hold(scores, self._reference, setup, named))

    def _is_astray(self, terms: Terms, whole: Terms) -> bool:
        """Whether a rule speaks more of another activity than of any that the question names."""
        said = {
            ideas: sum(whole.get(f"#{idea}", 0) for idea in ideas) for ideas in self._activities
        }
        asked = [said[ideas] for ideas in said if any(f"#{idea}" in terms for idea in ideas)]
        return bool(asked) and max(said.values()) > max(asked)

    def _closest(self, unit: Terms, rule: str) -> float:
        """The cosine with the nearest single way of asking for a rule."""
        return max(
            sum(w * ask.get(term, 0) for term, w in unit.items()) for ask in self._asks[rule]
        )

    def _terms(self, text: str) -> Terms:
        return terms_of(self._taken_apart(self._morphology.words_of(text)), self._ideas)

    def _taken_apart(self, words: Words) -> Words:
        return tuple(chain.from_iterable(map(self._parts, words)))

    def _parts_of(self, word: str) -> Words:
        """A compound that stands for no idea counts as its halves, if one of them does."""
        if not self._morphology.compounds or len(word) < _LONG_COMPOUND:
            return (word,)
        halves = () if self._ideas.meanings((word,)) else self._speller.halves(word)
        return halves if any(self._ideas.meanings((half,)) for half in halves) else (word,)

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
    """All that each named thing is called in the reader's language, in any edition."""
    names = _printed_names(reference, setup, setup.narrator.rules.keys())
    for id_, entry in reference.entries.items():
        names[id_] += entry.names
    return names


def _printed_names(reference: Reference, setup: Setup, rules: Set[str]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = defaultdict(list)
    for id_, name in setup.names.items():
        if id_ in rules or id_ in setup.edition.shown_names:
            names[id_] += [id_, name]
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
