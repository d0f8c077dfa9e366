"""Positions and games for the tests of odds, deduction and sampling."""

from random import Random

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.core.steps import Chance
from huntkit.kernel.files.edition import read_edition
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.night.rules.rulebook import NIGHT

CAST = {"Ana": "emi", "Ben": "vampire", "Cy": "allie", "Di": "george", "Ed": "wight"}


def night(*lines, edition=None, cast=CAST, players=(), **keys):
    """A game in Ana's turn of round 2. `players` adds to the players' entries."""
    entries = {name: {"character": c, **dict(players).get(name, {})} for name, c in cast.items()}
    return _played(stage(NIGHT, {"round": 2, "players": entries, **keys}, edition), lines)


def creatures(*lines, **keys):
    return _played(stage(CREATURES, keys), lines)


def _played(match, lines):
    for line in lines:
        match.play(line)
    return hk.Game(match)


def night_edition(limits=(), copies=()):
    return read_edition({"limits": dict(limits), "copies": dict(copies)}, NIGHT)


def odd_edition(seed):
    """Limits from 2 to 16, and up to three copies of each card, or none."""
    rng, usual = Random(seed), NIGHT.edition
    limits = {character: rng.randint(2, 16) for character in usual.limits}
    return night_edition(limits, {card: rng.choice((0, 0, 1, 1, 3)) for card in usual.copies})


def every_step(match, seed):
    """Plays on at random, yielding at each step. Players seldom reveal or discard."""
    rng = Random(seed)
    yield match
    while match.step is not None:
        if isinstance(match.step, Chance):
            match.roll()
        else:
            decision = rng.choice(list(match.decisions.values()))
            rare = ("reveal", "ability", "discard", "accept")
            weights = [0.03 if action[0] in rare else 1 for action in decision.actions]
            match.apply(decision.seat, rng.choices(decision.actions, weights)[0])
        yield match
