"""Hunters of the Lost Creatures for looking up and for printing."""

from collections import Counter
from functools import partial
from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import (
    AREAS,
    EDITION,
    THIEVES,
    WANDERERS,
    edition_of,
)
from huntkit.kernel.i18n import listed, numeral
from huntkit.kernel.teaching.aid import Circumstances, Row, Sheet, fill_sheet
from huntkit.kernel.teaching.capitals import with_capital
from huntkit.kernel.teaching.reference import Reference

_LOCALES = Path(__file__).parents[1] / "locales"
_SHEETS = Catalogue(_LOCALES, "aid")
_MOST_OWN_VALUES = 4
_DUEL = {"duel-hand", "duel-majority", "duel-standoff", "duel-scared", "duel-closed", "duel-troll"}
_CROWD = {"lone-hunter", "noise", "scared-away", "vote-failed"}
_SPECIALS = {
    "order", "caught-special", "one-use", "targets", "park-closed", "catapult", "turnado", "thief",
    "same-special", "duel-closed", "duel-troll",
}  # fmt: skip


def other_names(setup: Setup) -> dict[str, list[str]]:
    edition, names = edition_of(setup), setup.names
    return {
        "custom-creatures": [names[creature.id] for creature in edition.creatures if creature.name],
        "terrain": [names[area] for area in AREAS],
        "troll": [names["troll"], *(edition.names.get(f"{a}-troll", "troll") for a in AREAS)],
        "thief": [edition.names[card] for card in THIEVES if card in edition.names],
    }


def idle_rules(setup: Setup) -> set[str]:
    options, edition = setup.options, edition_of(setup)
    creatures = [creature for creature in edition.creatures if creature.copies]
    groups = [
        (_CROWD if len(setup.players) == 2 else _DUEL, True),
        ({"simplified"} if options["specials"] else _SPECIALS, True),
        ({"short-game"}, not options["short"]),
        ({"custom-creatures"}, not any(creature.name for creature in creatures)),
        ({"trolls", "troll-value", "duel-troll"}, not any(c.is_troll for c in creatures)),
        ({"park-closed", "duel-closed", "duel-troll"}, not edition.starting_hand),
        ({"thief"}, not any(edition.copies[card] for card in THIEVES)),
        *(({card}, not edition.copies[card]) for card in WANDERERS),
    ]
    return {rule for rules, idle in groups if idle for rule in rules}


def _sheet(name: str, setup: Setup) -> Sheet:
    edition = edition_of(setup)
    trolls = sorted({creature.value for creature in edition.creatures if creature.is_troll})
    wanderers = [setup.names[card] for card in WANDERERS if edition.copies[card]]
    facts = {
        "wanderers": listed(wanderers) if wanderers and setup.options["specials"] else "",
        "duel": len(setup.players) == 2,
        "thief-title": with_capital(setup.names["thief"]),
        "troll-score": " / ".join(map(numeral, trolls)),
    }
    piles = [Row(f"{setup.names[area]}:", _contents(setup, area), area) for area in AREAS]
    if edition.creatures == EDITION.creatures:
        piles.append(Row("", _SHEETS["words"]["assumed"]))
    known = Circumstances(idle_rules(setup), facts, {"piles": piles})
    return fill_sheet(_SHEETS, name, setup, known)


def _contents(setup: Setup, area: str) -> str:
    """An area's creatures: `0, 1 (×4), 2 (×4), 3 (×4), 10 and troll`."""
    copies = Counter[str]()
    own = Counter[str]()
    for creature in edition_of(setup).creatures:
        if creature.area == area and creature.name:
            own[numeral(creature.value)] += creature.copies
        elif creature.area == area:
            kind = setup.names["troll"] if creature.is_troll else numeral(creature.value)
            copies[kind] += creature.copies
    kinds, values = _counted(copies), _counted(own)
    if len(values) > _MOST_OWN_VALUES:
        values = [_SHEETS["words"]["many"].format(count=own.total())]
    kinds += [_SHEETS["words"]["custom"].format(values=", ".join(values))] * bool(values)
    return listed(kinds) if kinds else "–"


def _counted(copies: Counter[str]) -> list[str]:
    return [kind if n == 1 else f"{kind} (×{n})" for kind, n in (+copies).items()]


REFERENCE = Reference(
    words=Catalogue(_LOCALES, "lookup"),
    other_names=other_names,
    idle_rules=idle_rules,
    player_aid=partial(_sheet, "player"),
    teachers_sheet=partial(_sheet, "teacher"),
)
