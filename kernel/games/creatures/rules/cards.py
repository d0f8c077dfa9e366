"""The definitions of special cards and sets, and the built-in ones from `cards.toml`."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from huntkit.kernel.core.frozen import Frozen

CLOSE, FLING, SWAP, STEAL = "close", "fling", "swap", "steal"
"""What a special card does. The last three are also the verbs of its moves."""
ANY, HANDS = "any", "hands"


class Special(NamedTuple):
    id: str
    does: str
    rule: str
    """What its events and refusals cite. A card that an edition adds or changes is its own rule."""
    starts: str
    """An area's pile, `ANY` pile at random, or the `HANDS`."""
    area: str | None = None
    """Where a thief steals, which may be `ANY` area."""

    def reaches(self, area: str) -> bool:
        """Whether it can act on the creatures of an area."""
        return self.area in (None, ANY, area)


class CreatureSet(NamedTuple):
    """Creatures of one area that score together."""

    rule: str
    values: tuple[int, ...]
    points: int


_FILE = tomllib.loads((Path(__file__).parents[1] / "cards.toml").read_text(encoding="utf-8"))

KINDS: dict[str, str] = _FILE["kinds"]
"""The rule for each thing that a card can do, in the order in which the cards act."""
SPECIALS = Frozen(
    (id_, Special(id_, card["does"], KINDS[card["does"]], card["starts"], card.get("area")))
    for id_, card in _FILE["cards"].items()
)
COPIES: Frozen[int] = Frozen((id_, card["copies"]) for id_, card in _FILE["cards"].items())
SETS = tuple(CreatureSet(s["rule"], tuple(s["values"]), s["points"]) for s in _FILE["sets"])
ALL_AREAS: int = _FILE["all_areas"]
