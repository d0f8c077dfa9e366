"""The locations as a network: where a move leads, who stands where, and who can attack whom."""

from collections import Counter
from functools import cache

from huntkit.kernel.analysis.graph import Graph
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.odds import arrivals
from huntkit.kernel.games.night.rules.box import LOCATIONS
from huntkit.kernel.games.night.rules.combat import reaches
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_MOVES_TO_SETTLE = 60
"""After this many moves, where a figure began no longer shows in a float."""


@cache
def move_chances(at: str, *, rolls_twice: bool = False) -> dict[str, float]:
    """Where a move ends, counting rerolls, for a player who makes every choice evenly."""
    ends = arrivals(at, rolls_twice=rolls_twice)
    return {to: float(arrival.chance) for to, arrival in ends.items() if to != at}


def long_run_shares(moves: dict[str, dict[str, float]]) -> dict[str, float]:
    shares = dict.fromkeys(moves, 1 / len(moves))
    for _ in range(_MOVES_TO_SETTLE):
        shares = {to: sum(shares[at] * moves[at].get(to, 0) for at in moves) for to in moves}
    return {location: round(share, 15) for location, share in shares.items()}


def location_graph(view: View[Seen]) -> Graph[str]:
    table, region_of = view.table, view.table.region_of
    moves = {at: move_chances(at) for at in table.board}
    shares = long_run_shares(moves)
    visits = Counter(event.facts["location"] for event in view.log if event.kind == "arrive")
    variant = variant_of(view.setup)
    now = {"attacks": _attacks(variant, table), "next_move": _next_move(variant, table)}
    graph = Graph[str](attributes=now)
    for at in table.board:
        graph.nodes[at] = {
            "name": view.setup.names[at],
            "numbers": LOCATIONS[at],
            "region": region_of[at],
            "players": tuple(player.name for player in table.players if player.at == at),
            "long_run": shares[at],
            "visits": visits[at],
        }
    for at, chances in moves.items():
        for to, probability in chances.items():
            apart = abs(table.board.index(at) - table.board.index(to))
            graph.edge(at, to).update(
                probability=probability,
                same_region=region_of[at] == region_of[to],
                ring=apart in (1, len(table.board) - 1),
            )
    return graph


def _next_move(variant: Variant, table: Seen) -> dict[str, float]:
    """The chances of the player whose turn it is, from where they stand and with what they hold."""
    mover = next(player for player in table.players if player.name == table.turn)
    twice = bool(variant.modifiers(mover).rolls_twice)
    return dict(move_chances(mover.at, rolls_twice=twice)) if mover.at else {}


def _attacks(variant: Variant, table: Seen) -> list[tuple[str, str]]:
    """Each attacker and victim in range of one another, were it the attacker's turn."""
    return [
        (one.name, other.name)
        for one in table.players
        for other in table.players
        if one is not other
        and reaches(table.region_of, one.at, variant.modifiers(one).far_range, other.at)
    ]
