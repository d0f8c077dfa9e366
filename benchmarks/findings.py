"""How often findings are false alarms, with 95% intervals. The target is at most 5%.

A pool of games is played once. Each trial draws two studies from it that share no seed, so
whatever their comparison finds is luck. It also shuffles the seats, characters and cards of one
study among themselves, so that none of them has an effect.

    python benchmarks/findings.py [--pool N] [--trials N] [--games N ...] [--bots BOT] [--seed N]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

import huntkit as hk
from huntkit.kernel.analysis.findings import Contrast, changes, imbalances
from huntkit.kernel.analysis.intervals import wilson
from huntkit.kernel.analysis.report import Results
from huntkit.kernel.analysis.study import Plan, Row


def against_itself(plan: Plan, pool: Sequence[Row], games: int, rng: Random) -> list[Contrast]:
    rows = rng.sample(pool, 2 * games)
    return changes(Results(plan, rows[:games]), Results(plan, rows[games:]))


def shuffled(plan: Plan, pool: Sequence[Row], games: int, rng: Random) -> list[Contrast]:
    """Seats drawn at random win, as many as in some other game, and a pool's cards are mixed."""
    rows, players = rng.sample(pool, games), plan.setup.players
    pool_of, piles = plan.metrics.card_pools(plan.setup), defaultdict(list)
    for row in rows:
        for card in row.notes.winners_cards + row.notes.losers_cards:
            piles[pool_of[card]].append(card)
    for pile in piles.values():
        rng.shuffle(pile)

    def redrawn(cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(piles[pool_of[card]].pop() for card in cards)

    def without_effects(row: Row) -> Row:
        won, lost = redrawn(row.notes.winners_cards), redrawn(row.notes.losers_cards)
        notes = row.notes._replace(winners_cards=won, losers_cards=lost)
        winners = rng.sample(players, len(rng.choice(pool).winners))
        return row._replace(winners=tuple(winners), notes=notes)

    return imbalances(Results(plan, [without_effects(row) for row in rows]))


def uncorrected(contrast: Contrast) -> bool:
    return contrast.ratio.minus(contrast.baseline).leaves_out_zero


def shown(alarms: int, trials: int) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*wilson(alarms / trials, trials))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pool", type=int, default=2000)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--games", type=int, nargs="+", default=[30, 100, 400])
    parser.add_argument("--bots", default="casual")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    for game, players in ("night", 6), ("creatures", 4):
        study = hk.simulate(game, args.pool, players=players, bots=args.bots, seed=args.seed)
        for games in args.games:
            for trial in against_itself, shuffled:
                rng, alarms, plain = Random(args.seed), 0, 0
                for _ in range(args.trials):
                    contrasts = trial(study._plan, study._rows, games, rng)
                    alarms += any(contrast.clear for contrast in contrasts)
                    plain += any(map(uncorrected, contrasts))
                print(
                    f"{game}, {games} games, {trial.__name__}: {shown(alarms, args.trials)}; "
                    f"uncorrected {plain / args.trials:.0%}",
                    flush=True,
                )
