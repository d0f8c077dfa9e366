"""The three offers: opening, closing and reaction. Each is made again until its player moves on.

Everyone is asked alike, whatever their character. Only the private list of moves differs.
"""

from collections.abc import Generator
from functools import lru_cache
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
        moves = _with_side_moves([ROLL], state, player, "opening")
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
            moves = _with_side_moves(attacks, state, player, None if waits else "closing")
            choice = yield Decision(player.seat, moves, "must-attack", forced_by)
        else:
            moves = _with_side_moves([END, *attacks], state, player, "closing")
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
    if not victims:
        return []
    if state.variant.modifiers(player).hits_all:
        return [ATTACK_ALL]
    return [("attack", victim.seat) for victim in victims]


def _attack(state: NightState, player: Player, choice: Action) -> Flow:
    victims = in_range(state, player) if choice == ATTACK_ALL else [state.players[choice[1]]]
    state.attacked = tuple([victim.seat for victim in victims])
    yield from strike(state, player, victims, "one-attack")
    yield from _reactions(state)


def _reactions(state: NightState) -> Flow:
    for seat in state.attacked:
        victim = state.players[seat]
        while victim.alive:
            moves = _with_side_moves([PASS], state, victim, "reaction")
            choice = yield Decision(seat, moves, "reaction", "turn-order", PASS)
            if choice == PASS or (yield from _take_side_move(state, victim, choice)):
                break


def _with_side_moves(
    moves: list[Action], state: NightState, player: Player, offer: str | None
) -> list[Action]:
    """Add what a player can do by the way: the ability for this offer, revealing and discarding."""
    ability = state.ability_of(player)
    if offer in ability.offers:
        moves += ability_moves(state, player, ability)
    if not (player.revealed or ability.reveals_on_death):
        moves.append(REVEAL)
    if player.equipment and state.options.free_discards:
        moves += _discards(player.equipment)
    return moves


@lru_cache(maxsize=4096)
def _discards(equipment: tuple[str, ...]) -> list[Action]:
    return [("discard", card) for card in dict.fromkeys(equipment)]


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
