"""Shadow Hunters."""

from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.spec import GameSpec

SPEC = GameSpec(
    NIGHT,
    measure=f"{__name__}.history:MEASURE",
    own_bots=f"{__name__}.bots:BOTS",
    adviser=f"{__name__}.bots:advise",
    determinize=f"{__name__}.deduction.determinize:determinize",
    cards_left=f"{__name__}.odds:cards_left",
    metrics=f"{__name__}.metrics:METRICS",
    course=f"{__name__}.teaching.course:COURSE",
    questions=f"{__name__}.teaching.questions:QUESTIONS",
    reference=f"{__name__}.teaching.reference:REFERENCE",
    note_format=f"{__name__}.companion.notes:FORMAT",
    companion_tasks="huntkit.widgets.games.night.companion.tasks:TASKS",
    renderer="huntkit.widgets.games.night.renderer:RENDERER",
    charts=("location_graph", "plot_locations", "plot_damage"),
    odds=("deduce", "plot_deduction", "attack_odds", "attacks_to_kill", "move_odds", "deck_odds"),
)
