"""Attacks: who is in range, how much damage, and what follows."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.steps import Action, Chance, Decision, Flow, Step
from huntkit.kernel.games.night.rules.deaths import PASS, bury, loot
from huntkit.kernel.games.night.rules.dice import BOTH_DICE, FOUR_SIDED
from huntkit.kernel.games.night.rules.effects import (
    equipment_moves,
    heal,
    reveal,
    shift_damage,
    take_equipment,
)
from huntkit.kernel.games.night.rules.goals import check_goals
from huntkit.kernel.games.night.rules.state import Fighter, NightState, Player

BLADES = ("knife", "chainsaw", "axe")
BRYANS_QUARRY = 13
"""Bryan wants to kill a character with at least this limit."""
BOB_ROBS_UP_TO = 6
"""With more players than this, Bob's ability works as the rosary."""


class Blow(NamedTuple):
    """An attack's damage to one victim, with its arithmetic: the dice, then each rule's share."""

    damage: int
    parts: tuple[tuple[str, int], ...]


def reaches(
    region_of: Mapping[str, int], at: str | None, equipment: Sequence[str], other_at: str | None
) -> bool:
    """Whether a figure at `at`, holding `equipment`, has a figure at `other_at` in range."""
    if at is None or other_at is None:
        return False
    return (region_of[at] == region_of[other_at]) != ("handgun" in equipment)


def in_range(state: NightState, player: Player) -> list[Player]:
    region_of, at, equipment = state.region_of, player.at, player.equipment
    return [other for other in state.others(player) if reaches(region_of, at, equipment, other.at)]


def single_die_rule(attacker: Player) -> str | None:
    """The rule by which this attacker rolls the four-sided die alone, if one does."""
    if "masamune" in attacker.equipment:
        return "masamune"
    return "valkyrie" if attacker.is_openly("valkyrie") else None


def attack_dice(attacker: Player) -> Sequence[Action]:
    return FOUR_SIDED if single_die_rule(attacker) else BOTH_DICE


def blow(attacker: Fighter, victim: Fighter, dice: Sequence[int]) -> Blow:
    damage = abs(dice[0] - dice[1]) if len(dice) == 2 else dice[0]
    parts = [("difference" if len(dice) == 2 else "die", damage)]
    if damage == 0:
        return Blow(0, tuple(parts))
    for card in attacker.equipment:
        if card in BLADES:
            parts.append((card, 1))
        elif card == "spear" and attacker.revealed and attacker.faction == "hunter":
            parts.append((card, 2))
        elif card == "robe":
            parts.append((card, -1))
    parts += [("robe", -1)] * victim.equipment.count("robe")
    damage = max(0, sum(number for _, number in parts))
    if damage and (victim.shield or victim.angel):
        parts.append(("gregor" if victim.shield else "guardian-angel", -damage))
        damage = 0
    return Blow(damage, tuple(parts))


def strike(state: NightState, attacker: Player, victims: list[Player], rule: str) -> Flow:
    """One attack, up to the victims' reactions."""
    names = tuple(victim.name for victim in victims)
    state.tell("attack", rule, who=attacker.name, victims=names, also=_reach(attacker, rule))
    die_rule = single_die_rule(attacker)
    dice = (yield Chance(attack_dice(attacker), "attack-roll", die_rule or "attack-damage"))[1:]
    if die_rule:
        state.tell("roll-one", die_rule, who=attacker.name, dice=dice, sides=4)
    else:
        state.tell("roll-attack", "attack-damage", who=attacker.name, dice=dice)

    blows = [(victim, blow(attacker, victim, dice)) for victim in victims]
    if attacker.is_openly("bob") and len(state.players) <= BOB_ROBS_UP_TO:
        blows = yield from _bob_robs(state, attacker, blows)
    for victim, landed in blows:
        _land(state, attacker, victim, landed)

    dead = bury(state, attacker, by_attack=True)
    if dead:
        _count_kills(state, attacker, dead)
    if attacker.is_openly("vampire") and (bitten := sum(b.damage > 0 for _, b in blows)):
        heal(state, attacker, 2 * bitten, "vampire")
    check_goals(state)
    if dead:
        yield from loot(state, attacker, dead, take_all=_takes_all(state, attacker))


def _reach(attacker: Player, rule: str) -> tuple[str, ...]:
    if rule != "one-attack":
        return ()
    return ("attack-range", *[c for c in attacker.equipment if c in ("handgun", "machine-gun")])


def _bob_robs(
    state: NightState, bob: Player, blows: list[tuple[Player, Blow]]
) -> Generator[Step, Any, list[tuple[Player, Blow]]]:
    """Gives the blows that Bob lets land."""
    landing = []
    for victim, pending in blows:
        choice: Action = PASS
        if pending.damage >= 2 and victim.equipment:
            moves = [*equipment_moves("steal", [victim]), PASS]
            choice = yield Decision(bob.seat, moves, "bob", "bob", about="bob")
        if choice == PASS:
            landing.append((victim, pending))
        else:
            take_equipment(state, bob, victim, choice[2], "bob")
    return landing


def _land(state: NightState, attacker: Player, victim: Player, landed: Blow) -> None:
    if landed.parts[0][1] == 0:
        also = ("attack-equipment",) if attacker.equipment else ()
        state.tell("miss", "attack-damage", who=victim.name, attacker=attacker.name, also=also)
        return
    shift_damage(victim, landed.damage)
    helped = [rule for rule, _ in landed.parts[1:]]
    if set(helped) - {"gregor", "guardian-angel"}:
        helped.append("attack-equipment")
    state.tell(
        "hit", "attack-damage", who=victim.name, attacker=attacker.name, amount=landed.damage,
        total=victim.damage, parts=landed.parts, also=(*helped, "damage"),
    )  # fmt: skip


def _count_kills(state: NightState, killer: Player, dead: list[Player]) -> None:
    if killer.character == "charles":
        killer.made_the_kill = state.dead_count() >= 3
    if killer.character == "bryan":
        killer.made_the_kill = any(victim.limit >= BRYANS_QUARRY for victim in dead)
    if killer.can_act_as("bryan") and any(victim.limit < BRYANS_QUARRY for victim in dead):
        reveal(state, killer, "bryan")


def _takes_all(state: NightState, killer: Player) -> str:
    if "rosary" in killer.equipment:
        return "rosary"
    return "bob" if killer.is_openly("bob") and len(state.players) > BOB_ROBS_UP_TO else ""
