"""How the tables of odds of Shadow Hunters are drawn."""

from huntkit.kernel.i18n import tr_noop
from huntkit.widgets.toolkit.renderer import OddsChart

ODDS_CHARTS = {
    "attack": OddsChart(
        tr_noop("The damage of one attack"),
        tr_noop("Damage"),
        chances={
            "chance": tr_noop("Chance"),
            "at_least": tr_noop("Chance of at least so much"),
            "kill": tr_noop("Chance of a kill"),
        },
    ),
    "kill": OddsChart(
        tr_noop("What it takes to kill"),
        tr_noop("Victim"),
        chances={
            "chance": tr_noop("Chance"),
            "next_attack": tr_noop("Chance that the next attack kills"),
        },
        amounts={
            "attacks": tr_noop("Attacks, on average"),
            "limit": tr_noop("Limit"),
            "life": tr_noop("Life left"),
        },
        main="attacks",
    ),
    "move": OddsChart(
        tr_noop("Where the next move ends"),
        tr_noop("Location"),
        chances={
            "chance": tr_noop("Chance"),
            "forced": tr_noop("Chance of having to go there"),
            "possible": tr_noop("Chance of being able to go there"),
        },
    ),
}
