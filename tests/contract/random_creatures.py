"""Random editions of Lost Creatures, from the whole vocabulary of an edition file."""

from random import Random

from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import KINDS, SPECIALS, STEAL

AWKWARD_NAMES = ("<b>=1+1", "$area %s", "Dr. Ö'Neil & Co")


def random_edition(seed):
    """The keys of a file. Its piles are short, so that its games are."""
    rng = Random(f"creatures edition {seed}")
    values = rng.sample((-2, 0, 1, 2, 3, 5, 10), rng.randint(2, 5))
    keys = {
        "format": 2,
        "game": "creatures",
        "piles": {area: rng.choices(values, k=rng.randint(2, 6)) for area in AREAS},
        "cards": _cards(rng),
    }
    optional = {
        "troll": rng.choice((-10, -1, 0, 3)),
        "all_areas": rng.choice((0, 5, 25)),
        "sets": [_set(values, rng) for _ in range(rng.randint(0, 3))],
        "names": {"sea": "Reef", "thief": "robber"},
        "copies": {"park-closed": 5 * rng.randint(0, 2), "air-troll": rng.randint(0, 2)},
        "creatures": [{"name": "Moss Dragon", "area": rng.choice(AREAS), "value": values[0]}],
    }
    return keys | {key: value for key, value in optional.items() if rng.random() < 0.7}


def _set(values, rng):
    own = rng.choices(values, k=rng.randint(1, 3))
    return {"values": own if rng.random() < 0.8 else [1, 2, 3], "points": rng.randint(-5, 30)}


def _cards(rng):
    names, cards = rng.sample(AWKWARD_NAMES, len(AWKWARD_NAMES)), {}
    for number in range(rng.randint(1, 5)):
        does = rng.choice(list(KINDS))
        like = rng.choice([card.id for card in SPECIALS.values() if card.does == does])
        cards[f"card-{number}"] = {"like": like, **_changes(like, names, rng)}
    changed = rng.choice(list(SPECIALS))
    cards[changed] = _changes(changed, names, rng) | {"copies": rng.choice((0, 5))}
    return cards


def _changes(model, names, rng):
    keys = {"copies": rng.randint(0, 4)} if rng.random() < 0.8 else {}
    if names and rng.random() < 0.5:
        keys["name"] = names.pop()
    if SPECIALS[model].does == STEAL and rng.random() < 0.7:
        keys["area"] = rng.choice(("any", "any", *AREAS))
    return keys
