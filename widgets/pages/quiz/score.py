"""How a learner is doing in a quiz: the marks above each question, and the result."""

from collections.abc import Sequence

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import Renderer

ROUND = 10
"""So many marks show at a time. An endless quiz gives a result after as many questions."""


def heading(renderer: Renderer, title: str, *beside: Child) -> Markup:
    return div(
        "hk-row spread hk-quiz-head",
        tag("h2", icon(renderer.emblem), " ", title),
        div("hk-row spread", beside),
    )


def marks(results: Sequence[bool | None], number: int, length: int | None) -> Markup:
    """Those around the question of this `number`. None is a question that has no verdict."""
    first = (number - 1) // ROUND * ROUND
    places = range(first, min(first + ROUND, length or first + ROUND))
    known = dict(enumerate(results))
    answered = [result for result in results if result is not None]
    label = tr("{right} right of {count} answered", right=sum(answered), count=len(answered))
    return div(
        "hk-marks", (_mark(known.get(place), place + 1) for place in places), role="img",
        aria_label=label,
    )  # fmt: skip


def _mark(is_right: bool | None, number: int) -> Markup:
    if is_right is None:
        return span("", number)
    return span("good", icon("check")) if is_right else span("bad", icon("cross"))


def result(
    ui: Ui,
    renderer: Renderer,
    results: Sequence[bool],
    missed: Sequence[tuple[Setup, str, int]],
    onward: Child = None,
) -> Markup:
    """`missed` has the id of each rule to revisit, between the table that words it and a count."""
    score = tr("{right} of {count} right", right=sum(results), count=len(results))
    ui.announce(f"{score}.")
    ui.announce(tr("Rules to revisit: {count}.", count=len(missed)))
    rules = [
        div(
            "hk-stack",
            renderer.rule_face(setup, rule),
            span("hk-soft", tr_plural("Missed once", "Missed {count} times", times)),
        )
        for setup, rule, times in missed
    ]
    praise = note("good", "star", tr("You missed nothing, so there is no rule to revisit."))
    return div(
        "hk-stack hk-box hk-result",
        tag("h3", score),
        [tag("h4", tr("Rules to revisit")), div("hk-columns", rules)] if rules else None,
        praise if results and all(results) and not rules else None,
        div("hk-row", onward) if onward else None,
    )
