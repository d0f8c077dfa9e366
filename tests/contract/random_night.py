"""Random editions and house rules of Shadow Hunters, drawn from the whole vocabulary."""

from random import Random

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import read_edition
from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.definition_keys import GOALS, ORDERS, timing_of
from huntkit.kernel.games.night.rules.definitions import TARGETS, Traits, target_of
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.games.night.rules.effect_keys import SHAPES, read_effects
from huntkit.kernel.games.night.rules.rulebook import NIGHT

_CAUSES = ["tree", *(id_ for id_, card in EDITION.cards.items() if card.deck != "green")]
_EQUIPMENT = [id_ for id_, card in EDITION.cards.items() if card.equipment]
_NEUTRALS = [id_ for id_, character in EDITION.characters.items() if character.goal]


def random_keys(seed):
    """An edition's keys. New cards crowd out the built-in ones, so that they come up often."""
    rng = Random(f"night edition {seed}")
    cards = {f"card-{n}": _card(rng) | {"copies": rng.randint(1, 3)} for n in range(16)}
    harmful = [id_ for id_, card in cards.items() if card.get("deck") in ("blue", "red")]
    for card in (card for card in cards.values() if "immune" in card.get("equipment", ())):
        card["equipment"]["immune"] += rng.sample(harmful, min(3, len(harmful)))
    cards |= {id_: _card(rng, like=False) for id_ in rng.sample(list(EDITION.cards), 2)}
    cast = {f"{rng.choice('aekmpqxz')}-person-{n}": _character(rng, n) for n in range(12)}
    cast[rng.choice(list(EDITION.characters))] = {"ability": _ability(rng)}
    cards["card-0"]["name"], cast[next(iter(cast))]["name"] = "<b>=1+1 {x}", "<b>=1+2 {0}"
    return {
        "format": 2,
        "cards": cards,
        "characters": cast,
        "copies": dict.fromkeys(rng.sample(list(EDITION.cards), 24), 0),
    }


def random_variant(seed, players):
    """The keywords of `new_game` for a random edition under random house rules."""
    rng, edition = Random(f"night options {seed}"), read_edition(random_keys(seed), NIGHT)
    while True:
        options = _options(rng, edition, players)
        try:
            read_setup(NIGHT, players, options, edition)
        except SetupError:
            continue
        return {"edition": edition, **options}


def _options(rng, edition, players):
    options = {o.id: rng.choice(o.choices) for o in NIGHT.options if o.choices}
    own = [id_ for id_ in edition.characters if id_ not in EDITION.characters]
    hunters = rng.randint(1, players - 1)
    shadows = rng.randint(1, players - hunters)
    return options | {
        "cast": rng.choice(["all", "by-initial", own, own]),
        "deal": rng.choice(["usual", [hunters, shadows, players - hunters - shadows]]),
        "extra_life": rng.choice([0, rng.randint(-5, 4)]),
        "charles_needs": rng.randint(1, 4),
        "max_rounds": 40,
    }


def _card(rng, like=True):
    kind = rng.choice(["effects", "effects", "equipment", "oracle", *["like"] * like])
    if kind == "like":
        return {"like": rng.choice(list(EDITION.cards))}
    if kind == "oracle":
        return {"deck": "green", "oracle": _oracle(rng)}
    does = _effects(rng, "card") if kind == "effects" else _traits(rng)
    return {"deck": rng.choice(["blue", "red"]), kind: does}


def _oracle(rng):
    conditions = {
        "factions": rng.sample(FACTIONS, rng.randint(1, 2)),
        "limit_at_most": rng.randint(11, 13),
        "limit_at_least": rng.randint(8, 11),
    }
    chosen = {key: value for key, value in conditions.items() if rng.random() < 0.5}
    return {"do": rng.choice(ORDERS), "amount": rng.randint(1, 3), **chosen}


def _effects(rng, part_of):
    target = rng.choice(TARGETS)
    if rng.random() < 0.25:
        return [_effect(rng, rng.choice([d for d, s in SHAPES.items() if s.only_in == part_of]))]
    common = ["damage", "damage", *(do for do, shape in SHAPES.items() if not shape.only_in)]
    effects = [_effect(rng, rng.choice(common)) for _ in range(rng.randint(1, 3))]
    return [e | {"who": target} if e.get("who") in TARGETS else e for e in effects]


def _effect(rng, do):
    shape, effect = SHAPES[do], {"do": do}
    if shape.who:
        effect["who"] = rng.choice(shape.who)
    if shape.amounts is not None:
        most = {"set-damage": 10, "extra-turn": 1}.get(do, 4)
        effect["amount"] = rng.choice([rng.randint(1, most), rng.randint(1, most), *shape.amounts])
    more = {"drains": True, "factions": rng.sample(FACTIONS, 2), "initials": rng.sample("AEKMP", 3)}
    return effect | {key: more[key] for key in shape.keys if rng.random() < 0.5}


def _traits(rng):
    values = {
        "attack": rng.choice([-2, -1, 1, 3]),
        "attack_as": rng.choice(FACTIONS),
        "armour": rng.randint(1, 2),
        "immune": rng.sample(_CAUSES, 3),
        "heals_per_victim": rng.randint(1, 2),
        "heals_each_turn": rng.randint(1, 2),
    }
    keys = rng.sample(["attack", "armour", "immune", *Traits._fields], rng.randint(1, 3))
    return {key: values.get(key, True) for key in keys}


def _character(rng, number):
    faction = FACTIONS[number % 3]
    if rng.random() < 0.2:
        return {
            "like": rng.choice([i for i, c in EDITION.characters.items() if c.faction == faction])
        }
    keys = {"faction": faction, "limit": rng.randint(6, 15), "ability": _ability(rng)}
    if faction == "neutral":
        own = [_goal(rng) for _ in range(rng.randint(1, 2))]
        keys["goal"] = rng.choice([own, own, own, rng.choice(_NEUTRALS)])
    return keys


def _ability(rng):
    kind = rng.choice(["move", "move", "move", "always", "borrowed", "other"])
    if kind == "always":
        return {"always": _traits(rng)}
    if kind == "borrowed":
        return rng.choice(list(EDITION.characters))
    if kind == "other":
        below = {"reveals_on_kill_below": rng.randint(9, 14)}
        return rng.choice([{}, {"lies": True}, {"reveals_on_death": True}, below])
    effects = _effects(rng, "ability")
    read = read_effects(effects, "ability", "")
    when, uses = map(rng.choice, timing_of(read))
    ability = {"when": when, "uses": uses, "effects": effects}
    if target_of(read) and rng.random() < 0.2:
        ability["target_at"] = rng.choice(list(LOCATIONS))
    if when == "closing" and read[0].do != "attack-again" and rng.random() < 0.3:
        ability["ends_turn"] = True
    return ability


def _goal(rng):
    kind = rng.choice(list(GOALS))
    numbers = {"equipment": (2, 4), "kills": (1, 2), "survives": (5, 12), "kills_limit": (10, 14)}
    if kind == "equipment" and rng.random() < 0.5:
        return {kind: 2, "of": rng.sample(_EQUIPMENT, 6)}
    if kind in numbers:
        return {kind: rng.randint(*numbers[kind])}
    return {kind: rng.choice(GOALS[kind]) if GOALS[kind] else True}
