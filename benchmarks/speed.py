"""Each bot's play through `hk.simulate` beside OpenSpiel's pure-Python block dominoes.

One process on one core. A step is a move or a chance result. They all take short turns, so that a
busy machine slows them alike, and each ratio is the median over those turns.

    python benchmarks/speed.py [--game ID] [--bot BOT] [--games N] [--turns N] [--profile]
"""

import argparse
import cProfile
import gc
import os
import pstats
import random
import time
from functools import partial
from itertools import product
from statistics import median, quantiles

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 - importing registers the game

import huntkit as hk

KINDS = ("night", "creatures")
TARGETS = {"random": 2.5, "casual": 0.75, "expert": 0.12}
GAMES_PER_GAME = {"random": 1, "casual": 0.4, "expert": 0.1}
"""Slower bots play fewer games in a turn."""
DOMINOES_PER_GAME = 5
"""A game of dominoes is short, so more are played to fill about the same time."""


def dominoes(games: int, seed: int) -> int:
    game, rng, steps = pyspiel.load_game("python_block_dominoes"), random.Random(seed), 0
    for _ in range(games * DOMINOES_PER_GAME):
        gc.disable()  # As a study does during each game.
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                action = rng.choice(state.chance_outcomes())[0]  # They are equally likely.
            else:
                action = rng.choice(state.legal_actions())
            state.apply_action(action)
            steps += 1
        gc.enable()
    return steps


def huntkit(kind: str, bot: str, games: int, seed: int) -> int:
    count = max(2, round(games * GAMES_PER_GAME[bot]))
    return int(hk.simulate(kind, count, bots=bot, seed=seed).games["steps"].sum())


def steps_per_second(play, games: int, seed: int) -> float:
    began = time.process_time()
    return play(games, seed) / (time.process_time() - began)


def race(entries: list[tuple[str, str]], games: int, turns: int) -> None:
    players = {"dominoes": dominoes} | {entry: partial(huntkit, *entry) for entry in entries}
    for play in players.values():
        play(10, 0)
    rates = [
        {name: steps_per_second(play, games, seed) for name, play in players.items()}
        for seed in range(1, turns + 1)
    ]
    print(f"python_block_dominoes: {median(turn['dominoes'] for turn in rates):,.0f} steps/s")
    for kind, bot in entries:
        low, middle, high = quantiles([turn[kind, bot] / turn["dominoes"] for turn in rates])
        print(
            f"{kind}, {bot}: {median(turn[kind, bot] for turn in rates):,.0f} steps/s, "
            f"{middle:.2f} times dominoes (quartiles {low:.2f} and {high:.2f}); "
            f"target {TARGETS[bot]}"
        )


def profile(entries: list[tuple[str, str]], games: int) -> None:
    for entry in entries:
        huntkit(*entry, 10, 0)
        with cProfile.Profile() as profiler:
            huntkit(*entry, games, 1)
        pstats.Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(25)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=KINDS, action="append", help="both, unless given")
    parser.add_argument("--bot", choices=TARGETS, action="append", help="all, unless given")
    parser.add_argument("--games", type=int, default=100, help="random games in each turn")
    parser.add_argument("--turns", type=int, default=61)
    parser.add_argument("--profile", action="store_true", help="show where the time goes instead")
    args = parser.parse_args()
    chosen = list(product(args.game or KINDS, args.bot or TARGETS))
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    if args.profile:
        profile(chosen, args.games)
    else:
        race(chosen, args.games, args.turns)
