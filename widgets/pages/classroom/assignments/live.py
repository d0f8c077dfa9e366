"""A live quiz in front of the class. It shows no name beside an answer."""

from collections import Counter

from markupsafe import Markup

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

_RULES_SHOWN = 4


class LiveProjector(Page):
    def __init__(self, quiz: LiveQuiz) -> None:
        self._quiz = quiz

    def render(self, ui: Ui) -> Markup:
        quiz = self._quiz
        code = span("hk-tag accent", tr("Code to join: {code}", code=quiz.classroom.code))
        head = heading(renderer_of(quiz.spec), quiz.title, code)
        return div("hk-stack hk-projected", bar(ui, head), on_show(ui, quiz))


def on_show(ui: Ui, quiz: LiveQuiz) -> Markup:
    """The question, then the spread of its answers, and at last the class's result."""
    style(ui, renderer_of(quiz.spec))
    ui.style(STYLES)
    ui.watch(quiz.classroom.progress)
    if quiz.is_over:
        return div("hk-stack hk-quiz", _result(quiz))
    question, label = quiz.question(quiz.stage.number), place_of(quiz.stage.number, quiz.length)
    parts = _spread(quiz, question) if quiz.stage.is_revealed else _asking(quiz, question)
    return div("hk-stack hk-quiz hk-live", puzzle(renderer_of(quiz.spec), question, label, *parts))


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
    questions = (
        tag(
            "li",
            span("", quiz.question(int(item)).ask),
            right_share([a for a in given if a.item == item]),
        )
        for item in quiz.items
    )
    right = sum(answer.is_right for answer in given)
    score = tr("The class got {right} of {count} right.", right=right, count=len(given))
    return div(
        "hk-columns",
        div("hk-stack hk-box", tag("h3", score), tag("ol", questions, cls="hk-items")),
        div("hk-stack", rules) if (rules := rules_missed([quiz], _RULES_SHOWN)) else None,
    )
