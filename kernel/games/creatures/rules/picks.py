"""The cards that a player may pick for a round."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import SPECIALS
from huntkit.kernel.games.creatures.rules.state import CreaturesState

Picked: TypeAlias = tuple[tuple[str, ...], ...]
"""Each seat's picked cards."""

CARDS = slice(1, None, 3)
"""Where the cards stand in a pick."""
PICK_VERBS = ("hunt", "play")
HUNTS = tuple(("hunt", area) for area in AREAS)
_ORDER = {card: place for place, card in enumerate((*AREAS, *SPECIALS))}


def cards_of(pick: Action) -> Action:
    """The one or two cards of a pick: an area for a hunter, else a special card's id."""
    return pick[CARDS]


def pick_of(cards: Sequence[str]) -> Action:
    """The move that picks these cards."""
    words = [word for card in cards for word in ("+", "hunt" if card in AREAS else "play", card)]
    return tidy(tuple(words[1:]))


def pick_decisions(state: CreaturesState) -> dict[int, Decision]:
    duel, holdout = state.duel, state.holdout
    decisions = {p.seat: _pick_from(p.seat, tuple(p.hand), duel) for p in state.players}
    if holdout is not None:
        decisions[holdout] = _pick_from(holdout, (), duel, barred=state.players[holdout].last_pick)
    return decisions


@lru_cache(maxsize=4096)
def _pick_from(
    seat: int, hand: tuple[str, ...], duel: bool, barred: Action | None = None
) -> Decision:
    picks = tuple(pick for pick in picks_from(hand, duel) if pick != barred)
    return Decision(seat, picks, "pick-two" if duel else "pick", "secret-choice", secret=True)


@lru_cache(maxsize=4096)
def picks_from(hand: tuple[str, ...], duel: bool) -> tuple[Action, ...]:
    singles = (*HUNTS, *(("play", card) for card in sorted(set(hand), key=_rank)))
    if not duel:
        return singles
    return tuple(
        (*first, "+", *second)
        for first, second in combinations_with_replacement(singles, 2)
        if first != second or first in HUNTS or hand.count(first[1]) > 1
    )


def _rank(card: str) -> tuple[int, str]:
    """Hunters come first, then the built-in cards, and then an edition's own by their ids."""
    return _ORDER.get(card, len(_ORDER)), card


def tidy(action: Action) -> Action:
    """A pair of cards, or the two parks of a swap, in the order in which the rules list them."""
    if "+" in action and _rank(action[4]) < _rank(action[1]):
        return (*action[3:], "+", *action[:2])
    if action[0] == "swap" and action[3] < action[1]:
        return ("swap", *action[3:], *action[1:3])
    return action
