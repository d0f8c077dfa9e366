"""How strong the Lost Creatures expert is, with 95% intervals.

One bot plays among copies of another, in each seat in turn. A shared win counts as its share. The
default seed was never used for tuning.

    python benchmarks/creature_bots.py [--games N] [--workers N] [--seed N]
"""

import argparse
from functools import partial

import huntkit as hk
from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.games.creatures.bots import BOTS

A_SPECIAL_CARD = 3


def habit(rank: int | None, view, moves, rng):
    """Always hunts the card of that rank, or any at random. The expert makes its other moves."""
    hunts = {move.args[0]: move for move in moves if move.verb == "hunt"}
    if not hunts:
        return BOTS["expert"](view, moves, rng)
    values = view.setup.edition.values
    cards = {a.id: a.showing for a in view.table.areas if a.showing and a.id in hunts}
    areas = sorted(cards or hunts, key=lambda _: rng.random())
    if rank is not None:
        areas.sort(key=lambda area: -abs(values.get(cards.get(area), A_SPECIAL_CARD)))
    return hunts[areas[min(rank or 0, len(areas) - 1)]]


HABITS = {
    "best card": partial(habit, 0),
    "second-best card": partial(habit, 1),
    "any card": partial(habit, None),
}
MATCHES = [
    (4, "expert", "casual", "at least 45%"),
    (4, "casual", "expert", "at most 17%"),
    *((4, name, "expert", "at most 25%") for name in (*HABITS, "random")),
    *((players, "expert", "casual", f"over {1 / players:.0%}") for players in (2, 3, 5)),
]


def wins(players: int, one: str, others: str, games: int, seed: int, workers: int) -> list[float]:
    shares = []
    for place, seat in enumerate(NAMES[:players]):
        bots = dict.fromkeys(NAMES[:players], others) | {seat: HABITS.get(one, one)}
        running = {"seed": seed + place, "workers": workers}
        study = hk.simulate("creatures", games // players, players=players, bots=bots, **running)
        shares += [(seat in winners) / len(winners) for winners in study.games["winners"]]
    return shares


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200, help="for each line")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    for players, one, others, target in MATCHES:
        shares = wins(players, one, others, args.games, args.seed, args.workers)
        interval = "{:.1%} ({:.1%} to {:.1%})".format(*Ratio(shares).estimate())
        print(
            f"{one} among {players - 1} {others}, {len(shares):,} games: {interval}; "
            f"target {target}",
            flush=True,
        )
