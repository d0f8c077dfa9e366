"""Counting deals. Each weighs the product of its players' likelihoods for their characters.

Characters are handed out one by one, and all that is remembered between two of them is which
players already have one, and how many of each faction are gone. So eight players need a few hundred
products for each character, where listing the built-in deals would take 450 million.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import mul
from random import Random
from typing import NamedTuple, TypeAlias

from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.variant import Variant

Row: TypeAlias = tuple[float, ...]
"""A number for each character of the cast."""
_Counts: TypeAlias = tuple[int, ...]
"""How many of each of `FACTIONS` are still to be dealt."""
_Group: TypeAlias = dict[int, list[int]]
"""By faction, the columns of characters of which at most one is dealt."""


class _Stage:
    """How a deal can stand between two groups: what is still to be dealt, and the bit mask of the
    players who wait for it."""

    def __init__(self, players: int, states: tuple[tuple[_Counts, int], ...]) -> None:
        self.players, self.states = players, states
        self.places = {state: place for place, state in enumerate(states)}


_stage = lru_cache(maxsize=1024)(_Stage)


class _Step(NamedTuple):
    """The ways to deal one group. They depend on no clue, so they are listed once.

    A list of weights has one for each state of a stage and then a 0, which the place -1 names.
    """

    after: _Stage
    came_from: list[int]
    """The earlier place of each later state, if nobody takes a character. `goes_to` is the
    reverse."""
    goes_to: list[int]
    takings: list[tuple[int, int, int]]
    """Who takes from which faction, numbered by faction and then player, and the places of the
    states before and after."""


@lru_cache(maxsize=1024)
def _step(before: _Stage, factions: tuple[int, ...], finished: tuple[int, ...]) -> _Step:
    """`finished` are the factions that no later group has."""
    takings = [
        (taker, place, (_less(counts, faction), waiting ^ 1 << player))
        for taker, (faction, player) in enumerate(product(factions, range(before.players)))
        for place, (counts, waiting) in enumerate(before.states)
        if counts[faction] and waiting >> player & 1
    ]
    reached = {*before.states, *(state for _, _, state in takings)}
    states = sorted(state for state in reached if not any(state[0][f] for f in finished))
    after = _stage(before.players, tuple(states))
    return _Step(
        after,
        [*(before.places.get(state, -1) for state in states), -1],
        [*(after.places.get(state, -1) for state in before.states), -1],
        [(taker, old, after.places[new]) for taker, old, new in takings if new in after.places],
    )


def _less(counts: _Counts, faction: int) -> _Counts:
    return (*counts[:faction], counts[faction] - 1, *counts[faction + 1 :])


def dealt_apart_by(variant: Variant, character: str) -> str:
    """No two characters of a deal have this in common."""
    by_initial = variant.options.cast == "by-initial"
    return variant.characters[character].initial if by_initial else character


@lru_cache(maxsize=64)
def _columns(variant: Variant) -> tuple[list[int], list[str], dict[str, _Group]]:
    """Each character's faction, what it is dealt apart by, and the columns by these two.

    They are in the order of the factions, so that few counts are open at a time.
    """
    factions = [FACTIONS.index(variant.faction_of[character]) for character in variant.cast]
    rivals = [dealt_apart_by(variant, character) for character in variant.cast]
    groups: dict[str, _Group] = {}
    for column, faction in sorted(enumerate(factions), key=lambda pair: pair[1]):
        groups.setdefault(rivals[column], {}).setdefault(faction, []).append(column)
    return factions, rivals, groups


class Deals:
    """Every deal of a variant's cast, given a row of likelihoods for each seat."""

    def __init__(self, variant: Variant, rows: Sequence[Row]) -> None:
        self._cast, self._rows = variant.cast, rows
        factions, rivals, groups = _columns(variant)
        self._known = {
            seat: row.index(max(row))
            for seat, row in enumerate(rows)
            if row.count(0) == len(row) - 1
        }
        """The column of each seat that has only one. These seats take no part in the count."""
        self._hidden = [seat for seat in range(len(rows)) if seat not in self._known]
        gone = [factions[column] for column in self._known.values()]
        to_deal = tuple(count - gone.count(f) for f, count in enumerate(variant.deal))
        taken = {rivals[column] for column in self._known.values()}
        self._dealt: list[tuple[_Group, _Step, Row, list[float]]] = []
        """Each group, with its takers' likelihoods and the weights of the ways to come to it."""
        self._ends: list[float] = []
        """A 1 for the state in which all is dealt, if a deal can come to it."""
        if len(taken) == len(self._known) and min(to_deal) >= 0:
            self._count([group for rival, group in groups.items() if rival not in taken], to_deal)

    @property
    def possible(self) -> bool:
        """Whether any deal fits. One always does when the rows come from a game of the kit."""
        return any(self._ends)

    def _count(self, groups: Sequence[_Group], to_deal: _Counts) -> None:
        players = len(self._hidden)
        by_column = [*zip(*[self._rows[seat] for seat in self._hidden], strict=True)]
        last = {faction: group for group in groups for faction in group}
        stage, ways = _stage(players, ((to_deal, (1 << players) - 1),)), [1.0, 0.0]
        for group in groups:
            finished: tuple[int, ...] = ()
            weights: Row = ()
            wanted = 0
            for faction, columns in group.items() if players else ():
                finished += (faction,) * (last[faction] is group)
                weights += _summed(by_column, columns)
                wanted += to_deal[faction]
            if wanted:
                step = _step(stage, tuple(group), finished)
                self._dealt.append((group, step, weights, ways))
                before, stage, ways = ways, step.after, [ways[place] for place in step.came_from]
                for taker, old, new in step.takings:
                    ways[new] += before[old] * weights[taker]
        self._ends = [0.0] * len(ways)
        end = stage.places.get(((0,) * len(FACTIONS), 0), -1)
        self._ends[end] = float(ways[end] > 0)

    def chances(self) -> list[Row]:
        """By seat and character, the share of the whole weight in which they go together."""
        players, width = len(self._hidden), len(self._cast)
        beside = [[0.0] * players] * width
        for group, shares in self._count_backwards():
            for columns in group.values():
                for column in columns:
                    beside[column] = shares[:players]
                del shares[:players]
        chances = {seat: _certain(column, width) for seat, column in self._known.items()}
        for seat, others in zip(self._hidden, zip(*beside, strict=True), strict=True):
            weights = [*map(mul, self._rows[seat], others)]
            total = sum(weights)
            chances[seat] = tuple([weight / total for weight in weights])
        return [chances[seat] for seat in range(len(self._rows))]

    def _count_backwards(self) -> Iterator[tuple[_Group, list[float]]]:
        """For each taker of each group, the weight of the others' deals beside that choice."""
        later = self._ends
        for group, step, weights, ways in reversed(self._dealt):
            earlier, shares = [later[place] for place in step.goes_to], [0.0] * len(weights)
            for taker, old, new in step.takings:
                shares[taker] += ways[old] * later[new]
                earlier[old] += weights[taker] * later[new]
            yield group, shares
            later = earlier

    def draw(self, rng: Random) -> list[str]:
        """One deal, by seat, picked in proportion to its weight."""
        dealt, place = dict(self._known), self._ends.index(1)
        for group, step, _, ways in reversed(self._dealt):
            takers = [*product(group.values(), self._hidden)]
            takings = {
                (seat, column, old): ways[old] * self._rows[seat][column]
                for taker, old, new in step.takings
                if new == place
                for columns, seat in [takers[taker]]
                for column in columns
            }
            place = step.came_from[place]
            [taken] = rng.choices([*takings, None], [*takings.values(), ways[place]])
            if taken is not None:
                seat, column, place = taken
                dealt[seat] = column
        return [self._cast[dealt[seat]] for seat in range(len(self._rows))]


def _summed(by_column: Sequence[Row], columns: Sequence[int]) -> Row:
    if len(columns) == 1:
        return by_column[columns[0]]
    return tuple(map(sum, zip(*[by_column[column] for column in columns], strict=True)))


@cache
def _certain(column: int, width: int) -> Row:
    return tuple(float(other == column) for other in range(width))
