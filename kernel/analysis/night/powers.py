"""When a player's character is worth showing, and when its ability is worth using."""

from dataclasses import replace
from typing import Any

from huntkit.kernel.analysis.choosing import Verdict
from huntkit.kernel.analysis.night.prospects import A_TURN, D4, D6, Prospects
from huntkit.kernel.analysis.night.stakes import Stakes
from huntkit.kernel.night.abilities import ABILITIES, CHARLES_PAYS
from huntkit.kernel.night.box import FACTION_OF

NOT_NOW = Verdict(-100, "Nothing better is on offer.")
_SECRECY = 1.0
_IN_DANGER = 5
"""With this much life left or less, an ability that is saved may never be used."""
_A_BETTER_MOMENT = 3.5
_TURNS_TO_COME = 2
_AFTER_THE_ATTACK = 0.01
"""Just above ending the turn, for the abilities that end it."""


def secrecy(stakes: Stakes) -> float:
    """What a player gives up by revealing."""
    return 0 if stakes.me.revealed else _SECRECY


def reveal(stakes: Stakes, *, may_attack: bool) -> Verdict:
    me = stakes.me
    if me.can_act_as("catherine") and stakes.view.table.phase == "opening":
        gain = stakes.healing(me, [1]) * (1 + _TURNS_TO_COME)
        return Verdict(gain - secrecy(stakes), "Once you are revealed, you heal every turn.")
    if not may_attack:
        return NOT_NOW
    openly = stakes.best_attack(replace(me, revealed=True))
    gain = openly - stakes.best_attack(me)
    return Verdict(
        openly + _TURNS_TO_COME * gain - secrecy(stakes),
        "Your attacks do more for you once you are revealed, and you have a target now.",
    )


def ability(stakes: Stakes, prospects: Prospects, aim: Any = None) -> Verdict:
    match stakes.me.character:
        case "franklin" | "george" | "ultra-soul" | "fuka" | "ellen":
            worth, reason = _on_a_player(stakes, aim)
        case "emi":
            worth = prospects.place(aim) - prospects.rolling()
            reason = f"{stakes.names[aim]} offers you more than a roll of the dice is likely to."
        case "werewolf" | "charles":
            worth, reason = _another_attack(stakes)
        case "david":
            worth = stakes.use_of(aim, stakes.me) - _A_BETTER_MOMENT
            reason = f"You can make good use of {stakes.names[aim]}, so take it from the discards."
        case _:
            return _at_the_right_time(stakes)
    return Verdict(worth - secrecy(stakes), reason)


def _on_a_player(stakes: Stakes, seat: int) -> Verdict:
    character, target = stakes.me.character, stakes.players[seat]
    if character == "ellen":
        shadow = sum(p for c, p, _ in stakes.suspects[seat] if FACTION_OF[c] == "shadow")
        useful = not target.ability_used and not target.silenced
        worth = 3 * (2 * shadow - 1.4) * useful
        return Verdict(worth, f"{stakes.about(target)}, so take that ability away for good.")
    if character == "fuka":
        worth = stakes.to_seven(target)
        whose = "your own" if target is stakes.me else "their"
        about = "You are badly hurt" if target is stakes.me else stakes.about(target)
        reason = f"{about}, and setting {whose} damage from {target.damage} to 7 gains you most."
    else:
        amounts = {"franklin": D6, "george": D4}.get(character, range(3, 4))
        worth = stakes.harm(target, amounts, character)
        reason = f"{stakes.about(target)}, and your ability hurts them without an attack."
    can_wait = ABILITIES[character].once and stakes.life > _IN_DANGER
    return Verdict(worth - _A_BETTER_MOMENT * can_wait, reason)


def _another_attack(stakes: Stakes) -> Verdict:
    me, table = replace(stakes.me, revealed=True), stakes.view.table
    if me.character == "werewolf":
        attacker = stakes.players[stakes.view.players.index(table.turn)]
        reason = f"{stakes.about(attacker)}, and striking back costs you no turn."
        return Verdict(stakes.attack(me, [attacker]) * (1 if stakes.me.revealed else 2), reason)
    victims = [other for other in stakes.others if other.name in table.attacked]
    if "machine-gun" in me.equipment:
        victims = stakes.in_range(me)
    closeness = 4 if stakes.dead >= 2 else 1
    worth = closeness * stakes.attack(me, victims) + stakes.change(stakes.me, CHARLES_PAYS)
    return Verdict(worth, f"Another attack is worth the {CHARLES_PAYS} damage that it costs you.")


def _at_the_right_time(stakes: Stakes) -> Verdict:
    """The abilities that are used once, and on nobody."""
    me, in_danger = stakes.me, stakes.life <= _IN_DANGER
    if me.character == "allie" and in_danger and me.damage >= stakes.life:
        return Verdict(A_TURN, "You win only if you stay alive, so heal before it is too late.")
    if me.character == "gregor" and in_danger:
        return Verdict(_AFTER_THE_ATTACK, "You are close to death, so shield yourself for a round.")
    if me.character == "wight" and (in_danger or stakes.dead >= len(stakes.players) // 2):
        reason = "Each dead player gives you another turn, and waiting for more is a risk."
        return Verdict(_AFTER_THE_ATTACK, reason)
    if me.character == "agnes":
        now, other = stakes.backed(), stakes.backed(switched=True)
        if other.alive and not now.alive:
            return Verdict(A_TURN, f"{now.name} is dead, so {other.name} is the better bet.")
    return NOT_NOW
