"""What a player's equipment and always-on ability do for them, taken together."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from huntkit.kernel.games.night.rules.definitions import Traits

Shares = tuple[tuple[str, int], ...]
"""A number from each card or character that gives one."""
ROBS_UP_TO = 6
"""With more players than this, one who `robs` takes all the loot instead."""


class Modifiers(NamedTuple):
    """A trait that is on or off holds the id of the card or character that gives it, or ""."""

    attack: Shares
    armour: Shares
    heals_per_victim: Shares
    heals_each_turn: Shares
    immune: Mapping[str, str]
    """For each cause of damage that does none, what protects from it."""
    one_die: str
    far_range: str
    hits_all: str
    must_attack: str
    rolls_twice: str
    takes_all: str
    robs: str


_NUMBERS, _SWITCHES = Modifiers._fields[:4], Modifiers._fields[5:]
"""The fields before `immune`, and those after it."""


def combine(sources: Sequence[tuple[str, Traits]], faction: str | None, players: int) -> Modifiers:
    """`faction` is that of a revealed player."""
    shares: dict[str, Shares] = dict.fromkeys(_NUMBERS, ())
    first = dict.fromkeys(_SWITCHES, "")
    immune: dict[str, str] = {}
    for id_, traits in reversed(sources):
        for trait, value in _in_use(traits, faction):
            if trait in shares:
                shares[trait] = ((id_, value), *shares[trait])
            elif trait in first:
                first[trait] = id_
        immune |= dict.fromkeys(traits.immune, id_)
    if players > ROBS_UP_TO:
        first["takes_all"], first["robs"] = first["takes_all"] or first["robs"], ""
    return Modifiers._make([*shares.values(), immune, *first.values()])


@lru_cache(maxsize=1024)
def _in_use(traits: Traits, faction: str | None) -> list[tuple[str, Any]]:
    if traits.attack_as not in (None, faction):
        traits = traits._replace(attack=0)
    return [(trait, value) for trait, value in traits._asdict().items() if value]
