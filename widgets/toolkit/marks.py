"""The one or two letters on each player's figure, such as Mx and Mr for Max and Mara."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count


@lru_cache(maxsize=64)
def marks(players: tuple[str, ...]) -> tuple[str, ...]:
    """A different mark for each. Short names choose first, since they have the fewest letters."""
    spellings = [_spelling(name) for name in players]
    chosen: dict[int, str] = {}
    for seat in sorted(range(len(players)), key=lambda seat: len(spellings[seat])):
        own, others = spellings[seat], spellings[:seat] + spellings[seat + 1 :]
        rivals = [other for other in others if other[0] == own[0]]
        taken = {mark.casefold() for mark in chosen.values()}
        chosen[seat] = next(m for m in _possible_marks(own, rivals) if m.casefold() not in taken)
    return tuple(chosen[seat] for seat in range(len(players)))


def _spelling(name: str) -> str:
    """A name's letters and digits, with a capital where each word begins."""
    words = re.findall(r"[^\W_]+", name) or name.split()
    return "".join(word[0].upper()[0] + word[1:].lower() for word in words)


def _possible_marks(own: str, rivals: Sequence[str]) -> Iterator[str]:
    """Best first: the initial, then with the letter that the fewest rivals have in that place."""

    def rank(place: int) -> tuple[int, bool]:
        shared = sum(rival[place : place + 1] == own[place] for rival in rivals)
        return shared, own[place].islower()

    if not rivals or len(own) == 1:
        yield own[0]
    yield from (own[0] + own[place] for place in sorted(range(1, len(own)), key=rank))
    yield from (f"{own[0]}{number}" for number in count(2))
