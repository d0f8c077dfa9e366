"""The quiz as a page: a position, a question, the engine's answer, and a result every so often."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import current_language, tr
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.questions import Question
from huntkit.kernel.teaching.quiz import ENDLESS, Quiz, Selection, quiz_setups, title_of
from huntkit.widgets.pages.quiz.progress import Progress, read_progress
from huntkit.widgets.pages.quiz.question import buttons, place_of, puzzle, style, verdict
from huntkit.widgets.pages.quiz.score import ROUND, heading, marks, result
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.address import Address
from huntkit.widgets.toolkit.html import div, join, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.storage import Resumable

_SEEDS = 10_000
"""A seed that is drawn at random is short enough to call out to a class."""


class QuizPage(Resumable):
    def __init__(
        self,
        spec: GameSpec,
        setups: Sequence[Setup] = (),
        seed: int | None = None,
        selection: Selection = ENDLESS,
    ) -> None:
        self._spec = spec
        self._selection = selection
        self._setups = (
            [selection.own.setup] if selection.own else setups or quiz_setups(spec.rulebook)
        )
        self._progress = self._begin(seed)
        self._before: Progress | None = None
        """The quiz that this one has replaced, until the next answer."""

    def _begin(self, seed: int | None = None) -> Progress:
        seed = fresh_seed() % _SEEDS if seed is None else seed
        return Progress(self._spec, self._setups, seed, self._selection)

    @property
    def quiz(self) -> Quiz:
        return self._progress.quiz

    @property
    def store_key(self) -> str:
        """Where a browser keeps this quiz. Each quiz file has a place of its own."""
        own = self._selection.own
        return " ".join([self._spec.rulebook.id, "quiz", *([own.digest] if own else [])])

    def snapshot(self) -> dict[str, Any] | None:
        progress = self._progress if self._progress.answers else self._before
        return progress.snapshot() if progress else None

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """The quiz goes on with its own tables and edition. A new one has the page's again."""
        self._go_on_with(read_progress(self._spec, snapshot, self._selection.own))

    def address(self) -> Address:
        return (str(self.quiz.seed),)

    def address_of(self, snapshot: Mapping[str, Any]) -> Address:
        return (str(snapshot.get("seed")),)

    def visit(self, address: Address, ui: Ui) -> None:
        if self._before and address == (str(self._before.quiz.seed),):
            self._go_on_with(self._before)
        elif address:
            self._type_seed("/".join(address))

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
            snapshot = self._progress.snapshot()
            self._progress = read_progress(self._spec, snapshot, self._selection.own)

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
        style(ui, renderer_of(self._spec))
        self._reword()
        body = (
            self._result(ui)
            if self._progress.showing_result
            else self._question(ui, self.quiz.question)
        )
        return div("hk-stack hk-quiz", self._heading(ui), body, self._footing(ui))

    def _heading(self, ui: Ui) -> Markup:
        quiz = self.quiz
        return heading(
            renderer_of(self._spec),
            title_of(self._spec.rulebook, quiz.selection),
            marks(quiz.results, quiz.number, quiz.selection.length),
            self._seed_field(ui) if self._shows_seed else None,
        )

    @property
    def _shows_seed(self) -> bool:
        """Not where every seed gives the same questions."""
        return self.quiz.selection.length != len(self.quiz.selection.pool)

    def _seed_field(self, ui: Ui) -> Markup:
        seed = str(self.quiz.seed)
        return ui.text(tr("Seed"), seed, self._type_seed, id="seed", cls="inline hk-seed")

    def _footing(self, ui: Ui) -> Markup:
        show = partial(setattr, self._progress, "showing_result", True)
        wanted = self.quiz.results and not self._progress.showing_result
        return div(
            "hk-row spread",
            span("hk-soft", tr("The same seed gives everyone the same questions."))
            if self._shows_seed
            else None,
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
        quiz, renderer = self.quiz, renderer_of(self._spec)
        label = tr("A second try") if quiz.retry else place_of(quiz.number, quiz.selection.length)
        if not quiz.chosen:
            return puzzle(renderer, question, label, buttons(ui, question, label, self._answer))
        return puzzle(renderer, question, label, *verdict(ui, question, quiz.chosen, self._next))

    def _next(self) -> None:
        quiz = self.quiz
        ends_round = quiz.selection.length is None and quiz.number % ROUND == 0 and not quiz.retry
        if ends_round or quiz.is_over:
            self._progress.showing_result = True
        else:
            quiz.go_on()

    def _result(self, ui: Ui) -> Markup:
        quiz = self.quiz
        missed = [(quiz.missed_at[rule.id], rule.id, times) for rule, times in quiz.to_revisit]
        keep_going = None if quiz.is_over else ui.button(
            tr("Keep going"), self._keep_going, id="keep-going", cls="primary", once=True,
            focus=True,
        )  # fmt: skip
        anew = ui.button(
            tr("Start a new quiz"), self._start_anew, id="new-quiz", once=True, focus=quiz.is_over
        )
        return result(ui, renderer_of(self._spec), quiz.results, missed, [keep_going, anew])

    def _keep_going(self) -> None:
        self._progress.showing_result = False
        self.quiz.go_on()
