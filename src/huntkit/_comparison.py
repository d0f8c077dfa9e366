"""`Comparison`: two studies side by side."""

from collections.abc import Mapping, Sequence
from math import nan
from typing import TYPE_CHECKING, Any

import pandas as pd

from huntkit._language import speaks
from huntkit._results import Report, Study, read_chart, summary_table
from huntkit.kernel.analysis.findings import Contrast, changes
from huntkit.kernel.analysis.report import Results, side_by_side
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.charts import studies as study_charts
from huntkit.widgets.charts.figures import public

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


class Comparison(Report):
    """Two studies of the same deals, `a` and `b`. Make one with `compare`."""

    def __init__(self, a: Study, b: Study, variants: Sequence[Mapping[str, Any]]) -> None:
        self.a = a
        self.b = b
        self._variants = variants

    def _studies(self) -> Sequence[Study]:
        return [self.a, self.b]

    def _contrasts_in(self, results: Sequence[Results]) -> list[Contrast]:
        return changes(*results)

    def summary(self, topic: str | None = None) -> pd.DataFrame:
        """Name, a, b, difference (b less a) with its low and high, games and clear, as a study's.

        `clear` says that the difference stands out, allowing for how many things were compared.
        A character that only one variant has gets no difference. A seventh seat is left out.
        """
        lines, clear = {}, self._clear()
        for one, a, b in side_by_side(self.a._results, self.b._results):
            values = [ratio.value if ratio else nan for ratio in (a, b)]
            difference = b.minus(a) if a and b else (nan, nan, nan)
            games, key = min(ratio.games for ratio in (a, b) if ratio), (one.topic, one.id)
            lines[key] = (one.name, *values, *difference, games, key in clear)
        columns = ["name", "a", "b", "difference", "low", "high", "games", "clear"]
        return summary_table(lines, columns, self.bots, topic)

    @speaks
    def plot(self, topic: str | None = None, *, language: str | None = None) -> "Figure":
        """A chart of the differences in win rate by a topic, by default the first."""
        topics = [*self.a._plan.metrics.roles, "seat"]
        topic = read_chart(topic, topics)
        return public(study_charts.differences(self.summary(topic), self._titles(), self._note()))

    def _titles(self) -> tuple[str, str]:
        return _describe(self._variants[0], self.a.bots), _describe(self._variants[1], self.b.bots)

    def _note(self) -> str:
        message = (
            tr_noop("{games} each, on the same deals. Bots: {bots}.")
            if self.a.seed == self.b.seed
            else tr_noop("{games} each, on other deals. Bots: {bots}.")
        )
        return tr(message, games=self.a._size(), bots=self.bots)

    def _heading(self) -> str:
        title, (a, b) = self.a._plan.setup.rulebook.title, self._titles()
        return tr(
            "{title}: {a} (a) against {b} (b). {note} "
            "The difference is b less a, with its 95% interval.",
            title=title,
            a=a,
            b=b,
            note=self._note(),
        )


def _describe(variant: Mapping[str, Any], bots: str) -> str:
    shown = {**variant, "bots": bots} if "bots" in variant else variant
    words = [
        tr("{key} = its own", key=key)
        if isinstance(value, Edition | Mapping)
        else f"{key} = {value}"
        for key, value in shown.items()
    ]
    return ", ".join(words) or tr("the usual rules")
