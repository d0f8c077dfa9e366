"""How often a review cries wolf, how often it finds a real mistake, and how long it takes.

python benchmarks/review.py [--games 200] [--timed 3]
"""

import argparse
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import huntkit as hk
from huntkit.kernel.analysis.intervals import wilson
from huntkit.kernel.analysis.review import Review, mistakes
from huntkit.kernel.analysis.run_outs import RunOuts
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action

GAMES = ("night", "creatures")
ALIKE = """game = "creatures"
moves = ["Ana: hunt sea"]
players = { Ana = {}, Ben = {}, Cy = {} }
piles = { sea = ["sea-2"], air = ["air-2"], forest = ["forest-2"], plains = ["plains-2"] }
"""


@dataclass(frozen=True)
class Coins(RunOuts):
    """Each move wins by a coin of its own, which is the noisiest that equal moves can be."""

    better: Action | None = None
    gain: float = 0

    def wins(self, actions: Sequence[Action], seed: int) -> Iterator[bool]:
        for action in actions:
            chance = 0.5 + self.gain * ((action == self.better) - 0.5)
            yield Random(f"{seed} {action}").random() < chance


class ByCoins(Review):
    """The choices of a real game. With a `gain`, one move of the tenth is so much better."""

    gain = 0.0
    choices = 0

    def _run_outs(self, position: Match) -> RunOuts:
        real, step = super()._run_outs(position), len(position.lines)
        played = self._match.lines[step]
        others = [m.action for m in position.legal_moves(0) if played[0] == 0]
        others = [action for action in others if action != played[1]]
        self.choices += bool(others)
        planted = (others[-1], self.gain) if others and self.choices == 10 else ()
        return Coins(real.view, real.determinize, real.seat, real.bots, None, *planted)


def prepared(kind: type[Review], name: str, seed: int) -> Review:
    game = hk.new_game(name, players=4, seed=seed).autoplay()
    bots = dict.fromkeys(range(4), game._spec.bots["casual"])
    return kind(game._match, 0, game._spec, bots, seed=seed)


def finds_a_mistake(name: str, seed: int, gain: float = 0) -> bool:
    review = prepared(ByCoins, name, seed)
    review.gain = gain
    for _ in review.work():
        pass
    return bool(mistakes(review.points()))


def report(title: str, found: Sequence[bool]) -> None:
    share, low, high = wilson(sum(found) / len(found), len(found))
    print(f"{title:58} {sum(found):4} of {len(found)}  {share:6.1%} ({low:.1%} to {high:.1%})")


def alike_areas(games: int) -> list[bool]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "alike.toml")).write_text(ALIKE, encoding="utf-8")
        game = hk.load(path)
    reviews = (hk.review(game, "Ana", bots="random", seed=seed) for seed in range(games))
    return [review.moves["verdict"].iloc[0] == "mistake" for review in reviews]


def time_one(name: str, seed: int) -> None:
    began, first = time.process_time(), None
    review = prepared(Review, name, seed)
    for _ in review.work():
        if first is None and len(review.points()) > 10:
            first = time.process_time() - began
    total = time.process_time() - began
    print(f"{name}, seed {seed}: ten points after {first or total:.1f} s, all after {total:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--timed", type=int, default=3)
    arguments = parser.parse_args()
    seeds = range(arguments.games)
    report("False alarms: four areas alike, real run-outs", alike_areas(arguments.games))
    for name in GAMES:
        found = [finds_a_mistake(name, seed) for seed in seeds]
        report(f"False alarms: whole games of {name}, coins", found)
    for gain in (0.1, 0.2, 0.3):
        found = [finds_a_mistake("creatures", seed, gain) for seed in seeds[::4]]
        report(f"Found: one mistake of {gain:.0%} in a game of creatures, coins", found)
    for name in GAMES:
        for seed in range(arguments.timed):
            time_one(name, seed)


if __name__ == "__main__":
    main()
