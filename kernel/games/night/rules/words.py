"""What the definitions and the house rules add to the game's catalogue."""

from typing import Any

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.catalogue import CATALOGUE
from huntkit.kernel.games.night.rules.definitions import Card
from huntkit.kernel.games.night.rules.edition import EDITION, edition_of
from huntkit.kernel.games.night.rules.texts import Texts
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_OWN = {"grade": "house", "source": "edition", "disputed": False, "note": ""}
_HOUSE = {"grade": "house", "source": "option", "note": ""}

Entries = dict[str, dict[str, Any]]


def words(setup: Setup) -> dict[str, Any]:
    variant, texts = variant_of(setup), Texts(setup)
    cast = variant.characters
    sections: dict[str, Entries] = {}
    section_of = {rule: name for name, rules in CATALOGUE["rules"].items() for rule in rules}
    for id_, entry in (_definitions(setup, texts) | _house_rules(variant, texts)).items():
        section = section_of[entry.pop("beside", id_)]
        sections.setdefault(section, {})[id_] = entry | {"text": _literal(entry["text"])}
    return {
        "rules": sections,
        "goals": {id_: _literal(texts.goal(one)) for id_, one in cast.items() if one.goal},
        "abilities": {id_: _literal(texts.ability(one.ability)) for id_, one in cast.items()},
    }


def _definitions(setup: Setup, texts: Texts) -> Entries:
    """An edition's own go in the section of their kind, `beside` a built-in one."""
    variant, edition = variant_of(setup), edition_of(setup)
    entries: Entries = {id_: {"text": texts.card(card)} for id_, card in variant.cards.items()}
    entries |= {id_: {"text": texts.character(one)} for id_, one in variant.characters.items()}
    first_in = {card.deck: id_ for id_, card in reversed(list(EDITION.cards.items()))}
    for id_ in edition.own_cards:
        card = variant.cards[id_]
        beside = id_ if id_ in EDITION.cards else first_in[card.deck]
        entries[id_] |= _OWN | {"beside": beside, "related": _related(card)}
    for id_ in edition.own_characters:
        entries[id_] |= _OWN | {
            "beside": next(iter(EDITION.characters)),
            "related": ("reveal", "end"),
        }
    return entries


def _related(card: Card) -> tuple[str, ...]:
    if card.oracle:
        return ("oracle", "oracle-secret")
    return ("events", "damage") if card.effects else ("equipment", "attack-equipment")


def _house_rules(variant: Variant, texts: Texts) -> Entries:
    options, entries = variant.options, {}
    if options.attack_damage != "difference":
        entries["attack-damage"] = texts.say("rules", f"attack-{options.attack_damage}")
    if options.deal != "usual" or options.cast == "by-initial":
        initials = [texts.say("rules", "by-initial")] * (options.cast == "by-initial")
        entries["deal"] = " ".join([texts.say("rules", "deal", deal=texts.deal()), *initials])
    return {id_: _HOUSE | {"text": text} for id_, text in entries.items()}


def _literal(text: str) -> str:
    """A finished sentence as a template. A name may hold braces."""
    return text.replace("{", "{{").replace("}", "}}")
