"""Play random games of each kind over all player counts and options, and check how each ends.

In every other pass through the player counts, players seldom reveal, so that the rules are also
tried on hidden characters.

    python benchmarks/random_games.py [GAMES]
"""

import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from tests.contract.games import REFEREES, guarded_game, random_game


def check(game: hk.Game, kind: str) -> None:
    match, referee = game._match, REFEREES[kind]
    assert game.over, "the game did not end"
    assert game.winners or game.stalled, "nobody won"
    assert referee.cards(match.state) == referee.boxed(match.setup), "cards were lost or made"


def play(kind: str, games: int) -> str:
    counts = GAMES[kind].rulebook.player_counts
    totals: Counter[str] = Counter()
    began = time.process_time()
    for seed in range(games):
        lap, index = divmod(seed, len(counts))
        players, play_one = counts[index], guarded_game if lap % 2 else random_game
        try:
            game = play_one(kind, players, seed)
            check(game, kind)
        except Exception as error:
            error.add_note(f"Repeat it with {play_one.__name__}({kind!r}, {players}, {seed}).")
            raise
        totals.update(steps=len(game._match.lines), stalled=game.stalled)
    return (
        f"{kind}: {games:,} games, {totals['steps']:,} steps, {totals['stalled']} stalled, "
        f"no error, cards conserved, {time.process_time() - began:.1f} s of CPU"
    )


if __name__ == "__main__":
    for kind in GAMES:
        print(play(kind, int(sys.argv[1]) if sys.argv[1:] else 10_000), flush=True)
