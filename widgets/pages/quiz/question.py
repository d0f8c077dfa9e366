"""A quiz question in HTML: the table that it speaks of, its choices, and the verdict."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.questions import Choice, Question
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note, table_facts
from huntkit.widgets.toolkit.renderer import Renderer
from huntkit.widgets.toolkit.table import STYLES as TABLE_STYLES

STYLES = Path(__file__).with_name("quiz.css")


def style(ui: Ui, renderer: Renderer) -> None:
    ui.style(TABLE_STYLES)
    ui.stylesheets += renderer.stylesheets
    ui.style(STYLES)


def place_of(number: int, length: int | None) -> str:
    if length is None:
        return tr("Question {number}", number=number)
    return tr("Question {number} of {count}", number=number, count=length)


def puzzle(
    renderer: Renderer,
    question: Question,
    label: str,
    answers: Child,
    below: Child = None,
    *,
    fit: bool = False,
) -> Markup:
    """The question with its `answers`, beside the table. With `fit`, both keep to the window."""
    setup = question.view.setup
    table = table_facts(setup) if question.pictured or question.facts else ()
    asking = div(
        "hk-stack hk-box hk-posed",
        div("hk-row", tag("h4", label), (span("hk-tag accent", fact) for fact in table)),
        tag("ul", (tag("li", line) for line in question.given)) if question.given else None,
        tag("h3", question.ask),
        div("hk-answers", answers),
        below,
        data_fit=fit,
    )
    if not question.pictured:
        return div("hk-puzzle", asking)
    cards = div("hk-columns", (renderer.rule_face(setup, card) for card in question.cards))
    position = div(
        "hk-stack",
        tag("h4", tr("The table in round {round}", round=question.view.round)),
        renderer.spotlight(question.view) if question.view.log else None,
        picture.board(renderer, question.view),
        cards if question.cards else None,
        data_fit=fit,
    )
    return div("hk-puzzle pictured", asking, position)


def buttons(
    ui: Ui,
    question: Question,
    label: str,
    answer: Callable[[int], object],
    decision: str | None = None,
) -> Child:
    """A button for each choice, which gives its place to `answer`.

    With the name of a `decision`, a tap counts even if the page around the question has changed.
    """
    ui.announce(" ".join([f"{label}.", *question.given, question.ask]))
    return [
        ui.button(
            choice.text, partial(answer, place), id=f"answer {place + 1}", cls="hk-answer",
            once=decision is None, answers=decision, focus=place == 0,
        )
        for place, choice in enumerate(question.choices)
    ]  # fmt: skip


def marked(choice: Choice, chosen: Choice | None, *more: Child) -> Markup:
    """A choice once the right one may be known."""
    if choice.right:
        unseen = span("hk-unseen", tr("Right:"), " ")
        return div("hk-answer good", icon("check"), unseen, choice.text, more)
    if choice == chosen:
        unseen = span("hk-unseen", tr("Yours:"), " ")
        return div("hk-answer bad", icon("cross"), unseen, choice.text, more)
    return div("hk-answer", choice.text, more)


def verdict(
    ui: Ui, question: Question, chosen: Choice | None, go_on: Callable[[], object] | None = None
) -> tuple[Child, Markup]:
    """The marked choices, and the words below them. `chosen` is None if no answer was given."""
    is_right = bool(chosen and chosen.right)
    head = tr("Right.") if is_right else tr("Not quite.") if chosen else tr("You gave no answer.")
    misreading = chosen.misreading if chosen else ""
    ui.announce(" ".join([head, misreading, *question.explanation]))
    answer = tr("The answer: {answer}", answer=question.answer.text)
    words = note(
        "good" if is_right else "bad" if chosen else "accent",
        "check" if is_right else "bulb",
        tag("p", tag("strong", head), " ", misreading),
        None if is_right else tag("p", tag("strong", answer)),
        tag("p", " ".join(question.explanation)) if question.explanation else None,
    )
    onward = go_on and ui.button(
        tr("Next"), go_on, id="next", emblem="next", cls="primary", once=True, focus=True
    )
    below = div(
        "hk-stack hk-marked", div("", words, tabindex=0, role="group", aria_label=head), onward
    )
    return [marked(choice, chosen) for choice in question.choices], below
