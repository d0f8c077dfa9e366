"""The model of players' choices. No chance here is 0 or 1, so no choice rules a character out.

The numbers are round ones, near to what the `casual` bot does.
"""

from huntkit.kernel.games.night.rules.definitions import Character

LIES = 0.5
"""The chance that Unknown lies to an oracle card."""

GIVES = 0.1
"""The chance of giving equipment, when a card leaves the choice between that and damage."""

PATIENT = 0.2
"""The share of players who stay hidden whatever their ability could do for them."""

EAGER, TEMPTED = 0.35, 0.15
"""For the other players, the chance each turn of revealing for a strong ability, or a weak one."""

_STRONG = frozenset({"damage", "set-damage", "heal", "steal", "counterattack"})
_SELDOM_WORTH_IT = frozenset({"step", "switch-neighbour", "dig", "reveal"})


def shows_each_turn(character: Character) -> float:
    ability = character.ability
    if always := ability.always:
        return EAGER if always.attack > 0 or always.one_die or always.robs else TEMPTED
    if ability.does <= _SELDOM_WORTH_IT:
        return 0
    return EAGER if ability.does & _STRONG and not ability.target_at else TEMPTED


def stays_hidden(character: Character, turns: int) -> float:
    """The chance that a character lets so many of their own turns pass without revealing."""
    return PATIENT + (1 - PATIENT) * (1 - shows_each_turn(character)) ** turns


def declines_healing(damage: int) -> float:
    """The chance that a hidden player who may reveal and heal fully stays hidden instead."""
    return 0.9 if damage < 4 else 0.1
