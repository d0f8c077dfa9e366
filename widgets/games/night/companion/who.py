"""Who is who: the chances from the notes, their evidence, and the notes themselves."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.games.night.companion.deduction import findings
from huntkit.kernel.games.night.companion.notes import Note
from huntkit.kernel.games.night.companion.table import figures, own
from huntkit.kernel.games.night.deduction.clues import Deduction
from huntkit.kernel.games.night.deduction.reasons import reasons
from huntkit.kernel.games.night.teaching.reference import dealt
from huntkit.kernel.i18n import tr, tr_noop, tr_plural
from huntkit.widgets.games.night import deduction
from huntkit.widgets.games.night.companion.noting import Noting
from huntkit.widgets.games.night.deduction_chart import percent
from huntkit.widgets.games.night.faces import HUES
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import who


class WhoIsWho(Noting):
    id, emblem = "who", "question"
    title, label = tr_noop("Who is who?"), tr_noop("Who?")

    def overview(self, ui: Ui) -> Child:
        ui.style(deduction.STYLES)
        found, players = findings(self.pad.notes), self.pad.setup.players
        me, count = own(self.pad.notes), len(self.pad.entries)
        others = [seat for seat in range(len(players)) if not me or seat != me.seat]
        sides = (span(HUES[f], icon(f), span("", self.name(f))) for f in dealt(self.pad.setup))
        every_note = tr_plural("Your {count} note", "Your {count} notes", count)
        return [
            self.clashes(ui, public=False),
            tag("p", self._lead(bool(found.clashes)), cls="hk-soft"),
            div(
                "hk-suspect-list",
                div("hk-suspect hk-sides", span(""), sides, aria_hidden="true"),
                (self._suspect(ui, found.deduced, seat) for seat in others),
                self._own_row(ui, me) if me else None,
            ),
            div(
                "",
                tag(
                    "details",
                    tag("summary", tr("Characters and evidence")),
                    div("hk-stack", (self._evidence(found.deduced, players[s]) for s in others)),
                ),
                tag(
                    "details",
                    tag("summary", every_note),
                    self.listed(ui, range(count)[::-1], "note"),
                )
                if count
                else None,
            ),
        ]

    def _lead(self, clashing: bool) -> str:
        if clashing:
            return tr("Until then, the chances leave those notes out.")
        return tr("Tap a player to note what they did. Keep this screen to yourself.")

    def _player(self, seat: int) -> Markup:
        dead = not figures(self.pad.notes)[seat].alive
        name = who(self.pad.setup, self.pad.setup.players[seat])
        return span("hk-suspect-name", name, icon("skull") if dead else None)

    def _own_row(self, ui: Ui, me: Note) -> Markup:
        content = self._player(me.seat), span("hk-known hk-soft", tr("You"))
        return ui.button(
            self.pad.setup.players[me.seat], partial(self.enter, me.seat), id=f"player {me.seat}",
            content=content, cls="hk-suspect", once=True,
        )  # fmt: skip

    def _suspect(self, ui: Ui, deduced: Deduction, seat: int) -> Markup:
        name = self.pad.setup.players[seat]
        sure = [c for c, chance in deduced.counted.characters[name].items() if chance == 1]
        shares = {f: deduced.counted.factions[name][f] for f in dealt(self.pad.setup)}
        said = ", ".join(f"{self.name(f)} {percent(share)}" for f, share in shares.items())
        cells: Child = [
            span(f"hk-cell {HUES[f]}{' out' * (not share)}", percent(share), style=_shade(share))
            for f, share in shares.items()
        ]
        if sure:
            faction, said = self.variant.faction_of[sure[0]], self.name(sure[0])
            cells = span(f"hk-known {HUES[faction]}", icon(faction), said)
        return ui.button(
            tr("{player}: {chances}", player=name, chances=said), partial(self.enter, seat),
            id=f"player {seat}", content=[self._player(seat), cells], cls="hk-suspect", once=True,
        )  # fmt: skip

    def _evidence(self, deduced: Deduction, name: str) -> Markup:
        chances = sorted(deduced.counted.characters[name].items(), key=lambda pair: -pair[1])
        tags = (
            span(f"hk-tag {HUES[self.variant.faction_of[c]]}", f"{self.name(c)} {percent(chance)}")
            for c, chance in chances
            if chance
        )
        items = [
            tag("li", f"{reason.text} ", deduction.effect_of(self.pad.setup, reason))
            for reason in reasons(deduced, name)
        ]
        return div(
            "hk-box hk-stack",
            who(self.pad.setup, name),
            div("hk-row", tags),
            tag("ol", items, cls="hk-evidence") if items else None,
        )


def _shade(share: float) -> str:
    return f"--chance:{share:.0%}"
