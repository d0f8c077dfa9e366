"""A clue, and what many of them come to.

No clue ties two players together. The dead are shown and the deal is known, so whether a faction
has won is plain to all, and every other goal that ends the game concerns one hidden player.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from operator import mul
from typing import Any, NamedTuple, TypeAlias

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.deduction.deals import Deals, Row
from huntkit.kernel.games.night.deduction.greens import Green
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

Chances: TypeAlias = dict[str, dict[str, float]]
"""By player, and then by character or faction."""

_FAINTEST = 1e-30
"""Likelihoods stop here, so that a long game cannot round a possibility down to nothing."""


class Clue(NamedTuple):
    """How likely something that was seen of one player is for each character."""

    step: int
    round: int | None
    seat: int
    kind: str
    """Names its sentence in `clues.toml`."""
    rule: str
    facts: Mapping[str, Any]
    likelihoods: Row
    """A zero rules that character out."""


class Count:
    """The deals that fit a row of likelihoods for each player. Its tables are shared: only read."""

    def __init__(self, variant: Variant, players: tuple[str, ...], rows: tuple[Row, ...]) -> None:
        self._variant, self._players, self._likelihoods = variant, players, rows

    @cached_property
    def deals(self) -> Deals:
        return Deals(self._variant, self._likelihoods)

    @cached_property
    def rows(self) -> list[Row]:
        """The chances by seat."""
        return self.deals.chances()

    @cached_property
    def characters(self) -> Chances:
        rows = zip(self._players, self.rows, strict=True)
        return {name: dict(zip(self._variant.cast, row, strict=True)) for name, row in rows}

    @cached_property
    def factions(self) -> Chances:
        return {name: by_faction(self._variant, row) for name, row in self.characters.items()}


count = lru_cache(maxsize=32)(Count)


class Deduction(NamedTuple):
    """All that deduction makes of a view, or of notes."""

    setup: Setup
    clues: tuple[Clue, ...]
    counted: Count
    greens: tuple[Green, ...] = ()
    shuffled_back: tuple[tuple[Green, ...], ...] = ()
    """The green cards of each earlier pass through the deck."""


def by_faction(variant: Variant, characters: Mapping[str, float]) -> dict[str, float]:
    """One player's chances, added up by faction."""
    totals = dict.fromkeys(FACTIONS, 0.0)
    for character, chance in characters.items():
        totals[variant.faction_of[character]] += chance
    whole = sum(totals.values())
    return {faction: total / whole for faction, total in totals.items()}


def no_clues(setup: Setup) -> list[Row]:
    return [(1.0,) * len(variant_of(setup).cast)] * len(setup.players)


def weighed(row: Row, likelihoods: Row) -> Row:
    """A player's likelihoods after one more clue, scaled so that the best is 1."""
    product = list(map(mul, row, likelihoods))
    best = max(product)
    floor = best * _FAINTEST
    return tuple([w / best if w > floor else w and _FAINTEST for w in product])


def from_clues(setup: Setup, clues: Iterable[Clue]) -> Deduction:
    clues, rows = tuple(clues), no_clues(setup)
    for clue in clues:
        rows[clue.seat] = weighed(rows[clue.seat], clue.likelihoods)
    return Deduction(setup, clues, count(variant_of(setup), setup.players, tuple(rows)))
