"""Games of the engine, as someone who sits at the table sees them round by round."""

from collections import Counter
from typing import NamedTuple

from huntkit.kernel.core.steps import Decision, Together
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.picks import cards_of
from tests.contract.games import random_start
from tests.contract.random_creatures import random_edition


class SeenRound(NamedTuple):
    showing: dict
    picks: list
    moves: list
    """Each open move after the picks, with its decision."""
    events: list
    parks: list
    """After the round."""


def played(seed):
    """Two to five players with random options, and in four games of five a random edition."""
    keys = {
        "optional_specials": seed % 3 > 0,
        "edition": random_edition(seed) if seed % 5 else None,
    }
    return random_start("creatures", 2 + seed % 4, seed, **keys).autoplay("random")


def rounds_of(game):
    match, rounds = game.at(0)._match, {}
    for seat, action in game._match.lines:
        step, state = match.step, match.state
        if isinstance(step, Together) and action[0] != "call":
            blank = SeenRound(dict(state.showing), [()] * len(state.players), [], [], [])
            seen = rounds.setdefault(state.round, blank)
            seen.picks[seat] = cards_of(action)
        elif isinstance(step, Decision) and step.kind != "vote":
            seen.moves.append((step, action))
        told = len(state.record)
        match.apply(seat, action)
        if action[0] not in ("call", "vote"):
            seen.events.extend(match.state.told()[told:])
            seen.parks[:] = [Counter(player.park) for player in match.state.players]
    return list(rounds.values())


def empty_areas(game):
    return [area for area in AREAS if game._match.state.showing[area] is None]
