"""How well calibrated deduction is over games of `casual` bots, and how long it takes.

    python benchmarks/deduction.py [--games 2000]

A case is one faction's chance for one player, as a round begins, for the public or for one seat.
Chances of 0 and 1 are left out: they are always right, and would flatter the outer tenths.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from statistics import median
from time import process_time

import pandas as pd

import huntkit as hk
from huntkit.kernel.games.night.deduction import chances as deduction

ENOUGH_CASES = 500
TOLERANCE = 5


def cases(seed: int) -> Iterator[tuple[str, float, bool]]:
    game = hk.new_game("night", players=3 + seed % 6, seed=seed).autoplay("casual")
    truth = {player.name: player.faction for player in game.view(hk.EVERYTHING).table.players}
    starts = {event.round: event.step for event in reversed(game.log()) if event.kind == "turn"}
    for kind, viewer in ("public", None), ("seat", game.players[seed // 6 % len(game.players)]):
        for step in sorted(starts.values()):
            for player, row in deduction.faction_chances(game.at(step).view(viewer)).items():
                for faction, chance in row.items():
                    if 0 < chance < 1:
                        yield kind, chance, faction == truth[player]


def calibration(games: int) -> pd.DataFrame:
    rows = [case for seed in range(games) for case in cases(seed)]
    table = pd.DataFrame(rows, columns=["viewer", "chance", "true"])
    table["tenth"] = (table.chance * 10).round(9).astype(int).clip(upper=9)
    tenths = table.groupby(["viewer", "tenth"]).agg(
        cases=("true", "size"), said=("chance", "mean"), happened=("true", "mean")
    )
    tenths[["said", "happened"]] *= 100
    return tenths.assign(gap=tenths.happened - tenths.said)


def milliseconds(work: Callable[[hk.View], object], views: list[hk.View]) -> str:
    """From nothing: whatever deduction remembers is forgotten before each view."""
    work(views[0])
    times = []
    for view in views:
        deduction.forget()
        start = process_time()
        work(view)
        times.append(1000 * (process_time() - start))
    return f"median {median(times):.1f} ms, slowest {max(times):.1f} ms"


def speed() -> None:
    games = [hk.new_game("night", players=8, seed=seed).autoplay("casual") for seed in range(30)]
    views = [game.at(len(game.moves) - 1).view("Ana") for game in games]
    print("Eight players, one line before the end, CPU time")
    print("  hk.deduce:", milliseconds(hk.deduce, views))
    print(
        "  the damage chart, as JSON:", milliseconds(lambda v: hk.plot_damage(v).to_json(), views)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    tenths = calibration(games)
    print(f"{games} games of three to eight casual bots, in points\n{tenths.round(1)}")
    worst = tenths[tenths.cases >= ENOUGH_CASES].gap.abs().max()
    print(f"Widest gap in a tenth with {ENOUGH_CASES} cases: {worst:.1f} (target: {TOLERANCE})")
    speed()
    return int(not worst <= TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
