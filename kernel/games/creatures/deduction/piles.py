"""What the piles can still hold, as far as a viewer knows."""

from collections import Counter
from typing import NamedTuple

from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.seen import Seen


class Unseen(NamedTuple):
    """The cards that nobody has seen. A staged game may have left some of them in the box."""

    own: dict[str, list[str]]
    """By area, those that can lie only in its pile."""
    wanderers: list[str]
    gaps: dict[str, int]
    """By area, the face-down cards that its own cannot account for, and so are wanderers."""


def unseen(view: View[Seen]) -> Unseen:
    table, edition = view.table, edition_of(view.setup)
    left = Counter(edition.cards(specials=view.setup.options["specials"]))
    left -= Counter(area.showing for area in table.areas if area.showing)
    left -= Counter(card for player in table.players for card in player.park + player.hand)
    left -= Counter(table.discards)
    cards = list(left.elements())
    own = {area.id: [c for c in cards if edition.area_of(c) == area.id] for area in table.areas}
    gaps = {area.id: max(0, area.face_down - len(own[area.id])) for area in table.areas}
    return Unseen(own, [card for card in cards if card in edition.wanderers], gaps)
