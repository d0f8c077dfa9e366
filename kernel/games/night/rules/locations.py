"""What a player does on arriving at each location."""

from collections.abc import Callable

from huntkit.kernel.core.steps import Decision, Flow
from huntkit.kernel.games.night.rules.actions import play_event
from huntkit.kernel.games.night.rules.box import DECKS
from huntkit.kernel.games.night.rules.deaths import PASS, settle
from huntkit.kernel.games.night.rules.decks import can_draw, draw, put_away
from huntkit.kernel.games.night.rules.effects import heal, hurt, steal_from_anyone
from huntkit.kernel.games.night.rules.oracle import consult
from huntkit.kernel.games.night.rules.state import NightState, Player

VISIT = ("visit",)
TREE_HURTS = 2


def visit(state: NightState, player: Player) -> Flow:
    assert player.at is not None
    if state.options.optional_locations:
        return _visit_if_wished(state, player, player.at)
    return ACTIONS[player.at](state, player)


def _visit_if_wished(state: NightState, player: Player, location: str) -> Flow:
    choice = yield Decision(player.seat, (VISIT, PASS), "visit", "location", VISIT, about=location)
    if choice == PASS:
        state.tell("passed-by", "location", who=player.name, location=location)
    else:
        yield from ACTIONS[location](state, player)


def hut(state: NightState, player: Player) -> Flow:
    return _draw_and_play(state, player, "green", "hut")


def chapel(state: NightState, player: Player) -> Flow:
    return _draw_and_play(state, player, "blue", "chapel")


def cemetery(state: NightState, player: Player) -> Flow:
    return _draw_and_play(state, player, "red", "cemetery")


def fountain(state: NightState, player: Player) -> Flow:
    if moves := [("draw", deck) for deck in DECKS if can_draw(state, deck)]:
        _, deck = yield Decision(player.seat, moves, "fountain", "fountain", about="fountain")
        yield from _draw_and_play(state, player, deck, "fountain")
    else:
        for deck in DECKS:
            state.tell("deck-empty", "decks", deck=deck)


def witchs_tree(state: NightState, player: Player) -> Flow:
    living = state.living()
    moves = [(verb, anyone.seat) for verb in ("hurt", "heal") for anyone in living]
    verb, seat = yield Decision(player.seat, moves, "tree", "tree", about="tree")
    target = state.players[seat]
    state.tell(f"tree-{verb}", "tree", who=player.name, target=target.name, also=("location",))
    if verb == "hurt":
        hurt(state, target, TREE_HURTS, "tree")
    else:
        heal(state, target, 1, "tree")
    yield from settle(state, player)


def stone_circle(state: NightState, player: Player) -> Flow:
    yield from steal_from_anyone(state, player, "circle")
    yield from settle(state, player)


def _draw_and_play(state: NightState, player: Player, deck: str, rule: str) -> Flow:
    if not can_draw(state, deck):
        state.tell("deck-empty", "decks", deck=deck)
        return
    card = yield from draw(state, player, deck, rule)
    if deck == "green":
        yield from consult(state, player)
        return
    if card not in state.variant.equipment:
        yield from play_event(state, player, card)
        put_away(state)
    yield from settle(state, player)


ACTIONS: dict[str, Callable[[NightState, Player], Flow]] = {
    "hut": hut,
    "fountain": fountain,
    "chapel": chapel,
    "cemetery": cemetery,
    "tree": witchs_tree,
    "circle": stone_circle,
}
