"""What a park is worth, set by set."""

from collections.abc import Iterable, Sized
from typing import NamedTuple

from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition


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
    parts = [
        part for area, values in by_area.items() for part in _score_area(area, values, edition)
    ]
    if bonus := all_areas_bonus(by_area.values(), edition):
        parts.append(Part("all-areas", None, (), bonus))
    return tuple(parts)


def score(park: Iterable[str], edition: CreaturesEdition) -> int:
    return sum(part.points for part in breakdown(park, edition))


def all_areas_bonus(areas: Iterable[Sized], edition: CreaturesEdition) -> int:
    """What a park gains for holding a creature of every area."""
    return edition.all_areas if all(areas) else 0


def _score_area(area: str, values: list[int], edition: CreaturesEdition) -> list[Part]:
    parts = []
    for rule, wanted, points in edition.sets:
        while (rest := _without(values, wanted)) is not None:
            values = rest
            parts.append(Part(rule, area, wanted, points))
    if values:
        parts.append(Part("face-value", area, tuple(sorted(values)), sum(values)))
    return parts


def _without(values: list[int], wanted: tuple[int, ...]) -> list[int] | None:
    """The values that are left once a set is taken out, or None if they do not hold it."""
    rest = values[:]
    for value in wanted:
        if value not in rest:
            return None
        rest.remove(value)
    return rest
