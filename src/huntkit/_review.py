"""`review`: where a player went wrong, and what was luck."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import pandas as pd

from huntkit._game import Game, as_game
from huntkit._language import speaks
from huntkit._progress import progress_bar
from huntkit.kernel.analysis import review as analysis
from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.analysis.lineup import read_lineup
from huntkit.kernel.analysis.metrics import Metrics
from huntkit.kernel.analysis.run_outs import NO_MOVE
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import seed_or_fresh
from huntkit.kernel.i18n import asked_language, current_language, speaking, tr_plural
from huntkit.kernel.teaching.coach import reason_for
from huntkit.widgets.charts.figures import public
from huntkit.widgets.charts.review import chances_chart

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from huntkit.widgets.hosts.notebook import PageWidget

_MOST_GAMES = 1_000_000
_MOVES = ["step", "move", "best", "loss", "low", "high", "verdict", "games", "reason"]
_CHANCES = ["step", "round", "chance", "low", "high", "games", "luck", "choice"]


class Review:
    """One player's game, looked over. Make one with `review`. In a notebook it is a page.

    `moves`, `chances` and `plot` wait until the work is done. After an interrupt, or after Stop on
    the page, they give what was found by then, and `interrupted` is true. `bots` names the bots
    that played on, and `seed` repeats the review.
    """

    def __init__(self, game: Game, seat: int, work: analysis.Review, bots: str, seed: int) -> None:
        self._match, self._spec, self._seating = (
            game._match.copy(),
            game._spec,
            game._session.seating,
        )
        self._seat, self._work = seat, work
        self._language, self._asked_language = current_language(), asked_language()
        self.player, self.bots, self.seed = work.player, bots, seed

    @property
    def interrupted(self) -> bool:
        return self._work.is_stopped and self._work.progress < 1

    @property
    def moves(self) -> pd.DataFrame:
        """A row for each choice: step, move, best, loss, low, high, verdict, games and reason.

        `game.at(step)` is the position. `loss` is how much more often `best` won, and the verdict
        is `mistake`, `unclear` or `fine`.
        """
        with speaking(self._language):
            rows = [self._row(point) for point in self._points() if point.played != NO_MOVE]
        return pd.DataFrame(rows, columns=_MOVES)

    def _row(self, point: analysis.Point) -> tuple[Any, ...]:
        write, judged = self._match.setup.notation.write, point.judgement
        played, best = (write((self._seat, action)) for action in (point.played, judged.best))
        reason = reason_for(point, self._spec.adviser if self._spec.has("adviser") else None)
        loss = map(float, judged.loss)
        return point.step, played, best, *loss, judged.verdict, judged.games, reason

    @property
    def chances(self) -> pd.DataFrame:
        """The chance to win over the game: step, round, chance, low, high, games, luck and choice.

        `chance` is that after the player's move at that step, if there was one. It differs from the
        row before by `choice`, which is a sure mistake's cost, plus `luck`, which is all else.
        """
        points = self._points()
        luck = [0.0, *(swing.luck for swing in analysis.swings(points))]
        rows = [
            (
                point.step,
                point.view.round,
                *point.after,
                point.judgement.games,
                own,
                0.0 - point.cost,
            )
            for point, own in zip(points, luck, strict=False)
        ]
        return pd.DataFrame(rows, columns=_CHANCES)

    @speaks
    def plot(self, *, language: str | None = None) -> "Figure":
        """The chance to win over the game, with its interval and the mistakes."""
        with speaking(current_language() if language else self._language):
            figure: Figure = public(chances_chart(self._work.last_view, self._points()))
        return figure

    def _points(self) -> list[analysis.Point]:
        work = self._work
        if not work.is_stopped and work.progress < 1:
            try:
                with speaking(self._language), progress_bar() as show:
                    for _ in work.work():
                        show(work.progress)
            except KeyboardInterrupt:
                work.is_stopped = True
        return work.points()

    @cached_property
    def _widget(self) -> "PageWidget":
        from huntkit.widgets.hosts.notebook import PageWidget
        from huntkit.widgets.pages.review.page import ReviewPage
        from huntkit.widgets.pages.table.full import practice_table
        from huntkit.widgets.pages.table.reviewing import another_try

        again = partial(another_try, self._match, self._seat, self._seating, practice_table)
        return PageWidget(ReviewPage(self._work, again), self._asked_language)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if "_widget" in vars(self) and self._widget.comm is None:  # Its cell was run again.
            del self._widget
        return self._widget._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        with speaking(self._language):
            return tr_plural(
                "<The review of {player}'s game, {done:.0%} done: {count} mistake>",
                "<The review of {player}'s game, {done:.0%} done: {count} mistakes>",
                len(analysis.mistakes(self._work.points())),
                player=self.player,
                done=self._work.progress,
            )


@speaks
def review(
    game: Game,
    player: str | None = None,
    *,
    games: int = analysis.USUAL_GAMES,
    bots: str | Bot | Mapping[str, str | Bot] | None = None,
    seed: int | None = None,
    language: str | None = None,
) -> Review:
    """Judge each move that a player has made, by what they could know at the time.

    The player is by default the first person at the table. Each of their moves, and each that they
    could have made, is played on up to `games` times by `bots`, which are casual by default.
    """
    match, spec = as_game(game)._match, game._spec
    seat = min(game._session.seating.people, default=0)
    if player is not None:
        seat = find_seat(game.players, player, "player")
    games, seed = read_number(games, "games", 1, _MOST_GAMES), seed_or_fresh(seed)
    metrics = spec.metrics if spec.has("metrics") else Metrics()
    lineup = read_lineup(spec.usual_bot if bots is None else bots, match.setup, spec.bots, metrics)
    work = analysis.Review(match, seat, spec, lineup.bots, games=games, seed=seed)
    return Review(game, seat, work, lineup.description, seed)
