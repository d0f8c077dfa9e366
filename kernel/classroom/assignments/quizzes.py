"""A quiz for a class: one that each pupil takes alone, and one that the teacher leads."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from huntkit.kernel.classroom.assignments import answers
from huntkit.kernel.classroom.assignments.answers import Answer
from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_seed
from huntkit.kernel.files.edition import read_edition
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import ENGLISH, cached_per_language, speaking, tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.questions import Choice, Question
from huntkit.kernel.teaching.quiz import Quiz, quiz_setups, select, title_of
from huntkit.kernel.teaching.quiz_file import read_quiz


class ClassQuiz(Assignment):
    """Its plan has a `seed`, which tells the answers, and the number of `questions`.

    It may have `topics`, and either a quiz `file`'s keys or `players`, `options` and `edition`.
    """

    kind = "quiz"
    label = tr_noop("Quiz")

    def __init__(self, classroom: Classroom, spec: GameSpec, plan: Mapping[str, Any]) -> None:
        super().__init__(classroom, spec, plan)
        own = read_quiz(plan["file"], find_rulebook) if "file" in plan else None
        self._selection = select(own or spec.questions, plan.get("topics"), plan["questions"])
        self._seed = read_seed(plan["seed"])
        edition = read_edition(plan.get("edition", {}), spec.rulebook)
        self._setups = (
            [own.setup]
            if own
            else quiz_setups(spec.rulebook, plan.get("players"), plan.get("options"), edition)
        )
        self.length = int(plan["questions"])

    @property
    def title(self) -> str:
        return title_of(self.spec.rulebook, self._selection)

    @property
    def setup(self) -> Setup:
        return self._setups[0]

    @property
    def items(self) -> list[str]:
        return [str(number + 1) for number in range(self.length)]

    def describe(self, item: str) -> str:
        question = self.question(int(item))
        return " ".join([*question.given, question.ask])

    @cached_property
    def _quiz(self) -> Quiz:
        return Quiz(self.spec.questions, self._setups, self._seed, self._selection)

    @cached_per_language
    def _questions(self) -> dict[int, Question]:
        return {}

    def question(self, number: int) -> Question:
        """It is made once for all readers of a language."""
        if number not in self._questions:
            self._questions[number] = self._quiz.numbered(number)
        return self._questions[number]

    def chosen(self, answer: Answer) -> Choice | None:
        """None if a later release of the kit has put another question in its place."""
        with speaking(ENGLISH):
            was_asked = self.describe(answer.item) == answer.question
        choices = dict(enumerate(self.question(int(answer.item)).choices))
        return choices.get(answer.place) if was_asked and answer.place is not None else None

    def worded(self, answer: Answer) -> str:
        return choice.text if (choice := self.chosen(answer)) else answer.answer

    def open_question(self, pupil: Pupil) -> int | None:
        """The number of the question that a pupil may answer now."""
        number = len(self.answers(pupil)) + 1
        return number if number <= self.length else None

    @speaking(ENGLISH)
    def _as_answer(self, pupil: Pupil, number: int, place: int) -> Answer:
        question = self.question(number)
        choice = question.choices[read_number(place, "place", 0, len(question.choices) - 1)]
        item, asked = str(number), self.describe(str(number))
        return Answer(
            self.id, pupil.id, item, place, question.topic, asked, choice.text, choice.right,
            choice.rule,
        )  # fmt: skip

    def answer(self, pupil: Pupil, number: int, place: int) -> None:
        """Only a pupil's first answer to a question counts."""
        if number != self.open_question(pupil):
            raise SetupError(tr("That question is no longer open, so this answer does not count."))
        self._add(self._as_answer(pupil, number, place))
        pupil.changed.announce()


class LiveQuiz(ClassQuiz):
    """Everyone has the same question, until the teacher reveals its answer and goes on."""

    kind = "live"
    label = tr_noop("Live quiz")

    @property
    def is_over(self) -> bool:
        return self.stage.number > self.length

    def answers(self, pupil: Pupil | None = None) -> list[Answer]:
        is_asking = self.stage.is_open and not self.stage.is_revealed
        secret = str(self.stage.number) if is_asking else None
        return [answer for answer in super().answers(pupil) if answer.item != secret]

    def places(self, pupil: Pupil | None = None) -> dict[int, int | None]:
        """By pupil, what was chosen for the question on show. It tells nothing of what is right."""
        given = answers.read(
            self.classroom.store, self.id, pupil.id if pupil else None, str(self.stage.number)
        )
        return {each.pupil: each.place for each in given}

    @property
    def awaited(self) -> list[Pupil]:
        """Those who are here, and have not answered the question on show."""
        answered, pupils = self.places(), self.classroom.pupils.values()
        return [pupil for pupil in pupils if pupil.is_online and pupil.id not in answered]

    def open_question(self, pupil: Pupil) -> int | None:
        is_closed = self.is_over or self.stage.is_revealed or self.places(pupil)
        return None if is_closed else self.stage.number

    def reveal(self) -> None:
        self._go_to(self.stage._replace(is_revealed=True))

    def go_on(self) -> None:
        if self.stage.is_revealed and not self.is_over:
            self._go_to(self.stage._replace(number=self.stage.number + 1, is_revealed=False))
