"""A quiz. The numbered questions follow from the seed alone, so a class shares them.
In an endless quiz, each learner gets second tries at the rules that they missed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_number
from huntkit.kernel.core.luck import derived_seed, shuffled
from huntkit.kernel.core.rulebook import Rulebook, Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.teaching.questions import Choice, Question, QuestionBank
from huntkit.kernel.teaching.quiz_file import OwnQuestion, QuizFile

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


class Selection(NamedTuple):
    """Which questions a quiz asks."""

    topics: tuple[str, ...] = ()
    """Empty for all of them."""
    length: int | None = None
    """How many it asks. None for a quiz without an end."""
    own: QuizFile | None = None
    """A teacher's questions, which take the place of the kit's."""

    @property
    def pool(self) -> list[OwnQuestion]:
        """The teacher's questions on these topics."""
        questions = self.own.questions if self.own else ()
        return [each for each in questions if not self.topics or each.topic in self.topics]


ENDLESS = Selection()


def select(
    source: QuestionBank | QuizFile, topics: object = None, questions: object = None
) -> Selection:
    """A selection as a user gives it: one topic or several, and a count."""
    titles = source.titles if isinstance(source, QuestionBank) else {t: t for t in source.topics}
    known = Vocabulary(tr_noop("topic"), titles, titles)
    if isinstance(topics, str | set | frozenset):
        topics = [topics] if isinstance(topics, str) else list(topics)
    wanted = known.read_all(() if topics is None else topics, "topics")
    ids = tuple(id_ for id_ in known.ids if id_ in wanted)
    selection = Selection(ids, own=source if isinstance(source, QuizFile) else None)
    available = len(selection.pool) or None
    if questions is None:
        return selection._replace(length=available)
    length = read_number(questions, "questions", 1, available or limits.QUESTIONS)
    return selection._replace(length=length)


def title_of(rulebook: Rulebook[Any], selection: Selection) -> str:
    return selection.own.title.say() if selection.own else tr("{game} quiz", game=rulebook.title)


class Retry(NamedTuple):
    due: int
    rule: str
    topic: str
    passed: int


class Quiz:
    def __init__(
        self, bank: QuestionBank, setups: Sequence[Setup], seed: int, selection: Selection = ENDLESS
    ) -> None:
        self.seed = seed
        self.selection = selection
        self.number = 1
        """That of the latest numbered question."""
        self.results: list[bool] = []
        """For each numbered question that was answered, whether it was right."""
        self.misses = Counter[str]()
        self.missed_at: dict[str, Setup] = {}
        """For each missed rule, the table whose options and edition word it."""
        self.retry: Retry | None = None
        """Set while the question is a second try."""
        self.chosen: Choice | None = None
        self._bank, self._setups = bank, setups
        self._topics = [t for t in bank.topics if t.id in selection.topics] or bank.topics
        self._waiting: dict[str, Retry] = {}
        self.question = self.numbered(1)

    def numbered(self, number: int) -> Question:
        return self._own(number) if self.selection.own else self._made_up(number)

    def _own(self, number: int) -> Question:
        """The seed decides which are left out. The others keep the order of their file."""
        pool = self.selection.pool
        drawn = shuffled(range(len(pool)), self._rng("own"))[: self.selection.length]
        return pool[sorted(drawn)[number - 1]].pose(self._rng(str(number)))

    def _made_up(self, number: int) -> Question:
        """Topics take turns, in an order that is shuffled each time round."""
        lap, place = divmod(number - 1, len(self._topics))
        topics, rng = shuffled(self._topics, self._rng(f"lap {lap}")), self._rng(str(number))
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
        if choice.rule:
            self.misses[choice.rule] += 1
            self.missed_at[choice.rule] = self.question.view.setup
            self._bring_back(choice.rule, 0)

    @property
    def is_over(self) -> bool:
        return len(self.results) == self.selection.length

    def go_on(self) -> None:
        """Move from an answered question to the next. Two second tries never come in a row."""
        if not self.chosen or self.is_over:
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
        return [
            (self.missed_at[id_].narrator.rules[id_], times)
            for id_, times in self.misses.most_common()
        ]

    def _bring_back(self, rule: str, passed: int) -> None:
        if self.selection.length is None:
            due = self.number + _GAPS[passed]
            self._waiting[rule] = Retry(due, rule, self.question.topic, passed)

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
