"""The three offers: opening, closing and reaction. Each is made again until its player moves on.

Everyone is asked alike, whatever their character. Only the private list of moves differs.
"""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.steps import Action, Decision, Flow, Step
from huntkit.kernel.night.abilities import ABILITIES, ability_moves, use_ability
from huntkit.kernel.night.combat import in_range, strike
from huntkit.kernel.night.deaths import PASS
from huntkit.kernel.night.effects import heal, reveal
from huntkit.kernel.night.movement import move
from huntkit.kernel.night.table import NightTable, Player

ROLL, END, REVEAL, ATTACK_ALL = ("roll",), ("end",), ("reveal",), ("attack", "all")


def opening(table: NightTable, player: Player) -> Flow:
    while player.alive:
        moves = [ROLL, *ability_moves(table, player, "opening"), *_side_moves(table, player)]
        choice = yield Decision(player.seat, moves, "opening", "turn-order", ROLL)
        if choice == ROLL:
            yield from move(table, player)
            return
        if (yield from _take_side_move(table, player, choice)):
            return
        if choice == REVEAL and player.is_openly("catherine"):
            heal(table, player, 1, "catherine")


def closing(table: NightTable, player: Player) -> Flow:
    while player.alive:
        attacks = attack_moves(table, player)
        if attacks and "masamune" in player.equipment:
            waits = player.character in ("gregor", "wight")
            abilities = () if waits else ability_moves(table, player, "closing")
            moves = [*attacks, *abilities, *_side_moves(table, player)]
            choice = yield Decision(player.seat, moves, "must-attack", "masamune")
        else:
            abilities = ability_moves(table, player, "closing")
            moves = [END, *attacks, *abilities, *_side_moves(table, player)]
            kind = "closing" if attacks else "closing-only"
            choice = yield Decision(player.seat, moves, kind, "turn-order", END)
        if choice == END:
            return
        if choice[0] == "attack":
            yield from _attack(table, player, choice)
        elif (yield from _take_side_move(table, player, choice)):
            return
        elif choice[0] == "ability" and player.character == "charles":
            yield from _reactions(table)


def attack_moves(table: NightTable, player: Player) -> list[Action]:
    if table.attacked or (table.round == 1 and not table.options.first_round_attacks):
        return []
    victims = in_range(table, player)
    if victims and "machine-gun" in player.equipment:
        return [ATTACK_ALL]
    return [("attack", victim.seat) for victim in victims]


def _attack(table: NightTable, player: Player, choice: Action) -> Flow:
    victims = in_range(table, player) if choice == ATTACK_ALL else [table.players[choice[1]]]
    table.attacked = tuple([victim.seat for victim in victims])
    yield from strike(table, player, victims, "one-attack")
    yield from _reactions(table)


def _reactions(table: NightTable) -> Flow:
    for seat in table.attacked:
        victim = table.players[seat]
        while victim.alive:
            moves = [PASS, *ability_moves(table, victim, "reaction"), *_side_moves(table, victim)]
            choice = yield Decision(seat, moves, "reaction", "turn-order", PASS)
            if choice == PASS or (yield from _take_side_move(table, victim, choice)):
                break


def _side_moves(table: NightTable, player: Player) -> list[Action]:
    moves: list[Action] = [] if player.revealed or player.can_act_as("daniel") else [REVEAL]
    if player.equipment and table.options.free_discards:
        moves += [("discard", card) for card in dict.fromkeys(player.equipment)]
    return moves


def _take_side_move(
    table: NightTable, player: Player, choice: Action
) -> Generator[Step, Any, bool]:
    """Reveal, discard or use an ability. Gives whether that ends the offer."""
    if choice == REVEAL:
        reveal(table, player, "reveal")
        return False
    if choice[0] == "discard":
        player.lose(choice[1])
        table.discard(choice[1])
        table.tell("discard", "discard", who=player.name, card=choice[1])
        return False
    yield from use_ability(table, player, choice)
    return ABILITIES[player.character].moves_on
