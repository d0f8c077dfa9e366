"""What rules wait for. Rules are generators: they yield a step and are sent its answer."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeAlias

Action: TypeAlias = tuple[Any, ...]
"""A verb and its arguments. In a move a number is a seat: `("steal", 1, "axe")`. In a chance
result it is a die: `("dice", 5, 2)`."""

Line: TypeAlias = tuple[int | None, Action]
"""The seat that moved, or None for chance, and what happened."""


@dataclass(slots=True)
class Decision:
    """One player chooses among `actions`, and the rules are sent the one chosen."""

    seat: int
    actions: Sequence[Action]
    kind: str
    """Names the question under `[prompts]` in the game's catalogue. Public, like `rule`."""
    rule: str
    default: Action | None = None
    """What goes without saying. A decision that has one is an offer."""
    secret: bool = False
    """The other players do not see the answer."""
    about: str | None = None
    """The id of a card or place that the question concerns. Public."""


@dataclass(slots=True)
class Together:
    """Several players decide at once. The rules are sent the `Line` of whoever answers next."""

    decisions: dict[int, Decision]
    rule: str
    interruption: Action | None = None
    """An open move that lapses with the first answer, so everyone gets a chance at it first."""


@dataclass(slots=True)
class Chance:
    """One of `outcomes` happens. Each entry is equally likely, so repeats are weights."""

    outcomes: Sequence[Action]
    kind: str
    rule: str
    seen_by: tuple[int, ...] | None = None
    """The seats that see the result, if not everyone does."""

    def chances(self) -> dict[Action, Fraction]:
        total = len(self.outcomes)
        return {outcome: Fraction(n, total) for outcome, n in Counter(self.outcomes).items()}


Step: TypeAlias = Decision | Together | Chance
Flow: TypeAlias = Generator[Step, Any, None]


def decisions_of(step: Step | None) -> dict[int, Decision]:
    """The decisions that are open at a step, by seat."""
    if isinstance(step, Decision):
        return {step.seat: step}
    return step.decisions if isinstance(step, Together) else {}
