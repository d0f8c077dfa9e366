"""Reading allegiances from behaviour: people seldom harm a player whom they know for a friend.

Deduction leaves this out, since a player may bluff. The expert takes the risk.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import Chances, by_faction, chances
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.legacy import FACTION_OF
from huntkit.kernel.games.night.rules.seen import Seen

_NEUTRAL = FACTIONS.index("neutral")
_BLIND, _ASKED, _KNOWN = 0.75, 0.35, 0.1
"""How likely a hostile act is between allies, beside one between others, by what the doer knew."""


def chances_given_behaviour(view: View[Seen]) -> Chances:
    """Deduction's chances, shifted by who has harmed and helped whom."""
    counted, odds = chances(view), _odds_of_alliance(view)
    if not odds:
        return counted
    deals, seats = _faction_deals(len(view.players)), np.arange(len(view.players))
    factions = np.array([list(by_faction(counted[name]).values()) for name in view.players])
    before = factions[seats, deals].prod(axis=1)
    after = before.copy()
    for (one, other), factor in odds.items():
        after[(deals[:, one] == deals[:, other]) & (deals[:, one] != _NEUTRAL)] *= factor
    holds = deals[:, :, None] == np.arange(len(FACTIONS))
    shifts = np.tensordot(after, holds, 1) / np.maximum(np.tensordot(before, holds, 1), 1e-300)
    shifted = {}
    for name, row in zip(view.players, shifts.tolist(), strict=True):
        shift = dict(zip(FACTIONS, row, strict=True))
        weights = {c: chance * shift[FACTION_OF[c]] for c, chance in counted[name].items()}
        total = sum(weights.values())
        shifted[name] = {c: w / total for c, w in weights.items()} if total else counted[name]
    return shifted


@cache
def _faction_deals(players: int) -> NDArray[np.intp]:
    """Every way to seat the factions, a row each."""
    cards = [faction for faction, count in enumerate(DEALS[players]) for _ in range(count)]
    return np.array(sorted(set(permutations(cards))))


def _odds_of_alliance(view: View[Seen]) -> dict[tuple[int, int], float]:
    """For a doer and a target, how much likelier their dealings are if they are allies."""
    seat = {name: seat for seat, name in enumerate(view.players)}
    shown = {player.name for player in view.first_table.players if player.revealed}
    asked: set[tuple[str, str]] = set()
    odds: dict[tuple[int, int], float] = {}
    for event in view.log:
        if event.kind == "reveal":
            shown.add(event.facts["who"])
        elif event.kind in ("ask", "ask-hidden"):
            asked.add((event.facts["asker"], event.facts["who"]))
        elif event.kind in _DEEDS and (doer := event.facts["who"]) != view.viewer:
            for target, hostile in _deeds(event):
                factor = (
                    _KNOWN if target in shown else _ASKED if (doer, target) in asked else _BLIND
                )
                pair = seat[doer], seat[target]
                if doer != target:
                    combined = odds.get(pair, 1) * (factor if hostile else 1 / factor)
                    odds[pair] = min(max(combined, _KNOWN**2), _KNOWN**-2)
    return odds


_DEEDS = frozenset({"attack", "tree-hurt", "tree-heal", "target", "ability-on"})


def _deeds(event: Event) -> Iterator[tuple[str, bool]]:
    """Whom a player chose, and whether to harm them. Setting damage to 7 can be either."""
    if event.kind == "attack":
        if len(event.facts["victims"]) == 1 and "machine-gun" not in event.rules:
            yield event.facts["victims"][0], True
    elif event.rule not in ("first-aid", "fuka"):
        yield event.facts["target"], event.kind != "tree-heal" and event.rule != "blessing"
