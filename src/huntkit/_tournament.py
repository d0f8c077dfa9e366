"""Bots against each other, and the built-in ones as functions."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from math import ceil
from typing import Any

import pandas as pd

from huntkit._editions import as_edition
from huntkit._results import Summarised
from huntkit._running import read_games, running
from huntkit.kernel.analysis.bots import Bot, NamedBot
from huntkit.kernel.analysis.tournament import Field, Mix, Wins, read_entrants, standings
from huntkit.kernel.analysis.trials import repeat
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.start import read_setup, seed_or_fresh
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr, tr_noop

_COLUMNS = ["win_rate", "low", "high", "games"]


class Tournament(Summarised):
    """How some bots did against each other. Make one with `tournament`.

    `seed` repeats it. `interrupted` says that it was stopped early, and holds the deals finished.
    """

    def __init__(self, field: Field, deals: Sequence[Wins], seed: int, asked: int) -> None:
        self._field, self._deals = field, deals
        self.seed = seed
        self.interrupted = len(deals) < asked

    def summary(self) -> pd.DataFrame:
        """A row a bot, best first: win_rate with its low and high, games, and beats.

        `win_rate` is how often a seat that it played won. `beats` lists the bots that it is clearly
        ahead of, allowing for how many pairs were compared.
        """
        ranking = standings(self._field, self._deals, self._field.mixes())
        lines = [(*one.win_rate, one.games, one.beats) for one in ranking]
        index = pd.Index([one.bot for one in ranking], name="bot")
        return pd.DataFrame(lines, index, [*_COLUMNS, "beats"])

    def mixes(self) -> pd.DataFrame:
        """A row for each bot in each mix: seats, win_rate with its low and high, and games."""
        lines = {
            (_mix_title(mix), one.bot): (mix.count(one.bot), *one.win_rate, one.games)
            for mix in self._field.mixes()
            for one in standings(self._field, self._deals, [mix])
        }
        index = pd.MultiIndex.from_tuples(lines, names=["mix", "bot"])
        return pd.DataFrame(list(lines.values()), index, ["seats", *_COLUMNS])

    def _overview(self) -> pd.DataFrame:
        summary = self.summary()
        return summary.assign(beats=summary["beats"].map(", ".join))

    def _heading(self) -> str:
        heading = tr(
            "{title}: a tournament at {players} seats. Mixes: {mixes}. Games in each: {games:,}. "
            "Win rates of a seat, with 95% intervals.",
            title=self._field.setup.rulebook.title,
            players=self._field.seats,
            mixes=len(self._field.mixes()),
            games=len(self._deals) * self._field.seats,
        )
        return f"{heading} {tr('It was stopped early.')}" if self.interrupted else heading


def tournament(
    game: str,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    games: int = 200,
    *,
    players: int | Sequence[str] | None = None,
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> Tournament:
    """Rank bots by letting every mix of them play the same deals, with the seats rotated.

    `bots` is a list of bots or their names, or a dict of them by what they are to be called.
    Each mix plays `games` games, rounded up to whole rotations. The rest is as in `simulate`.
    """
    spec, games, seed = find_game(game), read_games(games), seed_or_fresh(seed)
    setup = read_setup(spec.rulebook, players, options, as_edition(edition))
    field = Field(setup, read_entrants(bots, spec.bots))
    deals, each = ceil(games / field.seats), len(field.mixes()) * field.seats
    with running(deals * each, workers, executor, each) as how:
        return Tournament(field, repeat(field.play, deals, seed, **how), seed, deals)


def bot(game: str, name: str = "casual") -> Bot:
    """A built-in bot as a function of `view, moves, rng`, for a bot of your own to fall back on.

    It picks one of the moves that you give it, which may be only some of the legal ones.
    """
    spec = find_game(game)
    name = Vocabulary(tr_noop("bot"), spec.bots).read(name, "name")
    return NamedBot(spec.rulebook.id, name, spec.bots[name])


def _mix_title(mix: Mix) -> str:
    return " + ".join(f"{mix.count(name)} {name}" for name in dict.fromkeys(mix))
