"""What the teacher's page and the projector both say about a class's answers."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.classroom.assignments.answers import Answer, missed_rules
from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.renderer import renderer_of

STYLES = Path(__file__).with_name("assignments.css")


def share(count: int, of: int, words: str) -> Markup:
    """A bar, and the same in words."""
    bar = tag("progress", value=count, max=max(of, 1), aria_hidden="true")
    return span("hk-share", bar, span("", words))


def right_share(answers: Sequence[Answer]) -> Markup:
    right = sum(answer.is_right for answer in answers)
    words = tr("{right} of {count} right", right=right, count=len(answers))
    return share(right, len(answers), words)


def rules_missed(assignments: Sequence[Assignment], most: int) -> Child:
    """The rules that the most pupils got wrong, each worded as where it was last set."""
    found = []
    for spec in dict.fromkeys(each.spec for each in assignments):
        given = [(each, a) for each in assignments if each.spec is spec for a in each.answers()]
        setups = {answer.rule: each.setup for each, answer in given}
        missed = missed_rules(answer for _, answer in given)
        found += [
            (m, spec, setups[m.rule]) for m in missed if m.rule in setups[m.rule].narrator.rules
        ]
    found.sort(key=lambda each: -each[0].pupils)
    cards = [
        div(
            "hk-stack",
            renderer_of(spec).rule_face(setup, missed.rule),
            span(
                "hk-soft",
                tr_plural("Missed by {count} pupil", "Missed by {count} pupils", missed.pupils),
            ),
        )
        for missed, spec, setup in found[:most]
    ]
    if not cards:
        return None
    return [
        tag("h3", tr("Rules that the class gets wrong")),
        div("hk-columns hk-missed-rules", cards),
    ]
