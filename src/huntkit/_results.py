"""`Study` and `Comparison`: what many games came to, as tables and charts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd
from markupsafe import Markup

from huntkit._game import Game
from huntkit.kernel.analysis.report import LENGTHS, Finding, card_effects, findings
from huntkit.kernel.analysis.study import Plan, Row
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_number
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import cached_per_language, tr, tr_noop, tr_plural
from huntkit.widgets.charts import studies as study_charts
from huntkit.widgets.charts.figures import public
from huntkit.widgets.toolkit.renderer import renderer_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_LONG_TOPIC = 8
"""A topic with more lines than this is left out of the overview."""
_NUMBER = "{:.3f}".format


class _Report:
    """Shows itself as a heading over the short topics of its summary."""

    def summary(self, topic: str | None = None) -> pd.DataFrame:
        raise NotImplementedError

    def _heading(self) -> str:
        raise NotImplementedError

    def _overview(self) -> pd.DataFrame:
        summary = self.summary()
        short = summary[summary.groupby("topic")["name"].transform("size") <= _LONG_TOPIC]
        return short.droplevel("id").set_index("name", append=True).rename_axis(columns=None)

    def __repr__(self) -> str:
        return f"{self._heading()}\n{self._overview().to_string(float_format=_NUMBER)}"

    def _repr_html_(self) -> str:
        table = Markup(self._overview().to_html(float_format=_NUMBER))
        return str(Markup("<p>{}</p>{}").format(self._heading(), table))


class Study(_Report):
    """Many games played by bots. Make one with `simulate`.

    `bots` names the bots that played and `seed` repeats the study. `interrupted` says that it was
    stopped early, and holds the games finished by then. Every `low` and `high` is a 95% interval.
    """

    def __init__(self, plan: Plan, rows: Sequence[Row], bots: str, seed: int, asked: int) -> None:
        self._plan, self._rows, self._asked = plan, rows, asked
        self.bots = bots
        self.seed = seed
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
        for place, column in enumerate(self._plan.metrics.numbers):
            columns[column] = [row.notes.numbers[place] for row in rows]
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

    @cached_per_language
    def _findings(self) -> dict[tuple[str, str], Finding]:
        return {(found.topic, found.id): found for found in findings(self._plan, self._rows)}

    def summary(self, topic: str | None = None) -> pd.DataFrame:
        """Name, value, low, high and games, by topic and id, or by id for one topic.

        The topics `seat`, and `faction` and `character` where the game has them, give how often
        such a player won. The topic `game` gives means, such as of `rounds`.
        """
        lines = {
            key: (found.name, *found.ratio.estimate(), found.ratio.games)
            for key, found in self._findings.items()
        }
        return _summary(lines, ["name", "value", "low", "high", "games"], self.bots, topic)

    def cards(self) -> pd.DataFrame:
        """For each card drawn or caught: name, win_rate, effect, low, high and games. Best first.

        `win_rate` is how often the player who got the card won. `effect` is how far that lies
        above the rate after any card of the same deck, or after any catch.
        """
        effects = list(card_effects(self._plan, self._rows))
        lines = [(card.name, card.win_rate, *card.effect, card.games) for card in effects]
        index = pd.Index([card.card for card in effects], name="card")
        columns = ["name", "win_rate", "effect", "low", "high", "games"]
        frame = bots_table(lines, index, columns, self.bots)
        return frame.sort_values("effect", ascending=False, kind="stable")

    def plot(self, what: str | None = None) -> "Figure":
        """A chart of win rates by a topic, of `"cards"`, or of a column of `games` like `"rounds"`.

        By default it is of the first topic.
        """
        metrics, note = self._plan.metrics, self._note()
        numbers = {**LENGTHS, **metrics.numbers}
        charts = [*metrics.roles, "seat", "cards", *numbers]
        what = _read_chart(what, charts)
        if what == "cards":
            return public(study_charts.card_effects(self.cards(), note))
        if what in numbers:
            return public(study_charts.spread(self.games[what], tr(numbers[what]), note))
        renderer = renderer_of(find_game(self._plan.setup.rulebook.id))
        return public(study_charts.win_rates(renderer, self.summary(what), what, note))

    def _text(self, *, full: bool) -> str:
        if not full:
            return repr(self)
        tables = [table.to_string(float_format=_NUMBER) for table in (self.summary(), self.cards())]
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


class Comparison(_Report):
    """Two studies of the same deals, `a` and `b`. Make one with `compare`."""

    def __init__(self, a: Study, b: Study, variants: tuple[str, str]) -> None:
        self.a = a
        self.b = b
        self.bots = a.bots if a.bots == b.bots else tr("{a} in a; {b} in b", a=a.bots, b=b.bots)
        self._variants = variants

    def summary(self, topic: str | None = None) -> pd.DataFrame:
        """Name, a, b, difference (b less a) with its low and high, and games, as a study's.

        What only one of the two has, such as a seventh seat, is left out.
        """
        lines = {}
        for key, first in self.a._findings.items():
            if second := self.b._findings.get(key):
                a, b = first.ratio, second.ratio
                lines[key] = (first.name, a.value, b.value, *b.minus(a), min(a.games, b.games))
        columns = ["name", "a", "b", "difference", "low", "high", "games"]
        return _summary(lines, columns, self.bots, topic)

    def plot(self, topic: str | None = None) -> "Figure":
        """A chart of the differences in win rate by a topic, by default the first."""
        topics = [*self.a._plan.metrics.roles, "seat"]
        topic = _read_chart(topic, topics)
        note = tr("{games} each. Bots: {bots}.", games=self.a._size(), bots=self.bots)
        return public(study_charts.differences(self.summary(topic), self._variants, note))

    def _heading(self) -> str:
        title, (a, b) = self.a._plan.setup.rulebook.title, self._variants
        return tr(
            "{title}: {a} (a) against {b} (b), {games} each on the same deals. "
            "Bots: {bots}. "
            "The difference is b less a, with its 95% interval.",
            title=title,
            a=a,
            b=b,
            games=self.a._size(),
            bots=self.bots,
        )


def _read_chart(given: str | None, charts: Sequence[str]) -> str:
    return charts[0] if given is None else Vocabulary(tr_noop("chart"), charts).read(given, "plot")


def _summary(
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
