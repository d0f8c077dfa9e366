"""Reading allegiances from behaviour: people seldom harm a player whom they know for a friend.

Deduction leaves this out, since a player may bluff. The expert takes the risk.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations
from math import prod

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import chances, faction_chances
from huntkit.kernel.games.night.deduction.clues import Chances
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.definitions import TARGETS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_BLIND, _ASKED, _KNOWN = 0.75, 0.35, 0.1
"""How likely a hostile act is between allies, beside one between others, by what the doer knew."""
_DEEDS = frozenset({"attack", "tree-hurt", "tree-heal", "target", "ability-on"})
_HOSTILE = frozenset({"damage", "curse", "silence", "reveal"})

Odds = dict[tuple[int, int], float]
"""For a doer and a target, how much likelier their dealings are if they are allies."""


def chances_given_behaviour(view: View[Seen]) -> Chances:
    """Deduction's chances, shifted by who has harmed and helped whom."""
    variant, counted, odds = variant_of(view.setup), chances(view), _odds_of_alliance(view)
    if not odds:
        return counted
    factions = list(faction_chances(view).values())
    shifted = {}
    for name, shift in zip(view.players, _shifts(variant, factions, odds), strict=True):
        weights = {c: chance * shift[variant.faction_of[c]] for c, chance in counted[name].items()}
        total = sum(weights.values())
        shifted[name] = {c: w / total for c, w in weights.items()} if total else counted[name]
    return shifted


def _shifts(
    variant: Variant, factions: Sequence[Mapping[str, float]], odds: Odds
) -> list[dict[str, float]]:
    """By seat and faction, the factor by which the odds change its chance."""
    before = [dict.fromkeys(FACTIONS, 0.0) for _ in factions]
    after = [dict.fromkeys(FACTIONS, 0.0) for _ in factions]
    for deal in _faction_deals(tuple(variant.deal)):
        if weight := prod([mine[faction] for mine, faction in zip(factions, deal, strict=True)]):
            allied = [
                f for (one, other), f in odds.items() if deal[one] == deal[other] != "neutral"
            ]
            shifted = weight * prod(allied)
            for seat, faction in enumerate(deal):
                before[seat][faction] += weight
                after[seat][faction] += shifted
    return [
        {faction: now[faction] / (then[faction] or 1) for faction in FACTIONS}
        for then, now in zip(before, after, strict=True)
    ]


@cache
def _faction_deals(deal: tuple[int, ...]) -> list[tuple[str, ...]]:
    """Every way to seat the factions."""
    cards = [faction for faction, count in zip(FACTIONS, deal, strict=True) for _ in range(count)]
    return sorted(set(permutations(cards)))


def _odds_of_alliance(view: View[Seen]) -> Odds:
    seat = {name: seat for seat, name in enumerate(view.players)}
    shown = {player.name for player in view.first_table.players if player.revealed}
    asked: set[tuple[str, str]] = set()
    odds: Odds = {}
    for event in view.log:
        if event.kind == "reveal":
            shown.add(event.facts["who"])
        elif event.kind in ("ask", "ask-hidden"):
            asked.add((event.facts["asker"], event.facts["who"]))
        elif event.kind in _DEEDS and (doer := event.facts["who"]) != view.viewer:
            for target, hostile in _deeds(variant_of(view.setup), event):
                factor = (
                    _KNOWN if target in shown else _ASKED if (doer, target) in asked else _BLIND
                )
                pair = seat[doer], seat[target]
                if doer != target:
                    combined = odds.get(pair, 1) * (factor if hostile else 1 / factor)
                    odds[pair] = min(max(combined, _KNOWN**2), _KNOWN**-2)
    return odds


def _deeds(variant: Variant, event: Event) -> Iterator[tuple[str, bool]]:
    """Whom a player chose, and whether to harm them. What can harm or help tells nothing."""
    if event.kind == "attack":
        if len(event.facts["victims"]) == 1 and not any(_hits_all(variant, r) for r in event.rules):
            yield event.facts["victims"][0], True
    elif event.kind.startswith("tree"):
        yield event.facts["target"], event.kind == "tree-hurt"
    else:
        source = variant.cards.get(event.rule) or variant.characters[event.rule].ability
        does = {effect.do for effect in source.effects if effect.who in TARGETS}
        if does <= _HOSTILE or does == {"heal"}:
            yield event.facts["target"], does <= _HOSTILE


def _hits_all(variant: Variant, rule: str) -> bool:
    character = variant.characters.get(rule)
    traits = character.ability.always if character else variant.equipment.get(rule)
    return traits is not None and traits.hits_all
