"""One player as the expert sees them: who they may be, and what their life is then worth."""

from functools import lru_cache
from operator import mul

from huntkit.kernel.games.night.bots.expert.interests import Stakes
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.deduction.evidence import only
from huntkit.kernel.games.night.rules.variant import Variant


class _Worths(dict[int, float]):
    """The worth of my bringing a player to each amount of damage, worked out when it is asked."""

    def __init__(self, chances: Row, stakes: Stakes, by_attack: bool) -> None:
        self._chances, self._stakes, self._by_attack = chances, stakes, by_attack

    def __missing__(self, damage: int) -> float:
        worth: float = sum(map(mul, self._chances, self._stakes.at(damage, self._by_attack)))
        self[damage] = worth
        return worth


class Suspect:
    def __init__(self, chances: Row, stakes: Stakes) -> None:
        self.chances, self.cares = chances, stakes.cares
        """For each character of the cast."""
        self._squares = stakes.squared_cares
        self.care = self.mean(self.cares)
        """From 1 for a sure friend to -1 for a sure foe."""
        self.worths = _Worths(chances, stakes, by_attack=False)
        self.by_attack = _Worths(chances, stakes, True) if stakes.attacks_count else self.worths

    def mean(self, numbers: Row) -> float:
        """Of a number for each character."""
        mean: float = sum(map(mul, self.chances, numbers))
        return mean

    @property
    def doubt(self) -> float:
        """From 0, when it is clear what they are to me, to 1."""
        return max(0, self.mean(self._squares) - self.care**2)


@lru_cache(maxsize=4096)
def known_to_be(variant: Variant, character: str, stakes: Stakes) -> Suspect:
    return Suspect(only(variant, character), stakes)
