"""When a beginner shows their character, and when they use its ability."""

from typing import Any

from huntkit.kernel.games.night.bots.casual.opinions import FOE, FRIEND, IN_DANGER, NEVER, Opinions
from huntkit.kernel.games.night.bots.reading import goal_of, may_attack, usefulness
from huntkit.kernel.games.night.rules.definitions import Effect
from huntkit.kernel.games.night.rules.seen import SeenPlayer

_BADLY_HURT, _NEAR_DEATH = 6, 8
"""Another player's damage, without extra life."""
_A_GREAT_CHANGE = 7
_AFTER_THE_ATTACK = 0.001
"""It keeps an ability's worth below that of any attack worth making."""


def revealing_pays(opinions: Opinions) -> bool:
    me, table, always = opinions.me, opinions.table, opinions.ability.always
    if always is None:
        return bool(me.equipment) and _attacks_better_openly(opinions)
    if usefulness(opinions.variant, always, me.faction) < 0 or opinions.wants_to_die:
        return False
    if table.turn != me.name:
        return bool(always.armour or always.immune) and me.damage >= 2
    if table.phase == "opening":
        return bool(always.heals_each_turn and me.damage >= 4) or always.rolls_twice
    return _attacks_better_openly(opinions)


def _attacks_better_openly(opinions: Opinions) -> bool:
    me, variant = opinions.me, opinions.variant
    if not may_attack(opinions.view) or opinions.wants_to_die:
        return False
    now, then = variant.modifiers(me), variant.modifiers_if_revealed(me)
    if now == then:
        return False
    openly = me._replace(revealed=True)
    foes = [other for other in opinions.in_range(me=openly) if opinions.enmity(other) == FOE]
    if not foes:
        return False
    loots_more = (then.robs, then.takes_all) != (now.robs, now.takes_all)
    return (
        sum(n for _, n in then.attack) > sum(n for _, n in now.attack)
        or then.one_die != now.one_die
        or FOE not in map(opinions.enmity, opinions.in_range())
        or (then.hits_all != now.hits_all and len(foes) > 1)
        or (then.heals_per_victim != now.heals_per_victim and me.damage >= 2)
        or (loots_more and any(foe.equipment for foe in foes))
    )


def ability(opinions: Opinions, aim: Any = None) -> float:
    me, table, effects = opinions.me, opinions.table, opinions.ability.effects
    match effects[0].do:
        case "step":
            return opinions.place(aim) - 0.5 if me.revealed else NEVER
        case "counterattack":
            attacker = opinions.players[opinions.view.players.index(table.turn)]
            return opinions.enmity(attacker) - (0 if me.revealed or me.damage >= 4 else 1.5)
        case "attack-again":
            much = _NEAR_DEATH + opinions.variant.options.extra_life
            weak = any(p.damage >= much for p in opinions.players if p.name in table.attacked)
            return 1 if weak and opinions.life - int(effects[0].amount) >= IN_DANGER else NEVER
        case "dig":
            goal = goal_of(opinions.character, "equipment")
            return 1 if opinions.use_of(aim) >= (3 if goal and goal.of else 2) else NEVER
        case "switch-neighbour":
            return 1 if opinions.backed(switched=True).alive > opinions.backed().alive else NEVER
    target = None if aim is None else opinions.players[aim]
    if (me.revealed and not opinions.ability.once) or _is_the_time(opinions, target):
        return _AFTER_THE_ATTACK * opinions.effects(effects, str(me.character), target) or NEVER
    return NEVER


def _is_the_time(opinions: Opinions, target: SeenPlayer | None) -> bool:
    for effect in opinions.ability.effects:
        for player in opinions.touched(effect, target):
            if _is_due(opinions, effect, player):
                return True
    return False


def _is_due(opinions: Opinions, effect: Effect, player: SeenPlayer) -> bool:
    """Whether an effect on a player is worth a secret, or an ability's only use."""
    match effect.do:
        case "damage":
            return opinions.enmity(player) == FOE
        case "silence":
            return opinions.enmity(player) == FOE and player.faction is not None
        case "reveal":
            return player.faction is None
        case "set-damage":
            return opinions.effect(effect, str(opinions.me.character), player) > _A_GREAT_CHANGE
        case "steal":
            return any(
                opinions.use_of(c) >= 2 for other in opinions.others for c in other.equipment
            )
        case "extra-turn":
            return opinions.dead >= 2 or opinions.life <= IN_DANGER + 1
        case "heal" if player is not opinions.me:
            much = _BADLY_HURT + opinions.variant.options.extra_life
            return opinions.enmity(player) == FRIEND and player.damage >= much
    return opinions.life <= IN_DANGER
