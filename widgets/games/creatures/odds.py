"""How the tables of odds of Lost Creatures are drawn."""

from huntkit.kernel.i18n import tr_noop
from huntkit.widgets.toolkit.renderer import OddsChart

ODDS_CHARTS = {
    "catch": OddsChart(
        tr_noop("What each creature adds to each park"),
        tr_noop("Creature"),
        main=None,
        by_player=tr_noop("Points"),
    ),
    "hunt": OddsChart(
        tr_noop("The equilibrium of a hunting round"),
        tr_noop("Hunters go to"),
        chances={"chance": tr_noop("Chance")},
        amounts={"expected": tr_noop("Expected points")},
    ),
}
