"""One lesson: its words, hints and verdict, above the real table."""

import re
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.session.roles import Seat, Turn
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.attempt import Attempt, Standing
from huntkit.kernel.teaching.course import Entry
from huntkit.kernel.teaching.lesson import Lesson, Question
from huntkit.widgets.pages.lesson.mistake import explain_answer, explain_mistake
from huntkit.widgets.pages.table.lookup import Lookup
from huntkit.widgets.pages.table.page import Guidance, TablePage
from huntkit.widgets.toolkit.html import Child, div, filled, join, spoken, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.picture import as_image
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of

_PACE = 700
_NEW_WORD = re.compile(r"\*\*(.+?)\*\*")


class _Learner(Seat):
    """The table stands still once the attempt is over."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt.lesson.exercise.seat)
        self._attempt = attempt

    def turn(self, match: Match) -> Turn | None:
        return None if self._attempt.is_over else super().turn(match)


class LessonPage(Page):
    """`onward` writes what to do next, once the lesson is passed."""

    def __init__(self, spec: GameSpec, entry: Entry, onward: Callable[[Ui], Child]) -> None:
        self._entry = entry
        self._spec = spec
        self._onward = onward
        self._said = ""
        self._start()

    @property
    def lesson(self) -> Lesson:
        return self._entry.lesson

    def _start(self) -> None:
        self.attempt = attempt = Attempt(self.lesson, self._spec.bots[self._spec.usual_bot])
        self.table = TablePage(
            attempt.session, _Learner(attempt), tabs=self._tabs, with_controls=False
        )
        self.table.interaction.pace = _PACE
        self.table.interaction.on_refusal = attempt.tried.add

    def _tabs(self) -> list[Lookup]:
        return [Lookup()] if self._spec.has("reference") else []

    def still(self) -> str:
        lesson, view = self.lesson, self.attempt.session.match.view(self.lesson.learner)
        task = lesson.goal or (lesson.question.ask if lesson.question else "")
        paragraphs = tag("h3", lesson.title), tag("p", words(lesson.text)), tag("p", tag("b", task))
        return str(join(paragraphs, Markup(as_image(renderer_of(self._spec), view))))

    def render(self, ui: Ui) -> Markup:
        lesson = self.lesson
        self.attempt.reword(lesson)
        text = tag("p", words(lesson.text), cls="hk-lesson-text")
        goal = tag("p", tag("b", tr("Goal:")), " ", words(lesson.goal)) if lesson.goal else None
        verdict, hints = self._verdict(ui), self._hints()
        self._announce(ui, join(verdict.words) if verdict else join(text, goal, hints))
        brief = [tag("h2", lesson.title), goal, text]
        if verdict is None:
            guidance = Guidance([hints, brief], self._forbidden_moves(ui))
        elif self.attempt.has_moved or self.attempt.standing is not Standing.ASKED:
            guidance = verdict._replace(later=div("hk-stack hk-brief", brief), heading=lesson.title)
        else:
            guidance = verdict._replace(words=[brief, verdict.words], heading=lesson.title)
        first = div("hk-stack hk-brief", guidance.words)
        guidance = guidance._replace(words=first, tools=self._helps(ui), moment=self._said)
        return self.table.render(ui, guidance)

    def _announce(self, ui: Ui, html: Markup) -> None:
        text = spoken(html)
        if text != self._said:
            self._said = text
            ui.announce(text)

    def _label(self, action: Action) -> str:
        """A move in the words of its button."""
        table = self.table.interaction
        return table.renderer.label(table.view(), self.lesson.exercise.seat, action)

    def _hints(self) -> Markup:
        attempt = self.attempt
        hints = [tag("p", words(hint)) for hint in attempt.hints]
        if attempt.has_wandered:
            hints.append(
                tag("p", tr("That seems to lead away from the goal. Play on to see, or undo."))
            )
        if attempt.shows_the_move and (move := attempt.next_move()):
            hints.append(
                tag(
                    "p",
                    filled(tr_noop("Play this: {move}"), move=tag("b", self._label(move))),
                    cls="hk-the-move",
                )
            )
        return note("accent hk-hints", "bulb", hints) if hints else Markup()

    def _helps(self, ui: Ui) -> Child:
        attempt, is_playing = self.attempt, self.attempt.standing is Standing.PLAYING
        last_hint = attempt.hints_given >= len(self.lesson.hints)
        label = tr("Show the move") if last_hint else tr("Hint")
        give = attempt.give_hint if is_playing and not attempt.shows_the_move else None
        undo = attempt.take_back if is_playing and attempt.has_moved else None
        return [
            ui.button(label, give, id="hint", emblem="bulb"),
            ui.button(tr("Undo"), undo, id="undo", emblem="undo"),
        ]

    def _forbidden_moves(self, ui: Ui) -> Child:
        attempt = self.attempt
        return [
            ui.button(
                tr(
                    "Try a forbidden move: {move}",
                    move=self._label(line[1]),
                ),
                partial(self.table.interaction.attempt, line),
                id=f"forbidden {index}",
                emblem="lock",
            )
            for index, line in enumerate(attempt.to_try())
        ]

    def _verdict(self, ui: Ui) -> Guidance | None:
        standing = self.attempt.standing
        if standing is Standing.PLAYING:
            return None
        if standing is Standing.PASSED:
            return self._praise(ui)
        if standing is Standing.ASKED and self.lesson.question:
            return self._question(ui, self.lesson.question)
        return self._mistake(ui)

    def _mistake(self, ui: Ui) -> Guidance:
        back = ui.button(
            tr("Take it back"), self.attempt.take_back, id="take-back", emblem="undo",
            cls="primary", once=True, focus=True,
        )  # fmt: skip
        return Guidance(explain_mistake(self.attempt), back)

    def _question(self, ui: Ui, question: Question) -> Guidance:
        answers = self.attempt.answers
        buttons = (
            ui.button(
                choice,
                None if choice in answers else partial(answers.append, choice),
                id=f"answer {index}",
                cls="move",
                once=True,
                focus=True,
            )
            for index, choice in enumerate(question.choices)
        )
        asked = tag("p", tag("b", words(question.ask)), cls="hk-question")
        return Guidance(join(asked, explain_answer(self.attempt)), list(buttons))

    def _praise(self, ui: Ui) -> Guidance:
        lesson, attempt = self.lesson, self.attempt
        said = [lesson.question.why if lesson.question else "", lesson.done]
        head = tag("b", tr("Right.") if lesson.question else tr("Well done."), " ")
        refused = (
            tag(
                "p",
                tag("b", tr("Not allowed: {move}.", move=lesson.setup.narrator.label(action))),
                " ",
                why.text,
            )
            for (_, action), why in attempt.untried().items()
        )
        again = ui.button(tr("Try it again"), self._start, id="again", emblem="undo", cls="quiet")
        praise = note("good hk-passed", "check", tag("p", head, words(" ".join(said))), refused)
        return Guidance(praise, [self._onward(ui), again])


def words(text: str) -> Markup:
    """A lesson's text, with its **new words** in bold. All else in it stays plain text."""
    parts = enumerate(_NEW_WORD.split(text))
    return join(tag("strong", part) if index % 2 else part for index, part in parts)
