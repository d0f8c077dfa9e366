"""Bar charts of the tables of odds. A table's `attrs` give its kind and its display names."""

from collections.abc import Hashable, Mapping
from math import isfinite
from typing import Any

import pandas as pd

from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.toolkit.renderer import OddsChart, Renderer

_OF_ANY_GAME = {
    "deck": OddsChart(
        tr_noop("The next card"),
        tr_noop("Card"),
        chances={"chance": tr_noop("Chance")},
        amounts={"copies": tr_noop("Copies")},
    )
}
_PATTERNS = ("", "/", ".", "x", "-", "|", "+", "\\")
_MOST_LABELLED = 16


def odds_chart(
    renderer: Renderer, tables: Mapping[str, pd.DataFrame], column: str | None
) -> charts.Figure:
    """Tables of one kind, side by side under their labels."""
    kind = {**_OF_ANY_GAME, **renderer.odds_charts}[next(iter(tables.values())).attrs["odds"]]
    drawn = kind.main if column is None else column
    series = [
        (f"{label} {name}".strip() if drawn is None else str(label), _bars(table, name))
        for label, table in tables.items()
        for name in (table.columns if drawn is None else [drawn])
    ]
    is_chance = drawn in kind.chances
    rows = list(dict.fromkeys(row for _, bars in series for row in bars))
    number, labelled = ".1%" if is_chance else ".3~g", len(rows) * len(series) <= _MOST_LABELLED
    traces = [_trace(i, *named, number, labelled=labelled) for i, named in enumerate(series)]
    title = {**kind.chances, **kind.amounts}.get(str(drawn), kind.by_player)
    heading = tr(title) if title else str(drawn)
    return charts.figure(
        traces,
        tr(kind.title),
        xaxis={"title": charts.titled(tr(kind.rows)), "type": "category", "categoryarray": rows},
        yaxis={"title": charts.titled(heading), "tickformat": ".0%" if is_chance else ""},
        showlegend=len(series) > 1,
    )


def _bars(table: pd.DataFrame, column: object) -> dict[str, float]:
    """An endless number gets no bar."""
    if not isinstance(column, str) or column not in table:
        choices = suggestion(column, map(str, table.columns))
        raise SetupError(
            tr(
                "{where}: the table has no column {column}. {choices}",
                where="column",
                column=quoted(column),
                choices=choices,
            )
        )
    names = table.attrs["names"]
    several_decks = len({row[0] for row in table.index if isinstance(row, tuple)}) > 1
    return {
        charts.label(_row_name(row, names, with_deck=several_decks)): round(float(value), 6)
        for row, value in table[column].items()
        if isfinite(value)
    }


def _row_name(row: Hashable, names: Mapping[str, str], *, with_deck: bool) -> str:
    if isinstance(row, tuple):
        deck, card = (names.get(id_, id_) for id_ in row)
        return f"{deck}: {card}" if with_deck else str(card)
    return " + ".join(names.get(id_, id_) for id_ in str(row).split(" + "))


def _trace(
    index: int, name: str, bars: Mapping[str, float], number: str, *, labelled: bool
) -> dict[str, Any]:
    pattern = {"shape": _PATTERNS[index % len(_PATTERNS)], "fillmode": "overlay", "solidity": 0.15}
    return {
        "type": "bar",
        "name": charts.label(name),
        "x": [*bars],
        "y": [*bars.values()],
        "marker": {"pattern": pattern},
        "texttemplate": f"%{{y:{number}}}" if labelled else "",
        "textposition": "outside",
        "cliponaxis": False,
        "hovertemplate": f"%{{x}}: %{{y:{number}}}",
    }
