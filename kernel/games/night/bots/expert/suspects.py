"""One player as the expert sees them: who they may be, and what their life is then worth."""

from operator import mul

from huntkit.kernel.games.night.bots.expert.interests import Stakes
from huntkit.kernel.games.night.deduction.deals import Row


class Suspect:
    def __init__(self, chances: Row, stakes: Stakes) -> None:
        self.chances, self.cares = chances, stakes.cares
        """For each character of the cast."""
        self._stakes = stakes
        self._worths: dict[tuple[int, bool], float] = {}

    def mean(self, numbers: Row) -> float:
        """Of a number for each character."""
        return float(sum(map(mul, self.chances, numbers)))

    def worth_at(self, damage: int, by_attack: bool = False) -> float:
        key = damage, by_attack
        if key not in self._worths:
            self._worths[key] = sum(map(mul, self.chances, self._stakes.at(damage, by_attack)))
        return self._worths[key]

    @property
    def care(self) -> float:
        """From 1 for a sure friend to -1 for a sure foe."""
        return self.mean(self.cares)

    @property
    def doubt(self) -> float:
        """From 0, when it is clear what they are to me, to 1."""
        return max(0, self.mean(tuple(map(mul, self.cares, self.cares))) - self.care**2)
