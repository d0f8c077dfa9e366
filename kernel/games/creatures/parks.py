"""A park's score as creatures come and go, for studies."""

from bisect import insort
from collections.abc import Iterable

from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.scoring import points_under


class Park:
    """A park that keeps its score, by scoring afresh the one area that changes."""

    __slots__ = ("_edition", "_points", "_points_of", "_values", "score")

    def __init__(self, edition: CreaturesEdition) -> None:
        self._edition, self.score = edition, 0
        self._values: dict[str, list[int]] = {area: [] for area in AREAS}
        self._points_of = points_under(edition.sets)
        self._points = dict.fromkeys(AREAS, 0)

    @classmethod
    def of(cls, cards: Iterable[str], edition: CreaturesEdition) -> "Park":
        park = cls(edition)
        for card in cards:
            park.add(card)
        return park

    def add(self, card: str) -> None:
        value, area = self._edition.value_and_area[card]
        values = self._values[area]
        insort(values, value)
        if len(values) == 1 and all(self._values.values()):
            self.score += self._edition.all_areas
        self._rescore(area, values)

    def remove(self, card: str) -> None:
        value, area = self._edition.value_and_area[card]
        values = self._values[area]
        if len(values) == 1 and all(self._values.values()):
            self.score -= self._edition.all_areas
        values.remove(value)
        self._rescore(area, values)

    def _rescore(self, area: str, values: list[int]) -> None:
        points = self._points_of[tuple(values)]
        self.score += points - self._points[area]
        self._points[area] = points
