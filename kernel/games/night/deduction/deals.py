"""Counting deals. Each weighs the product of its players' likelihoods for their characters.

Characters are handed out one by one, and all that is remembered between two of them is which
players already have one, and how many of each faction are gone. So eight players need a few hundred
products for each character, where listing the built-in deals would take 450 million.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.variant import Variant

Row: TypeAlias = tuple[float, ...]
"""A number for each character of the cast."""
_Counts: TypeAlias = tuple[int, ...]
"""How many of each of `FACTIONS` are still to be dealt."""
_Ways: TypeAlias = dict[_Counts, list[float]]
"""A weight for each set of players who still wait for a character, indexed by its bit mask."""
_Moves: TypeAlias = list[list[tuple[int, int]]]
"""For each player, some sets that hold them, each beside the same set without them."""


class _Choice(NamedTuple):
    """The characters of one faction in a group from which at most one character is dealt."""

    faction: int
    columns: list[int]
    weights: Row
    """For each hidden player, the sum of their likelihoods for these characters."""


@cache
def _moves(players: int, size: int) -> _Moves:
    sets = [mask for mask in range(1 << players) if mask.bit_count() == size]
    return [[(s, s ^ 1 << one) for s in sets if s >> one & 1] for one in range(players)]


@cache
def _less(counts: _Counts, faction: int) -> _Counts:
    return (*counts[:faction], counts[faction] - 1, *counts[faction + 1 :])


def _summed(by_column: Sequence[Row], columns: Sequence[int]) -> Row:
    if len(columns) == 1:
        return by_column[columns[0]]
    return tuple(map(sum, zip(*[by_column[column] for column in columns], strict=True)))


def dealt_apart_by(variant: Variant, character: str) -> str:
    """No two characters of a deal have this in common."""
    by_initial = variant.options.cast == "by-initial"
    return variant.characters[character].initial if by_initial else character


@lru_cache(maxsize=64)
def _columns(variant: Variant) -> tuple[list[int], list[str], dict[str, dict[int, list[int]]]]:
    """Each character's faction, what it is dealt apart by, and the columns by these two.

    They are in the order of the factions, so that few counts are open at a time.
    """
    factions = [FACTIONS.index(variant.faction_of[character]) for character in variant.cast]
    rivals = [dealt_apart_by(variant, character) for character in variant.cast]
    groups: dict[str, dict[int, list[int]]] = {}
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
        self._to_deal = tuple(count - gone.count(f) for f, count in enumerate(variant.deal))
        taken = {rivals[column] for column in self._known.values()}
        self._groups = self._choices([groups[rival] for rival in groups if rival not in taken])
        known_fit = len(taken) == len(self._known) and min(self._to_deal) >= 0
        self._ways = self._count() if known_fit else [{}]
        """The ways to deal the groups before each group, and then all of them."""

    @property
    def possible(self) -> bool:
        """Whether any deal fits. One always does when the rows come from a game of the kit."""
        return any(ways[0] for counts, ways in self._ways[-1].items() if not any(counts))

    def _choices(self, groups: Sequence[dict[int, list[int]]]) -> list[list[_Choice]]:
        by_column = [*zip(*[self._rows[seat] for seat in self._hidden], strict=True)]
        choices = [
            [
                _Choice(faction, columns, _summed(by_column, columns))
                for faction, columns in group.items()
                if self._to_deal[faction] > 0
            ]
            for group in (groups if by_column else ())
        ]
        return [group for group in choices if group]

    def _count(self) -> list[_Ways]:
        players = len(self._hidden)
        last = {choice.faction: n for n, group in enumerate(self._groups) for choice in group}
        history = [{self._to_deal: [0.0] * ((1 << players) - 1) + [1.0]}]
        for number, group in enumerate(self._groups):
            before = history[-1]
            after = {counts: ways[:] for counts, ways in before.items()}
            for choice, counts, fewer, moves in self._steps(before, group):
                old, new = before[counts], after.setdefault(fewer, [0.0] * (1 << players))
                for weight, pairs in zip(choice.weights, moves, strict=True):
                    for waiting, rest in pairs if weight else ():
                        new[rest] += old[waiting] * weight
            for faction in [choice.faction for choice in group if last[choice.faction] == number]:
                after = {counts: ways for counts, ways in after.items() if not counts[faction]}
            history.append(after)
        return history

    def _steps(
        self, before: _Ways, group: Sequence[_Choice]
    ) -> Iterator[tuple[_Choice, _Counts, _Counts, _Moves]]:
        """Each way to deal one of a group: the counts before and after, and who can take it."""
        for choice in group:
            for counts in before:
                if counts[choice.faction]:
                    moves = _moves(len(self._hidden), sum(counts))
                    yield choice, counts, _less(counts, choice.faction), moves

    def chances(self) -> list[Row]:
        """By seat and character, the share of the whole weight in which they go together."""
        weights = [[0.0] * len(self._cast) for _ in self._rows]
        for seat, column in self._known.items():
            weights[seat][column] = 1.0
        for choice, shares in self._count_backwards():
            for seat, share in zip(self._hidden, shares, strict=True):
                for column in choice.columns:
                    weights[seat][column] += share * self._rows[seat][column]
        for seat in self._hidden:
            total = sum(weights[seat])
            weights[seat] = [weight / total for weight in weights[seat]]
        return [*map(tuple, weights)]

    def _count_backwards(self) -> Iterator[tuple[_Choice, list[float]]]:
        """For each hidden player, the weight of the others' deals beside a choice of theirs."""
        size = 1 << len(self._hidden)
        later: _Ways = {(0,) * len(FACTIONS): [1.0] + [0.0] * (size - 1)}
        for group, before in zip(reversed(self._groups), reversed(self._ways[:-1]), strict=True):
            earlier = {counts: ways[:] for counts, ways in later.items() if counts in before}
            for choice, counts, fewer, moves in self._steps(before, group):
                if (onwards := later.get(fewer)) is None:
                    continue
                old, new, shares = before[counts], earlier.setdefault(counts, [0.0] * size), []
                for weight, pairs in zip(choice.weights, moves, strict=True):
                    share = 0.0
                    for waiting, rest in pairs if weight else ():
                        share += old[waiting] * onwards[rest]
                        new[waiting] += weight * onwards[rest]
                    shares.append(share)
                yield choice, shares
            later = earlier

    def draw(self, rng: Random) -> list[str]:
        """One deal, by seat, picked in proportion to its weight."""
        dealt, counts, waiting = dict(self._known), (0,) * len(FACTIONS), 0
        for group, before in zip(reversed(self._groups), reversed(self._ways[:-1]), strict=True):
            takers = dict(self._takers(group, before, counts, waiting))
            passed_over = before[counts][waiting] if counts in before else 0
            [taken] = rng.choices([*takers, None], [*takers.values(), passed_over])
            if taken is not None:
                place, column, counts = taken
                dealt[self._hidden[place]] = column
                waiting |= 1 << place
        return [self._cast[dealt[seat]] for seat in range(len(self._rows))]

    def _takers(
        self, group: Sequence[_Choice], before: _Ways, counts: _Counts, waiting: int
    ) -> Iterator[tuple[tuple[int, int, _Counts], float]]:
        """Who may have taken which of a group to leave things so, with the weight of that."""
        for choice in group:
            more = tuple(n + (faction == choice.faction) for faction, n in enumerate(counts))
            for place, seat in enumerate(self._hidden if more in before else ()):
                if not waiting >> place & 1:
                    ways = before[more][waiting | 1 << place]
                    for column in choice.columns:
                        yield (place, column, more), ways * self._rows[seat][column]
