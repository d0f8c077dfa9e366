"""A park's score as creatures come and go, quick enough for bots and studies."""

from collections.abc import Callable, Iterable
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


@lru_cache(maxsize=4)
def _remembered_score(edition: CreaturesEdition) -> Callable[[Cards], int]:
    return lru_cache(maxsize=8192)(partial(score, edition=edition))
