"""Shadow Hunters on the table."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules import kinds
from huntkit.kernel.games.night.rules.box import LOCATIONS
from huntkit.kernel.games.night.rules.seen import Seen, SeenDeck, describe_player
from huntkit.kernel.i18n import listed, tr, tr_noop, tr_plural
from huntkit.widgets.games.night import faces, network
from huntkit.widgets.games.night.board import board, compact_board
from huntkit.widgets.games.night.deduction import DeductionTab
from huntkit.widgets.games.night.ending import ending
from huntkit.widgets.games.night.form import FORM
from huntkit.widgets.games.night.moves import Move
from huntkit.widgets.games.night.odds import ODDS_CHARTS
from huntkit.widgets.games.night.players import compact_players, players
from huntkit.widgets.games.night.recap import recap
from huntkit.widgets.games.night.spotlight import spotlight
from huntkit.widgets.games.night.workshop import WORKSHOP
from huntkit.widgets.pages.table.tabs import NetworkTab
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.panel import Panel
from huntkit.widgets.toolkit.pieces import face, note
from huntkit.widgets.toolkit.renderer import Mark, Renderer

_ON_A_PLAYER = {"ask": "ask", "tree": "hurt", "target": "target"}
"""By question, the verb that a click on a figure means. Otherwise it means an attack."""


class NightRenderer(Renderer):
    emblem = "night"
    form = FORM
    workshop = WORKSHOP
    stylesheet = Path(__file__).with_name("table.css")
    rare_verbs = frozenset({"discard"})
    confirmed_verbs = frozenset({"discard", "ability", "reveal"})
    marks = Frozen(
        {
            "death": Mark(tr_noop("Death"), "x", ends_line=True),
            "reveal": Mark(tr_noop("Reveal"), "diamond"),
        }
    )
    odds_charts = ODDS_CHARTS
    win_rate_titles = Frozen(
        {"faction": tr_noop("Win rate by faction"), "character": tr_noop("Win rate by character")}
    )

    def panels(self, view: View[Seen], lights: svg.Lights | None) -> list[svg.Panel]:
        return [board(view, lights), players(view, lights)]

    def compact_panels(self, view: View[Seen], lights: svg.Lights | None) -> list[svg.Panel]:
        top = compact_board(view, lights)
        return [svg.stacked(top, compact_players(view, lights, svg.COMPACT_HEIGHT - top.height))]

    def spots(self, view: View[Seen], seat: int, action: Action) -> tuple[str, ...]:
        match action:
            case ("roll",):
                return ("dice",)
            case ("visit",):
                return (f"location:{view.table.players[seat].at}",)
            case ("draw", deck):
                return (f"deck:{deck}",)
            case ("attack", "all"):
                return ("dice",)
            case ("give", int(target), card):
                return (f"equipment:{seat}:{card}", f"player:{target}")
            case (_, int(owner), card):
                return (f"equipment:{owner}:{card}",)
            case (_, int(target)):
                return (f"player:{target}",)
            case (_, place) if place in LOCATIONS:
                return (f"location:{place}",)
            case ("discard" | "give", card):
                return (f"equipment:{seat}:{card}",)
        return ()

    def attempt(self, view: View[Seen], seat: int, spots: Sequence[str]) -> Action | None:
        question = view.question.kind if view.question else ""
        match spots[-1].split(":"):
            case ["dice"]:
                return ("roll",)
            case ["location", place]:
                return ("go", place)
            case ["deck", deck]:
                return ("draw", deck)
            case ["player", target] if question == kinds.GIVE_AWAY:
                return ("give", int(target), view.table.players[seat].equipment[0])
            case ["player", target]:
                return (_ON_A_PLAYER.get(question, "attack"), int(target))
            case ["equipment", owner, card] if question in ("steal", kinds.ROB, "loot"):
                return ("loot" if question == "loot" else "steal", int(owner), card)
            case ["equipment", owner, card] if int(owner) == seat:
                return ("give" if question == "answer" else "discard", card)
        return None

    def spot_name(self, view: View[Seen], spot: str) -> str:
        last = spot.rpartition(":")[2]
        return (
            tr("Give to {player}", player=view.players[int(last)])
            if last.isdigit()
            else tr("Give {card}", card=view.setup.names[last])
        )

    def read(self, view: View[Seen], spot: str) -> Markup | None:
        kind, *_, last = spot.split(":") if ":" in spot else (spot, "")
        if kind == "deck":
            return _deck(view, next(deck for deck in view.table.decks if deck.id == last))
        if kind == "player":
            player = view.table.players[int(last)]
            summary = describe_player(view.setup, player).removeprefix(f"{player.name}: ")
            return face(
                "accent",
                "person",
                tr("Player"),
                player.name,
                summary[0].upper() + summary[1:] + ".",
            )
        return self.rule_face(view.setup, last) if last in view.setup.narrator.rules else None

    def rule_face(self, setup: Setup, rule_id: str) -> Markup:
        return faces.card_face(setup, rule_id) or super().rule_face(setup, rule_id)

    def is_open(self, view: View[Seen], seat: int, action: Action) -> bool:
        question = view.question.kind if view.question else ""
        if question == "ask":
            return False  # The choice is open, but it needs a look at the card.
        secret = question == "accept" or action[0] in ("reveal", "ability")
        return view.table.players[seat].revealed or not secret

    def reminder(self, view: View[Seen], offered: Sequence[Action]) -> str | None:
        if view.viewer not in view.to_move or all(action[0] != "ability" for action in offered):
            return None
        character = view.table.players[view.seat or 0].character or ""
        return tr(
            "Your ability: {ability}", ability=view.setup.narrator.say("abilities", character)
        )

    def order(self, view: View[Seen], seat: int, actions: Sequence[Action]) -> list[Action]:
        return sorted(actions, key=lambda action: Move(view, seat, action).unlikeliness())

    def label(self, view: View[Seen], seat: int, action: Action) -> str:
        move = Move(view, seat, action)
        return move.ability_label() or move.obeying_label() or super().label(view, seat, action)

    def warning(self, view: View[Seen], seat: int, action: Action) -> str | None:
        return Move(view, seat, action).warning()

    def recap(self, view: View[Seen], events: Sequence[Event]) -> Markup:
        return recap(view, events)

    def spotlight(self, view: View[Seen]) -> Markup | None:
        return spotlight(view)

    def hand(self, view: View[Seen]) -> Markup | None:
        if view.seat is None:
            return None
        own, names = view.table.players[view.seat], view.setup.names
        seen = (
            tr(
                "You have seen that {player} is {character} ({faction}).",
                player=other.name,
                character=names[other.character],
                faction=names[other.faction],
            )
            for other in view.table.players
            if other is not own
            and other.character
            and other.faction
            and not other.revealed
            and not view.over
        )
        return join(
            (note("accent", "eye", text) for text in seen), faces.own_character(view.setup, own)
        )

    def ending(self, view: View[Seen]) -> Markup:
        return ending(view)

    def limits(self, view: View[Seen]) -> Mapping[str, int]:
        return {player.name: player.limit for player in view.table.players if player.limit}

    def tabs(self) -> list[Panel]:
        locations = NetworkTab(
            tr_noop("Location network"), network.chart, network.LAYERS, network.FIRST_LAYERS
        )
        return [locations, DeductionTab()]


def _deck(view: View[Seen], deck: SeenDeck) -> Markup:
    names = view.setup.names
    if not deck.discarded:
        discards = tr("Nothing is discarded.")
    elif deck.discards is None:
        discards = tr("{count} discarded, face down.", count=deck.discarded)
    else:
        discards = tr("Discarded: {cards}.", cards=listed(names[card] for card in deck.discards))
    left = tr_plural("{count} card to draw.", "{count} cards to draw.", deck.size)
    return face(deck.id, deck.id, tr("Deck"), names[deck.id], f"{left} {discards}")


RENDERER = NightRenderer()
