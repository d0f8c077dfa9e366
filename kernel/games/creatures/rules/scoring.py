"""What a park is worth, set by set."""

from collections.abc import Iterable
from typing import NamedTuple

from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition

BIG_SET, BIG_POINTS = (0, 1, 2, 3, 10), 30
SMALL_SET, SMALL_POINTS = (1, 2, 3), 10
ALL_AREAS_POINTS = 10


class Part(NamedTuple):
    """One line of a park's breakdown."""

    rule: str
    area: str | None
    values: tuple[int, ...]
    points: int


def breakdown(park: Iterable[str], edition: CreaturesEdition) -> tuple[Part, ...]:
    by_area: dict[str, list[int]] = {area: [] for area in AREAS}
    for card in park:
        creature = edition.creature[card]
        by_area[creature.area].append(creature.value)
    parts = [part for area, values in by_area.items() for part in _score_area(area, values[:])]
    if all(by_area.values()):
        parts.append(Part("all-areas", None, (), ALL_AREAS_POINTS))
    return tuple(parts)


def score(park: Iterable[str], edition: CreaturesEdition) -> int:
    return sum([part.points for part in breakdown(park, edition)])


def area_points(values: Iterable[int]) -> int:
    """What creatures of one area score, by their values."""
    return sum([part.points for part in _score_area("", list(values))])


def _score_area(area: str, values: list[int]) -> list[Part]:
    parts = []
    for rule, wanted, points in _SETS:
        while len(values) >= len(wanted) and set(values).issuperset(wanted):
            for value in wanted:
                values.remove(value)
            parts.append(Part(rule, area, wanted, points))
    if values:
        parts.append(Part("face-value", area, tuple(sorted(values)), sum(values)))
    return parts


_SETS = (("big-combo", BIG_SET, BIG_POINTS), ("small-combo", SMALL_SET, SMALL_POINTS))
