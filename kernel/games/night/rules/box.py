"""What every box of the game has: its locations, factions and decks."""

from collections.abc import Mapping
from functools import cache

LOCATIONS = {
    "hut": (2, 3),
    "fountain": (4, 5),
    "chapel": (6,),
    "cemetery": (8,),
    "tree": (9,),
    "circle": (10,),
}
"""The sums that lead to each location. A 7 names none."""
LOCATION_OF = {total: location for location, totals in LOCATIONS.items() for total in totals}

FACTIONS = ("hunter", "shadow", "neutral")
DEALS = {3: (1, 1, 1), 4: (2, 2, 0), 5: (2, 2, 1), 6: (2, 2, 2), 7: (2, 2, 3), 8: (3, 3, 2)}
"""By the number of players, how many of each of `FACTIONS` are usually dealt."""

DECKS = ("green", "blue", "red")
DECK_AT = {"hut": "green", "chapel": "blue", "cemetery": "red"}
"""The locations that have a deck of their own."""


@cache
def regions(board: tuple[str, ...]) -> Mapping[str, int]:
    """The region of each location of a ring: places 0 and 1, 2 and 3, 4 and 5 share one."""
    return {location: place // 2 for place, location in enumerate(board)}
