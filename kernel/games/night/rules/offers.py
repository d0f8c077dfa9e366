"""The three offers: opening, closing and reaction. Each is made again until its player moves on.

Everyone is asked alike, whatever their character. Only the private list of moves differs.
"""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.steps import Action, Decision, Flow, Step
from huntkit.kernel.games.night.rules.abilities import ability_moves, use_ability
from huntkit.kernel.games.night.rules.combat import in_range, strike
from huntkit.kernel.games.night.rules.deaths import PASS
from huntkit.kernel.games.night.rules.effects import heal_as_turn_begins, reveal
from huntkit.kernel.games.night.rules.movement import move
from huntkit.kernel.games.night.rules.state import NightState, Player

ROLL, END, REVEAL, ATTACK_ALL = ("roll",), ("end",), ("reveal",), ("attack", "all")


def opening(state: NightState, player: Player) -> Flow:
    while player.alive:
        moves = [ROLL, *ability_moves(state, player, "opening"), *_side_moves(state, player)]
        choice = yield Decision(player.seat, moves, "opening", "turn-order", ROLL)
        if choice == ROLL:
            yield from move(state, player)
            return
        if (yield from _take_side_move(state, player, choice)):
            return
        if choice == REVEAL:
            heal_as_turn_begins(state, player, only=player.character)


def closing(state: NightState, player: Player) -> Flow:
    while player.alive:
        attacks = attack_moves(state, player)
        if attacks and (forced_by := state.variant.modifiers(player).must_attack):
            waits = state.ability_of(player).ends_turn
            abilities = () if waits else ability_moves(state, player, "closing")
            moves = [*attacks, *abilities, *_side_moves(state, player)]
            choice = yield Decision(player.seat, moves, "must-attack", forced_by)
        else:
            abilities = ability_moves(state, player, "closing")
            moves = [END, *attacks, *abilities, *_side_moves(state, player)]
            kind = "closing" if attacks else "closing-only"
            choice = yield Decision(player.seat, moves, kind, "turn-order", END)
        if choice == END:
            return
        if choice[0] == "attack":
            yield from _attack(state, player, choice)
        elif (yield from _take_side_move(state, player, choice)):
            return
        elif choice[0] == "ability" and "attack-again" in state.ability_of(player).does:
            yield from _reactions(state)


def attack_moves(state: NightState, player: Player) -> list[Action]:
    if state.attacked or (state.round == 1 and not state.options.first_round_attacks):
        return []
    victims = in_range(state, player)
    if victims and state.variant.modifiers(player).hits_all:
        return [ATTACK_ALL]
    return [("attack", victim.seat) for victim in victims]


def _attack(state: NightState, player: Player, choice: Action) -> Flow:
    victims = in_range(state, player) if choice == ATTACK_ALL else [state.players[choice[1]]]
    state.attacked = tuple(victim.seat for victim in victims)
    yield from strike(state, player, victims, "one-attack")
    yield from _reactions(state)


def _reactions(state: NightState) -> Flow:
    for seat in state.attacked:
        victim = state.players[seat]
        while victim.alive:
            moves = [PASS, *ability_moves(state, victim, "reaction"), *_side_moves(state, victim)]
            choice = yield Decision(seat, moves, "reaction", "turn-order", PASS)
            if choice == PASS or (yield from _take_side_move(state, victim, choice)):
                break


def _side_moves(state: NightState, player: Player) -> list[Action]:
    may_reveal = not (player.revealed or state.ability_of(player).reveals_on_death)
    moves: list[Action] = [REVEAL] if may_reveal else []
    if player.equipment and state.options.free_discards:
        moves += [("discard", card) for card in dict.fromkeys(player.equipment)]
    return moves


def _take_side_move(
    state: NightState, player: Player, choice: Action
) -> Generator[Step, Any, bool]:
    """Reveal, discard or use an ability. Gives whether that ends the offer."""
    if choice == REVEAL:
        reveal(state, player, "reveal")
        return False
    if choice[0] == "discard":
        player.lose(choice[1])
        state.discard(choice[1])
        state.tell("discard", "discard", who=player.name, card=choice[1])
        return False
    ability = state.ability_of(player)
    yield from use_ability(state, player, choice)
    return ability.moves_on
