"""When a player's character is worth showing, and when its ability is worth using."""

from dataclasses import replace
from typing import Any

from huntkit.kernel.games.night.bots.expert.expected_gains import A_TURN, D4, D6, ExpectedGains
from huntkit.kernel.games.night.bots.expert.valuation import Valuation
from huntkit.kernel.games.night.rules.legacy import ABILITIES, CHARLES_PAYS, FACTION_OF
from huntkit.kernel.teaching.advice import Reason, Verdict

NOT_NOW = Verdict(-100, Reason("not-now"))
_SECRECY = 1.0
_IN_DANGER = 5
"""With this much life left or less, an ability that is saved may never be used."""
_A_BETTER_MOMENT = 3.5
_TURNS_TO_COME = 2
_AFTER_THE_ATTACK = 0.01
"""Just above ending the turn, for the abilities that end it."""


def secrecy(valuation: Valuation) -> float:
    """What a player gives up by revealing."""
    return 0 if valuation.me.revealed else _SECRECY


def reveal(valuation: Valuation, *, may_attack: bool) -> Verdict:
    me = valuation.me
    if me.can_act_as("catherine") and valuation.view.table.phase == "opening":
        gain = valuation.healing(me, [1]) * (1 + _TURNS_TO_COME)
        return Verdict(gain - secrecy(valuation), Reason("reveal-to-heal"))
    if not may_attack:
        return NOT_NOW
    openly = valuation.best_attack(replace(me, revealed=True))
    gain = openly - valuation.best_attack(me)
    return Verdict(openly + _TURNS_TO_COME * gain - secrecy(valuation), Reason("reveal-to-attack"))


def ability(valuation: Valuation, gains: ExpectedGains, aim: Any = None) -> Verdict:
    match valuation.me.character:
        case "franklin" | "george" | "ultra-soul" | "fuka" | "ellen":
            worth, reason = _on_a_player(valuation, aim)
        case "emi":
            worth = gains.place(aim) - gains.rolling()
            reason = Reason("emi", {"place": aim})
        case "werewolf" | "charles":
            worth, reason = _another_attack(valuation)
        case "david":
            worth = valuation.use_of(aim, valuation.me) - _A_BETTER_MOMENT
            reason = Reason("david", {"card": aim})
        case _:
            return _at_the_right_time(valuation)
    return Verdict(worth - secrecy(valuation), reason)


def _on_a_player(valuation: Valuation, seat: int) -> Verdict:
    character, target = valuation.me.character, valuation.players[seat]
    if character == "ellen":
        shadow = sum(p for c, p, _ in valuation.suspects[seat] if FACTION_OF[c] == "shadow")
        useful = not target.ability_used and not target.silenced
        worth = 3 * (2 * shadow - 1.4) * useful
        return Verdict(worth, Reason("ellen", {"about": valuation.about(target)}))
    if character == "fuka":
        worth = valuation.to_seven(target)
        facts = {"about": valuation.about(target), "damage": target.damage}
        reason = Reason("fuka-yourself" if target is valuation.me else "fuka", facts)
    else:
        amounts = {"franklin": D6, "george": D4}.get(character, range(3, 4))
        worth = valuation.harm(target, amounts, character)
        reason = Reason("ability-hurts", {"about": valuation.about(target)})
    can_wait = ABILITIES[character].once and valuation.life > _IN_DANGER
    return Verdict(worth - _A_BETTER_MOMENT * can_wait, reason)


def _another_attack(valuation: Valuation) -> Verdict:
    me, table = replace(valuation.me, revealed=True), valuation.view.table
    if me.character == "werewolf":
        attacker = valuation.players[valuation.view.players.index(table.turn)]
        reason = Reason("werewolf", {"about": valuation.about(attacker)})
        return Verdict(
            valuation.attack(me, [attacker]) * (1 if valuation.me.revealed else 2), reason
        )
    victims = [other for other in valuation.others if other.name in table.attacked]
    if "machine-gun" in me.equipment:
        victims = valuation.in_range(me)
    closeness = 4 if valuation.dead >= 2 else 1
    worth = closeness * valuation.attack(me, victims) + valuation.change(valuation.me, CHARLES_PAYS)
    return Verdict(worth, Reason("charles", {"damage": CHARLES_PAYS}))


def _at_the_right_time(valuation: Valuation) -> Verdict:
    """The abilities that are used once, and on nobody."""
    me, in_danger = valuation.me, valuation.life <= _IN_DANGER
    if me.character == "allie" and in_danger and me.damage >= valuation.life:
        return Verdict(A_TURN, Reason("allie"))
    if me.character == "gregor" and in_danger:
        return Verdict(_AFTER_THE_ATTACK, Reason("gregor"))
    if me.character == "wight" and (in_danger or valuation.dead >= len(valuation.players) // 2):
        return Verdict(_AFTER_THE_ATTACK, Reason("wight"))
    if me.character == "agnes":
        now, other = valuation.backed(), valuation.backed(switched=True)
        if other.alive and not now.alive:
            return Verdict(A_TURN, Reason("agnes", {"dead": now.name, "other": other.name}))
    return NOT_NOW
