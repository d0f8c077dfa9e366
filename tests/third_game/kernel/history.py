"""Score over time."""

from huntkit.kernel.analysis.history import Change, Measure, first_round
from huntkit.kernel.i18n import tr, tr_noop


def score_changes(view):
    start = first_round(view)
    changes = [
        Change(0, start, p.name, p.score, tr("The start.")) for p in view.first_table.players
    ]
    shows = (event for event in view.log if event.kind == "show")
    return changes + [
        Change(e.step, e.round, e.facts["who"], e.facts["total"], e.text) for e in shows
    ]


MEASURE = Measure("score", score_changes, tr_noop("Score over time"), tr_noop("Score"))
