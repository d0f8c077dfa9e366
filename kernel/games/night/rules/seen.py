"""The table as one viewer sees it, built from what may be seen."""

from collections.abc import Mapping
from typing import NamedTuple

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import regions
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.i18n import listed, tr


class SeenPlayer(NamedTuple):
    name: str
    character: str | None
    """None, like `faction` and `limit`, while the viewer does not know it."""
    faction: str | None
    limit: int | None
    at: str | None
    damage: int
    equipment: tuple[str, ...]
    revealed: bool
    alive: bool
    ability_used: bool
    silenced: bool
    shield: bool
    angel: bool
    knows: tuple[str, ...]
    kills: int = 0
    """It is counted only where a goal asks for it."""


class SeenDeck(NamedTuple):
    id: str
    size: int
    discarded: int
    cards: tuple[str, ...] | None
    """Sorted. None, like `discards`, for the green deck, whose cards are discarded face down."""
    discards: tuple[str, ...] | None


class SeenCard(NamedTuple):
    deck: str
    card: str | None
    holder: str


class Seen(NamedTuple):
    board: tuple[str, ...]
    """The locations in ring order. Places 0 and 1, 2 and 3, 4 and 5 share a region."""
    players: tuple[SeenPlayer, ...]
    decks: tuple[SeenDeck, ...]
    in_play: tuple[SeenCard, ...]
    turn: str
    phase: str
    extra_turns: int
    attacked: tuple[str, ...]

    @property
    def region_of(self) -> Mapping[str, int]:
        return regions(self.board)


_made = tuple.__new__
"""A named tuple from its fields, in half the time that its own constructor takes."""


def see(state: NightState, sight: Sight) -> Seen:
    players, (seat, everything) = state.players, sight
    shown, all_shown = () if seat is None else players[seat].knows, everything or state.over
    fields = (
        state.board,
        tuple(
            [
                _player(p, p.revealed or p.seat == seat or all_shown or p.name in shown)
                for p in players
            ]
        ),
        (_deck(state, "green", everything), _deck(state, "blue", True), _deck(state, "red", True)),
        tuple([_card(state, *held, sight) for held in state.in_play]) if state.in_play else (),
        players[state.turn].name,
        state.phase,
        state.extra_turns,
        tuple([players[victim].name for victim in state.attacked]) if state.attacked else (),
    )
    return _made(Seen, fields)


def _player(p: Player, known: bool) -> SeenPlayer:
    character, faction, limit = (p.character, p.faction, p.limit) if known else (None, None, None)
    fields = (
        p.name, character, faction, limit, p.at, p.damage, p.equipment, p.revealed, p.alive,
        p.ability_used, p.silenced, p.shield, p.angel, p.knows, p.kills,
    )  # fmt: skip
    return _made(SeenPlayer, fields)


def _deck(state: NightState, deck: str, known: bool) -> SeenDeck:
    cards, discards = state.decks[deck], state.discards[deck]
    if known:
        return _made(SeenDeck, (deck, len(cards), len(discards), tuple(cards), tuple(discards)))
    return _made(SeenDeck, (deck, len(cards), len(discards), None, None))


def _card(state: NightState, card: str, holders: tuple[int, ...], sight: Sight) -> SeenCard:
    deck = state.variant.deck_of[card]
    known = deck != "green" or any(map(sight.includes, holders))
    return SeenCard(deck, card if known else None, state.players[holders[-1]].name)


def describe(view: View[Seen]) -> list[str]:
    return [describe_player(view.setup, player) for player in view.table.players]


def describe_player(setup: Setup, player: SeenPlayer) -> str:
    names = setup.names
    character, faction = player.character, player.faction
    parts = [f"{names[character]} ({names[faction]})" if character and faction else tr("hidden")]
    if not player.alive:
        parts.append(tr("dead"))
    else:
        parts.append(tr("at {place}", place=names[player.at]) if player.at else tr("off the board"))
        if player.limit:
            parts.append(tr("damage {damage} of {limit}", damage=player.damage, limit=player.limit))
        else:
            parts.append(tr("damage {damage}", damage=player.damage))
    if player.equipment:
        parts.append(tr("holds {cards}", cards=listed(names[card] for card in player.equipment)))
    return f"{player.name}: {', '.join(parts)}"
