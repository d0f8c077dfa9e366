"""The abilities that a player chooses to use: when each is a move, and making that move."""

from collections.abc import Callable, Sequence

from huntkit.kernel.core.steps import Action, Flow
from huntkit.kernel.games.night.rules.actions import Play, candidates, victims_again
from huntkit.kernel.games.night.rules.deaths import settle
from huntkit.kernel.games.night.rules.definitions import Ability, Effect
from huntkit.kernel.games.night.rules.effects import reveal
from huntkit.kernel.games.night.rules.state import NightState, Player

ABILITY = ("ability",)


def ability_moves(state: NightState, player: Player, ability: Ability) -> Sequence[Action]:
    """At one of the ability's offers."""
    if player.ability_used or (ability.uses == "each-turn" and player.seat in state.used_this_turn):
        return ()
    return uses(state, player, ability)


def uses(state: NightState, player: Player, ability: Ability) -> Sequence[Action]:
    """An ability's moves as things stand, if its time has come."""
    first = ability.effects[0]
    if first.do in _OWN_CONDITIONS:
        return _OWN_CONDITIONS[first.do](state, player, first)
    if ability.counts_the_dead and not state.dead_count():
        return ()
    if ability.target is None:
        return [ABILITY]
    targets = candidates(state, player, ability.target)
    return [("ability", one.seat) for one in targets if ability.target_at in (None, one.at)]


def use_ability(state: NightState, player: Player, move: Action) -> Flow:
    ability, rule = state.ability_of(player), player.character
    reveal(state, player, rule)
    player.ability_used = ability.once
    state.used_this_turn += (player.seat,)
    play = Play(state, player, rule)
    if ability.target:
        play.target = state.players[move[1]]
        state.tell("ability-on", rule, target=play.target.name, who=player.name, character=rule)
    else:
        play.chosen = move[1] if move != ABILITY else ""
        state.tell("ability", rule, who=player.name, character=rule)
    yield from play.carry_out(ability.effects)
    yield from settle(state, player)


def _steps(state: NightState, player: Player, effect: Effect) -> list[Action]:
    if player.at is None:
        return []
    place = state.board.index(player.at)
    steps = (-1, 1) if state.options.teleport == "ring" else (-1 if place % 2 else 1,)
    return [("ability", state.board[(place + step) % len(state.board)]) for step in steps]


def _counterattacks(state: NightState, player: Player, effect: Effect) -> list[Action]:
    provoked = state.options.counterattack == "any-attack" or player.seat in state.wounded
    return [ABILITY] if provoked and state.current.alive else []


def _attacks_again(state: NightState, player: Player, effect: Effect) -> list[Action]:
    survives = player.damage + int(effect.amount) < player.limit
    return [ABILITY] if state.attacked and survives and victims_again(state, player) else []


def _digs(state: NightState, player: Player, effect: Effect) -> list[Action]:
    discards = dict.fromkeys(state.discards["blue"] + state.discards["red"])
    return [("ability", card) for card in discards if card in state.variant.equipment]


_OWN_CONDITIONS: dict[str, Callable[[NightState, Player, Effect], list[Action]]] = {
    "step": _steps,
    "counterattack": _counterattacks,
    "attack-again": _attacks_again,
    "dig": _digs,
}
