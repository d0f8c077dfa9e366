"""A park's score as creatures come and go, for bots and studies."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.scoring import all_areas_bonus, score

Cards = tuple[str, ...]


@dataclass(slots=True)
class Park:
    """A park that keeps its score, by scoring afresh the one area that changes."""

    edition: CreaturesEdition
    score_area: Callable[[Cards], int]
    areas: dict[str, Cards]
    """Each area's creatures, sorted."""
    points: dict[str, int]
    """What each area scores."""
    score: int = 0

    @classmethod
    def of(cls, cards: Iterable[str], edition: CreaturesEdition) -> "Park":
        park = cls(edition, _remembered_score(edition), dict.fromkeys(AREAS, ()), {})
        for card in cards:
            park.add(card)
        return park

    def copy(self) -> "Park":
        return Park(self.edition, self.score_area, {**self.areas}, {**self.points}, self.score)

    def add(self, card: str) -> None:
        area = self.edition.creature[card].area
        self._fill(area, tuple(sorted((*self.areas[area], card))))

    def remove(self, card: str) -> None:
        area = self.edition.creature[card].area
        cards = list(self.areas[area])
        cards.remove(card)
        self._fill(area, tuple(cards))

    def _fill(self, area: str, cards: Cards) -> None:
        self.areas[area], self.points[area] = cards, self.score_area(cards)
        self.score = sum(self.points.values()) + all_areas_bonus(self.areas.values(), self.edition)


@lru_cache(maxsize=4)
def _remembered_score(edition: CreaturesEdition) -> Callable[[Cards], int]:
    """No set spans two areas, so each area's creatures can be scored on their own."""
    return lru_cache(maxsize=8192)(partial(score, edition=edition))
