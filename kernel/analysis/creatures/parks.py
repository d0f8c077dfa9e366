"""A park's score as creatures come and go, quick enough for bots and studies."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial

from huntkit.kernel.creatures.box import AREAS, CreaturesEdition
from huntkit.kernel.creatures.scoring import ALL_AREAS_POINTS, score

Cards = tuple[str, ...]


class Park:
    """Each area's creatures, sorted. A park never changes: `plus` and `minus` give another."""

    __slots__ = ("_area_score", "_edition", "areas", "score")

    def __init__(
        self, areas: dict[str, Cards], edition: CreaturesEdition, area_score: Callable[[Cards], int]
    ) -> None:
        self.areas, self._edition, self._area_score = areas, edition, area_score
        cards = areas.values()
        self.score: int = sum(map(area_score, cards)) + ALL_AREAS_POINTS * all(cards)

    @classmethod
    def of(cls, cards: Iterable[str], edition: CreaturesEdition) -> "Park":
        cards = sorted(cards)
        areas = {a: tuple([c for c in cards if edition.creature[c].area == a]) for a in AREAS}
        return cls(areas, edition, _remembered_score(edition))

    def plus(self, card: str) -> "Park":
        area = self._edition.creature[card].area
        cards = tuple(sorted((*self.areas[area], card)))
        return Park({**self.areas, area: cards}, self._edition, self._area_score)

    def minus(self, card: str) -> "Park":
        area = self._edition.creature[card].area
        cards = list(self.areas[area])
        cards.remove(card)
        return Park({**self.areas, area: tuple(cards)}, self._edition, self._area_score)


class Scoreboard:
    """Everyone's score, kept up in place as a game's creatures move."""

    def __init__(self, parks: Mapping[str, Iterable[str]], edition: CreaturesEdition) -> None:
        first = {name: Park.of(cards, edition) for name, cards in parks.items()}
        self._areas = {name: park.areas for name, park in first.items()}
        self.scores = {name: park.score for name, park in first.items()}
        self._creature, self._change = edition.creature, _remembered_change(edition)

    def move(self, name: str, card: str, *, arrives: bool) -> None:
        areas, area = self._areas[name], self._creature[card].area
        before = areas[area]
        areas[area], points = self._change(before, card, arrives)
        if not (before and areas[area]) and all(areas[a] for a in AREAS if a != area):
            points += ALL_AREAS_POINTS if arrives else -ALL_AREAS_POINTS
        self.scores[name] += points


@lru_cache(maxsize=4)
def _remembered_change(
    edition: CreaturesEdition,
) -> Callable[[Cards, str, bool], tuple[Cards, int]]:
    """An area's cards after one arrives or leaves, and the points that this makes."""
    area_score = _remembered_score(edition)

    @lru_cache(maxsize=32768)
    def change(before: Cards, card: str, arrives: bool) -> tuple[Cards, int]:
        after = sorted((*before, card)) if arrives else list(before)
        if not arrives:
            after.remove(card)
        return tuple(after), area_score(tuple(after)) - area_score(before)

    return change


@lru_cache(maxsize=4)
def _remembered_score(edition: CreaturesEdition) -> Callable[[Cards], int]:
    return lru_cache(maxsize=8192)(partial(score, edition=edition))
