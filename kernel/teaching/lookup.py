"""Finding rules from a question in everyday words, in any of the kit's languages.

Each language has an index of its own. The one that knows most of the question's words picks the
rules, and they are given in the reader's language.
"""

from dataclasses import replace
from functools import lru_cache

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import Language, current_language, languages, speaking
from huntkit.kernel.teaching.reference import Reference
from huntkit.kernel.teaching.rule_index import Reading, RuleIndex

_FAMILIAR = 0.85
"""A question with this share of words in the reader's language needs no other language's index."""
_CONFIDENT = 0.45
"""With less confidence than this, no answer is better than the best one."""
_MOST = 5
_WEAKEST = 0.2
"""A rule with less than this share of the best score is not worth showing."""


def find_rules(reference: Reference, setup: Setup, question: str) -> list[Rule]:
    """The rules that bear on a question, best first. Empty if none answers it well.

    The question is taken to be about `setup`, unless it says that another number of people play.
    """
    scores, _, confidence = _read(reference, setup, question[: limits.LINE_LENGTH])
    if confidence < _CONFIDENT:
        return []
    enough = _WEAKEST * max(scores.values(), default=0)
    best = (id_ for id_, score in scores.most_common(_MOST) if score >= enough)
    return [_as_played(reference, setup, setup.narrator.rules[id_]) for id_ in best]


def _read(reference: Reference, setup: Setup, question: str) -> Reading:
    readings = []
    for language in dict.fromkeys([current_language(), *languages().values()]):
        with speaking(language):
            readings.append(_index(reference, setup, language).read(question))
        if readings[-1].familiarity >= _FAMILIAR and readings[-1].confidence >= _CONFIDENT:
            break
    return max(readings, key=lambda reading: (reading.familiarity, reading.confidence))


@lru_cache(maxsize=16)
def _index(reference: Reference, setup: Setup, language: Language) -> RuleIndex:
    """`language` keeps each language's index apart in the cache."""
    return RuleIndex(reference, setup)


def _as_played(reference: Reference, setup: Setup, rule: Rule) -> Rule:
    """A rule that an option has switched off says what holds in its place."""
    instead = reference.words["switched-off"].get(rule.id)
    if instead and rule.id in reference.idle_rules(setup):
        return replace(rule, text=setup.narrator.fill(instead))
    return rule
