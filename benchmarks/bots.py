"""How strong the bots are, with 95% intervals.

The experts were tuned on seed 1. The default seed here was never used for tuning.

    python benchmarks/bots.py [--games N] [--workers N] [--seed N] [--strong BOT --weak BOT]
"""

import argparse

import huntkit as hk
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.ratio import Ratio

SIDES = ("hunter", "shadow")
SEATS = ("Ana", "Ben", "Cy", "Di")


def shown(estimate: Estimate) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*estimate)


def night(games: int, strong: str, weak: str, **running: int) -> None:
    """Each deal is played twice, with the strong bot on either side."""
    wins = []
    for side in SIDES:
        bots = dict.fromkeys(SIDES, weak) | {side: strong}
        study = hk.simulate("night", games, players=4, bots=bots, **running)
        line = study.summary("faction").loc[side]
        print(f"night, {strong} {side}s against {weak}: {shown(line[['value', 'low', 'high']])}")
        rows = zip(study.games["seed"], study.games["winners"], strict=True)
        wins.append([a_member(side, seed) in winners for seed, winners in rows])
    both = Ratio([sum(pair) for pair in zip(*wins, strict=True)], 2).estimate()
    print(f"night, over both sides, {2 * games:,} games: {shown(both)}; expert's target 65%")


def a_member(side: str, seed: int) -> str:
    players = hk.new_game("night", 4, seed=seed).view(hk.EVERYTHING).table.players
    return next(player.name for player in players if player.faction == side)


def creatures(games: int, strong: str, weak: str, seed: int, workers: int) -> None:
    """The strong bot takes each seat in turn, with new deals. A shared win does not count."""
    wins = []
    for place, seat in enumerate(SEATS):
        bots = dict.fromkeys(SEATS, weak) | {seat: strong}
        study = hk.simulate(
            "creatures", games // len(SEATS), bots=bots, seed=seed + place, workers=workers
        )
        wins += [winners == [seat] for winners in study.games["winners"]]
    print(
        f"creatures, one {strong} among three {weak}, {len(wins):,} games: "
        f"{shown(Ratio(wins).estimate())}; expert's target 35%"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="deals of night; creatures a fifth")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--strong", default="expert")
    parser.add_argument("--weak", default="casual")
    args = parser.parse_args()
    night(args.games, args.strong, args.weak, seed=args.seed, workers=args.workers)
    creatures(args.games // 5, args.strong, args.weak, args.seed, args.workers)
