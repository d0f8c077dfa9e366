"""Hunters of the Lost Creatures."""

from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.spec import GameSpec

SPEC = GameSpec(
    CREATURES,
    measure=f"{__name__}.history:MEASURE",
    own_bots=f"{__name__}.bots:BOTS",
    adviser=f"{__name__}.bots:advise",
    determinize=f"{__name__}.deduction.determinize:determinize",
    cards_left=f"{__name__}.odds:cards_left",
    metrics=f"{__name__}.metrics:METRICS",
    course=f"{__name__}.teaching.course:COURSE",
    questions=f"{__name__}.teaching.questions:QUESTIONS",
    reference=f"{__name__}.teaching.reference:REFERENCE",
    renderer="huntkit.widgets.games.creatures.renderer:RENDERER",
    note_format=f"{__name__}.companion.notes:FORMAT",
    companion_tasks="huntkit.widgets.games.creatures.companion.tasks:TASKS",
    charts=("card_graph", "plot_cards", "plot_score"),
    odds=("catch_values", "hunting_equilibrium", "deck_odds"),
)
