"""What the tasks for Lost Creatures share: the table, and going from round to round."""

from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.games.creatures.companion.notes import Round
from huntkit.kernel.games.creatures.companion.table import Table, table_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.companion.notepad import Task
from huntkit.widgets.toolkit.page import Ui

STYLES = Path(__file__).with_name("companion.css")


class CreaturesTask(Task[Round]):
    @property
    def table(self) -> Table:
        return table_of(self.pad.notes)

    @property
    def round(self) -> Round:
        return self.table.rounds[-1]

    def write(self, round_: Round) -> None:
        """Replace the round in hand."""
        self.pad.rewrite([*self.table.rounds[:-1], round_])

    def round_heading(self) -> str:
        return tr("Round {round}", round=len(self.table.rounds))

    def next_round_button(self, ui: Ui, cls: str = "") -> Markup:
        go_on = None if self.table.settlement.winners else self.begin_next_round
        return ui.button(
            tr("Next round"), go_on, id="next-round", emblem="next", cls=cls, once=True
        )

    def begin_next_round(self) -> None:
        self.pad.rewrite([*self.table.rounds, Round(showing=self.table.settlement.showing)])
