"""Players as the rules take them, for putting questions to the rules' own code."""

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.seen import SeenPlayer
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.games.night.rules.variant import variant_of


def newcomer(setup: Setup, character: str) -> Player:
    """A character as a game begins."""
    definition = variant_of(setup).characters[character]
    return Player(0, setup.names[character], character, definition.faction, definition.limit)


def supposed_player(setup: Setup, seat: int, seen: SeenPlayer, character: str) -> Player:
    """A player who is seen, supposing that they are `character`."""
    definition = variant_of(setup).characters[character]
    secrets = {"character": character, "faction": definition.faction, "limit": definition.limit}
    return Player(seat, **seen._asdict() | secrets)
