"""Most offers need no thought, and passing them without a look at the table saves the most time."""

from collections.abc import Sequence
from functools import lru_cache

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.reading import burdens
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_MOVING_ON = frozenset({("roll",), ("end",), ("pass",)})


def is_quiet(view: View[Seen], moves: Sequence[Action]) -> bool:
    """Whether the first move goes on with the game, and the others are to reveal for nothing or
    to discard what is of use."""
    if moves[0] not in _MOVING_ON:
        return False
    me = view.first_table.players[view.seat or 0]
    idle = _idle_moves(variant_of(view.setup), me.character, moves[0][0])
    return idle.issuperset(moves[1:])


@lru_cache(maxsize=1024)
def _idle_moves(variant: Variant, character: str, going_on: str) -> frozenset[tuple[str, ...]]:
    """At an offer without an attack, which its move `going_on` ends."""
    useful = variant.equipment.keys() - burdens(variant, character)
    idle: set[tuple[str, ...]] = {("discard", card) for card in useful}
    always = variant.abilities[character].always
    pays = always is not None and (
        always.armour
        or always.immune
        or (going_on == "roll" and (always.heals_each_turn or always.rolls_twice))
        or (going_on == "end" and always.far_range)
    )
    return frozenset(idle if pays else {*idle, ("reveal",)})
