"""An attack: range, dice, damage, deaths and loot."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.steps import Action, Chance, Decision, Flow, Step
from huntkit.kernel.games.night.rules import kinds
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
from huntkit.kernel.games.night.rules.modifiers import Shares
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.variant import Fighter, Variant

ROBS_INSTEAD_OF = 2
"""The least damage that one who `robs` can give up for an equipment card."""


class Blow(NamedTuple):
    """An attack's damage to one victim, with its arithmetic: the dice, then each rule's share."""

    damage: int
    parts: tuple[tuple[str, int], ...]


def reaches(
    region_of: Mapping[str, int], at: str | None, far: object, other_at: str | None
) -> bool:
    """Whether a figure at `at`, with a `far` range or not, has a figure at `other_at` in range."""
    if at is None or other_at is None:
        return False
    return (region_of[at] == region_of[other_at]) == (not far)


def in_range(state: NightState, player: Player) -> list[Player]:
    """The dead are off the board, and so in nobody's range."""
    region_of, at, far = state.region_of, player.at, state.variant.modifiers(player).far_range
    return [other for other in state.after[player.seat] if reaches(region_of, at, far, other.at)]


def attack_dice(variant: Variant, attacker: Fighter) -> Sequence[Action]:
    return FOUR_SIDED if variant.modifiers(attacker).one_die else BOTH_DICE


def rolled(variant: Variant, dice: Sequence[int]) -> tuple[str, int]:
    """How the dice of an attack count, and what they come to."""
    if len(dice) == 1:
        return "die", dice[0]
    match variant.options.attack_damage:
        case "sum":
            return "sum", sum(dice)
        case "higher":
            return "higher", max(dice)
    return "difference", abs(dice[0] - dice[1])


def unwarded_blow(variant: Variant, attack: Shares, armour: Shares, dice: Sequence[int]) -> Blow:
    _, damage = roll = rolled(variant, dice)
    if not (damage and (attack or armour)):
        return Blow(damage, (roll,))
    parts = (roll, *attack, *[(rule, -number) for rule, number in armour])
    return Blow(max(0, sum([number for _, number in parts])), parts)


def blow(variant: Variant, attacker: Fighter, victim: Fighter, dice: Sequence[int]) -> Blow:
    attack, armour = variant.modifiers(attacker).attack, variant.modifiers(victim).armour
    landed = unwarded_blow(variant, attack, armour, dice)
    if landed.damage and (victim.shield or victim.angel):
        ward = variant.source_of("shield" if victim.shield else "guard", victim.character)
        return Blow(0, (*landed.parts, (ward, -landed.damage)))
    return landed


def healing(variant: Variant, attacker: Fighter, wounded: int) -> list[tuple[str, int]]:
    """What an attacker heals, and by which rule, after damaging that many victims."""
    heals = variant.modifiers(attacker).heals_per_victim
    if not (heals and wounded):
        return []
    times = 1 if variant.options.vampire_heals == "once" else wounded
    return [(rule, amount * times) for rule, amount in heals]


def strike(state: NightState, attacker: Player, victims: list[Player], rule: str) -> Flow:
    """One attack, up to the victims' reactions."""
    variant, names = state.variant, tuple([victim.name for victim in victims])
    mine = variant.modifiers(attacker)
    reach = ("attack-range", *filter(None, (mine.far_range, mine.hits_all)))
    also = reach if rule == "one-attack" else ()
    state.tell("attack", rule, who=attacker.name, victims=names, also=also)
    dice = yield from _roll(state, attacker, mine.one_die)

    blows = [(victim, blow(variant, attacker, victim, dice)) for victim in victims]
    if mine.robs:
        blows = yield from _rob(state, attacker, blows, mine.robs)
    for victim, landed in blows:
        _land(state, attacker, victim, landed)
    wounded = tuple([victim.seat for victim, landed in blows if landed.damage])
    if attacker.seat == state.turn:
        state.wounded = wounded

    if dead := bury(state, attacker, by_attack=True):
        _reveal_for_killing(state, attacker, dead)
        attacker.slain = tuple(victim.limit for victim in dead)
    for cause, amount in healing(variant, attacker, len(wounded)):
        heal(state, attacker, amount, cause)
    check_goals(state, dead)
    if dead:
        attacker.slain = ()
        yield from loot(state, attacker, dead, by_attack=True)


def _roll(state: NightState, attacker: Player, one_die: str) -> Generator[Step, Any, Action]:
    outcomes = attack_dice(state.variant, attacker)
    dice: Action = (yield Chance(outcomes, "attack-roll", one_die or "attack-damage"))[1:]
    if one_die:
        state.tell("roll-one", one_die, who=attacker.name, dice=dice, sides=4)
    else:
        state.tell("roll-attack", "attack-damage", who=attacker.name, dice=dice)
    return dice


def _rob(
    state: NightState, robber: Player, blows: list[tuple[Player, Blow]], rule: str
) -> Generator[Step, Any, list[tuple[Player, Blow]]]:
    """Gives the blows that the robber lets land."""
    landing = []
    for victim, pending in blows:
        choice: Action = PASS
        if pending.damage >= ROBS_INSTEAD_OF and victim.equipment:
            moves = [*equipment_moves("steal", [victim]), PASS]
            choice = yield Decision(robber.seat, moves, kinds.ROB, rule, about=rule)
        if choice == PASS:
            landing.append((victim, pending))
        else:
            take_equipment(state, robber, victim, choice[2], rule)
    return landing


def _land(state: NightState, attacker: Player, victim: Player, landed: Blow) -> None:
    parts = landed.parts
    if parts[0][1] == 0:
        also = ("attack-equipment",) if attacker.equipment else ()
        state.tell("miss", "attack-damage", who=victim.name, attacker=attacker.name, also=also)
        return
    if victim.angel and victim.angel_by:
        usual = state.variant.source_of("guard", victim.character)
        parts = tuple((victim.angel_by if rule == usual else rule, n) for rule, n in parts)
    shift_damage(victim, landed.damage)
    helped = [rule for rule, _ in parts[1:]]
    if not state.variant.equipment.keys().isdisjoint(helped):
        helped.append("attack-equipment")
    state.tell(
        "hit", "attack-damage", who=victim.name, attacker=attacker.name, amount=landed.damage,
        total=victim.damage, parts=parts, also=(*helped, "damage"),
    )  # fmt: skip


def _reveal_for_killing(state: NightState, killer: Player, dead: list[Player]) -> None:
    below = state.ability_of(killer).reveals_on_kill_below
    if below is not None and any(victim.limit < below for victim in dead):
        reveal(state, killer, killer.character)
