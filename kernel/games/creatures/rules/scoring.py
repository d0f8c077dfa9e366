"""What a park is worth, set by set."""

from collections.abc import Iterable, Sized
from functools import lru_cache
from typing import NamedTuple

from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.cards import CreatureSet

_AREAS_KEPT = 8192


class Part(NamedTuple):
    """One line of a park's breakdown."""

    rule: str
    area: str | None
    values: tuple[int, ...]
    points: int


def breakdown(park: Iterable[str], edition: CreaturesEdition) -> tuple[Part, ...]:
    by_area = values_by_area(park, edition)
    parts = [
        part for area in AREAS for part in _score_area(area, sorted(by_area[area]), edition.sets)
    ]
    if bonus := all_areas_bonus(by_area.values(), edition):
        parts.append(Part("all-areas", None, (), bonus))
    return tuple(parts)


def score(park: Iterable[str], edition: CreaturesEdition) -> int:
    """The sum of the breakdown."""
    areas, points_of = values_by_area(park, edition).values(), points_under(edition.sets)
    points = all_areas_bonus(areas, edition)
    for values in areas:
        if values:
            values.sort()
            points += points_of[tuple(values)]
    return points


class Scores(dict[tuple[str, ...], int]):
    """Scores by park. A park is looked at far more often than it changes."""

    def __init__(self, edition: CreaturesEdition) -> None:
        self._edition = edition

    def __missing__(self, park: tuple[str, ...]) -> int:
        points = self[park] = score(park, self._edition)
        return points


def values_by_area(park: Iterable[str], edition: CreaturesEdition) -> dict[str, list[int]]:
    """The numbers on each area's creatures."""
    by_area: dict[str, list[int]] = {area: [] for area in AREAS}
    known = edition.value_and_area
    for card in park:
        value, area = known[card]
        by_area[area].append(value)
    return by_area


class AreaPoints(dict[tuple[int, ...], int]):
    """What creatures of one area score under some sets, by their sorted values."""

    def __init__(self, sets: tuple[CreatureSet, ...]) -> None:
        self._sets = sets

    def __missing__(self, values: tuple[int, ...]) -> int:
        if len(self) >= _AREAS_KEPT:
            self.clear()
        points = self[values] = area_points(values, self._sets)
        return points


points_under = lru_cache(maxsize=8)(AreaPoints)
"""Saves hashing the sets for each area that is scored."""


@lru_cache(maxsize=_AREAS_KEPT)
def area_points(values: tuple[int, ...], sets: tuple[CreatureSet, ...]) -> int:
    """What creatures of one area score. No set spans two areas."""
    return sum(part.points for part in _score_area("", list(values), sets))


def all_areas_bonus(areas: Iterable[Sized], edition: CreaturesEdition) -> int:
    """What a park gains for holding a creature of every area."""
    return edition.all_areas if all(areas) else 0


def _score_area(area: str, values: list[int], sets: Iterable[CreatureSet]) -> list[Part]:
    parts = []
    for rule, wanted, points in sets:
        while (rest := _without(values, wanted)) is not None:
            values = rest
            parts.append(Part(rule, area, wanted, points))
    if values:
        parts.append(Part("face-value", area, tuple(values), sum(values)))
    return parts


def _without(values: list[int], wanted: tuple[int, ...]) -> list[int] | None:
    """The values that are left once a set is taken out, or None if they do not hold it."""
    rest = values[:]
    for value in wanted:
        if value not in rest:
            return None
        rest.remove(value)
    return rest
