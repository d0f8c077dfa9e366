"""The model of players' choices. No chance here is 0 or 1, so no choice rules a character out."""

LIES = 0.5
"""The chance that Unknown lies to an oracle card."""

GIVES = 0.5
"""The chance of giving equipment, when a card leaves the choice between that and damage."""


def declines_healing(damage: int) -> float:
    """The chance that a hidden player who may reveal and heal fully stays hidden instead."""
    return 0.9 if damage < 4 else 0.3
