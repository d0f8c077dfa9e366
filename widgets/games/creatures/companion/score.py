"""The score pad, as the settled rounds and the taps on it have filled it, and the score's chart."""

from functools import partial

from huntkit.kernel.games.creatures.companion.notes import Change, Round
from huntkit.kernel.games.creatures.history import MEASURE
from huntkit.kernel.i18n import listed, numeral, tr, tr_noop, tr_plural
from huntkit.widgets.games.creatures.companion.base import STYLES, CreaturesTask
from huntkit.widgets.games.creatures.park_scores import OtherValue, ParkScores
from huntkit.widgets.pages.companion.notepad import Notepad
from huntkit.widgets.pages.companion.pieces import lines_chart
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note


class Scoring(CreaturesTask):
    id, emblem = "score", "park"
    title, label = tr_noop("Score pad"), tr_noop("Score")

    def __init__(self, pad: Notepad[Round]) -> None:
        super().__init__(pad)
        self._open = 0
        self._other = OtherValue()

    def render(self, ui: Ui) -> Child:
        ui.style(STYLES)
        setup = self.table.setup
        parks = list(zip(setup.players, self.table.parks, strict=True))
        scores = ParkScores(ui, setup, parks, self._open)
        return div(
            "hk-stack hk-pad",
            scores.tabs(partial(setattr, self, "_open")),
            scores.tiles(self._change, self._other),
            div("hk-row spread", tag("h3", self.round_heading()), self.next_round_button(ui)),
            div("hk-stack hk-box", scores.breakdown(), scores.standing(), self._gaps()),
            self._chart(ui),
        )

    def _change(self, card: str, copies: int) -> None:
        self.write(self.table.with_change(Change(self._open, card, copies)))

    def _gaps(self) -> Child:
        if not (numbers := self.table.unfinished):
            return None
        words = tr_plural(
            "Round {rounds} was not settled to its end, so check the parks against the table.",
            "Rounds {rounds} were not settled to their end, so check the parks against the table.",
            len(numbers),
            rounds=listed(map(numeral, numbers)),
        )
        return note("yellow", "question", words)

    def _chart(self, ui: Ui) -> Child:
        setup, scores = self.table.setup, self.table.scores
        if any(map(any, scores)):
            lines = dict(enumerate(zip(*scores, strict=True)))
            ui.chart(
                f"score {hash(repr((setup.players, scores)))}",
                lambda: lines_chart(setup, lines, tr(MEASURE.title), tr("Round"), tr(MEASURE.axis)),
            )
        return ui.chart_slot()
