"""The blue and red event cards, each a function found by its id."""

from collections.abc import Callable

from huntkit.kernel.core.steps import Chance, Decision, Flow
from huntkit.kernel.night.box import FACTION_OF, LOCATION_OF, initial
from huntkit.kernel.night.deaths import PASS
from huntkit.kernel.night.dice import BOTH_DICE, SIX_SIDED, roll_die
from huntkit.kernel.night.effects import (
    choose_target,
    heal,
    heal_fully,
    hurt,
    reveal,
    set_damage_to_seven,
    steal_from_anyone,
)
from huntkit.kernel.night.table import NightTable, Player

ACCEPT = ("accept",)

MAY_ACCEPT: dict[str, Callable[[str], bool]] = {
    "advent": lambda character: FACTION_OF[character] == "hunter",
    "chocolate": lambda character: initial(character) in "AEU",
    "ritual": lambda character: FACTION_OF[character] == "shadow",
}
"""The cards that offer a full healing, and the characters to whom they offer it."""


def shows_in_mirror(character: str) -> bool:
    return FACTION_OF[character] == "shadow" and character != "unknown"


def _reveal_to_heal(card: str) -> Callable[[NightTable, Player], Flow]:
    def offer(table: NightTable, player: Player) -> Flow:
        moves = [ACCEPT, PASS] if MAY_ACCEPT[card](player.character) else [PASS]
        if (yield Decision(player.seat, moves, "accept", card, about=card)) == ACCEPT:
            reveal(table, player, card)
            heal_fully(table, player, card)
        else:
            table.tell("declined", card, who=player.name, card=card)

    return offer


# Blue


def holy_water(table: NightTable, player: Player) -> None:
    heal(table, player, 2, "holy-water")


def blessing(table: NightTable, player: Player) -> Flow:
    target = yield from choose_target(table, player, table.others(player), "blessing")
    amount = yield from roll_die(table, player, SIX_SIDED, "blessing")
    heal(table, target, amount, "blessing")


def first_aid(table: NightTable, player: Player) -> Flow:
    target = yield from choose_target(table, player, table.living(), "first-aid")
    set_damage_to_seven(table, target, "first-aid")


def flare(table: NightTable, player: Player) -> None:
    for other in table.others(player):
        hurt(table, other, 2, "flare")


def mirror(table: NightTable, player: Player) -> None:
    if shows_in_mirror(player.character) and not player.revealed:
        reveal(table, player, "mirror")
    else:
        table.tell("mirror-blank", "mirror", who=player.name)


def knowledge(table: NightTable, player: Player) -> None:
    table.extra_turns += 1
    table.tell("extra-turns", "knowledge", who=player.name, turns=table.extra_turns)


def guardian_angel(table: NightTable, player: Player) -> None:
    player.angel = True
    table.tell("angel", "guardian-angel", who=player.name)


# Red


def bat(table: NightTable, player: Player) -> Flow:
    target = yield from choose_target(table, player, table.others(player), "bat")
    hurt(table, target, 2, "bat")
    heal(table, player, 1, "bat")


def goblin(table: NightTable, player: Player) -> Flow:
    yield from steal_from_anyone(table, player, "goblin")


def spider(table: NightTable, player: Player) -> Flow:
    target = yield from choose_target(table, player, table.others(player), "spider")
    hurt(table, target, 2, "spider")
    hurt(table, player, 2, "spider")


def banana(table: NightTable, player: Player) -> Flow:
    if not player.equipment:
        hurt(table, player, 1, "banana")
        return
    cards = dict.fromkeys(player.equipment)
    moves = [("give", other.seat, card) for other in table.others(player) for card in cards]
    _, seat, card = yield Decision(player.seat, moves, "banana", "banana", about="banana")
    player.lose(card)
    table.players[seat].gain(card)
    table.tell("give", "banana", who=player.name, target=table.players[seat].name, card=card)


def dynamite(table: NightTable, player: Player) -> Flow:
    _, d6, d4 = yield Chance(BOTH_DICE, "roll", "dynamite")
    location = LOCATION_OF.get(d6 + d4)
    kind = "dynamite" if location else "dynamite-seven"
    table.tell(kind, "dynamite", who=player.name, dice=(d6, d4), sum=d6 + d4, location=location)
    for victim in table.living():
        if location and victim.at == location:
            hurt(table, victim, 3, "dynamite")


def doll(table: NightTable, player: Player) -> Flow:
    target = yield from choose_target(table, player, table.others(player), "doll")
    face = yield from roll_die(table, player, SIX_SIDED, "doll")
    hurt(table, target if face <= 4 else player, 3, "doll")


EVENTS: dict[str, Callable[[NightTable, Player], Flow | None]] = {
    "holy-water": holy_water,
    "advent": _reveal_to_heal("advent"),
    "chocolate": _reveal_to_heal("chocolate"),
    "blessing": blessing,
    "first-aid": first_aid,
    "flare": flare,
    "mirror": mirror,
    "knowledge": knowledge,
    "guardian-angel": guardian_angel,
    "bat": bat,
    "goblin": goblin,
    "spider": spider,
    "banana": banana,
    "dynamite": dynamite,
    "doll": doll,
    "ritual": _reveal_to_heal("ritual"),
}
