"""Who has done what in one assignment, and every answer of the class as a file."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from huntkit.kernel.classroom.assignments.answers import Answer, Result
from huntkit.kernel.classroom.assignments.assignment import Assignment
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.core.fields import fold_name, is_number
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.widgets.exports.spreadsheet import as_text, csv_text
from huntkit.widgets.pages.classroom.assignments.pieces import right_share, rules_missed, share
from huntkit.widgets.toolkit.html import Child, div, grid, icon, span, tag

_RULES_SHOWN = 12


def results_csv(results: Sequence[Result]) -> str:
    """The name is first and in quotes, so that it stays one cell whichever sign parts them."""
    return csv_text(Result._fields, map(_cells, results), quoted=True)


def _cells(result: Result) -> list[object]:
    """A name such as 007 or 1/2 would become a number or a date."""
    name, *rest = result
    cells = (as_text(c) if isinstance(c, str) and not is_number(c) else c for c in rest)
    return [name if name[:1].isalpha() else f"'{name}", *cells]


def finished(assignment: Assignment) -> Markup:
    """How many of the class have done all of it."""
    count, pupils = assignment.finishers, len(assignment.classroom.pupils)
    words = tr_plural(
        "{count} of {all} has finished", "{count} of {all} have finished", count, all=pupils
    )
    return share(count, pupils, words)


def details(assignment: Assignment) -> Child:
    given = assignment.answers()
    items = (
        tag(
            "li",
            span("", assignment.describe(item)),
            right_share(_firsts(given, item)),
            data_number=number,
        )
        for number, item in enumerate(assignment.items, 1)
    )
    return [
        div("hk-stack hk-box", tag("h3", tr("Who has done what")), _who(assignment, given)),
        rules_missed([assignment], _RULES_SHOWN),
        div(
            "hk-stack hk-box",
            tag("h3", tr("Right at the first try")),
            tag("ol", items, cls="hk-items"),
        ),
    ]


def _firsts(given: Sequence[Answer], item: str) -> list[Answer]:
    return list({a.pupil: a for a in reversed(given) if a.item == item}.values())


def _who(assignment: Assignment, given: Sequence[Answer]) -> Markup:
    pupils = sorted(assignment.classroom.pupils.values(), key=lambda pupil: fold_name(pupil.name))
    if not pupils:
        return tag("p", tr("Nobody has joined the class yet."))
    tries: dict[tuple[int, str], list[Answer]] = defaultdict(list)
    for answer in given:
        tries[answer.pupil, answer.item].append(answer)
    items = assignment.items

    def row(pupil: Pupil) -> list[Child]:
        own = [tries[pupil.id, item] for item in items]
        right = sum(answer.is_right for each in own for answer in each)
        return [
            pupil.name,
            tr("{number} of {count}", number=right, count=len(items)),
            *(_mark(assignment, each) for each in own),
        ]

    head = [tr("Pupil"), tr("Score"), *map(str, range(1, len(items) + 1))]
    return div("hk-done", grid(tr("Who has done what"), head, map(row, pupils)))


def _mark(assignment: Assignment, tries: Sequence[Answer]) -> Markup:
    if not tries:
        return span("", "–", role="img", aria_label=tr("Not done"))
    if not tries[-1].is_right:
        hue, emblem, words = (
            "bad",
            "cross",
            tr("Wrong: {answer}", answer=assignment.worded(tries[-1])),
        )
    elif mistakes := len(tries) - 1:
        words = tr_plural("Right after {count} mistake", "Right after {count} mistakes", mistakes)
        hue, emblem = "yellow", "undo"
    else:
        hue, emblem, words = "good", "check", tr("Right.")
    return span(hue, icon(emblem), role="img", aria_label=words, title=words)
