"""Reading allegiances from behaviour: people seldom harm a player whom they know for a friend.

Deduction leaves this out, since a player may bluff. The expert takes the risk.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, product
from math import prod
from operator import getitem, mul
from typing import Any

from huntkit.kernel.core.live import recall
from huntkit.kernel.core.memory import Memory
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import deduce
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.definitions import TARGETS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_NEUTRAL = FACTIONS.index("neutral")
_BLIND, _ASKED, _KNOWN = 0.75, 0.35, 0.1
"""How likely a hostile act is between allies, beside one between others, by what the doer knew."""
_DEEDS = frozenset({"attack", "tree-hurt", "tree-heal", "target", "ability-on"})
_HOSTILE = frozenset({"damage", "curse", "silence", "reveal"})

Odds = dict[tuple[int, int], float]
"""For a doer and a target, how much likelier their dealings are if they are allies."""


class Dealings(Memory):
    """Who has harmed and helped whom."""

    kinds = _DEEDS | {"reveal", "ask", "ask-hidden"}

    def __init__(self, view: View[Seen]) -> None:
        self._variant, self._me = variant_of(view.setup), view.viewer
        self._seat = {name: seat for seat, name in enumerate(view.players)}
        self._shown = {player.name for player in view.first_table.players if player.revealed}
        self._asked: set[tuple[str, str]] = set()
        self._odds: Odds = {}
        self._shifted: tuple[list[Row], list[Row]] | None = None
        self.asker = ""
        """Who was the last to hand a green card over."""

    def note(self, kind: str, rule: str, facts: Mapping[str, Any]) -> None:
        who = facts["who"]
        if kind == "reveal":
            self._shown.add(who)
        elif kind not in _DEEDS:
            self.asker = facts["asker"]
            self._asked.add((self.asker, who))
        elif who != self._me:
            for target, hostile in _deeds(self._variant, kind, rule, facts):
                if target != who:
                    self._weigh(who, target, hostile)

    def _weigh(self, doer: str, target: str, hostile: bool) -> None:
        asked = (doer, target) in self._asked
        factor = _KNOWN if target in self._shown else _ASKED if asked else _BLIND
        pair = self._seat[doer], self._seat[target]
        combined = self._odds.get(pair, 1) * (factor if hostile else 1 / factor)
        self._odds[pair] = min(max(combined, _KNOWN**2), _KNOWN**-2)
        self._shifted = None

    def shift(self, rows: list[Row]) -> list[Row]:
        """Neither the clues nor the dealings are likely to change within my own turn."""
        if self._shifted is None or self._shifted[0] is not rows:
            self._shifted = rows, _shifted(self._variant, rows, self._odds) if self._odds else rows
        return self._shifted[1]


def chances_given_behaviour(view: View[Seen]) -> list[Row]:
    """Deduction's chances by seat, shifted by who has harmed and helped whom."""
    return recall(view, Dealings).shift(deduce(view).counted.rows)


def _shifted(variant: Variant, rows: list[Row], odds: Odds) -> list[Row]:
    members, factions = _members(variant)
    before = [[sum(compress(row, member)) for member in members] for row in rows]
    return [
        row if shift is None else tuple(map(mul, row, map(shift.__getitem__, factions)))
        for row, shift in zip(rows, _shifts(tuple(variant.deal), before, odds), strict=True)
    ]


@lru_cache(maxsize=64)
def _members(variant: Variant) -> tuple[list[list[bool]], list[int]]:
    """For each faction, which of the cast are in it; and for each of the cast, its faction."""
    factions = [FACTIONS.index(variant.faction_of[character]) for character in variant.cast]
    return [[one == faction for one in factions] for faction in range(len(FACTIONS))], factions


def _shifts(
    counts: tuple[int, ...], chances: Sequence[Sequence[float]], odds: Odds
) -> list[list[float] | None]:
    """By seat and faction, the factor by which the odds change its chance, if that is in doubt."""
    sure = tuple(row.index(max(row)) if row.count(0) == 2 else None for row in chances)
    deals, members = _faction_deals(counts, sure)
    before = [prod(map(getitem, chances, deal)) for deal in deals]
    after = before[:]
    for pair, factor in odds.items():
        for place in _allied_in(counts, sure, pair):
            after[place] *= factor
    shifts: list[list[float] | None] = [None] * len(sure)
    for seat in [seat for seat, faction in enumerate(sure) if faction is None]:
        shift = [sum(compress(after, m)) / (sum(compress(before, m)) or 1) for m in members[seat]]
        if total := sum(map(mul, chances[seat], shift)):
            shifts[seat] = [factor / total for factor in shift]
    return shifts


@lru_cache(maxsize=1024)
def _faction_deals(
    counts: tuple[int, ...], sure: tuple[int | None, ...]
) -> tuple[list[tuple[int, ...]], list[list[list[bool]]]]:
    """Every way to seat the factions beside those that are sure, and by seat and faction, which
    of these ways have it there."""
    factions = range(len(FACTIONS))
    deals = [
        deal
        for deal in product(*[factions if faction is None else [faction] for faction in sure])
        if tuple(map(deal.count, factions)) == counts
    ]
    seats = range(len(sure))
    return deals, [[[deal[seat] == f for deal in deals] for f in factions] for seat in seats]


@lru_cache(maxsize=8192)
def _allied_in(
    counts: tuple[int, ...], sure: tuple[int | None, ...], pair: tuple[int, int]
) -> list[int]:
    (deals, _), (one, other) = _faction_deals(counts, sure), pair
    return [place for place, deal in enumerate(deals) if deal[one] == deal[other] != _NEUTRAL]


def _deeds(
    variant: Variant, kind: str, rule: str, facts: Mapping[str, Any]
) -> Iterator[tuple[str, bool]]:
    """Whom a player chose, and whether to harm them. What can harm or help tells nothing."""
    if kind == "attack":
        if len(facts["victims"]) == 1 and not any(_hits_all(variant, r) for r in facts["also"]):
            yield facts["victims"][0], True
    elif kind.startswith("tree"):
        yield facts["target"], kind == "tree-hurt"
    else:
        source = variant.cards.get(rule) or variant.characters[rule].ability
        does = {effect.do for effect in source.effects if effect.who in TARGETS}
        if does <= _HOSTILE or does == {"heal"}:
            yield facts["target"], does <= _HOSTILE


def _hits_all(variant: Variant, rule: str) -> bool:
    character = variant.characters.get(rule)
    traits = character.ability.always if character else variant.equipment.get(rule)
    return traits is not None and traits.hits_all
