"""A sensible beginner at Shadow Hunters.

It believes the answers to its own oracle cards, spares friends, strikes foes and now and then a
stranger, keeps its equipment, and stays hidden until showing itself pays.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from huntkit.kernel.analysis.choosing import best
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.legacy import (
    BLADES,
    FIRST_AID_DAMAGE,
    ORACLES,
    RELICS,
    reaches,
)
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer

FOE, STRANGER, BYSTANDER, FRIEND = 2, 1, -1, -2
"""How glad the bot is to see a player hurt."""
ATTACKS_A_STRANGER = 0.5
_KILLERS = ("bob", "charles", "bryan")
"""The neutrals whose goals make a foe of everyone."""
_NEVER = -100.0


def casual(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    beginner = _Beginner(view, rng)
    return best(moves, lambda move: beginner.worth(move.action), rng)


class _Beginner:
    """One decision. Doing nothing is worth 0."""

    def __init__(self, view: View[Seen], rng: Random) -> None:
        assert view.seat is not None
        assert view.question is not None
        self.view, self.question, self.players = view, view.question, view.table.players
        self.me = self.players[view.seat]
        self.whim = rng.random()

    def worth(self, action: Action) -> float:
        match action:
            case ("attack", "all"):
                return self._attack(self._in_range())
            case ("attack", seat):
                return self._attack([self.players[seat]])
            case ("hurt", seat):
                return self._harm(self.players[seat])
            case ("heal", seat):
                return self._help(self.players[seat])
            case ("target", seat):
                return self._target(self.players[seat])
            case ("ask", seat):
                return len(self._factions[self.players[seat].name])
            case ("steal" | "loot", seat, card):
                return 5 + self._use_of(card) + self._enmity(self.players[seat])
            case ("give", seat, card):
                return -self._use_of(card) - self._enmity(self.players[seat])
            case ("give", card):
                return 3 - self._use_of(card) if self._life() <= 2 else _NEVER
            case ("go", place):
                return self._place(place)
            case ("draw", deck):
                return self._deck(deck)
            case ("ability", *args):
                return self._ability(*args)
            case ("reveal",):
                return 10 if self._revealing_pays() else _NEVER
            case ("accept",):
                return self.me.damage - (0.5 if self.me.revealed else 3.5)
            case ("visit",):
                return 1
            case ("discard", _):
                return _NEVER
        return 0

    # Who is who

    @cached_property
    def _factions(self) -> dict[str, list[str]]:
        """The factions to which each player may belong, if nobody has lied."""
        known = [player.faction for player in self.players]
        dealt = zip(FACTIONS, DEALS[len(self.players)], strict=True)
        unseen = [faction for faction, count in dealt if known.count(faction) < count]
        possible = {p.name: [p.faction] if p.faction else unseen for p in self.players}
        for event in self.view.log:
            if event.kind.endswith("-to") and event.facts.get("asker") == self.me.name:
                name, named = event.facts["who"], ORACLES[event.rule].factions
                obeyed = event.kind != "answer-nothing-to"
                fits = [faction for faction in possible[name] if (faction in named) == obeyed]
                possible[name] = fits or possible[name]
        return possible

    def _enmity(self, other: SeenPlayer) -> int:
        me, factions = self.me, self._factions[other.name]
        if other is me:
            return FRIEND
        if me.faction == "neutral":
            return FOE if me.character in _KILLERS else STRANGER
        if factions == [me.faction]:
            return STRANGER if not other.faction and self._attacked_by(other) else FRIEND
        if factions == ["neutral"]:
            return STRANGER if self._attacked_by(other) else BYSTANDER
        return STRANGER if me.faction in factions else FOE

    def _attacked_by(self, other: SeenPlayer) -> bool:
        return any(
            event.facts["who"] == other.name and self.me.name in event.facts["victims"]
            for event in self.view.log
            if event.kind == "attack"
        )

    def _in_range(self, at: str | None = None) -> list[SeenPlayer]:
        me, regions = self.me, self.view.table.region_of
        others = [player for player in self.players if player is not me]
        return [p for p in others if reaches(regions, at or me.at, me.equipment, p.at)]

    def _life(self) -> int:
        return (self.me.limit or 0) - self.me.damage

    # What things are worth

    def _harm(self, other: SeenPlayer) -> float:
        return self._enmity(other) * (1 + other.damage / 20)

    def _help(self, other: SeenPlayer) -> float:
        return -self._enmity(other) * other.damage / 6

    def _attack(self, victims: Sequence[SeenPlayer]) -> float:
        worth = sum(map(self._harm, victims))
        no_foe = all(self._enmity(victim) != FOE for victim in victims)
        return worth - 10 if no_foe and self.whim >= ATTACKS_A_STRANGER else worth

    def _target(self, other: SeenPlayer) -> float:
        if self.question.about == "blessing":
            return self._help(other)
        return self._to_seven(other) if self.question.about == "first-aid" else self._harm(other)

    def _to_seven(self, other: SeenPlayer) -> float:
        return self._enmity(other) * (FIRST_AID_DAMAGE - other.damage)

    def _use_of(self, card: str) -> int:
        if self.me.character == "david" and card in RELICS:
            return 3
        return 2 if card in BLADES or (card == "spear" and self.me.faction == "hunter") else 1

    def _place(self, place: str) -> float:
        foes = sum(self._enmity(other) == FOE for other in self._in_range(place))
        heals = place == "chapel" and self._life() <= 5
        robs = place == "circle" and any(p.equipment for p in self.players if p is not self.me)
        return foes + 2 * heals + robs

    def _deck(self, deck: str) -> float:
        if deck == "blue":
            return 2 if self._life() <= 5 or self.me.character == "david" else 0
        in_doubt = any(len(factions) > 1 for factions in self._factions.values())
        return float(in_doubt and self.whim < 0.5) if deck == "green" else 0.5

    def _revealing_pays(self) -> bool:
        me = self.me
        if me.character == "catherine" and not me.silenced:
            return self.question.kind == "opening" and me.damage >= 4
        if self.question.kind not in ("closing", "must-attack"):
            return False
        foes = [other for other in self._in_range() if self._enmity(other) == FOE]
        if not foes or (me.faction == "hunter" and "spear" in me.equipment):
            return bool(foes)
        return not me.silenced and (
            me.character == "valkyrie"
            or (me.character == "vampire" and me.damage >= 2)
            or (me.character == "bob" and any(foe.equipment for foe in foes))
        )

    def _ability(self, aim: Any = None) -> float:
        me = self.me
        match me.character:
            case "franklin" | "george" | "ultra-soul":
                return self._harm(self.players[aim]) - FOE + 0.01
            case "ellen":
                return 1 if self.players[aim].faction == "shadow" else _NEVER
            case "fuka":
                return self._to_seven(self.players[aim]) - 7
            case "emi":
                return self._place(aim) - 0.5 if me.revealed else _NEVER
            case "werewolf":
                attacker = self.players[self.view.players.index(self.view.table.turn)]
                return self._enmity(attacker) - (0 if me.revealed or me.damage >= 4 else 1.5)
            case "gregor" | "allie":
                return 0.1 if self._life() <= 4 else _NEVER
            case "wight":
                dead = sum(not player.alive for player in self.players)
                return 0.1 if dead >= 2 or self._life() <= 5 else _NEVER
            case "charles":
                hurt = [p for p in self.players if p.name in self.view.table.attacked]
                return 1 if self._life() >= 6 and any(p.damage >= 8 for p in hurt) else _NEVER
            case "david":
                return 1 if aim in RELICS else _NEVER
        return _NEVER
