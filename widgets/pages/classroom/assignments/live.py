"""A live quiz in front of the class. It shows no name beside an answer."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from huntkit.kernel.classroom.assignments.answers import Answer
from huntkit.kernel.classroom.assignments.quizzes import LiveQuiz
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.kernel.teaching.questions import Question
from huntkit.widgets.pages.classroom.assignments.pieces import (
    STYLES,
    right_share,
    rules_missed,
    share,
)
from huntkit.widgets.pages.quiz.question import marked, place_of, puzzle, style
from huntkit.widgets.pages.quiz.score import heading
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of

_RULES_SHOWN, _QUESTIONS_SHOWN = 3, 5


class LiveProjector(Page):
    def __init__(self, quiz: LiveQuiz) -> None:
        self._quiz = quiz

    def render(self, ui: Ui) -> Markup:
        quiz = self._quiz
        code = span("hk-tag accent", tr("Code to join: {code}", code=quiz.classroom.code))
        head = heading(renderer_of(quiz.spec), quiz.title, ui.bar.pop("join", code))
        return div("hk-stack hk-projected", bar(ui, head), on_show(ui, quiz, fit=True))


def on_show(ui: Ui, quiz: LiveQuiz, *, fit: bool = False) -> Markup:
    """The question, then the spread of its answers, and at last the class's result."""
    style(ui, renderer_of(quiz.spec))
    ui.style(STYLES)
    ui.watch(quiz.classroom.progress)
    if quiz.is_over:
        return div("hk-stack hk-quiz", _result(quiz))
    question, label = quiz.question(quiz.stage.number), place_of(quiz.stage.number, quiz.length)
    parts = _spread(quiz, question) if quiz.stage.is_revealed else _asking(quiz, question)
    shown = puzzle(renderer_of(quiz.spec), question, label, *parts, fit=fit)
    return div("hk-stack hk-quiz hk-live", shown)


def _asking(quiz: LiveQuiz, question: Question) -> tuple[Child, Child]:
    answered, expected = len(quiz.places()), len(quiz.places()) + len(quiz.awaited)
    words = tr_plural(
        "{count} of {all} has answered", "{count} of {all} have answered", answered, all=expected
    )
    choices = [div("hk-answer open", choice.text) for choice in question.choices]
    return choices, share(answered, expected, words)


def _spread(quiz: LiveQuiz, question: Question) -> tuple[Child, Child]:
    counts = Counter(quiz.places().values())
    choices = [
        marked(choice, None, share(counts[place], counts.total(), str(counts[place])))
        for place, choice in enumerate(question.choices)
    ]
    why = [tag("p", " ".join(question.explanation))] if question.explanation else []
    wrong = [(counts[p], c) for p, c in enumerate(question.choices) if counts[p] and c.misreading]
    if wrong:
        _, commonest = max(wrong, key=lambda each: each[0])
        lead = tag("strong", tr("Why not “{answer}”?", answer=commonest.text))
        why.append(tag("p", lead, " ", commonest.misreading))
    return choices, note("accent", "bulb", why) if why else None


def _result(quiz: LiveQuiz) -> Markup:
    given = quiz.answers()
    score = tr("The class got {right} of {count} right.", right=_right(given), count=len(given))
    by_item = {item: [a for a in given if a.item == item] for item in quiz.items}
    missed = [item for item, own in by_item.items() if _right(own) < len(own)]
    hardest = sorted(missed, key=lambda item: _right(by_item[item]) / len(by_item[item]))
    questions = [
        tag(
            "li",
            span("", quiz.question(int(item)).ask),
            right_share(by_item[item]),
            data_number=item,
        )
        for item in hardest[:_QUESTIONS_SHOWN]
    ]
    listing = [tag("h4", tr("The hardest questions")), tag("ol", questions, cls="hk-items")]
    rules = rules_missed([quiz], _RULES_SHOWN)
    return div(
        "hk-columns",
        div("hk-stack hk-box hk-result", tag("h3", score), listing if questions else None),
        div("hk-stack", rules) if rules else None,
    )


def _right(answers: Sequence[Answer]) -> int:
    return sum(answer.is_right for answer in answers)
