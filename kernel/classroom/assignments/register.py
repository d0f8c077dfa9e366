"""All that a class has been set."""

import json
import logging
from collections.abc import Iterator

from huntkit.kernel.classroom import limits
from huntkit.kernel.classroom.assignments.assignment import Assignment, Stage
from huntkit.kernel.classroom.assignments.lessons import ClassLessons
from huntkit.kernel.classroom.assignments.quizzes import ClassQuiz, LiveQuiz
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.core.errors import HuntkitError, SetupError
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import ENGLISH, speaking, tr

LOG = logging.getLogger("huntkit")
_KINDS: dict[str, type[ClassLessons | ClassQuiz]] = {
    ClassLessons.kind: ClassLessons,
    ClassQuiz.kind: ClassQuiz,
    LiveQuiz.kind: LiveQuiz,
}


class Register:
    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.assignments = list(self._read())
        """The oldest first."""

    def _read(self) -> Iterator[Assignment]:
        """One that cannot be made again is left out, and its answers stay in the results."""
        for row in self.classroom.store.read("SELECT * FROM assignments ORDER BY id"):
            try:
                each = _KINDS[row["kind"]](
                    self.classroom, GAMES[row["game"]], json.loads(row["plan"])
                )
                each.describe(each.items[0])
            except (HuntkitError, LookupError, TypeError, ValueError, AttributeError) as error:
                LOG.warning("Assignment %s cannot be read: %s", row["id"], error)
                continue
            each.id = row["id"]
            each.stage = Stage(bool(row["is_open"]), row["number"], bool(row["is_revealed"]))
            yield each

    @property
    def live(self) -> LiveQuiz | None:
        running = (a for a in self.assignments if isinstance(a, LiveQuiz) and a.stage.is_open)
        return next(running, None)

    def add(self, assignment: Assignment) -> None:
        """Set it. Every question is made first, so that none fails in front of the class."""
        if len(self.assignments) >= limits.ASSIGNMENTS:
            raise SetupError(
                tr(
                    "A class holds at most {most} quizzes and sets of lessons. Delete some.",
                    most=limits.ASSIGNMENTS,
                )
            )
        for item in assignment.items:
            assignment.describe(item)
        self._make_way_for(assignment)
        with speaking(ENGLISH):
            head = assignment.kind, assignment.spec.rulebook.id, assignment.title
        with self.classroom.store.writing() as db:
            row = db.execute(
                "INSERT INTO assignments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (*head, json.dumps(assignment.plan, default=str), *assignment.stage),
            )
        assert row.lastrowid is not None
        assignment.id = row.lastrowid
        self.assignments.append(assignment)
        self.classroom.everyone.announce()

    def reopen(self, assignment: Assignment) -> None:
        self._make_way_for(assignment)
        assignment.set_open(True)

    def _make_way_for(self, assignment: Assignment) -> None:
        """One live quiz runs at a time."""
        if isinstance(assignment, LiveQuiz) and self.live:
            self.live.set_open(False)

    def delete(self, assignment: Assignment) -> None:
        """Its answers leave the file with it."""
        with self.classroom.store.writing() as db:
            db.execute("DELETE FROM assignments WHERE id = ?", (assignment.id,))
        self.assignments.remove(assignment)
        self.classroom.everyone.announce()
        self.classroom.store.scrub()
