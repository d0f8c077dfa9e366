"""When a player's character is worth showing, and when its ability is worth using."""

from functools import partial
from typing import Any

from huntkit.kernel.games.night.bots.expert.expected_gains import A_TURN, ExpectedGains
from huntkit.kernel.games.night.bots.expert.valuation import Valuation
from huntkit.kernel.games.night.bots.reading import amounts, goal_of, may_attack, usefulness
from huntkit.kernel.games.night.rules.definitions import TARGETS, Effect, Traits
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.teaching.advice import LateReason, Reason, Verdict

NOT_NOW = Verdict(-100, Reason("not-now"))
_NO_TRAITS = Traits()
_IN_DANGER = 5
"""With this much life left or less, an ability that is saved may never be used."""
_A_BETTER_MOMENT = 3.5
_TURNS_TO_COME = 2
_ON_MYSELF = ("heal", "guard", "shield", "extra-turn")
_AFTER_THE_ATTACK = 0.001
"""It keeps an ability that ends the turn below any attack worth making."""


def reveal(valuation: Valuation) -> Verdict:
    me, always = valuation.me, valuation.ability.always or _NO_TRAITS
    if usefulness(valuation.variant, always, me.faction) < 0:
        return NOT_NOW
    verdicts = [NOT_NOW]
    if valuation.view.table.phase == "opening":
        if always.heals_each_turn:
            gain = valuation.change(me, -always.heals_each_turn) * (1 + _TURNS_TO_COME)
            verdicts.append(Verdict(gain, Reason("reveal-to-heal")))
        if always.rolls_twice:
            verdicts.append(Verdict(A_TURN, Reason("reveal-to-move")))
    if always.armour or always.immune:
        gain = -valuation.change(me, always.armour or 1) * (_TURNS_TO_COME if always.armour else 1)
        verdicts.append(Verdict(gain, Reason("reveal-to-defend")))
    variant = valuation.variant
    if may_attack(valuation.view) and variant.modifiers_if_revealed(me) != variant.modifiers(me):
        openly = valuation.best_attack(_revealed(me))
        gain = openly - valuation.best_attack(me)
        verdicts.append(Verdict(openly + _TURNS_TO_COME * gain, Reason("reveal-to-attack")))
    worth, reason = max(verdicts, key=lambda verdict: verdict.worth)
    return Verdict(worth - valuation.secrecy, reason)


def ability(valuation: Valuation, gains: ExpectedGains, aim: Any = None) -> Verdict:
    first = valuation.ability.effects[0]
    reason: LateReason
    match first.do:
        case "step":
            worth, reason = gains.place(aim) - gains.rolling(), Reason("step", {"place": aim})
        case "counterattack":
            worth, reason = _counterattack(valuation)
        case "attack-again":
            worth, reason = _attack_again(valuation, int(first.amount))
        case "dig":
            worth = valuation.use_of(aim, valuation.me) - _saving_it(valuation, _A_BETTER_MOMENT)
            reason = Reason("dig", {"card": aim})
        case "switch-neighbour":
            return _switch_neighbour(valuation)
        case _:
            return _effects(valuation, gains, None if aim is None else valuation.players[aim])
    return Verdict(worth - valuation.secrecy, reason)


def _revealed(me: Player) -> Player:
    shown = me.copy()
    shown.revealed = True
    return shown


def _saving_it(valuation: Valuation, worth: float) -> float:
    return worth if valuation.ability.once else 0


def _counterattack(valuation: Valuation) -> Verdict:
    attacker = valuation.players[valuation.view.players.index(valuation.view.table.turn)]
    worth = valuation.attack(_revealed(valuation.me), [attacker])
    reason = Reason("counterattack", {"about": valuation.about(attacker)})
    return Verdict(worth * (1 if valuation.me.revealed else 2), reason)


def _attack_again(valuation: Valuation, price: int) -> Verdict:
    me = _revealed(valuation.me)
    victims = [other for other in valuation.others if other.name in valuation.view.table.attacked]
    if valuation.variant.modifiers(me).hits_all:
        victims = valuation.in_range(me)
    goal = goal_of(valuation.character, "late_kill")
    closeness = 2 if goal and valuation.dead + 1 >= goal.number else 1
    worth = closeness * valuation.attack(me, victims) + valuation.change(valuation.me, price)
    return Verdict(worth, Reason("attack-again", {"damage": price}))


def _switch_neighbour(valuation: Valuation) -> Verdict:
    now, other = valuation.backed(), valuation.backed(switched=True)
    if goal_of(valuation.character, "neighbour_wins") and other.alive and not now.alive:
        return Verdict(A_TURN, Reason("switch-neighbour", {"dead": now.name, "other": other.name}))
    return NOT_NOW


def _effects(valuation: Valuation, gains: ExpectedGains, target: Player | None) -> Verdict:
    """An ability whose effects a card could have as well."""
    ability, cause = valuation.ability, valuation.me.character
    worth = gains.effects(ability.effects, cause, target)
    if all(effect.who == "self" and effect.do in _ON_MYSELF for effect in ability.effects):
        if ability.once and not any(_is_due(valuation, effect) for effect in ability.effects):
            return NOT_NOW
        worth -= 0 if ability.once or valuation.life <= _IN_DANGER else valuation.secrecy
    else:
        worth -= valuation.secrecy
        worth -= _saving_it(valuation, _A_BETTER_MOMENT) if valuation.life > _IN_DANGER else 0
    scale = _AFTER_THE_ATTACK if ability.ends_turn and worth > 0 else 1
    return Verdict(worth * scale, partial(_reason, valuation, gains, target))


def _is_due(valuation: Valuation, effect: Effect) -> bool:
    """Whether the time has come for something that I can do for myself only once."""
    me, in_danger = valuation.me, valuation.life <= _IN_DANGER
    if effect.do == "heal":
        return in_danger and me.damage >= min(valuation.life, *amounts(effect, me.limit))
    if effect.do == "extra-turn":
        return in_danger or valuation.dead >= len(valuation.players) // 2
    return in_danger


def _reason(valuation: Valuation, gains: ExpectedGains, target: Player | None) -> Reason:
    """It speaks of the effect that gains most, and of one on the target if there is one."""
    effects, cause = valuation.ability.effects, valuation.me.character
    aimed = [effect for effect in effects if effect.who in TARGETS]
    effect = max(aimed or effects, key=lambda one: gains.effects([one], cause, target))
    if effect.who not in ("self", *TARGETS):
        return Reason("ability-on-many")
    player = target if target and effect.who in TARGETS else valuation.me
    facts = {"about": valuation.about(player), "who": player.name, "damage": player.damage}
    if effect.amount == "dead":
        return Reason("ability-turns-for-the-dead")
    if player is not valuation.me:
        return Reason(f"ability-{effect.do}", facts)
    if valuation.wants_to_die and effect.do in ("damage", "set-damage"):
        return Reason("hurt-yourself")
    if effect.do in ("damage", "reveal", "silence"):
        return Reason("ability-pays")
    return Reason(f"ability-{effect.do}-yourself", facts)
