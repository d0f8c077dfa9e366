"""What a player's equipment and always-on ability do for them, taken together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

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


def combine(sources: Sequence[tuple[str, Traits]], faction: str | None, players: int) -> Modifiers:
    """`faction` is that of a revealed player."""

    def shares(trait: str, among: Iterable[tuple[str, Traits]] = sources) -> Shares:
        return tuple((id_, number) for id_, traits in among if (number := getattr(traits, trait)))

    def first(trait: str) -> str:
        return next((id_ for id_, traits in sources if getattr(traits, trait)), "")

    robs, few = first("robs"), players <= ROBS_UP_TO
    return Modifiers(
        attack=shares("attack", (s for s in sources if s[1].attack_as in (None, faction))),
        armour=shares("armour"),
        heals_per_victim=shares("heals_per_victim"),
        heals_each_turn=shares("heals_each_turn"),
        immune={cause: id_ for id_, traits in reversed(sources) for cause in traits.immune},
        one_die=first("one_die"),
        far_range=first("far_range"),
        hits_all=first("hits_all"),
        must_attack=first("must_attack"),
        rolls_twice=first("rolls_twice"),
        takes_all=first("takes_all") or ("" if few else robs),
        robs=robs if few else "",
    )
