"""What a catch is worth to each park, and what each pile can still turn up."""

from fractions import Fraction

from huntkit.kernel.analysis.cards_left import CardLeft, any_of
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.deduction.piles import unseen
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.scoring import score
from huntkit.kernel.games.creatures.rules.seen import Seen


def catch_values(view: View[Seen]) -> dict[str, dict[str, int]]:
    """By face-up creature and player, the points that it would add to their park."""
    edition = edition_of(view.setup)
    return {
        card: {p.name: score((*p.park, card), edition) - p.score for p in view.table.players}
        for area in view.table.areas
        if (card := area.showing) and card in edition.creature
    }


def cards_left(view: View[Seen]) -> list[CardLeft]:
    """The face-down cards. Even the viewer who sees their order is told only the odds."""
    own, wanderers, gaps = unseen(view)
    left = []
    for area, size in ((area.id, area.face_down) for area in view.table.areas if area.face_down):
        strangers = Fraction(gaps[area], size)
        left += any_of(area, own[area], size - gaps[area], 1 - strangers)
        left += any_of(area, wanderers, gaps[area], strangers)
    return left
