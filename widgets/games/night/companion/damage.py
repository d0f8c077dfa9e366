"""The damage tracker. It shows no secret, so it can lie in the middle of the table."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.games.night.companion.notes import Note
from huntkit.kernel.games.night.companion.table import (
    Danger,
    Figure,
    damage_lines,
    dangers,
    figures,
)
from huntkit.kernel.games.night.history import MEASURE
from huntkit.kernel.i18n import listed, tr, tr_noop
from huntkit.widgets.games.night.companion.noting import Noting
from huntkit.widgets.pages.companion.pieces import lines_chart
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note, who

_MOST_NAMED = 6


class WatchingLimits(Noting):
    """A marker may be moved past a limit, so damage counts as survived only once that is tapped."""

    def limits_reached(self, ui: Ui) -> Markup:
        warnings = (self._warning(ui, seat, danger) for seat, danger in dangers(self.pad.notes))
        return div("hk-stack hk-offer", warnings, role="status")

    def _warning(self, ui: Ui, seat: int, danger: Danger) -> Markup:
        figure, name = figures(self.pad.notes)[seat], self.pad.setup.players[seat]
        survive = partial(self.pad.add, Note("survived", seat, amount=figure.damage))
        die = partial(self.enter, seat, "died")
        if figure.character:
            die = partial(self.pad.add, Note("died", seat, figure.character))
        alive = ui.button(tr("Still alive"), survive, id=f"alive {seat}", once=True)
        dead = ui.button(tr("Died"), die, id=f"died {seat}", emblem="skull", once=True)
        words = tag("p", self._words(name, figure, danger))
        buttons = div("hk-row", None if danger.is_sure else alive, dead)
        return note("yellow", "wound", div("hk-stack", words, buttons))

    def _words(self, name: str, figure: Figure, danger: Danger) -> str:
        facts = {"player": name, "damage": figure.damage}
        if danger.is_sure:
            return tr("With {damage} damage, {player} has reached their limit.", **facts)
        if len(danger.dead_as) > _MOST_NAMED:
            return tr("With {damage} damage, {player} may have reached their limit.", **facts)
        characters = listed(map(self.name, danger.dead_as), "or")
        return tr(
            "With {damage} damage, {player} is dead if they are {characters}.",
            characters=characters,
            **facts,
        )


class Damage(WatchingLimits):
    id, emblem = "damage", "wound"
    title = label = tr_noop("Damage")

    _moved: tuple[Note, ...] | None = None
    """The notes as the last tap here left them. Taps in a row for one player make one note."""

    def overview(self, ui: Ui) -> Child:
        setup, lines = self.pad.setup, damage_lines(self.pad.notes)
        if len(lines[0]) > 1:
            ui.chart(
                f"damage {hash((setup.players, *map(tuple, lines.values())))}",
                lambda: lines_chart(
                    setup, lines, tr(MEASURE.title), tr("Changes so far"), tr(MEASURE.axis)
                ),
            )
        rows = (self._row(ui, *pair) for pair in enumerate(figures(self.pad.notes)))
        return [div("hk-tracker", rows), self.limits_reached(ui), ui.chart_slot()]

    def _row(self, ui: Ui, seat: int, figure: Figure) -> Markup:
        name = self.pad.setup.players[seat]
        limit = self.variant.characters[figure.character].limit if figure.character else None
        less = partial(self._move, seat, -1) if figure.damage and figure.alive else None
        more = (
            partial(self._move, seat, 1) if figure.damage < limits.DAMAGE and figure.alive else None
        )
        shown = span("hk-soft", self.name(figure.character)) if figure.character else None
        return div(
            "hk-box",
            span(
                "hk-suspect-name",
                who(self.pad.setup, name),
                shown,
                None if figure.alive else icon("skull"),
            ),
            ui.button(tr("{player} heals 1", player=name), less, id=f"less {seat}", content="−"),
            tag("output", figure.damage, span("hk-soft", f"/{limit}") if limit else None),
            ui.button(tr("{player} takes 1", player=name), more, id=f"more {seat}", content="+"),
        )

    def _move(self, seat: int, change: int) -> None:
        entries = self.pad.entries
        if entries and entries is self._moved and entries[-1].seat == seat:
            entries, change = entries[:-1], entries[-1].amount + change
        self.pad.rewrite([*entries, *[Note("damage", seat, amount=change)] * bool(change)])
        self._moved = self.pad.entries if change else None
