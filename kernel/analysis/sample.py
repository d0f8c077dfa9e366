"""From a view to a whole game that fits it, for search bots and what-if runs."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from huntkit.kernel.core.luck import derived_seed
from huntkit.kernel.core.match import Match, replay
from huntkit.kernel.core.steps import Line
from huntkit.kernel.core.table import Table
from huntkit.kernel.core.view import View

Imagine: TypeAlias = Callable[[View[Any], Random], tuple[Table, Sequence[Line]]]
"""Makes up what a viewer has not seen. Gives `turn_table` and `turn_lines` without their gaps."""


def sample(view: View[Any], imagine: Imagine, seed: int) -> Match:
    """A match that stands where the view does, with made-up secrets and fresh luck.

    It starts with the view's turn, so its lines and its log hold nothing from before.
    """
    table, lines = imagine(view, Random(derived_seed(seed, "sample")))
    return replay(table, derived_seed(seed, "sampled luck"), lines)
