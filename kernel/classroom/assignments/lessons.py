"""Lessons for a class. Each pass and each way of going wrong is an answer."""

from functools import cached_property, partial

from huntkit.kernel.classroom.assignments.answers import Answer
from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import ENGLISH, listed, speaking, tr_noop
from huntkit.kernel.teaching.attempt import Attempt, Standing
from huntkit.kernel.teaching.course import Entry
from huntkit.kernel.teaching.lesson import Lesson, read_lesson
from huntkit.kernel.teaching.mistake import explain


class ClassLessons(Assignment):
    """Its plan has the keys of a teacher's own `files` by id, or else the ids of the kit's
    `lessons` and the `names` of an edition."""

    kind = "lessons"
    label = tr_noop("Lessons")
    needs_right = True

    @cached_property
    def entries(self) -> list[Entry]:
        if "files" not in self.plan:
            names, ids = self.plan.get("names"), self.plan["lessons"]
            return list(self.spec.course.entries(find_rulebook, names, only=ids))
        return [
            Entry(id_, partial(read_lesson, keys, find_rulebook, id_), self._first_title)
            for id_, keys in self.plan["files"].items()
        ]

    def _first_title(self) -> str:
        return self.entries[0].lesson.title

    @property
    def title(self) -> str:
        return listed(dict.fromkeys(entry.chapter for entry in self.entries))

    @property
    def setup(self) -> Setup:
        return self.entries[0].lesson.setup

    @cached_property
    def _places(self) -> dict[str, int]:
        return {entry.id: place for place, entry in enumerate(self.entries)}

    @property
    def items(self) -> list[str]:
        return list(self._places)

    def describe(self, item: str) -> str:
        return self.entries[self._places[item]].lesson.title

    def worded(self, answer: Answer) -> str:
        entry = self.entries[self._places[answer.item]]
        with speaking(ENGLISH):
            stored = entry.lesson.question
        if not (stored and (question := entry.lesson.question)):
            return answer.answer
        in_words = dict(zip(stored.answers, question.answers, strict=True))
        return in_words.get(answer.answer, answer.answer)

    def passed(self, pupil: Pupil) -> set[str]:
        return {answer.item for answer in self.answers(pupil) if answer.is_right}

    def note(self, pupil: Pupil, attempt: Attempt) -> None:
        """Keep how an attempt stands. A repeated mistake, and all after a pass, adds nothing."""
        answer = self._as_answer(pupil, attempt)
        earlier = [each for each in self.answers(pupil) if each.item == attempt.lesson.id]
        if answer and not any(each.is_right or each == answer for each in earlier):
            self._add(answer)

    @speaking(ENGLISH)
    def _as_answer(self, pupil: Pupil, attempt: Attempt) -> Answer | None:
        entry = self.entries[self._places[attempt.lesson.id]]
        if (outcome := self._outcome(entry.lesson, attempt)) is None:
            return None
        asked, given, rule = outcome
        is_right = attempt.standing is Standing.PASSED
        asked = asked.replace("**", "")
        return Answer(
            self.id, pupil.id, entry.lesson.id, None, entry.chapter, asked, given, is_right, rule
        )

    def _outcome(self, lesson: Lesson, attempt: Attempt) -> tuple[str, str, str] | None:
        """What was asked, what was answered, and the rule that this gets wrong."""
        write, question, standing = lesson.setup.notation.write, lesson.question, attempt.standing
        if standing in (Standing.MISSED, Standing.ASTRAY):
            fork = attempt.fork()
            words = self.spec.course.words if self.spec.has("course") else None
            return lesson.goal, write(fork.line), explain(fork, words).rule.id
        if standing is Standing.PASSED and question:
            return question.ask, question.right, ""
        if standing is Standing.PASSED:
            own = (line for line in attempt.session.match.lines if line[0] == lesson.exercise.seat)
            return lesson.goal, "; ".join(map(write, own)), ""
        if question and attempt.lesson.question and attempt.answers:
            wrong = question.wrong[attempt.lesson.question.wrong.index(attempt.answers[-1])]
            rules = question.rules or lesson.rules
            return question.ask, wrong, rules[0] if len(rules) == 1 else ""
        return None
