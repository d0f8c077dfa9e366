"""Hunters of the Lost Creatures for looking up and for printing."""

from collections import Counter
from functools import partial
from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import AREAS, EDITION, edition_of
from huntkit.kernel.games.creatures.rules.cards import CLOSE, KINDS, SETS, STEAL
from huntkit.kernel.games.creatures.rules.texts import in_a_row
from huntkit.kernel.i18n import listed, numeral
from huntkit.kernel.teaching.aid import Circumstances, Row, Sheet, fill_sheet
from huntkit.kernel.teaching.capitals import with_capital
from huntkit.kernel.teaching.reference import Reference

_LOCALES = Path(__file__).parents[1] / "locales"
_SHEETS = Catalogue(_LOCALES, "aid")
_MOST_OWN_VALUES = 4
_DUEL = {"duel-hand", "duel-majority", "duel-standoff", "duel-scared", "duel-closed", "duel-troll"}
_CROWD = {"lone-hunter", "noise", "scared-away", "vote-failed"}
_CLOSING = {"duel-closed", "duel-troll"}
_SPECIALS = {"order", "caught-special", "one-use", "targets", "same-special", *_CLOSING}


def other_names(setup: Setup) -> dict[str, list[str]]:
    edition, names = edition_of(setup), setup.names
    thieves = [card.id for card in edition.specials if card.rule == KINDS[STEAL]]
    return {
        "custom-creatures": [names[creature.id] for creature in edition.creatures if creature.name],
        "terrain": [names[area] for area in AREAS],
        "troll": [names["troll"], *(edition.names.get(f"{a}-troll", "troll") for a in AREAS)],
        KINDS[STEAL]: [edition.names[card] for card in thieves if card in edition.names],
    }


def idle_rules(setup: Setup) -> set[str]:
    options, edition = setup.options, edition_of(setup)
    creatures = [creature for creature in edition.creatures if creature.copies]
    in_play = [card for card in edition.specials if options["specials"] and edition.copies[card.id]]
    card_rules = {*KINDS.values(), *(card.rule for card in edition.specials)}
    groups = [
        (_CROWD if len(setup.players) == 2 else _DUEL, True),
        ({"simplified"} if options["specials"] else _SPECIALS, True),
        ({"short-game"}, not options["short"]),
        ({"custom-creatures"}, not any(creature.name for creature in creatures)),
        ({"trolls", "troll-value", "duel-troll"}, not any(c.is_troll for c in creatures)),
        (_CLOSING, not any(card.does == CLOSE for card in in_play)),
        (card_rules - {card.rule for card in in_play}, True),
        ({usual.rule for usual in SETS} - {own.rule for own in edition.sets}, True),
        ({"all-areas"}, not edition.all_areas),
    ]
    return {rule for rules, idle in groups if idle for rule in rules}


def _sheet(name: str, setup: Setup) -> Sheet:
    edition = edition_of(setup)
    trolls = sorted({creature.value for creature in edition.creatures if creature.is_troll})
    wanderers = [setup.names[card] for card in edition.wanderers if edition.copies[card]]
    thieves = [card.id for card in edition.specials if card.starts in AREAS]
    facts = {
        "wanderers": listed(wanderers) if wanderers and setup.options["specials"] else "",
        "duel": len(setup.players) == 2,
        "thief-title": with_capital(setup.names["thief"]),
        "closed-in-hand": setup.options["specials"] and edition.starting_hand,
        "thieves": setup.options["specials"] and any(edition.copies[card] for card in thieves),
        "usual-sets": edition.sets == SETS,
        "usual-scoring": edition.scores_as_usual,
        "several-sets": len(edition.sets) > 1 and edition.sets != SETS,
        "own-sets": "; ".join(in_a_row(own.values) for own in edition.sets if edition.sets != SETS),
        "troll-score": " / ".join(map(numeral, trolls)),
    }
    piles = [Row(f"{setup.names[area]}:", _contents(setup, area), area) for area in AREAS]
    if edition.creatures == EDITION.creatures:
        piles.append(Row("", _SHEETS["words"]["assumed"]))
    rows = {"piles": piles, "cards": _own_cards(setup), "sets": _sets(setup)}
    return fill_sheet(_SHEETS, name, setup, Circumstances(idle_rules(setup), facts, rows))


def _own_cards(setup: Setup) -> list[Row]:
    idle, rules = idle_rules(setup), setup.narrator.rules
    return [
        Row(f"{setup.names[card.id]}.", rules[card.rule].text, KINDS[card.does])
        for card in edition_of(setup).own_specials
        if card.rule not in idle
    ]


def _sets(setup: Setup) -> list[Row]:
    words = _SHEETS["words"]
    return [
        Row(
            listed(map(numeral, own.values)),
            words["once" if own == SETS[0] else "each"],
            mark=numeral(own.points),
        )
        for own in edition_of(setup).sets
    ]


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
