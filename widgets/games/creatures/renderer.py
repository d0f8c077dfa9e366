"""Lost Creatures on the table."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.history import OWN_SET
from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition, edition_of
from huntkit.kernel.games.creatures.rules.cards import FLING, STEAL, SWAP
from huntkit.kernel.games.creatures.rules.picks import cards_of, pick_of, tidy
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.texts import in_a_row
from huntkit.kernel.i18n import listed, numeral, tr, tr_noop
from huntkit.widgets.games.creatures import faces, moves, network
from huntkit.widgets.games.creatures.areas import areas, compact_areas
from huntkit.widgets.games.creatures.ending import ending, score_sheet
from huntkit.widgets.games.creatures.form import FORM
from huntkit.widgets.games.creatures.odds import ODDS_CHARTS
from huntkit.widgets.games.creatures.parks import compact_parks, parks
from huntkit.widgets.games.creatures.piles import PilesTab
from huntkit.widgets.games.creatures.recap import recap
from huntkit.widgets.games.creatures.score_pad import ScorePad
from huntkit.widgets.games.creatures.workshop import WORKSHOP
from huntkit.widgets.pages.table.tabs import NetworkTab
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import div
from huntkit.widgets.toolkit.panel import Panel
from huntkit.widgets.toolkit.pieces import face
from huntkit.widgets.toolkit.renderer import Extra, Mark, Renderer


class CreaturesRenderer(Renderer):
    emblem = "creatures"
    form = FORM
    workshop = WORKSHOP
    stylesheet = Path(__file__).with_name("table.css")
    marks = Frozen(
        {
            "small-combo": Mark(tr_noop("Small set"), "star-triangle-up"),
            "big-combo": Mark(tr_noop("Big set"), "star"),
            OWN_SET: Mark(tr_noop("Set"), "star-square"),
            "all-areas": Mark(tr_noop("All areas"), "diamond"),
        }
    )
    odds_charts = ODDS_CHARTS

    def panels(self, view: View[Seen], lights: svg.Lights | None) -> list[svg.Panel]:
        return [areas(view, lights), parks(view, lights)]

    def compact_panels(self, view: View[Seen], lights: svg.Lights | None) -> list[svg.Panel]:
        top = compact_areas(view, lights)
        return [svg.stacked(top, compact_parks(view, lights, svg.COMPACT_HEIGHT - top.height))]

    def spots(self, view: View[Seen], seat: int, action: Action) -> tuple[str, ...]:
        match action[0]:
            case "hunt" | "play":
                cards = cards_of(action)
                return tuple(f"area:{c}" if c in AREAS else f"hand:{seat}:{c}" for c in cards)
            case "place":
                return (f"park:{action[1]}",)
            case "fling" | "swap" | "steal":
                pairs = zip(action[1::2], action[2::2], strict=True)
                return tuple(f"creature:{owner}:{card}" for owner, card in pairs)
        return ()

    def attempt(self, view: View[Seen], seat: int, spots: Sequence[str]) -> Action | None:
        question = view.question.kind if view.question else ""
        does = edition_of(view.setup).does(view.question.about) if view.question else None
        clicked = [spot.split(":") for spot in spots]
        if all(parts[0] == "area" or parts[:2] == ["hand", str(seat)] for parts in clicked):
            cards = [parts[-1] for parts in clicked]
            return pick_of((cards * 2)[:2] if len(view.players) == 2 else cards)
        match clicked[-1]:
            case ["creature", owner, card] if does == SWAP:
                _, first_owner, first = clicked[0]
                return tidy(("swap", int(first_owner), first, int(owner), card))
            case ["creature", owner, card] if does in (FLING, STEAL):
                return (does, int(owner), card)
            case ["creature" | "hand", owner, _] if question == "place":
                return ("place", int(owner))
            case ["park", owner]:
                return ("place", int(owner))
        return None

    def spot_name(self, view: View[Seen], spot: str) -> str:
        kind, *middle, card = spot.split(":")
        if kind == "creature":
            return tr(
                "Swap {player}'s {card}",
                player=view.players[int(middle[0])],
                card=view.setup.names[card],
            )
        pick = pick_of([card])
        return moves.pick_label(view, pick) or view.setup.narrator.label(pick)

    def read(self, view: View[Seen], spot: str) -> Markup | None:
        setup, (kind, *rest) = view.setup, spot.split(":")
        if kind == "park":
            return score_sheet(view, view.table.players[int(rest[0])])
        if kind == "discards":
            cards = [setup.names[card] for card in sorted(view.table.discards)]
            return face(
                "accent",
                "discard",
                tr("Discards"),
                tr("Out of the game"),
                listed(cards) if cards else tr("Nothing yet."),
            )
        if kind == "area":
            return faces.card_face(setup, view.table.areas[AREAS.index(rest[0])].showing or rest[0])
        return faces.card_face(setup, rest[-1])

    def rule_face(self, setup: Setup, rule_id: str) -> Markup:
        if rule_id in edition_of(setup).special:
            return faces.card_face(setup, rule_id)
        return super().rule_face(setup, rule_id)

    def is_open(self, view: View[Seen], seat: int, action: Action) -> bool:
        return True

    def order(self, view: View[Seen], seat: int, actions: Sequence[Action]) -> list[Action]:
        return sorted(actions, key=lambda action: moves.unlikeliness(view, seat, action))

    def label(self, view: View[Seen], seat: int, action: Action) -> str:
        return moves.pick_label(view, action) or super().label(view, seat, action)

    def warning(self, view: View[Seen], seat: int, action: Action) -> str | None:
        return moves.warning(view, seat, action)

    def recap(self, view: View[Seen], events: Sequence[Event]) -> Markup:
        return recap(view, events)

    def spotlight(self, view: View[Seen]) -> Markup | None:
        """The special card that is being used, or the creature that is being placed."""
        if view.question is None or (card := view.question.about) is None:
            return None
        shown = faces.card_face(view.setup, card)
        return div("hk-spotlight hk-in-play", shown, data_key=f"card {card}")

    def hand(self, view: View[Seen]) -> Markup | None:
        if view.seat is None or view.over:
            return None
        return face(
            "accent",
            "park",
            tr("{player}'s goal", player=view.viewer),
            tr("The best park"),
            _scoring(edition_of(view.setup)),
        )

    def ending(self, view: View[Seen]) -> Markup:
        return ending(view)

    def tabs(self) -> list[Panel]:
        return [
            NetworkTab(
                tr_noop("Where cards went"), network.chart, network.LAYERS, network.FIRST_LAYERS
            ),
            PilesTab(),
        ]

    def extras(self, edition: Edition) -> list[Extra]:
        return [
            Extra(
                "score-pad",
                tr("Score a real game"),
                lambda: ScorePad(read_setup(CREATURES, edition=edition)),
            ),
        ]


def _scoring(edition: CreaturesEdition) -> str:
    sets = "; ".join(
        tr("{values} scores {points}", values=in_a_row(own.values), points=numeral(own.points))
        for own in reversed(edition.sets)
    )
    sentences = [
        tr("A creature scores its number."),
        tr("In one area, {sets}.", sets=sets) if sets else "",
        tr("All four areas add {points}.", points=edition.all_areas) if edition.all_areas else "",
    ]
    return " ".join(filter(None, sentences))


RENDERER = CreaturesRenderer()
