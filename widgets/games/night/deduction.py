"""The table's deduction tab: who each player can be, and the evidence behind each exclusion."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.games.night.deduction.chances import chances, deduce, faction_chances
from huntkit.kernel.games.night.deduction.clues import Chances
from huntkit.kernel.games.night.deduction.reasons import Reason, reasons
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import variant_of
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

_Reasons: TypeAlias = Mapping[str, Sequence[Reason]]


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
        found, why = chances(view), {name: reasons(deduce(view), name) for name in view.players}
        factions = (self._faction(view, faction, found, why, player) for faction in FACTIONS)
        summary = div("hk-suspects", self._summary(view, faction_chances(view), why, player))
        evidence = div(
            "hk-stack hk-box",
            ui.select(
                tr("Evidence on"),
                dict(enumerate(view.players)),
                view.players.index(player),
                lambda seat: self._choose(view.players[seat]),
                id="evidence",
            ),
            self._evidence(view, why[player]),
        )
        help_ = tr(
            "A cross rules a character out, and its number points to the evidence: click it."
        )
        return div(
            "hk-stack hk-deduction",
            ui.spots(
                "deduction",
                lambda spot: self._point(view, spot),
                [summary, tag("p", _whose_chances(view), " ", help_, cls="hk-soft"), factions],
                cls="hk-factions",
            ),
            evidence,
            self._pointed(view, player, why[player]),
        )

    def _pointed(self, view: View[Seen], player: str, known: Sequence[Reason]) -> Markup | None:
        """The evidence behind the cross that was clicked, which stays in sight of the grids."""
        reason = next((reason for reason in known if self._character in reason.rules_out), None)
        if reason is None or self._character is None:
            return None
        character = view.setup.names[self._character]
        verdict = tr("{player} is not {character}.", player=player, character=character)
        return div("hk-pointed", note("accent", "search", tag("strong", verdict), " ", reason.text))

    def _choose(self, player: str) -> None:
        self._player, self._character = player, None

    def _point(self, view: View[Seen], spot: str) -> None:
        seat, _, character = spot.partition(":")
        self._player, self._character = view.players[int(seat)], character

    def _summary(self, view: View[Seen], found: Chances, why: _Reasons, chosen: str) -> Markup:
        """A row for each player, which also says whose figure heads each column of the grids."""
        sides = (span(HUES[faction], _side(view, faction)) for faction in FACTIONS)
        rows = (
            [
                span("hk-who", token(view.setup, name), span("hk-cut", name), title=name),
                *(
                    div(HUES[faction], self._cell(view, seat, faction, chance, why, chosen))
                    for faction, chance in found[name].items()
                ),
            ]
            for seat, name in enumerate(view.players)
        )
        return grid(_whose_chances(view), [tr("Player"), *sides], rows)

    def _faction(
        self, view: View[Seen], faction: str, found: Chances, why: _Reasons, chosen: str
    ) -> Markup:
        names, players = view.setup.names, view.players
        head = [
            span("hk-unseen", tr("Character")),
            *(span("", token(view.setup, n), span("hk-unseen", n), title=n) for n in players),
        ]
        rows = [
            [
                span("hk-cut", names[character], title=names[character]),
                *(
                    self._cell(view, seat, character, found[name][character], why, chosen)
                    for seat, name in enumerate(players)
                ),
            ]
            for character in found[chosen]
            if variant_of(view.setup).faction_of[character] == faction
        ]
        return div(HUES[faction], _side(view, faction), grid(names[faction], head, rows))

    def _cell(
        self, view: View[Seen], seat: int, id_: str, chance: float, why: _Reasons, chosen: str
    ) -> Markup:
        player = view.table.players[seat]
        words, hint = _verdict(id_, chance, None if player.character else why[player.name])
        pointed = player.name == chosen and id_ == self._character
        return span(
            f"hk-cell{' out' * (not chance)}{' sure' * (chance == 1)}{' pointed' * pointed}",
            words,
            title=hint,
            style=f"--chance:{chance:.0%}",
            data_spot=f"{seat}:{id_}",
            role="button",
            tabindex=-1,
        )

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
                effect_of(view.setup, reason),
                cls="pointed" if self._character in reason.rules_out else None,
            )
            for reason in known
        )
        return tag("ol", items, cls="hk-evidence")


def _side(view: View[Seen], faction: str) -> Markup:
    name = view.setup.names[faction]
    return span("hk-side-name", icon(faction), span("hk-cut", name), title=name)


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


def effect_of(setup: Setup, reason: Reason) -> Markup:
    if not reason.rules_out:
        return span("hk-tag accent", tr("a hint"))
    if len(reason.rules_out) > _MOST_NAMED:
        return span(
            "hk-tag red",
            tr_plural(
                "rules out {count} character", "rules out {count} characters", len(reason.rules_out)
            ),
        )
    characters = ", ".join(setup.names[c] for c in reason.rules_out)
    return span("hk-tag red", tr("not {characters}", characters=characters))
