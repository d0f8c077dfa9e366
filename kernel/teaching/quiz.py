"""An endless quiz. The numbered questions follow from the seed alone, so a class shares them.
Between them, each learner gets second tries at the rules that they missed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import derived_seed, shuffled
from huntkit.kernel.core.rulebook import Rulebook, Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.questions import Choice, Question, QuestionBank

_GAPS = (2, 5)
"""How many numbered questions pass before a missed rule comes back, and then before it comes back
once more. Missing it again starts over."""


def quiz_setups(
    rulebook: Rulebook[Any],
    players: object = None,
    options: Mapping[str, Any] | None = None,
    edition: Edition | None = None,
) -> list[Setup]:
    """The tables to ask about: the one given, or else the usual one and one of every size."""
    setups = [read_setup(rulebook, players, options, edition)]
    for count in rulebook.player_counts if players is None else ():
        with suppress(SetupError):  # An option that names the players fits only one size.
            setups.append(read_setup(rulebook, count, options, edition))
    return setups


class Retry(NamedTuple):
    due: int
    rule: str
    topic: str
    passed: int


class Quiz:
    def __init__(self, bank: QuestionBank, setups: Sequence[Setup], seed: int) -> None:
        self.seed = seed
        self.number = 1
        """That of the latest numbered question."""
        self.results: list[bool] = []
        """For each numbered question that was answered, whether it was right."""
        self.misses = Counter[str]()
        self.retry: Retry | None = None
        """Set while the question is a second try."""
        self.chosen: Choice | None = None
        self._bank, self._setups = bank, setups
        self._waiting: dict[str, Retry] = {}
        self.question = self.numbered(1)

    def numbered(self, number: int) -> Question:
        """Topics take turns, in an order that is shuffled each time round."""
        lap, place = divmod(number - 1, len(self._bank.topics))
        topics, rng = shuffled(self._bank.topics, self._rng(f"lap {lap}")), self._rng(str(number))
        for topic in (topics[place], *shuffled(topics, rng)):
            if question := self._bank.question(topic, self._setups, rng):
                return question
        raise SetupError(tr("Too little happens in these games to ask about. Use other options."))

    def answer(self, choice: Choice) -> None:
        """Only the first answer to a question counts."""
        if self.chosen:
            return
        self.chosen = choice
        if self.retry is None:
            self.results.append(choice.right)
        elif (passed := self.retry.passed + 1 if choice.right else 0) < len(_GAPS):
            self._bring_back(self.retry.rule, passed)
        if not choice.right:
            self.misses[choice.rule] += 1
            self._bring_back(choice.rule, 0)

    def go_on(self) -> None:
        """Move from an answered question to the next. Two second tries never come in a row."""
        if not self.chosen:
            return
        due = min(self._waiting.values(), default=None)
        self.retry = due if due and due.due <= self.number and not self.retry else None
        self.chosen = None
        if self.retry:
            self.question = self._second_try(self._waiting.pop(self.retry.rule))
        else:
            self.number += 1
            self.question = self.numbered(self.number)

    @property
    def to_revisit(self) -> list[tuple[Rule, int]]:
        """The rules that were missed and how often, the most missed first."""
        rules = self._setups[0].narrator.rules
        return [(rules[id_], times) for id_, times in self.misses.most_common()]

    def _bring_back(self, rule: str, passed: int) -> None:
        self._waiting[rule] = Retry(self.number + _GAPS[passed], rule, self.question.topic, passed)

    def _second_try(self, retry: Retry) -> Question:
        """A fresh position that tests the rule, or else one on the same topic."""
        topic = next(topic for topic in self._bank.topics if topic.id == retry.topic)
        rng = self._rng(f"{retry.rule} after {self.number}")
        return (
            self._bank.question(topic, self._setups, rng, retry.rule)
            or self._bank.question(topic, self._setups, rng)
            or self.question
        )

    def _rng(self, purpose: str) -> Random:
        return Random(derived_seed(self.seed, f"quiz {purpose}"))
