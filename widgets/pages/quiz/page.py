"""The quiz as a page: a position, a question, the engine's answer, and a result every so often."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import current_language, tr, tr_plural
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.questions import Choice, Question
from huntkit.kernel.teaching.quiz import Quiz, quiz_setups
from huntkit.widgets.pages.quiz.progress import Progress, read_progress
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import div, icon, join, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note, table_facts
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.storage import Resumable
from huntkit.widgets.toolkit.table import STYLES as TABLE_STYLES

STYLES = Path(__file__).with_name("quiz.css")
ROUND = 10
"""The result is shown after this many numbered questions."""
_SEEDS = 10_000
"""A seed that is drawn at random is short enough to call out to a class."""


class QuizPage(Resumable):
    def __init__(
        self, spec: GameSpec, setups: Sequence[Setup] = (), seed: int | None = None
    ) -> None:
        self._spec = spec
        self._setups = setups or quiz_setups(spec.rulebook)
        self._progress = self._begin(seed)
        self._before: Progress | None = None
        """The quiz that this one has replaced, until the next answer."""

    def _begin(self, seed: int | None = None) -> Progress:
        return Progress(self._spec, self._setups, fresh_seed() % _SEEDS if seed is None else seed)

    @property
    def quiz(self) -> Quiz:
        return self._progress.quiz

    def snapshot(self) -> dict[str, Any] | None:
        progress = self._progress if self._progress.answers else self._before
        return progress.snapshot() if progress else None

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """The quiz goes on with its own tables and edition. A new one has the page's again."""
        self._go_on_with(read_progress(self._spec, snapshot))

    def _go_on_with(self, progress: Progress) -> None:
        """A quiz that nobody has answered is not worth going back to."""
        replaced = self._progress if self._progress.answers else self._before
        self._progress, self._before = progress, None if replaced is progress else replaced

    def _start_anew(self) -> None:
        self._go_on_with(self._begin())

    def _type_seed(self, text: str) -> None:
        typed = text.strip()
        if not typed.isdecimal() or len(typed) > len(str(limits.SEED)) or int(typed) > limits.SEED:
            raise SetupError(
                tr(
                    "A seed is a whole number from 0 to {most}. This quiz's is {seed}.",
                    most=limits.SEED,
                    seed=self.quiz.seed,
                )
            )
        if int(typed) != self.quiz.seed:
            self._go_on_with(self._begin(int(typed)))

    def _answer(self, place: int) -> None:
        self._progress.answer(place)
        self._before = None

    def _reword(self) -> None:
        """A question is worded when it is made, so another language needs it made again."""
        if self._progress.language is not current_language():
            self._progress = read_progress(self._spec, self._progress.snapshot())

    def still(self) -> str:
        self._reword()
        question = self.quiz.question
        board = (
            Markup(picture.as_image(renderer_of(self._spec), question.view))
            if question.pictured
            else None
        )
        return join(
            board,
            tag("p", " ".join(question.given), " ", tag("strong", question.ask)),
            tag("ul", (tag("li", choice.text) for choice in question.choices)),
            Markup(super().still()),
        )

    def render(self, ui: Ui) -> Markup:
        ui.style(TABLE_STYLES)
        ui.stylesheets += renderer_of(self._spec).stylesheets
        ui.style(STYLES)
        self._reword()
        body = (
            self._result(ui)
            if self._progress.showing_result
            else self._question(ui, self.quiz.question)
        )
        return div("hk-stack hk-quiz", self._heading(ui), body, self._footing(ui))

    def _heading(self, ui: Ui) -> Markup:
        quiz = self.quiz
        first = (quiz.number - 1) // ROUND * ROUND
        results = quiz.results[first:]
        marks = [span("good" if ok else "bad", icon("check" if ok else "cross")) for ok in results]
        marks += [span("", first + place + 1) for place in range(len(marks), ROUND)]
        progress = tr(
            "{right} right of {count} answered", right=sum(quiz.results), count=len(quiz.results)
        )
        seed = ui.text(tr("Seed"), str(quiz.seed), self._type_seed, id="seed", cls="inline hk-seed")
        return div(
            "hk-row spread hk-quiz-head",
            tag(
                "h2",
                icon(renderer_of(self._spec).emblem),
                " ",
                tr("{game} quiz", game=self._spec.rulebook.title),
            ),
            div("hk-row spread", div("hk-marks", marks, role="img", aria_label=progress), seed),
        )

    def _footing(self, ui: Ui) -> Markup:
        show = partial(setattr, self._progress, "showing_result", True)
        wanted = self.quiz.results and not self._progress.showing_result
        return div(
            "hk-row spread",
            span("hk-soft", tr("The same seed gives everyone the same questions.")),
            ui.button(tr("See my result"), show, id="result", cls="quiet", once=True)
            if wanted
            else None,
            ui.button(
                tr("Back to the last quiz"),
                partial(self._go_on_with, self._before),
                id="undo",
                emblem="undo",
                cls="quiet",
                once=True,
            )
            if self._before
            else None,
        )

    def _question(self, ui: Ui, question: Question) -> Markup:
        quiz, setup, renderer = self.quiz, question.view.setup, renderer_of(self._spec)
        label = tr("A second try") if quiz.retry else tr("Question {number}", number=quiz.number)
        table = table_facts(setup)
        asking = div(
            "hk-stack hk-box hk-posed",
            div("hk-row", tag("h4", label), (span("hk-tag accent", fact) for fact in table)),
            tag("ul", (tag("li", line) for line in question.given)),
            tag("h3", question.ask),
            div("hk-answers", (self._choice(ui, c) for c in question.choices)),
            self._verdict(ui, question, quiz.chosen) if quiz.chosen else None,
        )
        if not quiz.chosen:
            ui.announce(" ".join([f"{label}.", *question.given, question.ask]))
        if not question.pictured:
            return div("hk-puzzle", asking)
        cards = div("hk-columns", (renderer.rule_face(setup, card) for card in question.cards))
        position = div(
            "hk-stack",
            tag("h4", tr("The table in round {round}", round=question.view.round)),
            renderer.spotlight(question.view) if question.view.log else None,
            picture.board(renderer, question.view),
            cards if question.cards else None,
        )
        return div("hk-puzzle pictured", asking, position)

    def _choice(self, ui: Ui, choice: Choice) -> Markup:
        chosen, choices = self.quiz.chosen, self.quiz.question.choices
        if chosen is None:
            answer = partial(self._answer, choices.index(choice))
            key, first = f"answer {choices.index(choice) + 1}", choice is choices[0]
            return ui.button(choice.text, answer, id=key, cls="hk-answer", once=True, focus=first)
        if choice.right:
            return div(
                "hk-answer good", icon("check"), span("hk-unseen", tr("Right:"), " "), choice.text
            )
        if choice == chosen:
            return div(
                "hk-answer bad", icon("cross"), span("hk-unseen", tr("Yours:"), " "), choice.text
            )
        return div("hk-answer", choice.text)

    def _verdict(self, ui: Ui, question: Question, chosen: Choice) -> Markup:
        head = tr("Right.") if chosen.right else tr("Not quite.")
        ui.announce(" ".join([head, chosen.misreading, *question.explanation]))
        verdict = note(
            "good" if chosen.right else "bad",
            "check" if chosen.right else "bulb",
            tag("p", tag("strong", head), " ", chosen.misreading),
            None
            if chosen.right
            else tag("p", tag("strong", tr("The answer: {answer}", answer=question.answer.text))),
            tag("p", " ".join(question.explanation)),
        )
        go_on = ui.button(
            tr("Next"), self._next, id="next", emblem="next", cls="primary", once=True, focus=True
        )
        words = div("", verdict, tabindex=0, role="group", aria_label=head)
        return div("hk-stack hk-marked", words, go_on)

    def _next(self) -> None:
        if self.quiz.number % ROUND == 0 and not self.quiz.retry:
            self._progress.showing_result = True
        else:
            self.quiz.go_on()

    def _result(self, ui: Ui) -> Markup:
        quiz, setup = self.quiz, self._progress.setups[0]
        score = tr("{right} of {count} right", right=sum(quiz.results), count=len(quiz.results))
        ui.announce(f"{score}.")
        ui.announce(tr("Rules to revisit: {count}.", count=len(quiz.to_revisit)))
        rules = [
            div(
                "hk-stack",
                renderer_of(self._spec).rule_face(setup, rule.id),
                span("hk-soft", tr_plural("Missed once", "Missed {count} times", times)),
            )
            for rule, times in quiz.to_revisit
        ]
        return div(
            "hk-stack hk-box hk-result",
            tag("h3", score),
            [tag("h4", tr("Rules to revisit")), div("hk-columns", rules)]
            if rules
            else note("good", "star", tr("You missed nothing, so there is no rule to revisit.")),
            div(
                "hk-row",
                ui.button(
                    tr("Keep going"),
                    self._keep_going,
                    id="keep-going",
                    cls="primary",
                    once=True,
                    focus=True,
                ),
                ui.button(tr("Start a new quiz"), self._start_anew, id="new-quiz", once=True),
            ),
        )

    def _keep_going(self) -> None:
        self._progress.showing_result = False
        self.quiz.go_on()
