"""Players as the rules take them, for putting questions to the rules' own code."""

from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.variant import variant_of


def newcomer(setup: Setup, character: str) -> Player:
    """A character as a game begins."""
    definition = variant_of(setup).characters[character]
    return Player(0, setup.names[character], character, definition.faction, definition.limit)


def supposed_player(setup: Setup, seat: int, seen: SeenPlayer, character: str) -> Player:
    """A player who is seen, supposing that they are `character`."""
    definition = variant_of(setup).characters[character]
    secrets: dict[str, Any] = {
        "character": character,
        "faction": definition.faction,
        "limit": definition.limit,
    }
    return Player(seat, **seen._asdict() | secrets)


def supposed_table(setup: Setup, seen: Seen, round_: int, characters: Sequence[str]) -> NightState:
    """A table that is seen as a turn begins, supposing that its players are `characters`."""
    players = [
        supposed_player(setup, seat, player, character)
        for seat, (player, character) in enumerate(zip(seen.players, characters, strict=True))
    ]
    state = NightState(setup, round_, seen.board, players)
    state.turn = setup.players.index(seen.turn)
    state.phase, state.extra_turns = seen.phase, seen.extra_turns
    for deck in seen.decks:
        if deck.cards is not None and deck.discards is not None:
            state.decks[deck.id], state.discards[deck.id] = [*deck.cards], [*deck.discards]
    return state
