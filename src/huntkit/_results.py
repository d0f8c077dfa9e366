"""`Study`: what many games came to, as tables and charts."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd
from markupsafe import Markup

from huntkit._findings import Findings
from huntkit._game import Game
from huntkit._language import speaks
from huntkit._running import running
from huntkit.kernel.analysis.findings import Contrast, checked, imbalances
from huntkit.kernel.analysis.recipe import Recipe
from huntkit.kernel.analysis.report import STALLED, Results
from huntkit.kernel.analysis.study import Row
from huntkit.kernel.analysis.trials import repeat
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_flag, read_number
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import cached_per_language, tr, tr_noop, tr_plural
from huntkit.widgets.charts import studies as study_charts
from huntkit.widgets.charts.figures import public
from huntkit.widgets.exports import report
from huntkit.widgets.toolkit.renderer import renderer_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_LONG_TOPIC = 8
"""Win rates by a topic with more lines than this are left out of the overview."""
_CHECKING_BOTS = ("casual", "expert")
NUMBER = "{:z.3f}".format


class Summarised:
    """Shows itself as a heading over a table."""

    def _heading(self) -> str:
        raise NotImplementedError

    def _overview(self) -> pd.DataFrame:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"{self._heading()}\n{self._overview().to_string(float_format=NUMBER)}"

    def _repr_html_(self) -> str:
        table = Markup(self._overview().to_html(float_format=NUMBER))
        return str(Markup("<p>{}</p>{}").format(self._heading(), table))


class Report(Summarised):
    """What a study and a comparison share."""

    @property
    def bots(self) -> str:
        """The bots that played."""
        a, b = (self._studies()[place]._recipe.lineup.description for place in (0, -1))
        return a if a == b else tr("{a} in a; {b} in b", a=a, b=b)

    def summary(self, topic: str | None = None) -> pd.DataFrame:
        raise NotImplementedError

    def _studies(self) -> Sequence["Study"]:
        raise NotImplementedError

    def _contrasts_in(self, results: Sequence[Results]) -> list[Contrast]:
        raise NotImplementedError

    @speaks
    def findings(
        self,
        *,
        check: bool = True,
        workers: int = 1,
        executor: Executor | None = None,
        language: str | None = None,
    ) -> Findings:
        """What stands out, as sentences, allowing for how many things were compared.

        Unless `check` is false, the games are played again by casual and by expert bots, and each
        finding says whether it holds for them. `workers` and `executor` share out those games.
        """
        studies, others = self._studies(), {}
        if read_flag(check, "check") and any(one.clear for one in self._contrasts):
            for bots in self._other_bots():
                games, again = len(studies[0]), []
                for study in studies:
                    again.append(study._played_by(bots, games, workers, executor))
                    games = len(again[-1].rows)
                others[bots] = self._contrasts_in([Results(r.plan, r.rows[:games]) for r in again])
        return Findings(self.bots, self._contrasts, checked(self._contrasts, others))

    def _other_bots(self) -> list[str]:
        """Where different bots meet, the findings are about those very bots."""
        recipes = [study._recipe for study in self._studies()]
        first, last = recipes[0].lineup, recipes[-1].lineup
        if first.mixed or not first.is_like(last):
            return []
        known = find_game(recipes[0].plan.setup.rulebook.id).bots
        return [n for n in _CHECKING_BOTS if n in known and repr(n) != first.source]

    @cached_per_language
    def _contrasts(self) -> list[Contrast]:
        return self._contrasts_in([study._results for study in self._studies()])

    def _clear(self) -> set[tuple[str, str]]:
        return {(one.topic, one.id) for one in self._contrasts if one.clear and not one.only_in}

    def _overview(self) -> pd.DataFrame:
        summary = self.summary()
        sizes = summary.groupby("topic")["name"].transform("size")
        short = summary[(sizes <= _LONG_TOPIC) | (sizes.index.get_level_values("topic") == "game")]
        return short.droplevel("id").set_index("name", append=True).rename_axis(columns=None)

    def _report(self, findings: Findings) -> str:
        parts = [report.Part(study._recipe, study._results) for study in self._studies()]
        titles = renderer_of(find_game(parts[0].recipe.plan.setup.rulebook.id)).win_rate_titles
        return report.report_html(parts, self._note(), self._contrasts, findings._found, titles)

    def _note(self) -> str:
        raise NotImplementedError


class Study(Report):
    """Many games played by bots. Make one with `simulate`.

    `bots` names the bots that played and `seed` repeats the study. `interrupted` says that it was
    stopped early, and holds the games finished by then. Every `low` and `high` is a 95% interval.
    """

    def __init__(self, recipe: Recipe, rows: Sequence[Row], asked: int) -> None:
        self._recipe, self._plan, self._rows, self._asked = recipe, recipe.plan, rows, asked
        self._results = Results(recipe.plan, rows)
        self._with_other_bots: dict[str, Results] = {}
        self.seed = recipe.seed
        self.interrupted = len(rows) < asked

    def __len__(self) -> int:
        return len(self._rows)

    @cached_property
    def games(self) -> pd.DataFrame:
        """A row a game: seed, steps, rounds, winners, stalled, the game's own numbers, and bots."""
        rows = self._rows
        columns: dict[str, Any] = {
            "seed": [row.seed for row in rows],
            "steps": [row.steps for row in rows],
            "rounds": [row.rounds for row in rows],
            "winners": [list(row.winners) for row in rows],
            "stalled": [row.stalled for row in rows],
        }
        for column in self._results.titles():
            kind = float if column in self._plan.metrics.optional else None
            columns[column] = pd.Series(self._results.column(column), dtype=kind)
        if self._plan.metrics.endings(self._plan.setup):
            columns["ending"] = self._results.endings()
        return pd.DataFrame({**columns, "bots": self.bots}).rename_axis("game")

    def game(self, number: int) -> Game:
        """Play a row of `games` again, as a game to step through or to open in a table."""
        row = self._rows[read_number(number, "game", 0, len(self) - 1)]
        match = self._plan.play(row.seed)
        if (len(match.lines), match.state.winners) != (row.steps, row.winners):
            raise SetupError(
                tr(
                    "Game {number} went differently this time. "
                    "For games to repeat, a bot must go by its view and its rng alone, with no "
                    "memory and no other source of chance.",
                    number=number,
                )
            )
        return Game(match)

    def _studies(self) -> Sequence["Study"]:
        return [self]

    def _contrasts_in(self, results: Sequence[Results]) -> list[Contrast]:
        return imbalances(*results)

    def _played_by(self, bots: str, games: int, workers: object, executor: object) -> Results:
        """The same deals with that bot in every seat. They are kept, unless it was stopped."""
        if bots in self._with_other_bots:
            return self._with_other_bots[bots]
        bot = find_game(self._plan.setup.rulebook.id).bots[bots]
        plan = self._plan._replace(bots=dict.fromkeys(self._plan.bots, bot))
        with running(games, workers, executor) as how:
            results = Results(plan, repeat(plan.row, games, self.seed, **how))
        if len(results.rows) == len(self):
            self._with_other_bots[bots] = results
        return results

    def summary(self, topic: str | None = None) -> pd.DataFrame:
        """Name, value, low, high and games, by topic and id, or by id for one topic.

        The topics `seat`, and `faction` and `character` where the game has them, give how often
        such a player won. The topic `game` gives means, such as of `rounds`.
        """
        lines = {
            key: (found.name, *found.ratio.estimate(), found.ratio.games)
            for key, found in self._results.statistics.items()
        }
        return summary_table(lines, ["name", "value", "low", "high", "games"], self.bots, topic)

    def cards(self) -> pd.DataFrame:
        """For each card drawn or caught: name, win_rate, effect, low, high, games and clear.

        `win_rate` is how often the player who got the card won. `effect` is how far that lies
        above the rate after any card of the same deck, or after any catch. `clear` says that it
        stands out, allowing for how many things were compared. The best card comes first.
        """
        cards, pools, clear = self._results.cards, self._results.pool_rates, self._clear()
        lines = [
            (name, own.value, *own.minus(pools[card]), own.games, (topic, card) in clear)
            for topic, card, name, own, _ in cards.values()
        ]
        index = pd.Index(list(cards), name="card")
        columns = ["name", "win_rate", "effect", "low", "high", "games", "clear"]
        frame = bots_table(lines, index, columns, self.bots)
        return frame.sort_values("effect", ascending=False, kind="stable")

    @speaks
    def plot(self, what: str | None = None, *, language: str | None = None) -> "Figure":
        """A chart of win rates by a topic, of `"cards"`, or of a column of `games` like `"rounds"`.

        By default it is of the first topic.
        """
        metrics, note = self._plan.metrics, self._note()
        numbers, endings = self._results.titles(), metrics.endings(self._plan.setup)
        counted = [column for column in numbers if column not in metrics.flags]
        charts = [*metrics.roles, "seat", "cards", *counted, *["ending"] * bool(endings)]
        what = read_chart(what, charts)
        if what == "cards":
            return public(study_charts.card_effects(self.cards(), note))
        if what == "ending":
            shares = self.summary("game").loc[[*endings, STALLED]]
            names = [*endings.values(), tr("Stalled")]
            return public(study_charts.endings(shares.assign(name=names), note))
        if what in numbers:
            if (column := self.games[what].dropna()).empty:
                raise SetupError(tr("plot: none of these games has a {column}.", column=what))
            percent = what in metrics.fractions
            return public(study_charts.spread(column, numbers[what], note, percent=percent))
        renderer = renderer_of(find_game(self._plan.setup.rulebook.id))
        return public(study_charts.win_rates(renderer, self.summary(what), what, note))

    def _text(self, *, full: bool) -> str:
        if not full:
            return repr(self)
        tables = [table.to_string(float_format=NUMBER) for table in (self.summary(), self.cards())]
        return "\n\n".join([self._heading(), *tables])

    def _size(self) -> str:
        if not self.interrupted:
            return tr_plural("{count:,} game", "{count:,} games", len(self))
        return tr_plural(
            "{count:,} game (stopped early, of {asked:,})",
            "{count:,} games (stopped early, of {asked:,})",
            len(self),
            asked=self._asked,
        )

    def _note(self) -> str:
        return tr(
            "{games}, {players} players. Bots: {bots}.",
            games=self._size(),
            players=len(self._plan.setup.players),
            bots=self.bots,
        )

    def _heading(self) -> str:
        title = self._plan.setup.rulebook.title
        return tr(
            "{title}: {note} Win rates and means, with 95% intervals.",
            title=title,
            note=self._note(),
        )


def read_chart(given: str | None, charts: Sequence[str]) -> str:
    return charts[0] if given is None else Vocabulary(tr_noop("chart"), charts).read(given, "plot")


def summary_table(
    lines: Mapping[tuple[str, str], tuple[Any, ...]],
    columns: Sequence[str],
    bots: str,
    topic: str | None,
) -> pd.DataFrame:
    if topic is None:
        index = pd.MultiIndex.from_tuples(lines, names=["topic", "id"])
        return bots_table(lines.values(), index, columns, bots)
    topic = Vocabulary(tr_noop("topic"), dict.fromkeys(key[0] for key in lines)).read(
        topic, "summary"
    )
    chosen = {id_: line for (its_topic, id_), line in lines.items() if its_topic == topic}
    return bots_table(chosen.values(), pd.Index(list(chosen), name=topic), columns, bots)


def bots_table(
    lines: Iterable[tuple[Any, ...]], index: pd.Index, columns: Sequence[str], bots: str
) -> pd.DataFrame:
    """A table that names the bots in its corner, since balance depends on them."""
    return pd.DataFrame(list(lines), index, pd.Index(columns, name=tr("bots: {bots}", bots=bots)))
