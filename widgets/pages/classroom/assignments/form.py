"""The form on which a teacher sets lessons or a quiz."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain
from pathlib import PurePath
from typing import Any

from markupsafe import Markup

from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.classroom.assignments.lessons import ClassLessons
from huntkit.kernel.classroom.assignments.quizzes import ClassQuiz, LiveQuiz
from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.edition import changes
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.games import registry
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.kernel.teaching.course import Entry
from huntkit.kernel.teaching.lesson import is_lesson, problems, read_lesson
from huntkit.kernel.teaching.quiz import select
from huntkit.kernel.teaching.quiz_file import QuizFile, checked_quiz, holds_a_quiz
from huntkit.widgets.exports.spreadsheet import csv_text
from huntkit.widgets.pages.opening import Uploads, read_upload
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Download, Ui
from huntkit.widgets.toolkit.pieces import note

_LENGTHS = (3, 5, 10, 15, 20, 30)
_USUAL_LENGTH = 10


class AssignmentForm:
    def __init__(self, classroom: Classroom, on_set: Callable[[Assignment], object]) -> None:
        self._classroom, self._on_set = classroom, on_set
        self._uploads = Uploads(self._open)
        self._kind = LiveQuiz.kind
        self._choose_game(next(iter(GAMES)))

    def _choose_game(self, game: str) -> None:
        """It also puts away the files that were opened."""
        self._spec = GAMES[game]
        self._setup = read_setup(self._spec.rulebook)
        self._file_names: list[str] = []
        self._own_quiz: QuizFile | None = None
        self._own_lessons: dict[str, tuple[Entry, Mapping[str, Any]]] = {}
        self._players: int | None = None
        self._length = _USUAL_LENGTH
        self._chapter = 0
        self._left_out: set[tuple[str, str]] = set()
        """The topics and lessons whose tick was taken away."""

    # Files

    def _open(self, name: str, content: bytes) -> None:
        if holds_a_quiz(content, name):
            self._use_quiz(checked_quiz(content, name, find_rulebook))
        elif isinstance(found := read_upload(name, content), Edition):
            self._use_table(read_setup(find_rulebook(found.game), edition=found))
        elif is_lesson(found):
            self._use_lesson(name, found)
        else:
            with naming(name):
                self._use_table(read_scenario(found, find_rulebook).start.setup)
            self._players = len(self._setup.players)
        self._file_names = [*dict.fromkeys([*self._file_names, name])]

    def _use_quiz(self, quiz: QuizFile) -> None:
        self._choose_game(quiz.game)
        self._own_quiz, self._length = quiz, len(quiz.questions)
        self._kind = ClassQuiz.kind if self._kind == ClassLessons.kind else self._kind

    def _use_table(self, setup: Setup) -> None:
        self._choose_game(setup.rulebook.id)
        self._setup = setup

    def _use_lesson(self, name: str, keys: Mapping[str, Any]) -> None:
        """Lessons of one game add up, so that several can be set together."""
        id_ = PurePath(name).stem
        entry = Entry(id_, partial(read_lesson, keys, find_rulebook, id_), lambda: id_)
        with naming(name):
            lesson = entry.lesson
        if faults := problems(lesson):
            raise FileError(f"{name}: {' '.join(faults)}")
        if not self._own_lessons or lesson.game != self._spec.rulebook.id:
            self._choose_game(lesson.game)
        self._own_lessons[id_] = entry, keys
        self._kind = ClassLessons.kind

    # What can be ticked

    def _topics(self) -> dict[str, str]:
        if self._own_quiz:
            return {topic: topic for topic in self._own_quiz.topics}
        return self._spec.questions.titles

    def _lessons(self) -> dict[str, str]:
        if self._own_lessons:
            return {id_: entry.lesson.title for id_, (entry, _) in self._own_lessons.items()}
        course, fill = self._spec.course, self._setup.narrator.fill
        _, *stages = course.chapters[self._chapter]
        return {id_: fill(course.words["lessons"][id_]["title"]) for id_ in chain(*stages)}

    def _ticked(self, what: str, titles: Mapping[str, str]) -> list[str]:
        return [id_ for id_ in titles if (what, id_) not in self._left_out]

    def _chosen_topics(self) -> list[str] | None:
        """None for all, which includes a teacher's questions that name no topic."""
        ticked = self._ticked("topic", self._topics())
        return None if len(ticked) == len(self._topics()) else ticked

    def _lengths(self) -> list[int]:
        if not self._own_quiz:
            return list(_LENGTHS)
        most = len(select(self._own_quiz, self._chosen_topics()).pool)
        return [*(length for length in _LENGTHS if length < most), most]

    # Setting it

    def _set(self) -> None:
        if self._kind == ClassLessons.kind:
            self._on_set(ClassLessons(self._classroom, self._spec, self._lessons_plan()))
        else:
            kind = LiveQuiz if self._kind == LiveQuiz.kind else ClassQuiz
            self._on_set(kind(self._classroom, self._spec, self._quiz_plan()))

    def _lessons_plan(self) -> dict[str, Any]:
        ids = self._ticked("lesson", self._lessons())
        if self._own_lessons:
            return {"files": {id_: self._own_lessons[id_][1] for id_ in ids}}
        return {"lessons": ids, "names": self._setup.edition.typed_names}

    def _quiz_plan(self) -> dict[str, Any]:
        plan = {
            "seed": fresh_seed(),
            "topics": self._chosen_topics(),
            "questions": self._chosen_length(),
        }
        if self._own_quiz:
            return plan | {"file": self._own_quiz.keys}
        setup, rulebook = self._setup, self._spec.rulebook
        nameless = (
            option.id for option in rulebook.options if not isinstance(option.default, tuple)
        )
        return plan | {
            "players": self._players,
            "options": plain({id_: setup.options[id_] for id_ in nameless}),
            "edition": plain(changes(setup.edition, rulebook)),
        }

    def _chosen_length(self) -> int:
        return self._length if self._length in self._lengths() else self._lengths()[-1]

    # The page

    def render(self, ui: Ui) -> Markup:
        kinds = self._kinds()
        self._kind = self._kind if self._kind in kinds else next(iter(kinds), "")
        games = registry.titles()
        return div(
            "hk-stack hk-box hk-setting",
            tag("h3", tr("Set lessons or a quiz")),
            div(
                "hk-row spread",
                ui.choice(
                    tr("Game"), games, self._spec.rulebook.id, self._choose_game, id="set game"
                ),
                self._uploads.button(ui, tr("Open a file of your own"), id="set file"),
            ),
            self._files(ui),
            ui.choice(
                tr("Kind"), kinds, self._kind, partial(setattr, self, "_kind"), id="set kind"
            ),
            self._lesson_fields(ui) if self._kind == ClassLessons.kind else None,
            self._quiz_fields(ui) if self._kind in (LiveQuiz.kind, ClassQuiz.kind) else None,
        )

    def _kinds(self) -> dict[str, str]:
        has_quiz = self._spec.has("questions") and not self._own_lessons
        has_lessons = self._own_lessons or (self._spec.has("course") and not self._own_quiz)
        kinds = [*[LiveQuiz, ClassQuiz] * has_quiz, *[ClassLessons] * bool(has_lessons)]
        return {kind.kind: tr(kind.label) for kind in kinds}

    def _files(self, ui: Ui) -> Child:
        if not self._file_names:
            return None
        put_away = partial(self._choose_game, self._spec.rulebook.id)
        names = div(
            "hk-row spread",
            span("", ", ".join(self._file_names)),
            ui.button(tr("Put away"), put_away, id="set no file", emblem="cross", cls="quiet"),
        )
        return [note("accent", "card", names), self._uploads.remarks()]

    def _lesson_fields(self, ui: Ui) -> Child:
        lessons = self._lessons()
        return [
            None if self._own_lessons else div("hk-row", self._chapters(ui)),
            self._ticks(ui, tr("Lessons"), "lesson", lessons),
            self._submit(ui, tr("Set the lessons"), can=bool(self._ticked("lesson", lessons))),
        ]

    def _chapters(self, ui: Ui) -> Markup:
        course, fill = self._spec.course, self._setup.narrator.fill
        titles = dict(enumerate(fill(course.words["chapters"][c.id]) for c in course.chapters))
        choose = partial(setattr, self, "_chapter")
        return ui.select(tr("Chapter"), titles, self._chapter, choose, id="set chapter")

    def _quiz_fields(self, ui: Ui) -> Child:
        is_live = self._kind == LiveQuiz.kind
        lengths = {length: str(length) for length in self._lengths()}
        length = ui.select(
            tr("Questions"), lengths, self._chosen_length(), partial(setattr, self, "_length"),
            id="set length",
        )  # fmt: skip
        about = (
            tr("You lead: each question is on the projector, and everyone answers at once.")
            if is_live
            else tr("Everyone answers the same questions at their own pace.")
        )
        label = tr("Start the live quiz") if is_live else tr("Set the quiz")
        return [
            span("hk-soft", about),
            self._ticks(ui, tr("Topics"), "topic", self._topics()),
            div("hk-row hk-fields", length, None if self._own_quiz else self._table_size(ui)),
            self._submit(ui, label, can=self._chosen_topics() != []),
            None if self._own_quiz else self._own_questions(ui),
        ]

    def _own_questions(self, ui: Ui) -> Markup:
        how = tr("For questions of your own, fill in a row for each, and open the sheet here.")
        label = tr("Download a sheet to fill in")
        button = ui.button(label, self._sheet, id="set sheet", emblem="download", cls="quiet")
        return div("hk-row", span("hk-soft", how), button)

    def _sheet(self) -> Download:
        counts = self._spec.rulebook.player_counts
        most = max(counts)
        example = (
            self._spec.rulebook.id, tr("How many can play this game at most?"),
            most, most - 1, most + 1,
            tr("It is for {least} to {most} players.", least=min(counts), most=most),
        )  # fmt: skip
        columns = "game", "ask", "right", "wrong", "wrong 2", "why"
        return Download("questions.csv", csv_text(columns, [example]))

    def _table_size(self, ui: Ui) -> Markup:
        sizes: dict[int | None, str] = {None: tr("Any number")}
        for count in self._spec.rulebook.player_counts:
            sizes[count] = tr_plural("{count} player", "{count} players", count)
        choose = partial(setattr, self, "_players")
        return ui.select(tr("Players"), sizes, self._players, choose, id="set players")

    def _ticks(self, ui: Ui, label: str, what: str, titles: Mapping[str, str]) -> Child:
        def tick(id_: str, is_on: bool) -> None:
            (self._left_out.discard if is_on else self._left_out.add)((what, id_))

        ticked = self._ticked(what, titles)
        boxes = [
            ui.checkbox(title, id_ in ticked, partial(tick, id_), id=f"set {what} {id_}")
            for id_, title in titles.items()
        ]
        return div("hk-ticks", boxes, role="group", aria_label=label) if boxes else None

    def _submit(self, ui: Ui, label: str, *, can: bool) -> Markup:
        on_click = self._set if can else None
        return div("hk-row", ui.button(label, on_click, id="set", emblem="play", cls="primary"))
