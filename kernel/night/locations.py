"""What a player does on arriving at each location."""

from collections.abc import Callable

from huntkit.kernel.core.steps import Decision, Flow
from huntkit.kernel.night.box import DECKS
from huntkit.kernel.night.deaths import PASS, settle
from huntkit.kernel.night.decks import can_draw, draw, put_away
from huntkit.kernel.night.effects import heal, hurt, steal_from_anyone
from huntkit.kernel.night.event_cards import EVENTS
from huntkit.kernel.night.oracle import consult
from huntkit.kernel.night.table import NightTable, Player

VISIT = ("visit",)


def visit(table: NightTable, player: Player) -> Flow:
    location = player.at
    assert location is not None
    if table.options.optional_locations:
        choice = yield Decision(
            player.seat, (VISIT, PASS), "visit", "location", VISIT, about=location
        )
        if choice == PASS:
            table.tell("passed-by", "location", who=player.name, location=location)
            return
    yield from ACTIONS[location](table, player)


def hut(table: NightTable, player: Player) -> Flow:
    return _draw_and_play(table, player, "green", "hut")


def chapel(table: NightTable, player: Player) -> Flow:
    return _draw_and_play(table, player, "blue", "chapel")


def cemetery(table: NightTable, player: Player) -> Flow:
    return _draw_and_play(table, player, "red", "cemetery")


def fountain(table: NightTable, player: Player) -> Flow:
    if moves := [("draw", deck) for deck in DECKS if can_draw(table, deck)]:
        _, deck = yield Decision(player.seat, moves, "fountain", "fountain", about="fountain")
        yield from _draw_and_play(table, player, deck, "fountain")


def witchs_tree(table: NightTable, player: Player) -> Flow:
    moves = [(verb, anyone.seat) for verb in ("hurt", "heal") for anyone in table.living()]
    verb, seat = yield Decision(player.seat, moves, "tree", "tree", about="tree")
    target = table.players[seat]
    table.tell(f"tree-{verb}", "tree", who=player.name, target=target.name, also=("location",))
    if verb == "hurt":
        hurt(table, target, 2, "tree")
    else:
        heal(table, target, 1, "tree")
    yield from settle(table, player)


def stone_circle(table: NightTable, player: Player) -> Flow:
    yield from steal_from_anyone(table, player, "circle")
    yield from settle(table, player)


def _draw_and_play(table: NightTable, player: Player, deck: str, rule: str) -> Flow:
    if not can_draw(table, deck):
        table.tell("deck-empty", "decks", deck=deck)
        return
    card = yield from draw(table, player, deck, rule)
    if deck == "green":
        yield from consult(table, player)
        return
    if card in EVENTS:
        yield from EVENTS[card](table, player) or ()
        put_away(table)
    yield from settle(table, player)


ACTIONS: dict[str, Callable[[NightTable, Player], Flow]] = {
    "hut": hut,
    "fountain": fountain,
    "chapel": chapel,
    "cemetery": cemetery,
    "tree": witchs_tree,
    "circle": stone_circle,
}
