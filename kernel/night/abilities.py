"""The abilities that a player chooses to use. Those that are always on stand where they apply."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.steps import Action, Flow
from huntkit.kernel.night.box import EQUIPMENT
from huntkit.kernel.night.combat import in_range, strike
from huntkit.kernel.night.deaths import settle
from huntkit.kernel.night.dice import FOUR_SIDED, SIX_SIDED, roll_die
from huntkit.kernel.night.effects import heal_fully, hurt, reveal, set_damage_to_seven
from huntkit.kernel.night.goals import agnes_backs
from huntkit.kernel.night.movement import go
from huntkit.kernel.night.table import NightTable, Player

ABILITY = ("ability",)
ANY_OFFER = ("opening", "closing", "reaction")
CHARLES_PAYS = 2


class Ability(NamedTuple):
    offers: tuple[str, ...]
    """The offers at which it can be used."""
    uses: Callable[[NightTable, Player], Sequence[Action]]
    """Its moves as things stand."""
    effect: Callable[..., Flow | None]
    """Takes the table, the player and the move's argument, if it has one."""
    once: bool = False
    moves_on: bool = False
    """It ends the offer."""


def ability_moves(table: NightTable, player: Player, offer: str) -> Sequence[Action]:
    ability = ABILITIES.get(player.character)
    if ability is None or offer not in ability.offers or player.silenced or player.ability_used:
        return ()
    return ability.uses(table, player)


def use_ability(table: NightTable, player: Player, move: Action) -> Flow:
    ability = ABILITIES[player.character]
    reveal(table, player, player.character)
    player.ability_used = ability.once
    args: list[Any] = [table.players[arg] if isinstance(arg, int) else arg for arg in move[1:]]
    facts = {"who": player.name, "character": player.character}
    if args and isinstance(args[0], Player):
        table.tell("ability-on", player.character, target=args[0].name, **facts)
    else:
        table.tell("ability", player.character, **facts)
    yield from ability.effect(table, player, *args) or ()
    yield from settle(table, player)


def _always(table: NightTable, player: Player) -> list[Action]:
    return [ABILITY]


def _on_another(table: NightTable, player: Player) -> list[Action]:
    return [("ability", other.seat) for other in table.others(player)]


def _on_anyone(table: NightTable, player: Player) -> list[Action]:
    return [("ability", anyone.seat) for anyone in table.living()]


# Hunters


def _emis_steps(table: NightTable, emi: Player) -> list[Action]:
    if emi.at is None:
        return []
    place = table.board.index(emi.at)
    steps = (-1, 1) if table.options.teleport == "ring" else (-1 if place % 2 else 1,)
    return [("ability", table.board[(place + step) % len(table.board)]) for step in steps]


def emi(table: NightTable, player: Player, location: str) -> None:
    go(table, player, location, "emi")


def franklin(table: NightTable, player: Player, target: Player) -> Flow:
    amount = yield from roll_die(table, player, SIX_SIDED, "franklin")
    hurt(table, target, amount, "franklin")


def george(table: NightTable, player: Player, target: Player) -> Flow:
    amount = yield from roll_die(table, player, FOUR_SIDED, "george")
    hurt(table, target, amount, "george")


def ellen(table: NightTable, player: Player, target: Player) -> None:
    target.silenced = True
    table.tell("silenced", "ellen", who=target.name)


def fuka(table: NightTable, player: Player, target: Player) -> None:
    set_damage_to_seven(table, target, "fuka")


def gregor(table: NightTable, player: Player) -> None:
    player.shield = True
    table.tell("shield", "gregor", who=player.name)


# Shadows


def _while_attacker_lives(table: NightTable, player: Player) -> list[Action]:
    return [ABILITY] if table.current.alive else []


def werewolf(table: NightTable, player: Player) -> Flow:
    return strike(table, player, [table.current], "werewolf")


def _on_another_at_the_fountain(table: NightTable, player: Player) -> list[Action]:
    if table.ultra_soul_used:
        return []
    return [("ability", other.seat) for other in table.others(player) if other.at == "fountain"]


def ultra_soul(table: NightTable, player: Player, target: Player) -> None:
    table.ultra_soul_used = True
    hurt(table, target, 3, "ultra-soul")


def _once_someone_is_dead(table: NightTable, player: Player) -> list[Action]:
    return [ABILITY] if table.dead_count() else []


def wight(table: NightTable, player: Player) -> None:
    table.extra_turns += table.dead_count()
    table.tell("extra-turns", "wight", who=player.name, turns=table.extra_turns)


# Neutrals


def allie(table: NightTable, player: Player) -> None:
    heal_fully(table, player, "allie")


def _charless_victims(table: NightTable, player: Player) -> list[Player]:
    if "machine-gun" in player.equipment:
        return in_range(table, player)
    last = [table.players[seat] for seat in table.attacked]
    return last if len(last) == 1 and last[0].alive else []


def _after_an_attack(table: NightTable, player: Player) -> list[Action]:
    survives = player.damage + CHARLES_PAYS < player.limit
    return [ABILITY] if table.attacked and survives and _charless_victims(table, player) else []


def charles(table: NightTable, player: Player) -> Flow:
    victims = _charless_victims(table, player)
    table.attacked = tuple(victim.seat for victim in victims)
    hurt(table, player, CHARLES_PAYS, "charles")
    return strike(table, player, victims, "charles")


def agnes(table: NightTable, player: Player) -> None:
    table.tell("agnes", "agnes", who=player.name, target=agnes_backs(table, player).name)


def _on_discarded_equipment(table: NightTable, player: Player) -> list[Action]:
    discards = dict.fromkeys(table.discards["blue"] + table.discards["red"])
    return [("ability", card) for card in discards if card in EQUIPMENT]


def david(table: NightTable, player: Player, card: str) -> None:
    next(pile for pile in table.discards.values() if card in pile).remove(card)
    player.gain(card)
    table.tell("dig", "david", who=player.name, card=card)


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
