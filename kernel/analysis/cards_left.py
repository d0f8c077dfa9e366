"""What a deck can still hold: the one shape in which every game answers that."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from huntkit.kernel.core.view import View


class CardLeft(NamedTuple):
    deck: str
    card: str
    copies: int
    """The most that the deck can still hold."""
    chance: Fraction
    """That it is the deck's next card."""


CardsLeft: TypeAlias = Callable[[View[Any]], list[CardLeft]]


def any_of(deck: str, cards: Iterable[str], places: int, share: Fraction) -> list[CardLeft]:
    """Cards that are all as likely to fill some `places` of a deck, which are a `share` of it."""
    copies = Counter(cards if places else ())
    return [
        CardLeft(deck, card, min(count, places), share * count / copies.total())
        for card, count in copies.items()
    ]
