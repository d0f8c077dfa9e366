"""The rules' texts that follow from an edition's definitions and from the options in force."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import CreaturesEdition, edition_of
from huntkit.kernel.games.creatures.rules.cards import (
    ALL_AREAS,
    ANY,
    CLOSE,
    FLING,
    KINDS,
    SETS,
    STEAL,
    SWAP,
    CreatureSet,
    Special,
)
from huntkit.kernel.i18n import listed, numeral

_WORDS = Catalogue(Path(__file__).parents[1] / "locales", "definitions")
_OWN = {"grade": "house", "source": "edition", "note": ""}
_OPTION = "optional_specials"

NUMBERS = ("troll-points", "closed-cards", "all-areas-points")

Rules = dict[str, dict[str, Any]]


def numbers(edition: CreaturesEdition) -> dict[str, object]:
    troll = next((creature.value for creature in edition.creatures if creature.is_troll), 0)
    values = numeral(troll), len(edition.starting_hand), edition.all_areas
    return dict(zip(NUMBERS, values, strict=True))


def words(setup: Setup) -> dict[str, Any]:
    """Templates to lay over the catalogue's. They hold ids, and never a name."""
    edition = edition_of(setup)
    cards = _optional_cards() if setup.options[_OPTION] else {}
    cards |= {card.id: _card(setup, card) for card in edition.own_specials}
    scoring = _sets(edition) | _all_areas(edition)
    return {"rules": {_section(setup, "one-use"): cards, _section(setup, "all-areas"): scoring}}


def _section(setup: Setup, rule: str) -> str:
    return next(name for name, rules in setup.rulebook.catalogue["rules"].items() if rule in rules)


def _effect(setup: Setup, card: Special) -> str:
    """The template that says what a card does."""
    if card.does == STEAL:
        key = "steal-any" if card.area == ANY else STEAL
    elif card.does == CLOSE:
        key = "close-duel" if len(setup.players) == 2 else CLOSE
    else:
        key = f"{card.does}-optional" if setup.options[_OPTION] else card.does
    return _say("cards", key, area=f"{{{card.area}}}")


def _optional_cards() -> Rules:
    note = _say("notes", "optional")
    return {
        KINDS[does]: {"text": _say("cards", f"{does}-optional"), "note": note}
        for does in (FLING, SWAP)
    }


def _card(setup: Setup, card: Special) -> dict[str, Any]:
    return _OWN | {
        "text": f"{_effect(setup, card)} {_say('timing', card.does)}",
        "note": _say("notes", "dealt") if card.starts == ANY else "",
        "related": (KINDS[card.does], "order", "one-use"),
        "option": _OPTION if card.does in (FLING, SWAP) else None,
    }


def _sets(edition: CreaturesEdition) -> Rules:
    if edition.sets == SETS:
        return {}
    every = "; ".join(in_a_row(own.values) for own in edition.sets)
    gone = _OWN | {"text": _say("sets", "replaced" if every else "none", sets=every)}
    order = _say("sets", "order", sets=every) if edition.sets[1:] else ""
    return {usual.rule: gone for usual in SETS} | {
        own.rule: _set(own) | {"note": order} for own in edition.sets
    }


def _set(own: CreatureSet) -> dict[str, Any]:
    facts = {"values": listed(map(numeral, own.values)), "points": numeral(own.points)}
    rule = _OWN | {"text": _say("sets", "text" if own.values[1:] else "single", **facts)}
    if any(usual.rule == own.rule for usual in SETS):
        return rule
    title = _say("sets", "title", values=in_a_row(own.values))
    return rule | {"title": title, "related": ("face-value", "all-areas")}


def _all_areas(edition: CreaturesEdition) -> Rules:
    if edition.all_areas == ALL_AREAS:
        return {}
    return {"all-areas": _OWN if edition.all_areas else _OWN | {"text": _say("sets", "no-bonus")}}


def in_a_row(values: Iterable[int]) -> str:
    """The numbers of a set, as its cards lie: `1 2 3`."""
    return " ".join(map(numeral, values))


def _say(section: str, key: str, /, **facts: str) -> str:
    """A template with the definition's facts filled in, and its names left for the narrator."""
    template: str = _WORDS[section][key]
    for name, fact in facts.items():
        template = template.replace(f"{{{name}}}", fact)
    return template
