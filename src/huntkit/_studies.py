"""Balance studies: bots play many games, and the results come with their intervals."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeAlias

import pandas as pd

from huntkit._comparison import Comparison
from huntkit._editions import as_edition
from huntkit._game import Game, as_view
from huntkit._results import Study, bots_table
from huntkit._running import read_games, running
from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.analysis.lineup import Lineup, read_lineup
from huntkit.kernel.analysis.metrics import Metrics
from huntkit.kernel.analysis.race import Race
from huntkit.kernel.analysis.recipe import Recipe
from huntkit.kernel.analysis.study import Plan, Row, paired_rows, starts_from
from huntkit.kernel.analysis.trials import repeat
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_number, read_table
from huntkit.kernel.core.start import deal, read_seed, read_setup, seed_or_fresh
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr
from huntkit.kernel.spec import GameSpec

__all__ = ["Comparison", "Study", "compare", "compare_moves", "simulate"]

Bots: TypeAlias = str | Bot | Mapping[str, str | Bot]

_SLOWEST_PACE = 3600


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
    pace: int | None = None,
    **options: Any,
) -> Study:
    """Let bots play many new games of `"night"` or `"creatures"`, with options as in `new_game`.

    Given a game or a view instead, run its position out, as far as `viewer` knows it.
    `bots` is a bot or its name, or a dict of them by player or by faction, the rest being casual.
    `workers` processes, or any `concurrent.futures` executor, share the games without changing the
    result. An interrupt keeps the games that were finished. `pace` is the seconds that people need
    for a turn, from which the minutes of a game are estimated.
    """
    games, seed = read_games(games), seed_or_fresh(seed)
    settings = {"players": players, "edition": edition, **options}
    view = as_view(game, viewer) if isinstance(game, Game | View) else None
    if view is not None:
        plan, lineup = _from_position(view, bots, settings)
    elif viewer is None:
        plan, lineup = _from_new_deals(find_game(game), bots=bots, **settings)
    else:
        raise SetupError(tr("viewer: new deals have no viewer. Leave it out, or pass a game."))
    plan = _at_pace(plan, pace)
    with running(games, workers, executor) as how:
        rows = repeat(plan.row, games, seed, **how)
    return Study(Recipe(plan, lineup, seed, view), rows, games)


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
    pace: int | None = None,
    **options: Any,
) -> Comparison:
    """Play the same deals and dice under two variants, and give the differences.

    `a` and `b` are dicts of options, and may also hold `players`, `bots`, `edition` and `seed`.
    The other arguments are those of `simulate`, and hold for both.
    """
    spec, games, seed = find_game(game), read_games(games), seed_or_fresh(seed)
    shared = {"players": players, "bots": bots, "edition": edition, **options}
    variants = [_read_variant(a, "a"), _read_variant(b, "b")]
    for key in [key for key in options if key in variants[0] or key in variants[1]]:
        variants = [{key: options[key], **variant} for variant in variants]
    recipes = []
    for variant in variants:
        settings = shared | variant
        own_seed = read_seed(settings.pop("seed", seed))
        plan, lineup = _from_new_deals(spec, **settings)
        recipes.append(Recipe(_at_pace(plan, pace), lineup, own_seed))
    rows = _both(recipes, games, workers, executor)
    first, second = (Study(*study, games) for study in zip(recipes, rows, strict=True))
    return Comparison(first, second, variants)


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
    """Try each legal move in the same `games` games: a row a move, with the best first.

    `chance` is how often the mover then won, and `low` and `high` are its 95% interval. `loss` is
    how much more often the first move won, with the interval `loss_low` to `loss_high`. A move that
    is surely beaten plays no more `games`. Its `verdict` is `worse`, and the others' is `open`, or
    `best` if only one is left.

    The mover is `player`, else the viewer, else the first to move. What the viewer, by default the
    mover, cannot know is made up anew for each game.
    """
    if isinstance(game, Game) and viewer is None:
        viewer = player or next(iter(game.to_move), None)
    view, games, seed = as_view(game, viewer), read_games(games), seed_or_fresh(seed)
    plan, lineup = _from_position(view, bots, {})
    race = Race(view, find_game(view.game).determinize, plan.bots, player)
    with running(games, workers, executor) as how:
        race.run(games, seed, **how)
    standings = race.standings()
    index = pd.Index([str(entry.move) for entry in standings], name="move")
    columns = ["chance", "low", "high", "games", "loss", "loss_low", "loss_high", "verdict"]
    rows = [(*entry.chance, entry.games, *entry.loss, entry.verdict) for entry in standings]
    return bots_table(rows, index, columns, lineup.description)


def _from_new_deals(
    spec: GameSpec, /, players: object, bots: object, edition: Any, **options: Any
) -> tuple[Plan, Lineup]:
    setup = read_setup(spec.rulebook, players, options, as_edition(edition))
    lineup = read_lineup(bots, setup, spec.bots, _metrics(spec))
    return Plan(setup, partial(deal, setup), lineup.bots, _metrics(spec)), lineup


def _from_position(
    view: View[Any], bots: object, settings: Mapping[str, Any]
) -> tuple[Plan, Lineup]:
    for key, value in settings.items():
        if value is not None:
            raise SetupError(
                tr("{key}: a position has its own players and rules. Leave this out.", key=key)
            )
    spec = find_game(view.game)
    lineup = read_lineup(bots, view.setup, spec.bots, _metrics(spec))
    start = starts_from(view, spec.determinize)
    return Plan(view.setup, start, lineup.bots, _metrics(spec)), lineup


def _metrics(spec: GameSpec) -> Metrics:
    return spec.metrics if spec.has("metrics") else Metrics()


def _at_pace(plan: Plan, pace: object) -> Plan:
    if pace is None:
        return plan
    seconds = read_number(pace, "pace", 1, _SLOWEST_PACE)
    return plan._replace(metrics=plan.metrics._replace(pace=seconds))


def _both(
    recipes: Sequence[Recipe], games: int, workers: object, executor: object
) -> list[Sequence[Row]]:
    """The rows of two studies, as many of one as of the other."""
    plans, seeds = [recipe.plan for recipe in recipes], [recipe.seed for recipe in recipes]
    if seeds[0] == seeds[1]:
        with running(games, workers, executor) as how:
            pairs = repeat(partial(paired_rows, plans[0], plans[1]), games, seeds[0], **how)
        return [*zip(*pairs, strict=True)]
    rows = []
    for plan, seed in zip(plans, seeds, strict=True):
        with running(games, workers, executor) as how:
            rows.append(repeat(plan.row, games, seed, **how))
        games = len(rows[-1])
    return [played[:games] for played in rows]


def _read_variant(variant: object, where: str) -> dict[str, Any]:
    return {str(key): value for key, value in read_table(variant, where).items()}
