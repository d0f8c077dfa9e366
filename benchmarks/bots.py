"""How strong the Shadow Hunters bots are, with 95% intervals.

The experts were tuned on seed 1. The default seed here was never used for tuning.

    python benchmarks/bots.py [--games N] [--workers N] [--seed N] [--strong BOT --weak BOT]
"""

import argparse

import huntkit as hk
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.ratio import Ratio

SIDES = ("hunter", "shadow")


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="deals")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--strong", default="expert")
    parser.add_argument("--weak", default="casual")
    args = parser.parse_args()
    night(args.games, args.strong, args.weak, seed=args.seed, workers=args.workers)
