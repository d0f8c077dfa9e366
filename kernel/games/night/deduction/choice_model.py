"""The model of players' choices. No chance here is 0 or 1, so no choice rules a character out.

The numbers are round ones, near to what the `casual` bot does.
"""

LIES = 0.5
"""The chance that Unknown lies to an oracle card."""

GIVES = 0.1
"""The chance of giving equipment, when a card leaves the choice between that and damage."""

PATIENT = 0.2
"""The share of players who stay hidden whatever their ability could do for them."""

_EAGER = ("franklin", "george", "fuka", "werewolf", "valkyrie", "allie", "bob")
_TEMPTED = ("ellen", "gregor", "vampire", "ultra-soul", "wight", "charles", "catherine")
SHOWS_EACH_TURN = dict.fromkeys(_EAGER, 0.35) | dict.fromkeys(_TEMPTED, 0.15)
"""For the other players, the chance each turn of revealing so as to use an ability."""


def stays_hidden(character: str, turns: int) -> float:
    """The chance that a character lets so many of their own turns pass without revealing."""
    return PATIENT + (1 - PATIENT) * (1 - SHOWS_EACH_TURN.get(character, 0)) ** turns


def declines_healing(damage: int) -> float:
    """The chance that a hidden player who may reveal and heal fully stays hidden instead."""
    return 0.9 if damage < 4 else 0.1
