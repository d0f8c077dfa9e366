"""Balance studies: bots play many games, and the results come with their intervals."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeAlias

import pandas as pd

from huntkit._editions import as_edition
from huntkit._game import Game, as_view
from huntkit._progress import progress_line
from huntkit._results import Comparison, Study, bots_table
from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.analysis.lineup import read_lineup
from huntkit.kernel.analysis.metrics import Metrics
from huntkit.kernel.analysis.study import Plan, move_chances, paired_rows, starts_from
from huntkit.kernel.analysis.trials import repeat
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import read_number, read_table
from huntkit.kernel.core.start import deal, read_setup, seed_or_fresh
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr
from huntkit.kernel.spec import GameSpec

__all__ = ["Comparison", "Study", "compare", "compare_moves", "simulate"]

Bots: TypeAlias = str | Bot | Mapping[str, str | Bot]

_MOST_GAMES = 100_000_000
_MOST_WORKERS = 256


def simulate(
    game: str | Game | View[Any],
    games: int = 1000,
    *,
    players: int | Sequence[str] | None = None,
    bots: Bots = "casual",
    seed: int | None = None,
    viewer: Viewer = None,
    workers: int = 1,
    executor: Executor | None = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> Study:
    """Let bots play many new games of `"night"` or `"creatures"`, with options as in `new_game`.

    Given a game or a view instead, run its position out, as far as `viewer` knows it.
    `bots` is a bot or its name, or a dict of them by player or by faction, the rest being casual.
    `workers` processes, or any `concurrent.futures` executor, share the games without changing the
    result. An interrupt keeps the games that were finished.
    """
    games, seed = _read_games(games), seed_or_fresh(seed)
    settings = {"players": players, "edition": edition, **options}
    if isinstance(game, Game | View):
        plan, lineup = _from_position(as_view(game, viewer), bots, settings)
    elif viewer is None:
        plan, lineup = _from_new_deals(find_game(game), bots=bots, **settings)
    else:
        raise SetupError(tr("viewer: new deals have no viewer. Leave it out, or pass a game."))
    with _running(games, workers, executor) as running:
        return Study(plan, repeat(plan.row, games, seed, **running), lineup, seed, games)


def compare(
    game: str,
    a: Mapping[str, Any],
    b: Mapping[str, Any],
    games: int = 1000,
    *,
    players: int | Sequence[str] | None = None,
    bots: Bots = "casual",
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> Comparison:
    """Play the same deals and dice under two variants, and give the differences.

    `a` and `b` are dicts of options, and may also hold `players`, `bots` and `edition`. The other
    arguments are those of `simulate`, and hold for both.
    """
    spec, games, seed = find_game(game), _read_games(games), seed_or_fresh(seed)
    shared = {"players": players, "bots": bots, "edition": edition, **options}
    variants = [_read_variant(a, "a"), _read_variant(b, "b")]
    for key in [key for key in options if key in variants[0] or key in variants[1]]:
        variants = [{key: options[key], **variant} for variant in variants]
    (plan_a, bots_a), (plan_b, bots_b) = (_from_new_deals(spec, **shared | v) for v in variants)
    with _running(games, workers, executor) as running:
        pairs = repeat(partial(paired_rows, plan_a, plan_b), games, seed, **running)
    rows_a, rows_b = zip(*pairs, strict=True)
    return Comparison(
        Study(plan_a, rows_a, bots_a, seed, games),
        Study(plan_b, rows_b, bots_b, seed, games),
        (_describe(variants[0], bots_a), _describe(variants[1], bots_b)),
    )


def compare_moves(
    game: Game | View[Any],
    viewer: Viewer = None,
    games: int = 200,
    *,
    player: str | None = None,
    bots: Bots = "casual",
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
) -> pd.DataFrame:
    """Run each legal move out `games` times: a row a move, with chance, low, high and games.

    `chance` is how often the mover then won, best first, and `low` and `high` its 95% interval.
    The mover is `player`, else the viewer, else the first to move. What the viewer, by default the
    mover, cannot know is made up anew for each game.
    """
    if isinstance(game, Game) and viewer is None:
        viewer = player or next(iter(game.to_move), None)
    view, games, seed = as_view(game, viewer), _read_games(games), seed_or_fresh(seed)
    plan, lineup = _from_position(view, bots, {})
    determinize = find_game(view.game).determinize
    with _running(games, workers, executor) as running:
        chances = move_chances(
            view, determinize, plan.bots, games=games, seed=seed, player=player, **running
        )
    index = pd.Index([str(entry.move) for entry in chances], name="move")
    columns = ["chance", "low", "high", "games"]
    return bots_table([entry[1:] for entry in chances], index, columns, lineup)


def _from_new_deals(
    spec: GameSpec, /, players: object, bots: object, edition: Any, **options: Any
) -> tuple[Plan, str]:
    setup = read_setup(spec.rulebook, players, options, as_edition(edition))
    lineup = read_lineup(bots, setup, spec.bots, _metrics(spec))
    return Plan(setup, partial(deal, setup), lineup.bots, _metrics(spec)), lineup.description


def _from_position(view: View[Any], bots: object, settings: Mapping[str, Any]) -> tuple[Plan, str]:
    for key, value in settings.items():
        if value is not None:
            raise SetupError(
                tr("{key}: a position has its own players and rules. Leave this out.", key=key)
            )
    spec = find_game(view.game)
    lineup = read_lineup(bots, view.setup, spec.bots, _metrics(spec))
    start = starts_from(view, spec.determinize)
    return Plan(view.setup, start, lineup.bots, _metrics(spec)), lineup.description


def _metrics(spec: GameSpec) -> Metrics:
    return spec.metrics if spec.has("metrics") else Metrics()


def _read_games(games: object) -> int:
    return read_number(games, "games", 1, _MOST_GAMES)


def _read_variant(variant: object, where: str) -> dict[str, Any]:
    return {str(key): value for key, value in read_table(variant, where).items()}


def _describe(variant: Mapping[str, Any], bots: str) -> str:
    shown = {**variant, "bots": bots} if "bots" in variant else variant
    words = [
        tr("{key} = its own", key=key) if isinstance(value, Edition) else f"{key} = {value}"
        for key, value in shown.items()
    ]
    return ", ".join(words) or tr("the usual rules")


@contextmanager
def _running(games: int, workers: object, executor: Any) -> Iterator[dict[str, Any]]:
    """The keywords with which `repeat` shares out its work and shows its progress."""
    workers = read_number(workers, "workers", 1, _MOST_WORKERS)
    if hasattr(executor, "get_executor"):  # A Dask client.
        executor = executor.get_executor()
    if executor is not None and not isinstance(executor, Executor):
        raise SetupError(
            tr(
                "executor: {executor} is not a concurrent.futures executor. "
                "Pass one, or a number as workers=.",
                executor=quoted(executor),
            )
        )
    if executor is not None and workers > 1:
        raise SetupError(tr("workers: an executor brings its own. Give one of the two."))
    with progress_line(games) as progress:
        yield {"workers": workers, "executor": executor, "progress": progress}
