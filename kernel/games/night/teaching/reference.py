"""Shadow Hunters for looking up and for printing."""

from functools import partial
from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.texts import Texts
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import signed
from huntkit.kernel.teaching.aid import Circumstances, Row, Sheet, fill_sheet
from huntkit.kernel.teaching.reference import Reference

_LOCALES = Path(__file__).parents[1] / "locales"
_SHEETS = Catalogue(_LOCALES, "aid")


def other_names(setup: Setup) -> dict[str, list[str]]:
    catalogue = setup.rulebook.catalogue
    return {id_: [catalogue["names"][id_], n] for id_, n in catalogue["classic-names"].items()}


def dealt(setup: Setup) -> dict[str, int]:
    """How many of each faction are at the table, for those that are."""
    return {f: n for f, n in zip(FACTIONS, variant_of(setup).deal, strict=True) if n}


def possible_characters(setup: Setup) -> list[str]:
    variant = variant_of(setup)
    return [
        character for character in variant.cast if variant.faction_of[character] in dealt(setup)
    ]


def idle_rules(setup: Setup) -> set[str]:
    options, players, variant = setup.options, len(setup.players), variant_of(setup)
    idle = {
        "deal-three": players != 3 or options["deal"] != "usual",
        "deal-large": players < 7 or options["deal"] != "usual",
        "opening-oracle": not (
            players == 6 and options["opening_oracle"] and variant.decks["green"]
        ),
        "first-round": options["first_round_attacks"],
        "discard": not options["free_discards"],
        **{id_: not card.copies for id_, card in variant.cards.items()},
    }
    absent = variant.characters.keys() - possible_characters(setup)
    return absent | {rule for rule, is_idle in idle.items() if is_idle}


def _sheet(name: str, setup: Setup) -> Sheet:
    idle, neutrals = idle_rules(setup), dealt(setup).get("neutral", 0)
    variant, characters = variant_of(setup), possible_characters(setup)
    rules = setup.narrator.rules.values()
    disputed = [rule.title for rule in rules if rule.disputed and rule.id not in idle]
    facts = {
        "deal": Texts(setup).deal(),
        "some-cast": len(variant.cast) < len(variant.characters),
        "extra-life": signed(variant.options.extra_life),
        "liars": [character for character in variant.liars if character in characters],
        "neutrals": neutrals,
        "three-neutrals": neutrals >= 3,
        "cast-names": [setup.names[character] for character in characters],
        "disputed": [_SHEETS["words"]["quoted"].format(title=title) for title in disputed],
    }
    rows = {
        faction: [_character(setup, c) for c in characters if variant.faction_of[c] == faction]
        for faction in FACTIONS
    }
    return fill_sheet(_SHEETS, name, setup, Circumstances(idle, facts, rows))


def _character(setup: Setup, id_: str) -> Row:
    character, say = variant_of(setup).characters[id_], setup.narrator.say
    text = " ".join([*([say("goals", id_)] if character.goal else []), say("abilities", id_)])
    return Row(f"{setup.names[id_]}.", text, mark=str(character.limit))


REFERENCE = Reference(
    words=Catalogue(_LOCALES, "lookup"),
    other_names=other_names,
    idle_rules=idle_rules,
    player_aid=partial(_sheet, "player"),
    teachers_sheet=partial(_sheet, "teacher"),
)
