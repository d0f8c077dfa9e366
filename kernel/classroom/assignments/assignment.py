"""What lessons and quizzes for a class have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from huntkit.kernel.classroom.assignments import answers
from huntkit.kernel.classroom.assignments.answers import Answer
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr
from huntkit.kernel.spec import GameSpec


class Stage(NamedTuple):
    """What a teacher changes after setting an assignment."""

    is_open: bool = True
    number: int = 1
    """In a live quiz, that of the question on show. After the last comes the result."""
    is_revealed: bool = False


class Assignment(ABC):
    """`plan` holds, in JSON's types, all that is needed to make it again."""

    kind: ClassVar[str]
    label: ClassVar[str]
    needs_right: ClassVar[bool] = False
    """An item is done only once it is answered rightly."""

    def __init__(self, classroom: Classroom, spec: GameSpec, plan: Mapping[str, Any]) -> None:
        self.classroom, self.spec, self.plan = classroom, spec, plan
        self.id = 0
        """It gets one when it is stored."""
        self.stage = Stage()

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def setup(self) -> Setup:
        """The table whose options and edition word its rules."""

    @property
    @abstractmethod
    def items(self) -> list[str]:
        """The numbers of its questions, or the ids of its lessons."""

    @abstractmethod
    def describe(self, item: str) -> str:
        """A question, or a lesson's title."""

    def worded(self, answer: Answer) -> str:
        """What was answered, in the reader's language where that can be had."""
        return answer.answer

    def done_by(self, pupil: Pupil) -> int:
        """How many of its items."""
        return sum(answer.is_right or not self.needs_right for answer in self.answers(pupil))

    @property
    def finishers(self) -> int:
        """How many pupils have done all of it."""
        store = self.classroom.store
        counts = answers.count_by_pupil(store, self.id, only_right=self.needs_right)
        return counts.count(len(self.items))

    def answers(self, pupil: Pupil | None = None) -> list[Answer]:
        """Those whose verdict may be shown."""
        return answers.read(self.classroom.store, self.id, pupil.id if pupil else None)

    def set_open(self, is_open: bool) -> None:
        self._go_to(self.stage._replace(is_open=is_open))

    def _go_to(self, stage: Stage) -> None:
        with self.classroom.store.writing() as db:
            db.execute(
                "UPDATE assignments SET is_open = ?, number = ?, is_revealed = ? WHERE id = ?",
                (*stage, self.id),
            )
        self.stage = stage
        self.classroom.everyone.announce()

    def _add(self, answer: Answer) -> None:
        if not self.stage.is_open:
            raise SetupError(tr("Your teacher has closed this, so your answer does not count."))
        answers.add(self.classroom.store, answer)
        self.classroom.progress.announce()
