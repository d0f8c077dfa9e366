"""The abilities that a player chooses to use. Those that are always on stand where they apply."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.steps import Action, Flow
from huntkit.kernel.games.night.rules.box import EQUIPMENT
from huntkit.kernel.games.night.rules.combat import in_range, strike
from huntkit.kernel.games.night.rules.deaths import settle
from huntkit.kernel.games.night.rules.dice import FOUR_SIDED, SIX_SIDED, roll_die
from huntkit.kernel.games.night.rules.effects import heal_fully, hurt, reveal, set_damage_to_seven
from huntkit.kernel.games.night.rules.goals import agnes_backs
from huntkit.kernel.games.night.rules.movement import go
from huntkit.kernel.games.night.rules.state import NightState, Player

ABILITY = ("ability",)
ANY_OFFER = ("opening", "closing", "reaction")
CHARLES_PAYS = 2


class Ability(NamedTuple):
    offers: tuple[str, ...]
    """The offers at which it can be used."""
    uses: Callable[[NightState, Player], Sequence[Action]]
    """Its moves as things stand."""
    effect: Callable[..., Flow | None]
    """Takes the state, the player and the move's argument, if it has one."""
    once: bool = False
    moves_on: bool = False
    """It ends the offer."""


def ability_moves(state: NightState, player: Player, offer: str) -> Sequence[Action]:
    ability = ABILITIES.get(player.character)
    if ability is None or offer not in ability.offers or player.silenced or player.ability_used:
        return ()
    return ability.uses(state, player)


def use_ability(state: NightState, player: Player, move: Action) -> Flow:
    ability = ABILITIES[player.character]
    reveal(state, player, player.character)
    player.ability_used = ability.once
    args: list[Any] = [state.players[arg] if isinstance(arg, int) else arg for arg in move[1:]]
    facts = {"who": player.name, "character": player.character}
    if args and isinstance(args[0], Player):
        state.tell("ability-on", player.character, target=args[0].name, **facts)
    else:
        state.tell("ability", player.character, **facts)
    yield from ability.effect(state, player, *args) or ()
    yield from settle(state, player)


def _always(state: NightState, player: Player) -> list[Action]:
    return [ABILITY]


def _on_another(state: NightState, player: Player) -> list[Action]:
    return [("ability", other.seat) for other in state.others(player)]


def _on_anyone(state: NightState, player: Player) -> list[Action]:
    return [("ability", anyone.seat) for anyone in state.living()]


# Hunters


def _emis_steps(state: NightState, emi: Player) -> list[Action]:
    if emi.at is None:
        return []
    place = state.board.index(emi.at)
    steps = (-1, 1) if state.options.teleport == "ring" else (-1 if place % 2 else 1,)
    return [("ability", state.board[(place + step) % len(state.board)]) for step in steps]


def emi(state: NightState, player: Player, location: str) -> None:
    go(state, player, location, "emi")


def franklin(state: NightState, player: Player, target: Player) -> Flow:
    amount = yield from roll_die(state, player, SIX_SIDED, "franklin")
    hurt(state, target, amount, "franklin")


def george(state: NightState, player: Player, target: Player) -> Flow:
    amount = yield from roll_die(state, player, FOUR_SIDED, "george")
    hurt(state, target, amount, "george")


def ellen(state: NightState, player: Player, target: Player) -> None:
    target.silenced = True
    state.tell("silenced", "ellen", who=target.name)


def fuka(state: NightState, player: Player, target: Player) -> None:
    set_damage_to_seven(state, target, "fuka")


def gregor(state: NightState, player: Player) -> None:
    player.shield = True
    state.tell("shield", "gregor", who=player.name)


# Shadows


def _while_attacker_lives(state: NightState, player: Player) -> list[Action]:
    return [ABILITY] if state.current.alive else []


def werewolf(state: NightState, player: Player) -> Flow:
    return strike(state, player, [state.current], "werewolf")


def _on_another_at_the_fountain(state: NightState, player: Player) -> list[Action]:
    if state.ultra_soul_used:
        return []
    return [("ability", other.seat) for other in state.others(player) if other.at == "fountain"]


def ultra_soul(state: NightState, player: Player, target: Player) -> None:
    state.ultra_soul_used = True
    hurt(state, target, 3, "ultra-soul")


def _once_someone_is_dead(state: NightState, player: Player) -> list[Action]:
    return [ABILITY] if state.dead_count() else []


def wight(state: NightState, player: Player) -> None:
    state.extra_turns += state.dead_count()
    state.tell("extra-turns", "wight", who=player.name, turns=state.extra_turns)


# Neutrals


def allie(state: NightState, player: Player) -> None:
    heal_fully(state, player, "allie")


def _charless_victims(state: NightState, player: Player) -> list[Player]:
    if "machine-gun" in player.equipment:
        return in_range(state, player)
    last = [state.players[seat] for seat in state.attacked]
    return last if len(last) == 1 and last[0].alive else []


def _after_an_attack(state: NightState, player: Player) -> list[Action]:
    survives = player.damage + CHARLES_PAYS < player.limit
    return [ABILITY] if state.attacked and survives and _charless_victims(state, player) else []


def charles(state: NightState, player: Player) -> Flow:
    victims = _charless_victims(state, player)
    state.attacked = tuple(victim.seat for victim in victims)
    hurt(state, player, CHARLES_PAYS, "charles")
    return strike(state, player, victims, "charles")


def agnes(state: NightState, player: Player) -> None:
    state.tell("agnes", "agnes", who=player.name, target=agnes_backs(state, player).name)


def _on_discarded_equipment(state: NightState, player: Player) -> list[Action]:
    discards = dict.fromkeys(state.discards["blue"] + state.discards["red"])
    return [("ability", card) for card in discards if card in EQUIPMENT]


def david(state: NightState, player: Player, card: str) -> None:
    next(pile for pile in state.discards.values() if card in pile).remove(card)
    player.gain(card)
    state.tell("dig", "david", who=player.name, card=card)


ABILITIES = {
    "emi": Ability(("opening",), _emis_steps, emi, moves_on=True),
    "franklin": Ability(("opening",), _on_another, franklin, once=True),
    "george": Ability(("opening",), _on_another, george, once=True),
    "ellen": Ability(("opening",), _on_another, ellen, once=True),
    "fuka": Ability(("opening",), _on_anyone, fuka, once=True),
    "gregor": Ability(("closing",), _always, gregor, once=True, moves_on=True),
    "werewolf": Ability(("reaction",), _while_attacker_lives, werewolf, moves_on=True),
    "ultra-soul": Ability(("opening",), _on_another_at_the_fountain, ultra_soul),
    "wight": Ability(("closing",), _once_someone_is_dead, wight, once=True, moves_on=True),
    "allie": Ability(ANY_OFFER, _always, allie, once=True),
    "charles": Ability(("closing",), _after_an_attack, charles),
    "agnes": Ability(("opening",), _always, agnes, once=True),
    "david": Ability(ANY_OFFER, _on_discarded_equipment, david, once=True),
}
