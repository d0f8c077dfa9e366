"""How a study scales: with workers, with the number of games, and in memory. Needs two idle cores.

    python benchmarks/scale.py time [--games N]
    python benchmarks/scale.py memory [--games N] [--game creatures]

Times are by the clock, and include starting the workers. Memory is the peak of this process and
its workers together, with every table of the study built.
"""

import argparse
import threading
import time
from contextlib import suppress

import psutil

import huntkit as hk

PLAYERS = {"night": 6, "creatures": 4}


def study_of(kind: str, games: int, workers: int) -> hk.Study:
    return hk.simulate(kind, games, players=PLAYERS[kind], bots="random", seed=1, workers=workers)


def timed(kind: str, games: int, workers: int) -> tuple[float, hk.Study]:
    began = time.perf_counter()
    study = study_of(kind, games, workers)
    return time.perf_counter() - began, study


def times(kind: str, games: int) -> None:
    study_of(kind, 10, 1)
    tenth, _ = timed(kind, games // 10, 1)
    alone, expected = timed(kind, games, 1)
    shared, study = timed(kind, games, 2)
    assert study.games.equals(expected.games), "two workers gave another result"
    print(f"{kind}: {games // 10:,} games take {tenth:.1f} s and {games:,} take {alone:.1f} s")
    print(f"  ten times the games: {alone / tenth:.1f} times as long; target 10")
    print(f"  two workers: {shared:.1f} s, {alone / shared:.2f} times as fast; target 1.7")


def resident_bytes() -> int:
    me, total = psutil.Process(), 0
    for process in (me, *me.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def memory(kind: str, games: int, workers: int) -> None:
    readings, done = [], threading.Event()

    def watch() -> None:
        while not done.wait(0.05):
            readings.append(resident_bytes())

    threading.Thread(target=watch, daemon=True).start()
    study = study_of(kind, games, workers)
    tables = study.games, study.summary(), study.cards()
    done.set()
    peak = max([*readings, resident_bytes()]) / 1e6
    print(f"{kind}: {len(tables[0]):,} games peak at {peak:,.0f} MB; target 500 MB for 100,000")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("time", "memory"))
    parser.add_argument("--games", type=int, help="default: 10,000 for time, 100,000 for memory")
    parser.add_argument("--game", choices=PLAYERS, default="night")
    parser.add_argument("--workers", type=int, default=2, help="for memory")
    args = parser.parse_args()
    if args.measure == "time":
        times(args.game, args.games or 10_000)
    else:
        memory(args.game, args.games or 100_000, args.workers)
