"""What both bots read from the definitions and options: who is touched, how much, and what for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Protocol, TypeVar

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.actions import DIE
from huntkit.kernel.games.night.rules.combat import reaches, rolled, unwarded_blow
from huntkit.kernel.games.night.rules.definitions import Character, Effect, Goal, Traits
from huntkit.kernel.games.night.rules.dice import BOTH_DICE, FOUR_SIDED
from huntkit.kernel.games.night.rules.modifiers import Shares
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import Fighter, Variant, variant_of

Spread = Sequence[tuple[int, float]]
"""The numbers that something may come to, each with its chance."""

A_WEAPON = 3.0
"""The usefulness of 1 more damage in every attack."""
_SOME_USE = 0.7
_TO_GIVE_AWAY = 0.1
_NEARLY = 0.6
"""The share of a goal at which a neutral becomes a threat."""
_USES = {
    "armour": A_WEAPON,
    "heals_each_turn": A_WEAPON,
    "heals_per_victim": A_WEAPON / 2,
    "far_range": 2.5,
    "rolls_twice": 1.5,
}


class Figure(Protocol):
    @property
    def at(self) -> str | None: ...


P = TypeVar("P", bound=Figure)


def touched(
    effect: Effect, me: P, target: P | None, others: Sequence[P], region_of: Mapping[str, int]
) -> Sequence[P]:
    """Whom an effect of mine would touch. `others` are the other living players."""
    match effect.who:
        case "self":
            return [me]
        case "others":
            return others
        case "all":
            return [me, *others]
        case "region":
            return [other for other in others if reaches(region_of, me.at, False, other.at)]
    assert target is not None
    return [target]


def amounts(effect: Effect, damage: int = 0, dead: int = 0) -> Sequence[int]:
    """What an effect's amount may come to for a player with `damage`. Each is as likely."""
    if isinstance(effect.amount, int):
        return [effect.amount]
    if effect.amount in DIE:
        return [face for _, face in DIE[effect.amount]]
    return [damage if effect.amount == "all" else dead]


def mean_amount(effect: Effect, damage: int = 0, dead: int = 0) -> float:
    if type(effect.amount) is int:
        return effect.amount
    numbers = amounts(effect, damage, dead)
    return sum(numbers) / len(numbers)


def blows(variant: Variant, attacker: Fighter, victim: Fighter) -> Spread:
    """The damage of an attack, from the least to the most."""
    if victim.shield or victim.angel:
        return [(0, 1.0)]
    mine, theirs = variant.modifiers(attacker), variant.modifiers(victim)
    return _blows(variant, mine.one_die, mine.attack, theirs.armour)


@lru_cache(maxsize=4096)
def _blows(variant: Variant, one_die: str, attack: Shares, armour: Shares) -> Spread:
    rolls = FOUR_SIDED if one_die else BOTH_DICE
    damages = Counter(unwarded_blow(variant, attack, armour, dice[1:]).damage for dice in rolls)
    return [(damage, times / len(rolls)) for damage, times in sorted(damages.items())]


def is_truce(view: View[Seen]) -> bool:
    return view.round == 1 and not variant_of(view.setup).options.first_round_attacks


def may_attack(view: View[Seen]) -> bool:
    """Whether the turn's attack can be made now, should anyone be in range."""
    return view.table.phase == "closing" and not view.table.attacked and not is_truce(view)


def goal_of(character: Character, kind: str) -> Goal | None:
    for goal in character.goal:
        if goal.kind == kind:
            return goal
    return None


def about_to_win(who: Character, equipment: Iterable[str], kills: int, round_: int) -> bool:
    """Whether a player who is `who` is near to a goal that would end the game."""
    for goal in who.goal:
        match goal.kind:
            case "equipment" if len(goal.counted(equipment)) >= _NEARLY * goal.number:
                return True
            case "kills" if kills + 1 >= goal.number:
                return True
            case "survives" if round_ >= _NEARLY * goal.number:
                return True
    return False


def can_be_silenced(who: Character) -> bool:
    """Whether a character would lose anything by it. Even a silenced liar may lie."""
    return bool(who.ability.effects) or who.ability.always is not None


def collects(goals: Sequence[Goal], card: str) -> bool:
    """Whether an equipment card counts towards one of these goals."""
    return bool(goals) and any(g.kind == "equipment" and g.counted([card]) for g in goals)


@lru_cache(maxsize=1024)
def usefulness(variant: Variant, traits: Traits, faction: str | None) -> float:
    """What traits are worth to a member of a faction. It is below 0 if they are a burden."""
    if traits.attack_as not in (None, faction):
        traits = traits._replace(attack=0, attack_as=None)
        if traits == Traits():
            return _TO_GIVE_AWAY
    worth: float = sum(getattr(traits, trait) * use for trait, use in _USES.items())
    if traits.attack:
        worth += A_WEAPON * (traits.attack + (1 if traits.attack > 0 else -1)) / 2
    if traits.one_die:
        worth += A_WEAPON * _gain_from_one_die(variant)
    return round(worth, 6) or _SOME_USE


@lru_cache(maxsize=1024)
def burdens(variant: Variant, character: str) -> frozenset[str]:
    """The equipment that a character is better off without."""
    who = variant.characters[character]
    return frozenset(
        card
        for card, traits in variant.equipment.items()
        if usefulness(variant, traits, who.faction) < 0 and not collects(who.goal, card)
    )


def _gain_from_one_die(variant: Variant) -> float:
    one, two = (
        fmean(rolled(variant, dice[1:])[1] for dice in rolls) for rolls in (FOUR_SIDED, BOTH_DICE)
    )
    return one - two
