"""A card or a character as a file's keys: reading one with its checks, and writing it."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_flag, read_keys, read_list, read_number
from huntkit.kernel.games.night.rules.box import DECKS, LOCATIONS
from huntkit.kernel.games.night.rules.definitions import (
    NO_ABILITY,
    OWN_MOVES,
    Ability,
    Card,
    Character,
    Effect,
    Goal,
    Oracle,
)
from huntkit.kernel.games.night.rules.effect_keys import (
    FACTION,
    SHAPES,
    read_effects,
    read_ids,
    read_initial,
    read_traits,
    read_word,
    required,
)
from huntkit.kernel.i18n import listed, tr

CARD_KINDS = ("effects", "equipment", "oracle")
ORDERS = ("damage", "heal", "give", "show")
WHEN = ("opening", "closing", "any-offer", "reaction")
USES = ("once", "each-turn")
GOALS: dict[str, range | tuple[str, ...] | None] = {
    "equipment": range(1, limits.COPIES),
    "kills": range(1, 8),
    "died_first": None,
    "survives": range(2, limits.ROUNDS + 1),
    "alive": None,
    "at": tuple(LOCATIONS),
    "outlives": ("hunter", "shadow"),
    "last_two": None,
    "late_kill": None,
    "kills_limit": range(1, limits.DAMAGE + 1),
    "neighbour_wins": None,
}
"""The numbers or ids that each kind of goal takes. The others are just `true`."""
_MOVE_KEYS = ("when", "uses", "effects", "target_at", "ends_turn")


class Known(NamedTuple):
    """The cards and locations that a definition may name."""

    causes: Vocabulary
    equipment: Vocabulary


def read_card(keys: Mapping[str, Any], known: Known, where: str) -> Card:
    deck = read_word(required(keys, "deck", where, '"red"'), DECKS, f"{where}.deck")
    card = Card(deck, read_number(keys.get("copies", 1), f"{where}.copies", 0, limits.COPIES))
    kinds = [kind for kind in CARD_KINDS if kind in keys]
    if len(kinds) != 1:
        raise SetupError(
            tr("{where}: give exactly one of `effects`, `equipment` and `oracle`.", where=where)
        )
    if (deck == "green") != (kinds == ["oracle"]):
        raise SetupError(
            tr(
                "{where}.deck: green cards have an `oracle`, and no other card has. "
                "Change the deck, or what the card does.",
                where=where,
            )
        )
    typed, at = keys[kinds[0]], f"{where}.{kinds[0]}"
    if "effects" in keys:
        return card._replace(effects=read_effects(typed, "card", at))
    if "equipment" in keys:
        return card._replace(equipment=read_traits(typed, known.causes, at))
    return card._replace(oracle=_oracle(typed, at))


def _oracle(value: object, where: str) -> Oracle:
    keys = read_keys(value, Oracle._fields, where)
    do = read_word(required(keys, "do", where, '"damage"'), ORDERS, f"{where}.do")
    amount = read_number(keys.get("amount", 1), f"{where}.amount", 1, limits.AMOUNT)
    factions = (
        read_ids(keys["factions"], FACTION, f"{where}.factions") if "factions" in keys else ()
    )
    most, least = (
        read_number(keys[key], f"{where}.{key}", 1, limits.DAMAGE) if key in keys else None
        for key in ("limit_at_most", "limit_at_least")
    )
    if most and least and most < least:
        raise SetupError(
            tr(
                "{where}.limit_at_most: no limit is at most {most} and at least {least}, so the "
                "card would name nobody. Swap the two numbers.",
                where=where,
                most=most,
                least=least,
            )
        )
    return Oracle(do, 1 if do == "show" else amount, factions, most, least)


def read_character(id_: str, keys: Mapping[str, Any], known: Known, where: str) -> Character:
    faction = FACTION.read(required(keys, "faction", where, '"hunter"'), f"{where}.faction")
    limit = read_number(required(keys, "limit", where, "11"), f"{where}.limit", 1, limits.DAMAGE)
    if faction != "neutral" and "goal" in keys:
        raise SetupError(
            tr(
                "{where}.goal: only neutrals have a goal of their own. Leave it out, or write "
                'faction = "neutral".',
                where=where,
            )
        )
    goal = required(keys, "goal", where, "[{ alive = true }]") if faction == "neutral" else None
    return Character(
        faction,
        limit,
        read_initial(keys.get("initial", id_[0]), f"{where}.initial"),
        _ability(keys.get("ability", {}), known, f"{where}.ability"),
        () if goal is None else _goals(goal, known, f"{where}.goal"),
    )


def _ability(value: object, known: Known, where: str) -> Ability:
    keys = read_keys(value, [field.name for field in fields(Ability)], where)
    kinds = list(dict.fromkeys("effects" if key in _MOVE_KEYS else key for key in keys))
    if len(kinds) > 1:
        raise SetupError(
            tr(
                "{where}: {keys} belong to different kinds of ability. Keep one kind.",
                where=where,
                keys=listed([f"`{kind}`" for kind in kinds]),
            )
        )
    if not kinds:
        return NO_ABILITY
    if kinds == ["effects"]:
        return _move(keys, where)
    (key, typed), at = *keys.items(), f"{where}.{kinds[0]}"
    if key == "always":
        return Ability(always=read_traits(typed, known.causes, at))
    if key == "reveals_on_kill_below":
        return Ability(reveals_on_kill_below=read_number(typed, at, 1, limits.DAMAGE))
    flag = read_flag(typed, at)
    return Ability(lies=flag) if key == "lies" else Ability(reveals_on_death=flag)


def _move(keys: Mapping[str, Any], where: str) -> Ability:
    typed = required(keys, "effects", where, '[{ do = "heal", amount = 2 }]')
    effects = read_effects(typed, "ability", f"{where}.effects")
    whens, uses = timing_of(effects)
    ability = Ability(
        read_word(required(keys, "when", where, f'"{whens[0]}"'), whens, f"{where}.when"),
        read_word(keys.get("uses", uses[0]), uses, f"{where}.uses"),
        effects,
        read_word(keys["target_at"], LOCATIONS, f"{where}.target_at")
        if "target_at" in keys
        else None,
        read_flag(keys.get("ends_turn", False), f"{where}.ends_turn"),
    )
    if ability.target_at and not ability.target:
        raise SetupError(
            tr(
                '{where}.target_at: no effect has a target. Give one who = "other", or leave this '
                "key out.",
                where=where,
            )
        )
    if ability.ends_turn and (ability.when != "closing" or "attack-again" in ability.does):
        raise SetupError(
            tr(
                '{where}.ends_turn: only an ability with when = "closing" that is no attack can '
                "end the turn. Leave this key out.",
                where=where,
            )
        )
    return ability


def timing_of(effects: tuple[Effect, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What `when` and `uses` may be for an ability with these effects."""
    do = effects[0].do
    if do in OWN_MOVES:
        return (OWN_MOVES[do],), ("unlimited", *USES)
    own_turn = any(effect.do == "extra-turn" for effect in effects)
    return WHEN[:3] if own_turn else WHEN, USES[:1] if do == "switch-neighbour" else USES


def _goals(value: object, known: Known, where: str) -> tuple[Goal, ...]:
    typed = [value] if isinstance(value, Mapping) else read_list(value, where)
    if not 1 <= len(typed) <= len(GOALS):
        raise SetupError(tr("{where}: list from 1 to {most} goals.", where=where, most=len(GOALS)))
    return tuple(dict.fromkeys(_goal(g, known, f"{where}[{n}]") for n, g in enumerate(typed, 1)))


def _goal(value: object, known: Known, where: str) -> Goal:
    keys = read_keys(value, (*GOALS, "of"), where)
    kinds = [key for key in keys if key != "of" or "equipment" not in keys]
    if len(kinds) != 1 or kinds == ["of"]:
        raise SetupError(
            tr(
                "{where}: a goal has one key, and only `equipment` takes `of` beside it. List "
                "several goals apart, as in {example}.",
                where=where,
                example="[{ kills = 2 }, { alive = true }]",
            )
        )
    kind = kinds[0]
    takes, at = GOALS[kind], f"{where}.{kind}"
    if isinstance(takes, range):
        of = read_ids(keys["of"], known.equipment, f"{where}.of") if "of" in keys else ()
        return Goal(kind, read_number(keys[kind], at, takes[0], takes[-1]), of=of)
    if takes:
        return Goal(kind, id=read_word(keys[kind], takes, at))
    if not read_flag(keys[kind], at):
        raise SetupError(tr("{where}: false is no goal. Write true, or take it out.", where=at))
    return Goal(kind)


def written(part: Any) -> Any:
    """A definition, or a part of one, as the keys that read back to it."""
    if isinstance(part, Goal):
        of = {"of": list(part.of)} if part.of else {}
        return {part.kind: part.number or part.id or True, **of}
    if isinstance(part, Effect):
        counted = SHAPES[part.do].amounts is not None and part.do != "extra-turn"
        return _keys(part._asdict(), part._field_defaults, *["amount"] * counted)
    if hasattr(part, "_asdict"):
        return _keys(part._asdict(), part._field_defaults)
    if is_dataclass(part):
        values = {field.name: getattr(part, field.name) for field in fields(part)}
        usual = {field.name: field.default for field in fields(part)}
        return _keys(values, usual, *["uses"] * bool(values["effects"]))
    return [written(item) for item in part] if isinstance(part, tuple) else part


def _keys(values: Mapping[str, Any], usual: Mapping[str, Any], *always: str) -> dict[str, Any]:
    return {
        key: written(value)
        for key, value in values.items()
        if key in always or key not in usual or value != usual[key]
    }
