"""What a study notes of a game of Dare."""

from huntkit.kernel.analysis.metrics import Metrics, Notes
from huntkit.kernel.i18n import tr_noop


def note(match):
    folds = sum(fact.kind == "fold" for fact in match.state.told())
    return Notes(numbers=(max(match.state.scores), folds))


METRICS = Metrics(note, numbers={"top_score": tr_noop("Top score"), "folds": tr_noop("Folds")})
