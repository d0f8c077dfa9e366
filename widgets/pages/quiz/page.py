"""The quiz as a page: a position, a question, the engine's answer, and a result every so often."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.questions import Choice, Question
from huntkit.kernel.teaching.quiz import Quiz, quiz_setups
from huntkit.kernel.teaching.reference import unusual_options
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import Child, div, icon, join, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of

STYLES = Path(__file__).with_name("quiz.css")
ROUND = 10
"""The result is shown after this many numbered questions."""
_SEEDS = 10_000
"""A seed that is drawn at random is short enough to call out to a class."""


class QuizPage(Page):
    def __init__(
        self, spec: GameSpec, setups: Sequence[Setup] = (), seed: int | None = None
    ) -> None:
        self._spec = spec
        self._setups = setups or quiz_setups(spec.rulebook)
        self._start(fresh_seed() % _SEEDS if seed is None else seed)

    def _start(self, seed: int) -> None:
        self.quiz = Quiz(self._spec.questions, self._setups, seed)
        self._showing_result = False

    def still(self) -> str:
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
        ui.style(STYLES)
        body = self._result(ui) if self._showing_result else self._question(ui, self.quiz.question)
        return div("hk-stack hk-quiz", self._heading(), body, self._footing(ui))

    def _heading(self) -> Markup:
        quiz = self.quiz
        first = (quiz.number - 1) // ROUND * ROUND
        results = quiz.results[first:]
        marks = [span("good" if ok else "bad", icon("check" if ok else "cross")) for ok in results]
        marks += [span("", first + place + 1) for place in range(len(marks), ROUND)]
        progress = f"{sum(quiz.results)} right of {len(quiz.results)} answered"
        return div(
            "hk-row spread",
            tag("h2", icon(renderer_of(self._spec).emblem), f" {self._spec.rulebook.title} quiz"),
            div("hk-marks", marks, role="img", aria_label=progress),
        )

    def _footing(self, ui: Ui) -> Markup:
        show = partial(setattr, self, "_showing_result", True)
        wanted = self.quiz.results and not self._showing_result
        return div(
            "hk-row spread",
            span("hk-soft", f"Seed {self.quiz.seed}: the same seed gives the same questions."),
            ui.button("See my result", show, cls="quiet", once=True) if wanted else None,
        )

    def _question(self, ui: Ui, question: Question) -> Markup:
        quiz, setup, renderer = self.quiz, question.view.setup, renderer_of(self._spec)
        label = "A second try" if quiz.retry else f"Question {quiz.number}"
        table = [f"{len(setup.players)} players", *unusual_options(setup)]
        asking = div(
            "hk-stack hk-box hk-asking",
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
            "hk-stack", cards if question.cards else None, picture.board(renderer, question.view)
        )
        return div("hk-puzzle pictured", asking, position)

    def _choice(self, ui: Ui, choice: Choice) -> Markup:
        chosen, choices = self.quiz.chosen, self.quiz.question.choices
        if chosen is None:
            answer = partial(self.quiz.answer, choice)
            key, first = f"answer {choices.index(choice) + 1}", choice is choices[0]
            return ui.button(choice.text, answer, id=key, cls="hk-answer", once=True, focus=first)
        if choice.right:
            return div("hk-answer good", icon("check"), span("hk-unseen", "Right: "), choice.text)
        if choice == chosen:
            return div("hk-answer bad", icon("cross"), span("hk-unseen", "Yours: "), choice.text)
        return div("hk-answer", choice.text)

    def _verdict(self, ui: Ui, question: Question, chosen: Choice) -> Child:
        head = "Right." if chosen.right else "Not quite."
        ui.announce(" ".join([head, chosen.misreading, *question.explanation]))
        verdict = note(
            "good" if chosen.right else "bad",
            "check" if chosen.right else "bulb",
            tag("p", tag("strong", head), " ", chosen.misreading),
            tag("p", " ".join(question.explanation)),
        )
        go_on = ui.button("Next", self._next, emblem="next", cls="primary", once=True, focus=True)
        return [verdict, div("hk-row", go_on)]

    def _next(self) -> None:
        if self.quiz.number % ROUND == 0 and not self.quiz.retry:
            self._showing_result = True
        else:
            self.quiz.go_on()

    def _result(self, ui: Ui) -> Markup:
        quiz, setup = self.quiz, self._setups[0]
        score = f"{sum(quiz.results)} of {len(quiz.results)} right"
        ui.announce(f"{score}. Rules to revisit: {len(quiz.to_revisit)}.")
        rules = [
            div(
                "hk-stack",
                renderer_of(self._spec).rule_face(setup, rule.id),
                span("hk-soft", _missed(times)),
            )
            for rule, times in quiz.to_revisit
        ]
        again = partial(self._start, fresh_seed() % _SEEDS)
        return div(
            "hk-stack hk-box hk-result",
            tag("h3", score),
            [tag("h4", "Rules to revisit"), div("hk-columns", rules)]
            if rules
            else note("good", "star", "You missed nothing, so there is no rule to revisit."),
            div(
                "hk-row",
                ui.button("Keep going", self._keep_going, cls="primary", once=True, focus=True),
                ui.button("Start a new quiz", again, once=True),
            ),
        )

    def _keep_going(self) -> None:
        self._showing_result = False
        self.quiz.go_on()


def _missed(times: int) -> str:
    return "Missed once" if times == 1 else f"Missed {times} times"
