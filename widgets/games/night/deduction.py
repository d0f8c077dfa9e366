"""The table's deduction tab: who each player can be, and the evidence behind each exclusion."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.games.night.deduction.chances import Chances, by_faction, chances
from huntkit.kernel.games.night.deduction.reasons import Reason, reasons
from huntkit.kernel.games.night.rules.box import FACTION_OF, FACTIONS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.i18n import tr, tr_noop, tr_plural
from huntkit.widgets.games.night.deduction_chart import deduction_chart, percent
from huntkit.widgets.games.night.faces import HUES
from huntkit.widgets.toolkit.html import div, grid, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import note, token

STYLES = Path(__file__).with_name("deduction.css")
_MOST_NAMED = 8
"""Where evidence rules out more characters than this, the grid alone shows which."""


class DeductionTab(Panel):
    id = "deduction"
    title = tr_noop("Who is who?")
    emblem = "question"

    def __init__(self) -> None:
        self._player: str | None = None
        self._character: str | None = None

    def render(self, ui: Ui, scene: Scene) -> Markup:
        view = scene.view
        if view.viewer is EVERYTHING:
            return note(
                "accent", "eye", tr("You see every secret. Look as a player to deduce them.")
            )
        player = self._player if self._player in view.players else _first_hidden(view)
        ui.style(STYLES)
        ui.chart(
            f"deduction {scene.key} {player}",
            lambda: deduction_chart(view, [player]),
            viewer=view.viewer,
        )
        found, why = chances(view), {name: reasons(view, name) for name in view.players}
        factions = (self._faction(view, faction, found, why, player) for faction in FACTIONS)
        return div(
            "hk-stack hk-deduction",
            tag(
                "p",
                _whose_chances(view),
                " ",
                tr(
                    "A cross rules a character out, and its number points to the evidence: "
                    "click it."
                ),
                cls="hk-soft",
            ),
            ui.spots(
                "deduction", lambda spot: self._point(view, spot), factions, cls="hk-factions"
            ),
            div(
                "hk-stack hk-box",
                div(
                    "hk-row",
                    tag("h4", tr("Evidence on")),
                    ui.choice(
                        tr("Evidence on"),
                        dict(enumerate(view.players)),
                        view.players.index(player),
                        lambda seat: self._choose(view.players[seat]),
                        id="evidence",
                    ),
                ),
                self._evidence(view, why[player]),
            ),
        )

    def _choose(self, player: str) -> None:
        self._player, self._character = player, None

    def _point(self, view: View[Seen], spot: str) -> None:
        seat, _, character = spot.partition(":")
        self._player, self._character = view.players[int(seat)], character

    def _faction(
        self,
        view: View[Seen],
        faction: str,
        found: Chances,
        why: dict[str, list[Reason]],
        chosen: str,
    ) -> Markup:
        names, players = view.setup.names, view.players

        def cell(seat: int, id_: str, chance: float) -> Markup:
            hidden = view.table.players[seat].character is None
            words, hint = _verdict(id_, chance, why[players[seat]] if hidden else None)
            pointed = players[seat] == chosen and id_ == self._character
            return span(
                f"hk-cell{' out' * (not chance)}{' sure' * (chance == 1)}{' pointed' * pointed}",
                words,
                title=hint,
                style=f"--chance:{chance:.0%}",
                data_spot=f"{seat}:{id_}",
                role="button",
                tabindex=-1,
            )

        head = [
            span("hk-side-name", icon(faction), names[faction]),
            *(span("", token(view.setup, n), span("hk-unseen", n), title=n) for n in players),
        ]
        totals = (cell(s, faction, by_faction(found[n])[faction]) for s, n in enumerate(players))
        rows = [
            [
                names[character],
                *(cell(s, character, found[n][character]) for s, n in enumerate(players)),
            ]
            for character in found[chosen]
            if FACTION_OF[character] == faction
        ]
        return div(HUES[faction], grid(names[faction], head, [[tr("Any"), *totals], *rows]))

    def _evidence(self, view: View[Seen], known: Sequence[Reason]) -> Markup:
        if not known:
            return tag("p", tr("Nothing yet: only the deal gives these chances."), cls="hk-soft")
        items = (
            tag(
                "li",
                span(
                    "hk-soft",
                    tr("Round {round}.", round=reason.round) if reason.round else tr("The deal."),
                    " ",
                ),
                f"{reason.text} ",
                _effect(view, reason),
                cls="pointed" if self._character in reason.rules_out else None,
            )
            for reason in known
        )
        return tag("ol", items, cls="hk-evidence")


def _whose_chances(view: View[Seen]) -> str:
    if view.viewer is None:
        return tr("Each player's chances, as far as an onlooker can tell.")
    return tr("Each player's chances, as far as {player} can tell.", player=view.viewer)


def _first_hidden(view: View[Seen]) -> str:
    return next((p.name for p in view.table.players if not p.character), view.players[0])


def _verdict(id_: str, chance: float, known: Sequence[Reason] | None) -> tuple[Markup, str | None]:
    """What a cell reads, and the evidence against it. A player who is shown needs no evidence."""
    if chance == 1:
        return icon("check") + span("hk-unseen", tr("certain")), None
    if chance:
        return span("", percent(chance)), None
    if known is None:
        return span("", "·", aria_hidden="true") + span("hk-unseen", tr("no")), None
    for number, reason in enumerate(known, 1):
        if id_ in reason.rules_out:
            said = span("hk-unseen", tr("ruled out by evidence {number}", number=number))
            return icon("cross") + said + tag("sup", number, aria_hidden="true"), reason.text
    return icon("cross") + span("hk-unseen", tr("ruled out")), None


def _effect(view: View[Seen], reason: Reason) -> Markup:
    if not reason.rules_out:
        return span("hk-tag accent", tr("a hint"))
    if len(reason.rules_out) > _MOST_NAMED:
        return span(
            "hk-tag red",
            tr_plural(
                "rules out {count} character", "rules out {count} characters", len(reason.rules_out)
            ),
        )
    characters = ", ".join(view.setup.names[c] for c in reason.rules_out)
    return span("hk-tag red", tr("not {characters}", characters=characters))
