"""One round of hunters alone, played so that nobody gains by changing their own chances."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from huntkit.kernel.analysis.zero_sum import optimal_mix
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.hunting import hunts
from huntkit.kernel.games.creatures.rules.picks import cards_of, picks_from

_SCARE = "all-hunters"
"""Either ruling would do: a card that is scared away is caught no more than one that stays."""
_HALVINGS = 50


class Choice(NamedTuple):
    areas: tuple[str, ...]
    """Where the one or two hunters go."""
    chance: float
    expected: float
    """Its points against others who play the equilibrium. In a duel, less the opponent's."""


def equilibrium(values: Mapping[str, float], players: int) -> list[Choice]:
    """For a value in each area. Everyone plays alike."""
    return _duel(values) if players == 2 else _crowd(values, players)


def _duel(values: Mapping[str, float]) -> list[Choice]:
    pairs = [cards_of(pick) for pick in picks_from((), duel=True)]
    leads = [[_lead(values, mine, theirs) for theirs in pairs] for mine in pairs]
    mix = optimal_mix(leads)
    expected = [sum(p * lead for p, lead in zip(mix, row, strict=True)) for row in leads]
    return [Choice(*c) for c in zip(pairs, map(float, mix), map(float, expected), strict=True)]


def _lead(values: Mapping[str, float], mine: Sequence[str], theirs: Sequence[str]) -> Fraction:
    sign = {0: 1, 1: -1, None: 0}
    outcomes = hunts((tuple(mine), tuple(theirs)), _SCARE)
    return sum((sign[hunt.catcher] * Fraction(values[hunt.area]) for hunt in outcomes), Fraction())


def _crowd(values: Mapping[str, float], players: int) -> list[Choice]:
    """Each area draws hunters until it pays no better than the rest."""
    catches, best = _catch_chance(players), max(values, key=values.__getitem__)

    def crowding(share: float) -> dict[str, float]:
        """The chances at which each area pays that share of the best one's value."""
        pay = share * values[best]
        return {a: _falls_to(catches, pay / v) if v > pay else 0 for a, v in values.items()}

    if sum(value > 0 for value in values.values()) < 2:
        mix = {area: float(area == best) for area in values}
    else:
        mix = crowding(_falls_to(lambda share: sum(crowding(share).values()), 1))
    shares = {area: chance / sum(mix.values()) for area, chance in mix.items()}
    return [Choice((area,), p, values[area] * catches(p)) for area, p in shares.items()]


def _catch_chance(players: int) -> Callable[[float], float]:
    """A hunter's chance of a catch, given each other player's chance of hunting the same area."""
    here, elsewhere, others = AREAS[:1], AREAS[1:2], players - 1
    bearable = [
        rivals
        for rivals in range(players)
        if hunts((here,) * (1 + rivals) + (elsewhere,) * (others - rivals), _SCARE)[0].catcher == 0
    ]
    return lambda p: sum(comb(others, n) * p**n * (1 - p) ** (others - n) for n in bearable)


def _falls_to(falling: Callable[[float], float], level: float) -> float:
    """Where, between 0 and 1, a falling function reaches a level."""
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > level else (low, middle)
    return (low + high) / 2
