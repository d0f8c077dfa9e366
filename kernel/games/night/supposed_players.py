"""Players as the rules take them, for putting questions to the rules' own code."""

from dataclasses import replace

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.legacy import FACTION_OF
from huntkit.kernel.games.night.rules.seen import SeenPlayer
from huntkit.kernel.games.night.rules.state import Player

_SECRETS = ("character", "faction", "limit")


def newcomer(setup: Setup, character: str) -> Player:
    """A character as a game begins."""
    limit = edition_of(setup).limits[character]
    return Player(0, setup.names[character], character, FACTION_OF[character], limit)


def supposed_player(setup: Setup, seat: int, seen: SeenPlayer, character: str) -> Player:
    """A player who is seen, supposing that they are `character`."""
    public = {field: value for field, value in seen._asdict().items() if field not in _SECRETS}
    return replace(newcomer(setup, character), seat=seat, **public)
