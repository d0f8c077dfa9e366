"""From a view to a whole game that fits it, for search bots and what-if runs."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from huntkit.kernel.core.luck import derived_seed
from huntkit.kernel.core.match import Match, replay
from huntkit.kernel.core.state import State
from huntkit.kernel.core.steps import Line
from huntkit.kernel.core.view import View

Determinize: TypeAlias = Callable[[View[Any], Random], tuple[State, Sequence[Line]]]
"""Makes up what a viewer has not seen. Gives `turn_table` and `turn_lines` without their gaps."""


def sample(view: View[Any], determinize: Determinize, seed: int) -> Match:
    """A match that stands where the view does, with made-up secrets and fresh luck.

    It starts with the view's turn, so its lines and its log hold nothing from before. Its bots
    remember more, if the game's `determinize` has set `State.earlier`.
    """
    state, lines = determinize(view, Random(derived_seed(seed, "sample")))
    return replay(state, derived_seed(seed, "sampled luck"), lines)
