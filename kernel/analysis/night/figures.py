"""A player as the rules take one, made from a player as seen."""

from typing import cast

from huntkit.kernel.core.setup import Setup
from huntkit.kernel.night.box import FACTION_OF, NightEdition
from huntkit.kernel.night.seen import SeenPlayer
from huntkit.kernel.night.table import Player


def figure(setup: Setup, seat: int, seen: SeenPlayer, character: str) -> Player:
    """The player, supposing that they are `character`."""
    limit = cast("NightEdition", setup.edition).limits[character]
    identity = {"character": character, "faction": FACTION_OF[character], "limit": limit}
    return Player(seat, **seen._asdict() | identity)
