"""Dare, a tiny game with hidden cards and chance. It proves that a new game is only new files."""

from huntkit.kernel.spec import GameSpec
from tests.third_game.kernel.rules.rulebook import Dare

SPEC = GameSpec(
    Dare(),
    measure=f"{__name__}.history:MEASURE",
    determinize=f"{__name__}.determinize:determinize",
    metrics=f"{__name__}.metrics:METRICS",
    renderer="tests.third_game.widgets.renderer:RENDERER",
)
