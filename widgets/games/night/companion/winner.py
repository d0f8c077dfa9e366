"""Who has won, from the characters that are shown."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.games.night.companion.deduction import findings
from huntkit.kernel.games.night.companion.notes import Note
from huntkit.kernel.games.night.companion.table import Figure, figures
from huntkit.kernel.games.night.companion.winners import Fate, Outcome, outcome, questions
from huntkit.kernel.games.night.rules.definitions import Goal
from huntkit.kernel.i18n import listed, tr, tr_noop
from huntkit.widgets.games.night.companion.noting import Noting
from huntkit.widgets.games.night.ending import WORDS as ENDING
from huntkit.widgets.toolkit.html import Child, div, icon, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note, who

_SHOWING = ("revealed", "died")


class Winner(Noting):
    id, emblem = "winner", "crown"
    title, label = tr_noop("Who has won?"), tr_noop("Winner")

    def overview(self, ui: Ui) -> Child:
        notes = self.pad.notes
        result = None if findings(notes, public=True).clashes else outcome(notes)
        rows = (
            self._row(ui, seat, figure, result.fates[seat] if result and result.is_over else None)
            for seat, figure in enumerate(figures(notes))
        )
        verdict = div("hk-offer", self._verdict(result) if result else None, role="status")
        return [self.clashes(ui, public=True), verdict, div("hk-fates", rows)]

    def _verdict(self, result: Outcome) -> Markup:
        if not result.is_over:
            text = tr(
                "Nobody has won yet, by what is entered. Tap in each character that is shown."
            )
            return note("accent", "question", text)
        fates = dict(zip(self.pad.setup.players, result.fates, strict=True))
        winners = [name for name, fate in fates.items() if fate.wins]
        if all(fate.wins is not None for fate in result.fates):
            text = tr("The game is over. Won by {winners}.", winners=listed(winners))
        else:
            text = tr("The game is over. Tap in the other characters to see all who have won.")
        return note("good", "crown", tag("b", text))

    def _row(self, ui: Ui, seat: int, figure: Figure, fate: Fate | None) -> Markup:
        name = self.pad.setup.players[seat]
        shown = self.name(figure.character) if figure.character else tr("Not shown yet")
        character = ui.button(
            tr("{player}: {character}", player=name, character=shown),
            partial(self.enter, seat, "revealed" if figure.alive else "died"),
            id=f"player {seat}", content=shown, once=True,
        )  # fmt: skip
        dead = ui.button(
            tr("{player} is dead", player=name), partial(self._toggle_death, seat, figure),
            id=f"dead {seat}", emblem="skull", cls="bare", pressed=not figure.alive, once=True,
        )  # fmt: skip
        return div(
            "hk-box",
            div("hk-fate", who(self.pad.setup, name), character, dead),
            (self._question(ui, seat, goal) for goal in questions(self.pad.notes, seat)),
            self._fate(fate) if fate and fate.wins is not None else None,
        )

    def keep(self, index: int, entered: Note) -> None:
        """What is entered here is the last word on a player, and corrects any earlier one."""
        if index < len(self.pad.entries):
            super().keep(index, entered)
            return
        earlier = (e for e in self.pad.entries if e.seat != entered.seat or e.kind not in _SHOWING)
        self.pad.rewrite([*earlier, entered])

    def _toggle_death(self, seat: int, figure: Figure) -> None:
        if figure.character is None:
            self.enter(seat, "died")
        else:
            kind = "died" if figure.alive else "revealed"
            self.keep(len(self.pad.entries), Note(kind, seat, figure.character))

    def _question(self, ui: Ui, seat: int, goal: Goal) -> Markup:
        met = Note("met", seat, goal=goal.kind)

        def tick(yes: bool) -> None:
            self.pad.rewrite([*(entry for entry in self.pad.entries if entry != met), *[met] * yes])

        label = self.say("questions", goal.key, **goal._asdict())
        return ui.checkbox(label, met in self.pad.entries, tick, id=f"met {seat} {goal.kind}")

    def _fate(self, fate: Fate) -> Markup:
        if not fate.wins:
            return tag("p", tr("Has not won."), cls="hk-soft")
        facts = {"backed": fate.backed, **(fate.goal._asdict() if fate.goal else {})}
        text = self.pad.setup.narrator.fill(ENDING["won"][fate.cause], facts)
        return tag("p", icon("crown"), " ", tag("b", text))
