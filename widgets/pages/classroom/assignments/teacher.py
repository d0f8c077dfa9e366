"""The teacher's tab for lessons and quizzes: setting them, leading one, and their results."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.assignments import answers
from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.classroom.assignments.quizzes import LiveQuiz
from huntkit.kernel.classroom.assignments.register import Register
from huntkit.kernel.i18n import listed, tr, tr_plural
from huntkit.widgets.pages.classroom.assignments.form import AssignmentForm
from huntkit.widgets.pages.classroom.assignments.live import on_show
from huntkit.widgets.pages.classroom.assignments.pieces import STYLES, rules_missed
from huntkit.widgets.pages.classroom.assignments.results import details, finished, results_csv
from huntkit.widgets.pages.classroom.confirm import Confirmation
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Download, Page, Ui
from huntkit.widgets.toolkit.pieces import note

_RULES_SHOWN = 6
_NAMES_SHOWN = 12


class AssignmentsPage(Page):
    def __init__(self, register: Register) -> None:
        self._register = register
        self._form = AssignmentForm(register.classroom, self._set)
        self._opened: Assignment | None = None
        self._confirmation = Confirmation()

    def _set(self, assignment: Assignment) -> None:
        self._register.add(assignment)
        self._opened = assignment

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        ui.watch(self._register.classroom.progress)
        if live := self._register.live:
            self._opened = live
            return div("hk-stack", self._leading(ui, live))
        if self._opened and self._opened in self._register.assignments:
            return div("hk-stack", self._one(ui, self._opened))
        return div("hk-stack", self._all(ui))

    # All of them

    def _all(self, ui: Ui) -> Child:
        assignments = self._register.assignments
        so_far = div(
            "hk-stack",
            div("hk-row spread", tag("h3", tr("Set so far")), self._download(ui)),
            [self._listed(ui, each) for each in reversed(assignments)],
        )
        return [
            div("hk-columns", self._form.render(ui), so_far if assignments else None),
            rules_missed(assignments, _RULES_SHOWN),
        ]

    def _listed(self, ui: Ui, assignment: Assignment) -> Markup:
        show = partial(setattr, self, "_opened", assignment)
        results = ui.button(tr("Results"), show, id=f"results {assignment.id}", emblem="chart")
        return div(
            "hk-stack hk-box",
            _title(assignment),
            div(
                "hk-row spread",
                finished(assignment),
                div("hk-row", results, self._switch(ui, assignment)),
            ),
        )

    def _switch(self, ui: Ui, assignment: Assignment) -> Markup:
        if assignment.stage.is_open:
            close = partial(assignment.set_open, False)
            return _step(
                ui, assignment, tr("Close it"), close, id=f"close {assignment.id}", emblem="lock"
            )
        reopen = partial(self._register.reopen, assignment)
        return _step(
            ui, assignment, tr("Open it again"), reopen, id=f"open {assignment.id}", emblem="play"
        )

    def _download(self, ui: Ui) -> Markup:
        def download() -> Download:
            results = answers.results(self._register.classroom.store)
            return Download("answers.csv", results_csv(results))

        return ui.button(tr("All answers as CSV"), download, id="answers csv", emblem="download")

    # One of them

    def _one(self, ui: Ui, assignment: Assignment) -> Child:
        back = partial(setattr, self, "_opened", None)
        delete = self._confirmation.button(
            ui, tr("Delete"), tr("Delete this, and every answer to it?"),
            partial(self._register.delete, assignment), id=f"delete {assignment.id}",
        )  # fmt: skip
        return [
            div(
                "hk-row spread",
                ui.button(
                    tr("All lessons and quizzes"), back, id="all set", emblem="back", cls="quiet"
                ),
                div("hk-row", self._switch(ui, assignment), self._download(ui)),
            ),
            div("hk-row spread", _title(assignment), finished(assignment)),
            div("hk-offer", self._games_in_the_way(ui, assignment)),
            details(assignment),
            div("hk-row", delete),
        ]

    def _games_in_the_way(self, ui: Ui, assignment: Assignment) -> Child:
        classroom = self._register.classroom
        players = [p for p in classroom.pupils.values() if p.is_online and classroom.is_playing(p)]
        busy = sum(map(classroom.is_busy, players))
        if not players or (busy and not assignment.stage.is_open):
            return None

        def switch() -> None:
            for room in filter(None, dict.fromkeys(map(classroom.room_of, players))):
                room.pause(busy > 0)

        if busy:
            words = tr_plural(
                "{count} pupil is in a game, and sees this only while it is paused.",
                "{count} pupils are in a game, and see this only while it is paused.",
                busy,
            )
            button = ui.button(tr("Pause the games"), switch, id="pause all", emblem="pause")
        else:
            words = tr("The games are paused.")
            button = ui.button(tr("Resume the games"), switch, id="resume all", emblem="play")
        return note("yellow", "person", div("hk-row spread", span("", words), button))

    def _leading(self, ui: Ui, quiz: LiveQuiz) -> Child:
        """Each step has a button of its own, so that a second click does not take the next."""
        is_asking = not (quiz.stage.is_revealed or quiz.is_over)
        onward = tr("Show the result") if quiz.stage.number >= quiz.length else tr("Next question")
        step = partial(_step, ui, quiz)
        steps = div(
            "hk-row",
            step(
                tr("Show the answer"),
                quiz.reveal if is_asking else None,
                id="reveal",
                emblem="eye",
                leads=True,
            ),
            step(
                onward,
                quiz.go_on if quiz.stage.is_revealed else None,
                id="go on",
                emblem="next",
                leads=True,
            ),
            step(
                tr("End the quiz"),
                partial(quiz.set_open, False),
                id="end",
                emblem="cross",
                leads=quiz.is_over,
            ),
        )
        return [
            div("hk-row spread", _title(quiz), steps),
            span("hk-soft hk-awaited", _awaited(quiz) if is_asking else None),
            on_show(ui, quiz),
        ]


def _step(
    ui: Ui,
    assignment: Assignment,
    label: str,
    take: Callable[[], object] | None,
    *,
    id: str,
    emblem: str,
    leads: bool = False,
) -> Markup:
    """A button that counts while the assignment stays as it is, however many answers come in."""
    stage, leads = f"{assignment.id} {tuple(assignment.stage)}", leads and take is not None
    cls = "primary" if leads else ""
    return ui.button(label, take, id=id, emblem=emblem, cls=cls, answers=stage, focus=leads)


def _title(assignment: Assignment) -> Markup:
    return div(
        "hk-row",
        span("hk-soft", tr("No. {number}", number=assignment.id)),
        tag("h3", assignment.title),
        span("hk-tag accent", tr(assignment.label)),
        None if assignment.stage.is_open else span("hk-tag yellow", tr("Closed")),
    )


def _awaited(quiz: LiveQuiz) -> Child:
    names = [pupil.name for pupil in quiz.awaited]
    if not 0 < len(names) <= _NAMES_SHOWN:
        return None
    return tr("Waiting for {names}.", names=listed(names))
