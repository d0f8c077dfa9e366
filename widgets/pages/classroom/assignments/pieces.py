"""What the teacher's page and the projector both say about a class's answers."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.classroom.assignments.answers import Answer, Missed, missed_rules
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
    if not answers:
        return span("hk-soft", tr("No answers"))
    right = sum(answer.is_right for answer in answers)
    words = tr("{right} of {count} right", right=right, count=len(answers))
    return share(right, len(answers), words)


def rules_missed(assignments: Sequence[Assignment], most: int) -> Child:
    """The rules that the most pupils got wrong, in one assignment or in all of a class's."""
    if not assignments:
        return None
    by_id, first = {each.id: each for each in assignments}, assignments[0]
    missed = missed_rules(first.classroom.store, first.id if len(assignments) == 1 else None)
    known = (each for each in missed if each.assignment in by_id)
    cards = list(islice(filter(None, (_card(by_id[m.assignment], m) for m in known)), most))
    heading = tag("h3", tr("Rules that the class gets wrong"))
    return [heading, div("hk-columns hk-missed-rules", cards)] if cards else None


def _card(assignment: Assignment, missed: Missed) -> Markup | None:
    if missed.rule not in assignment.setup.narrator.rules:
        return None
    count = tr_plural("Missed by {count} pupil", "Missed by {count} pupils", missed.pupils)
    face = renderer_of(assignment.spec).rule_face(assignment.setup, missed.rule)
    return div("hk-stack", face, span("hk-soft", count))
