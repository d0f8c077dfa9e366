"""What a pupil's phone shows of lessons and quizzes. The class's store keeps the progress."""

from abc import abstractmethod
from collections import Counter
from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.assignments.answers import Answer
from huntkit.kernel.classroom.assignments.lessons import ClassLessons
from huntkit.kernel.classroom.assignments.quizzes import ClassQuiz, LiveQuiz
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.attempt import Standing
from huntkit.widgets.pages.classroom.assignments.pieces import STYLES
from huntkit.widgets.pages.lesson.course import LearnPage
from huntkit.widgets.pages.quiz.question import buttons, place_of, puzzle, style, verdict
from huntkit.widgets.pages.quiz.score import heading, marks, result
from huntkit.widgets.toolkit.html import Child, div, span
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of


class LessonsPhone(LearnPage):
    def __init__(self, lessons: ClassLessons, pupil: Pupil) -> None:
        super().__init__(lessons.spec, lessons.entries)
        self._lessons, self._pupil = lessons, pupil
        self._noted: object = None
        self._recall(lessons.passed(pupil))

    def _keep_progress(self, ui: Ui) -> None:
        attempt = self.current.attempt
        moment = attempt, tuple(attempt.session.match.lines), tuple(attempt.answers)
        if moment != self._noted and attempt.standing is not Standing.PLAYING:
            self._lessons.note(self._pupil, attempt)
            self._noted = moment
            self.passed = self._lessons.passed(self._pupil)

    def _afresh(self, ui: Ui) -> Child:
        """Only the teacher can delete answers."""
        return None


class _QuizPhone(Page):
    def __init__(self, quiz: ClassQuiz, pupil: Pupil) -> None:
        self._quiz, self._pupil = quiz, pupil
        self._renderer = renderer_of(quiz.spec)

    @abstractmethod
    def _shown(self, ui: Ui, given: dict[int, Answer]) -> tuple[int, Markup]:
        """The number of the question on show, and the page's body."""

    def render(self, ui: Ui) -> Markup:
        style(ui, self._renderer)
        ui.style(STYLES)
        ui.watch(self._pupil.changed)
        quiz = self._quiz
        given = {int(answer.item): answer for answer in quiz.answers(self._pupil)}
        number, body = self._shown(ui, given)
        results = [given[n].is_right if n in given else None for n in range(1, quiz.length + 1)]
        head = heading(self._renderer, quiz.title, marks(results, number, quiz.length))
        return div("hk-stack hk-quiz", div("", head, data_top=True), body)

    def _puzzle(self, number: int, answers: Child, below: Child = None) -> Markup:
        label = place_of(number, self._quiz.length)
        return puzzle(self._renderer, self._quiz.question(number), label, answers, below)

    def _asking(self, ui: Ui, number: int) -> Markup:
        quiz, label = self._quiz, place_of(number, self._quiz.length)
        answer, decision = partial(self._answer, number), f"{quiz.id} {number}"
        return self._puzzle(number, buttons(ui, quiz.question(number), label, answer, decision))

    def _answer(self, number: int, place: int) -> None:
        self._quiz.answer(self._pupil, number, place)

    def _result(self, ui: Ui, given: dict[int, Answer]) -> Markup:
        tables = {a.rule: self._quiz.question(number).view.setup for number, a in given.items()}
        missed = [
            (tables[rule], rule, times)
            for rule, times in Counter(answer.rule for answer in given.values()).most_common()
            if rule in tables[rule].narrator.rules
        ]
        return result(ui, self._renderer, [answer.is_right for answer in given.values()], missed)


class QuizPhone(_QuizPhone):
    """A page that is opened anew shows the verdict on the last answer, which may be unread."""

    def __init__(self, quiz: ClassQuiz, pupil: Pupil) -> None:
        super().__init__(quiz, pupil)
        self._verdicts_read = 0

    def _shown(self, ui: Ui, given: dict[int, Answer]) -> tuple[int, Markup]:
        quiz, last = self._quiz, len(given)
        if last > self._verdicts_read and (chosen := quiz.chosen(given[last])):
            go_on = partial(setattr, self, "_verdicts_read", last)
            return last, self._puzzle(last, *verdict(ui, quiz.question(last), chosen, go_on))
        if last == quiz.length:
            return last, self._result(ui, given)
        return last + 1, self._asking(ui, last + 1)


class LivePhone(_QuizPhone):
    """Until the teacher reveals an answer, nothing here depends on which choice is right."""

    _quiz: LiveQuiz

    def render(self, ui: Ui) -> Markup:
        ui.scope += f"{self._quiz.stage.number} {self._quiz.stage.is_revealed} "
        return div("hk-stack hk-live", super().render(ui))

    def _shown(self, ui: Ui, given: dict[int, Answer]) -> tuple[int, Markup]:
        quiz, number = self._quiz, self._quiz.stage.number
        if quiz.is_over:
            return quiz.length, self._result(ui, given)
        if quiz.stage.is_revealed:
            chosen = quiz.chosen(given[number]) if number in given else None
            return number, self._puzzle(number, *verdict(ui, quiz.question(number), chosen))
        if places := quiz.places(self._pupil):
            return number, self._waiting(ui, number, places[self._pupil.id])
        return number, self._asking(ui, number)

    def _waiting(self, ui: Ui, number: int, chosen: int | None) -> Markup:
        words = tr("Your answer is in. Your teacher will show the right one.")
        ui.announce(words)
        yours = span("hk-unseen", tr("Yours:"), " ")
        choices = [
            div("hk-answer chosen", yours, choice.text)
            if place == chosen
            else div("hk-answer", choice.text)
            for place, choice in enumerate(self._quiz.question(number).choices)
        ]
        return self._puzzle(number, choices, note("accent", "lock", words))
