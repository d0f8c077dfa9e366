"""Exact odds of attacks, moves and draws, from putting every roll to the rules' own functions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import inf
from typing import NamedTuple

from huntkit.kernel.analysis.cards_left import CardLeft, any_of
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import deduce
from huntkit.kernel.games.night.rules.box import LOCATIONS
from huntkit.kernel.games.night.rules.combat import attack_dice, blow
from huntkit.kernel.games.night.rules.dice import BOTH_DICE
from huntkit.kernel.games.night.rules.movement import destinations
from huntkit.kernel.games.night.rules.seen import Seen, SeenDeck
from huntkit.kernel.games.night.rules.variant import Fighter, Variant, variant_of


class Arrival(NamedTuple):
    """The chances that a move ends at one location."""

    forced: Fraction
    """The dice leave no choice."""
    chance: Fraction
    """For a player who chooses evenly."""
    possible: Fraction
    """For a player who wants to go there."""


def damage_chances(variant: Variant, attacker: Fighter, victim: Fighter) -> dict[int, Fraction]:
    """For one attack, the chance of each damage from 0 to the greatest."""
    outcomes = attack_dice(variant, attacker)
    rolls = Counter(blow(variant, attacker, victim, dice[1:]).damage for dice in outcomes)
    return {damage: Fraction(rolls[damage], rolls.total()) for damage in range(max(rolls) + 1)}


def at_least(chances: Mapping[int, Fraction], damage: int) -> Fraction:
    return sum((chance for amount, chance in chances.items() if amount >= damage), Fraction())


def attacks_needed(chances: Mapping[int, Fraction], damage: int) -> float:
    """How many such attacks it takes, on average, to do so much damage."""
    if chances[0] == 1:
        return inf
    needed = {0: Fraction()}
    for left in range(1, damage + 1):
        after = sum(p * needed[max(0, left - hit)] for hit, p in chances.items() if hit)
        needed[left] = (1 + after) / (1 - chances[0])
    return float(needed[damage])


def arrivals(at: str | None, *, rolls_twice: bool) -> dict[str, Arrival]:
    """Where a move from `at` ends. A sum that is rolled again simply does not count."""
    rolls = [places for _, d6, d4 in BOTH_DICE if (places := destinations(d6 + d4, at))]
    choices = [set().union(*both) for both in product(rolls, repeat=2 if rolls_twice else 1)]
    each = Fraction(1, len(choices))

    def arrival(offers: list[set[str]]) -> Arrival:
        forced = each * sum(len(offer) == 1 for offer in offers)
        evenly = sum((each / len(offer) for offer in offers), Fraction())
        return Arrival(forced, evenly, each * len(offers))

    return {place: arrival([offer for offer in choices if place in offer]) for place in LOCATIONS}


def cards_left(view: View[Seen]) -> list[CardLeft]:
    """An empty deck counts as refilled. Green cards that the viewer did not see may be any."""
    left = []
    for deck in view.table.decks:
        cards = sorted(_candidates(view, deck))
        left += any_of(deck.id, cards, deck.size or len(cards), Fraction(1))
    return left


def _candidates(view: View[Seen], deck: SeenDeck) -> Iterable[str]:
    if deck.cards is not None and deck.discards is not None:
        in_play = [card.card for card in view.table.in_play if card.deck == deck.id and card.card]
        return deck.cards or (*deck.discards, *in_play)
    every = Counter(variant_of(view.setup).decks[deck.id])
    seen = Counter(green.card for green in deduce(view).greens if green.card)
    return (every - seen if deck.size else every).elements()
