"""Positions in which a card, a character or a house rule is about to matter."""

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.files.design import house_rules
from huntkit.kernel.games.night.rules.definitions import Character
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.workshop import Keys, Trial

_FIRST, _SECOND = NAMES[:2]
_PLACES = ("fountain", "hut", "chapel", "cemetery", "tree", "circle", "chapel", "tree")
"""The first two are one region."""
_DAMAGE = 4


def _position(setup: Setup, *, without: str = "") -> Keys:
    """Everyone is hurt, and the first two hold equipment, so that every effect has work to do."""
    variant = variant_of(setup)
    damage = min(_DAMAGE, *(one.limit - 1 for one in variant.characters.values()))
    places = zip(setup.players, _PLACES, strict=False)
    players: Keys = {name: {"at": place, "damage": damage} for name, place in places}
    spare = [i for i in variant.equipment if variant.cards[i].copies and i != without]
    harmless = [i for i in spare if variant.equipment[i].immune == ("tree",)]
    harmless += [i for i in spare if variant.equipment[i].rolls_twice and i not in harmless]
    for name, card in zip((_SECOND, _FIRST), harmless, strict=False):
        players[name]["equipment"] = [card]
    return {"round": 2, "players": players}


def of_card(setup: Setup, id_: str) -> Trial:
    edition, names = edition_of(setup), setup.names
    if not edition.copies[id_]:
        raise SetupError(tr("{card} has no copies, so nobody can draw it.", card=names[id_]))
    keys, deck = _position(setup, without=id_), edition.cards[id_].deck
    rest = [card for card in edition.decks[deck] if card != id_]
    for card in (c for player in keys["players"].values() for c in player.get("equipment", ())):
        if card in rest:
            rest.remove(card)
    hint = tr(
        "{player} may draw from any deck. Choose the {deck} one, where only {card} is left.",
        player=_FIRST,
        deck=names[deck],
        card=names[id_],
    )
    return Trial({**keys, "phase": "location", "discards": rest}, hint)


def of_character(setup: Setup, id_: str) -> Trial:
    """Whatever the cast and the deal, the character takes part."""
    variant, keys = variant_of(setup), _position(setup)
    character, players = variant.characters[id_], keys["players"]
    keys["options"] = options = house_rules(setup)
    if id_ not in variant.cast:
        del options["cast"]
    if character.faction == "neutral" and not variant.deal[2]:
        hunters, shadows, _ = variant.deal
        options["deal"] = [hunters - (hunters >= shadows), shadows - (hunters < shadows), 1]
        options.pop("cast", None)
    players[_FIRST]["character"] = id_
    ability, facts = character.ability, {"player": _FIRST, "character": setup.names[id_]}
    if ability.target_at:
        players[_SECOND]["at"] = ability.target_at
    if ability.when == "reaction" or (ability.always and ability.always.armour):
        players[_FIRST]["revealed"] = bool(ability.always)
        hint = tr("{player} is {character}. Let {other} attack them.", other=_SECOND, **facts)
        return Trial({**keys, "turn": _SECOND, "phase": "closing"}, hint)
    if ability.effects:
        hint = tr("{player} is {character}, and may use their ability now.", **facts)
        return Trial({**keys, "phase": ability.offers[0]}, hint)
    if character.goal and (trial := _of_goal(setup, keys, character)):
        return trial
    hint = tr("{player} is {character}, and may reveal and attack now.", **facts)
    return Trial({**keys, "phase": "closing"}, hint)


def _of_goal(setup: Setup, keys: Keys, character: Character) -> Trial | None:
    """One step short of the first goal, for the kinds that one step can meet."""
    goal, first, second = character.goal[0], keys["players"][_FIRST], keys["players"][_SECOND]
    variant, last = variant_of(setup), setup.players[-1]
    facts = {"player": _FIRST, "character": setup.names[first["character"]]}
    cards = goal.counted(c for c in variant.equipment for _ in range(variant.cards[c].copies))
    if goal.kind == "equipment" and len(cards) >= goal.number:
        second["equipment"], first["equipment"] = cards[:1], cards[1 : goal.number]
        first["at"] = "circle"
        keys["players"][last]["equipment"] = cards[goal.number :][:1]  # So that there is a choice.
        hint = tr("{player} is {character}, and lacks one card. Let them steal it.", **facts)
        return Trial({**keys, "phase": "location"}, hint)
    if goal.kind == "survives":
        hint = tr("{player} is {character}. Let {other} end the round.", other=last, **facts)
        return Trial({**keys, "round": goal.number - 1, "turn": last, "phase": "closing"}, hint)
    if goal.kind == "died_first":
        first["damage"] = character.limit - 1
        hint = tr("{player} is {character}. Let {other} attack them.", other=_SECOND, **facts)
        return Trial({**keys, "turn": _SECOND, "phase": "closing"}, hint)
    return None


def of_house_rules(setup: Setup) -> Trial:
    hint = tr("{player} may attack {other}, under your rules.", player=_FIRST, other=_SECOND)
    return Trial({**_position(setup), "phase": "closing"}, hint)
