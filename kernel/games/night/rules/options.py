"""The two rule sets, each difference between them, house rules, and disputed rulings."""

from typing import NamedTuple

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.options import MAX_ROUNDS, Option
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.catalogue import USUAL_NAMES
from huntkit.kernel.games.night.rules.edition import NightEdition
from huntkit.kernel.i18n import tr_noop

_CLASSIC = {
    "first_round_attacks": True,
    "opening_oracle": False,
    "optional_locations": True,
    "free_discards": False,
    "loot": "one-each",
}


def _characters(edition: Edition) -> Vocabulary:
    assert isinstance(edition, NightEdition)
    names = *USUAL_NAMES, lambda: edition.shown_names
    return Vocabulary(tr_noop("character"), edition.characters, *names)


def _house_rule(id_: str, *choices: str) -> Option:
    return Option(id_, choices[0], choices, first_values=())


OPTIONS = (
    Option("rules", "kosmos", ("kosmos", "classic"), implies={"classic": _CLASSIC}),
    Option("first_round_attacks", False),
    Option("opening_oracle", True),
    Option("optional_locations", False),
    Option("free_discards", True),
    Option("loot", "one", ("one", "one-each")),
    Option(
        "cast",
        "all",
        ("all", "base", "new", "by-initial"),
        picks=_characters,
        first_values=("base",),
    ),
    Option("teleport", "region", ("region", "ring")),
    MAX_ROUNDS,
    _house_rule("attack_damage", "difference", "sum", "higher"),
    Option("extra_life", 0, span=(-5, 20), first_values=()),
    Option("deal", "usual", ("usual",), shares=FACTIONS, first_values=()),
    _house_rule("rosary", "attack", "any-kill"),
    _house_rule("bat_heals", "always", "if-hurt"),
    _house_rule("vampire_heals", "each-victim", "once"),
    _house_rule("counterattack", "any-attack", "if-hurt"),
    Option("charles_needs", 3, span=(1, 7), first_values=()),
)


class Options(NamedTuple):
    rules: str
    first_round_attacks: bool
    opening_oracle: bool
    optional_locations: bool
    free_discards: bool
    loot: str
    cast: str | tuple[str, ...]
    teleport: str
    max_rounds: int
    attack_damage: str
    extra_life: int
    deal: str | tuple[int, ...]
    rosary: str
    bat_heals: str
    vampire_heals: str
    counterattack: str
    charles_needs: int
