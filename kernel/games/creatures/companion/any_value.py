"""Creatures that a real box holds and its edition does not, such as a filled-in blank card."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from huntkit.kernel.core import limits
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import AREAS, Creature, edition_of, numbered

_NUMBERED = re.compile(rf"({'|'.join(AREAS)})[- ]?(minus[- ])?(\d{{1,3}})", re.IGNORECASE)


def worth(setup: Setup, area: str, typed: object, where: str) -> str:
    """The id of an area's creature with that number. Raises `SetupError`."""
    value = read_number(typed, where, -limits.POINTS, limits.POINTS)
    creatures = (c for c in edition_of(setup).creatures if c.copies and not c.is_troll)
    alike = (c for c in creatures if (c.area, c.value) == (area, value))
    return next(alike, numbered(area, value, 0)).id


def by_number(card: str) -> Creature | None:
    """The creature that an id such as `sea-7` stands for. No edition has a copy of it."""
    if match := _NUMBERED.fullmatch(card):
        return numbered(match[1].lower(), int(match[3]) * (-1 if match[2] else 1), 0)
    return None


def knowing(setup: Setup, cards: Iterable[str]) -> Setup:
    """The set-up with those of the cards added that go by a number which its edition lacks."""
    lacking = set(cards) - edition_of(setup).cards(specials=True).keys()
    added = tuple(sorted(filter(None, map(by_number, lacking))))
    return _with(setup, added) if added else setup


@lru_cache(maxsize=16)
def _with(setup: Setup, added: tuple[Creature, ...]) -> Setup:
    edition = edition_of(setup)
    return replace(setup, edition=replace(edition, creatures=(*edition.creatures, *added)))
