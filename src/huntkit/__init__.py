"""huntkit teaches board-game rules by letting people play them, see them and question them.

The names in `__all__` are the whole public interface. Everything else is internal.
"""

from importlib import import_module as _import_module

from huntkit._game import Game, load, new_game
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import HuntkitError, IllegalMove, Refusal, UnreadableMove
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.view import EVERYTHING, View

_ON_FIRST_USE = {
    "_builder": ("gallery", "scenario_builder"),
    "_charts": (
        "card_graph",
        "location_graph",
        "plot_cards",
        "plot_damage",
        "plot_locations",
        "plot_score",
    ),
    "_deduction": ("deduce", "plot_deduction", "sample"),
    "_editions": ("load_edition", "save_edition"),
    "_lessons": ("Lesson", "learn", "lessons"),
    "_odds": (
        "attack_odds",
        "attacks_to_kill",
        "catch_values",
        "deck_odds",
        "hunting_equilibrium",
        "move_odds",
        "plot_odds",
    ),
    "_quiz": ("quiz",),
    "_reference": ("find_rule", "score_pad"),
    "_rules": ("rules",),
    "_studies": ("Comparison", "Study", "compare", "compare_moves", "simulate"),
    "_table": ("export", "table"),
}
"""Names whose modules load pandas, plotly or the widgets, by module."""

__all__ = [
    "EVERYTHING",
    "Edition",
    "Event",
    "Game",
    "HuntkitError",
    "IllegalMove",
    "Move",
    "Refusal",
    "Rule",
    "UnreadableMove",
    "View",
    "load",
    "new_game",
    *(name for names in _ON_FIRST_USE.values() for name in names),
]


def __getattr__(name: str) -> object:
    for module, names in _ON_FIRST_USE.items():
        if name in names:
            return getattr(_import_module(f"huntkit.{module}"), name)
    raise AttributeError(f"module 'huntkit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
