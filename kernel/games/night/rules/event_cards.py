"""The blue and red event cards, each a function found by its id."""

from collections.abc import Callable

from huntkit.kernel.core.steps import Chance, Decision, Flow
from huntkit.kernel.games.night.rules.box import FACTION_OF, LOCATION_OF, initial
from huntkit.kernel.games.night.rules.deaths import PASS
from huntkit.kernel.games.night.rules.dice import BOTH_DICE, SIX_SIDED, roll_die
from huntkit.kernel.games.night.rules.effects import (
    choose_target,
    heal,
    heal_fully,
    hurt,
    reveal,
    set_damage_to_seven,
    steal_from_anyone,
)
from huntkit.kernel.games.night.rules.state import NightState, Player

ACCEPT = ("accept",)

MAY_ACCEPT: dict[str, Callable[[str], bool]] = {
    "advent": lambda character: FACTION_OF[character] == "hunter",
    "chocolate": lambda character: initial(character) in "AEU",
    "ritual": lambda character: FACTION_OF[character] == "shadow",
}
"""The cards that offer a full healing, and the characters to whom they offer it."""


def shows_in_mirror(character: str) -> bool:
    return FACTION_OF[character] == "shadow" and character != "unknown"


def _reveal_to_heal(card: str) -> Callable[[NightState, Player], Flow]:
    def offer(state: NightState, player: Player) -> Flow:
        moves = [ACCEPT, PASS] if MAY_ACCEPT[card](player.character) else [PASS]
        if (yield Decision(player.seat, moves, "accept", card, about=card)) == ACCEPT:
            reveal(state, player, card)
            heal_fully(state, player, card)
        else:
            state.tell("declined", card, who=player.name, card=card)

    return offer


# Blue


def holy_water(state: NightState, player: Player) -> None:
    heal(state, player, 2, "holy-water")


def blessing(state: NightState, player: Player) -> Flow:
    target = yield from choose_target(state, player, state.others(player), "blessing")
    amount = yield from roll_die(state, player, SIX_SIDED, "blessing")
    heal(state, target, amount, "blessing")


def first_aid(state: NightState, player: Player) -> Flow:
    target = yield from choose_target(state, player, state.living(), "first-aid")
    set_damage_to_seven(state, target, "first-aid")


def flare(state: NightState, player: Player) -> None:
    for other in state.others(player):
        hurt(state, other, 2, "flare")


def mirror(state: NightState, player: Player) -> None:
    if shows_in_mirror(player.character) and not player.revealed:
        reveal(state, player, "mirror")
    else:
        state.tell("mirror-blank", "mirror", who=player.name)


def knowledge(state: NightState, player: Player) -> None:
    state.extra_turns += 1
    state.tell("extra-turns", "knowledge", who=player.name, turns=state.extra_turns)


def guardian_angel(state: NightState, player: Player) -> None:
    player.angel = True
    state.tell("angel", "guardian-angel", who=player.name)


# Red


def bat(state: NightState, player: Player) -> Flow:
    target = yield from choose_target(state, player, state.others(player), "bat")
    hurt(state, target, 2, "bat")
    heal(state, player, 1, "bat")


def goblin(state: NightState, player: Player) -> Flow:
    yield from steal_from_anyone(state, player, "goblin")


def spider(state: NightState, player: Player) -> Flow:
    target = yield from choose_target(state, player, state.others(player), "spider")
    hurt(state, target, 2, "spider")
    hurt(state, player, 2, "spider")


def banana(state: NightState, player: Player) -> Flow:
    if not player.equipment:
        hurt(state, player, 1, "banana")
        return
    cards = dict.fromkeys(player.equipment)
    moves = [("give", other.seat, card) for other in state.others(player) for card in cards]
    _, seat, card = yield Decision(player.seat, moves, "banana", "banana", about="banana")
    player.lose(card)
    state.players[seat].gain(card)
    state.tell("give", "banana", who=player.name, target=state.players[seat].name, card=card)


def dynamite(state: NightState, player: Player) -> Flow:
    _, d6, d4 = yield Chance(BOTH_DICE, "roll", "dynamite")
    location = LOCATION_OF.get(d6 + d4)
    kind = "dynamite" if location else "dynamite-seven"
    state.tell(kind, "dynamite", who=player.name, dice=(d6, d4), sum=d6 + d4, location=location)
    for victim in state.living():
        if location and victim.at == location:
            hurt(state, victim, 3, "dynamite")


def doll(state: NightState, player: Player) -> Flow:
    target = yield from choose_target(state, player, state.others(player), "doll")
    face = yield from roll_die(state, player, SIX_SIDED, "doll")
    hurt(state, target if face <= 4 else player, 3, "doll")


EVENTS: dict[str, Callable[[NightState, Player], Flow | None]] = {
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
