"""Where lessons and quizzes join the pages of a class."""

from collections.abc import Sequence
from functools import partial

from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.classroom.assignments.lessons import ClassLessons
from huntkit.kernel.classroom.assignments.quizzes import ClassQuiz
from huntkit.kernel.classroom.assignments.register import Register
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.pages.classroom.activity import Activity, Offer
from huntkit.widgets.pages.classroom.assignments.live import LiveProjector
from huntkit.widgets.pages.classroom.assignments.pupil import LessonsPhone, LivePhone, QuizPhone
from huntkit.widgets.pages.classroom.assignments.teacher import AssignmentsPage
from huntkit.widgets.toolkit.page import Page


class Assignments(Activity):
    id = "assignments"
    title = tr_noop("Lessons and quizzes")
    emblem = "book"

    def __init__(self, classroom: Classroom) -> None:
        super().__init__(classroom)
        self.register = Register(classroom)

    def teacher_page(self) -> Page:
        return AssignmentsPage(self.register)

    def offers(self, pupil: Pupil) -> Sequence[Offer]:
        """Someone who is busy sees only a live quiz, so their moves need not read the store."""
        if live := self.register.live:
            return [Offer(_key(live), live.title, partial(LivePhone, live, pupil), True)]
        assignments = () if self.classroom.is_busy(pupil) else self.register.assignments
        return [
            Offer(_key(each), _label(each, pupil), partial(_phone, each, pupil))
            for each in assignments
            if each.stage.is_open
        ]

    def projected(self) -> Offer | None:
        live = self.register.live
        return Offer(_key(live), live.title, partial(LiveProjector, live), True) if live else None


def _key(assignment: Assignment) -> str:
    return f"assignment {assignment.id}"


def _label(assignment: Assignment, pupil: Pupil) -> str:
    done, count = assignment.done_by(pupil), len(assignment.items)
    return tr("{title}: {done} of {count} done", title=assignment.title, done=done, count=count)


def _phone(assignment: Assignment, pupil: Pupil) -> Page:
    if isinstance(assignment, ClassLessons):
        return LessonsPhone(assignment, pupil)
    assert isinstance(assignment, ClassQuiz)
    return QuizPhone(assignment, pupil)
