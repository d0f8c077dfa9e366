"""A park's score as creatures come and go, quick enough for bots and studies."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial

from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.scoring import ALL_AREAS_POINTS, area_points, score

Cards = tuple[str, ...]
Values = tuple[int, ...]
_NO_VALUES: Values = ()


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
        self._creature = edition.creature
        self._values = {name: dict.fromkeys(AREAS, _NO_VALUES) for name in parks}
        self.scores = dict.fromkeys(parks, 0)
        for name, cards in parks.items():
            for card in cards:
                self.move(name, card, arrives=True)

    def move(self, name: str, card: str, *, arrives: bool) -> None:
        areas, (_, area, value, _, _) = self._values[name], self._creature[card]
        before = areas[area]
        areas[area], points = _change(before, value, arrives)
        if not (before and areas[area]) and all(areas[a] for a in AREAS if a != area):
            points += ALL_AREAS_POINTS if arrives else -ALL_AREAS_POINTS
        self.scores[name] += points


@lru_cache(maxsize=8192)
def _change(before: Values, value: int, arrives: bool) -> tuple[Values, int]:
    """An area's values after one arrives or leaves, and the points that this makes."""
    after = sorted((*before, value)) if arrives else list(before)
    if not arrives:
        after.remove(value)
    return tuple(after), area_points(after) - area_points(before)


@lru_cache(maxsize=4)
def _remembered_score(edition: CreaturesEdition) -> Callable[[Cards], int]:
    return lru_cache(maxsize=8192)(partial(score, edition=edition))
