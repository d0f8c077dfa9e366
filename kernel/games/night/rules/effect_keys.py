"""Reading the parts that cards and characters share: effects and traits."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import (
    Vocabulary,
    is_number,
    read_flag,
    read_keys,
    read_list,
    read_number,
    read_text,
)
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.definitions import TARGETS, Effect, Traits
from huntkit.kernel.i18n import listed, tr, tr_noop

WHO = ("self", *TARGETS, "others", "all", "region")
DICE = ("d4", "d6")
MOST_EFFECTS = 10


class Shape(NamedTuple):
    """What an effect with a certain `do` may have beside it."""

    who: tuple[str, ...] = ()
    amounts: tuple[str, ...] | None = None
    """The words that its `amount` may be in place of a number. None if it has no amount."""
    keys: tuple[str, ...] = ()
    only_in: str | None = None
    """`card` or `ability`. Such an effect also stands alone."""


SHAPES = {
    "damage": Shape(WHO, DICE),
    "heal": Shape(WHO, (*DICE, "all"), ("drains",)),
    "set-damage": Shape(WHO, DICE),
    "reveal": Shape(WHO),
    "steal": Shape(),
    "extra-turn": Shape(amounts=("dead",)),
    "silence": Shape(TARGETS),
    "guard": Shape(),
    "offer-healing": Shape(keys=("factions", "initials"), only_in="card"),
    "unmask": Shape(keys=("factions", "initials"), only_in="card"),
    "give-away": Shape(amounts=(), only_in="card"),
    "blast": Shape(amounts=(), only_in="card"),
    "curse": Shape(("other",), (), only_in="card"),
    "shield": Shape(only_in="ability"),
    "step": Shape(only_in="ability"),
    "counterattack": Shape(only_in="ability"),
    "attack-again": Shape(amounts=(), only_in="ability"),
    "switch-neighbour": Shape(only_in="ability"),
    "dig": Shape(only_in="ability"),
}
FACTION = Vocabulary(tr_noop("faction"), FACTIONS)


def read_word(value: object, words: Iterable[str], where: str) -> str:
    return Vocabulary(tr_noop("word here"), words).read(value, where)


def required(keys: Mapping[str, Any], key: str, where: str, example: str) -> Any:
    if key not in keys:
        raise SetupError(
            tr(
                "{where}.{key}: this key is missing. Add it, as in {key} = {example}.",
                where=where,
                key=key,
                example=example,
            )
        )
    return keys[key]


def read_ids(value: object, ids: Vocabulary, where: str) -> tuple[str, ...]:
    """A list that names at least one thing, with each kept once."""
    found = tuple(dict.fromkeys(ids.read_all(value, where)))
    if not found:
        raise SetupError(
            tr("{where}: the list is empty. Add to it, or leave the key out.", where=where)
        )
    return found


def read_initial(value: object, where: str) -> str:
    letter = read_text(value, where)
    if len(letter) != 1 or not letter.isalpha():
        raise SetupError(
            tr(
                "{where}: {value} is no initial. Write one letter.",
                where=where,
                value=quoted(value),
            )
        )
    return letter.upper()[0]


def read_effects(value: object, part_of: str, where: str) -> tuple[Effect, ...]:
    """The effects of a `card` or an `ability`."""
    typed = read_list(value, where)
    if not 1 <= len(typed) <= MOST_EFFECTS:
        raise SetupError(
            tr("{where}: list from 1 to {most} effects.", where=where, most=MOST_EFFECTS)
        )
    effects = tuple(_effect(one, part_of, f"{where}[{n}]") for n, one in enumerate(typed, 1))
    if {effect.who for effect in effects} >= set(TARGETS):
        raise SetupError(
            tr(
                '{where}: "other" and "anyone" would be two targets, and all effects share one. '
                "Use the same word in each.",
                where=where,
            )
        )
    if len(effects) > 1 and (alone := [e.do for e in effects if SHAPES[e.do].only_in]):
        raise SetupError(
            tr(
                "{where}: {do!r} must be the only effect. Take the others out.",
                where=where,
                do=alone[0],
            )
        )
    return effects


def _effect(value: object, part_of: str, where: str) -> Effect:
    allowed = [do for do, shape in SHAPES.items() if shape.only_in in (None, part_of)]
    keys = read_keys(value, Effect._fields, where)
    do = read_word(required(keys, "do", where, '"damage"'), allowed, f"{where}.do")
    shape = SHAPES[do]
    takes = ["do", *["who"] * bool(shape.who), *["amount"] * (shape.amounts is not None)]
    if extra := [key for key in keys if key not in (*takes, *shape.keys)]:
        raise SetupError(
            tr(
                "{where}.{key}: {do!r} takes no {key}. Leave it out.",
                where=where,
                key=extra[0],
                do=do,
            )
        )
    effect = Effect(do, drains=read_flag(keys.get("drains", False), f"{where}.drains"))
    if shape.who:
        who = read_word(keys.get("who", shape.who[0]), shape.who, f"{where}.who")
        effect = effect._replace(who=who)
    if shape.amounts is not None:
        amount = (
            keys.get("amount", 1) if do == "extra-turn" else required(keys, "amount", where, "2")
        )
        effect = effect._replace(amount=_amount(amount, do, f"{where}.amount"))
    if "factions" in keys:
        effect = effect._replace(factions=read_ids(keys["factions"], FACTION, f"{where}.factions"))
    if "initials" in keys:
        at = f"{where}.initials"
        letters = {read_initial(letter, at) for letter in read_list(keys["initials"], at)}
        effect = effect._replace(initials=tuple(sorted(letters)))
    return effect


def _amount(value: object, do: str, where: str) -> int | str:
    words, least = SHAPES[do].amounts or (), 0 if do == "set-damage" else 1
    if is_number(str(value)) or not words or not isinstance(value, str):
        return read_number(value, where, least, limits.AMOUNT)
    if word := Vocabulary(tr_noop("word here"), words).find(value):
        return word
    raise SetupError(
        tr(
            "{where}: {value} is no amount for {do!r}. Write a whole number, or {words}.",
            where=where,
            value=quoted(value),
            do=do,
            words=listed([f'"{word}"' for word in words], "or"),
        )
    )


def read_traits(value: object, causes: Vocabulary, where: str) -> Traits:
    """`causes` are the cards and locations that one can be immune to."""
    traits: dict[str, Any] = {}
    for key, typed in read_keys(value, Traits._fields, where).items():
        at = f"{where}.{key}"
        if key == "immune":
            traits[key] = tuple(dict.fromkeys(causes.read_all(typed, at)))
        elif key == "attack_as":
            traits[key] = FACTION.read(typed, at)
        elif isinstance(Traits._field_defaults[key], bool):
            traits[key] = read_flag(typed, at)
        else:
            least = -limits.AMOUNT if key == "attack" else 0
            traits[key] = read_number(typed, at, least, limits.AMOUNT)
    return Traits(**traits)
