"""Shadow Hunters for looking up and for printing."""

from functools import partial
from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.legacy import BOB_ROBS_UP_TO, CASTS, DECK_OF, FACTION_OF
from huntkit.kernel.i18n import listed
from huntkit.kernel.teaching.aid import Circumstances, Row, Sheet, fill_sheet
from huntkit.kernel.teaching.reference import Reference

_LOCALES = Path(__file__).parents[1] / "locales"
_SHEETS = Catalogue(_LOCALES, "aid")


def other_names(setup: Setup) -> dict[str, list[str]]:
    catalogue = setup.rulebook.catalogue
    return {id_: [catalogue["names"][id_], n] for id_, n in catalogue["classic-names"].items()}


def dealt(setup: Setup) -> dict[str, int]:
    """How many of each faction are at the table, for those that are."""
    return {f: n for f, n in zip(FACTIONS, DEALS[len(setup.players)], strict=True) if n}


def deal_text(setup: Setup) -> str:
    """`2 Werewolves, 2 Vampires and 1 of the Humans`: a faction's name has no singular."""
    words, fill = _SHEETS["words"], setup.narrator.fill
    return listed(
        fill(words["dealt-one" if count == 1 else "dealt"], {"count": count, "faction": faction})
        for faction, count in dealt(setup).items()
    )


def possible_characters(setup: Setup) -> list[str]:
    return [c for c in CASTS[setup.options["cast"]] if FACTION_OF[c] in dealt(setup)]


def idle_rules(setup: Setup) -> set[str]:
    options, players = setup.options, len(setup.players)
    has_greens = any(n for card, n in edition_of(setup).copies.items() if DECK_OF[card] == "green")
    idle = {
        "deal-three": players != 3,
        "deal-large": players < 7,
        "opening-oracle": players != 6 or not options["opening_oracle"] or not has_greens,
        "first-round": options["first_round_attacks"],
        "discard": not options["free_discards"],
        **{card: not copies for card, copies in edition_of(setup).copies.items()},
    }
    absent = FACTION_OF.keys() - possible_characters(setup)
    return absent | {rule for rule, is_idle in idle.items() if is_idle}


def _sheet(name: str, setup: Setup) -> Sheet:
    idle, neutrals = idle_rules(setup), dealt(setup).get("neutral", 0)
    characters = possible_characters(setup)
    rules = setup.narrator.rules.values()
    disputed = [rule.title for rule in rules if rule.disputed and rule.id not in idle]
    facts = {
        "deal": deal_text(setup),
        "neutrals": neutrals,
        "three-neutrals": neutrals >= 3,
        "cast-names": [setup.names[character] for character in characters],
        "disputed": [_SHEETS["words"]["quoted"].format(title=title) for title in disputed],
    }
    rows = {f: [_character(setup, c) for c in characters if FACTION_OF[c] == f] for f in FACTIONS}
    return fill_sheet(_SHEETS, name, setup, Circumstances(idle, facts, rows))


def _character(setup: Setup, character: str) -> Row:
    goal = setup.narrator.say("goals", character) if FACTION_OF[character] == "neutral" else ""
    text = f"{goal} {_ability(setup, character)}".strip()
    return Row(f"{setup.names[character]}.", text, mark=str(edition_of(setup).limits[character]))


def _ability(setup: Setup, character: str) -> str:
    words = _SHEETS["words"]
    if character == "bob":
        return str(words["bob-robs" if len(setup.players) <= BOB_ROBS_UP_TO else "bob-loots"])
    if character == "emi" and setup.options["teleport"] == "ring":
        return str(words["ring"])
    return setup.narrator.say("abilities", character)


REFERENCE = Reference(
    words=Catalogue(_LOCALES, "lookup"),
    other_names=other_names,
    idle_rules=idle_rules,
    player_aid=partial(_sheet, "player"),
    teachers_sheet=partial(_sheet, "teacher"),
)
