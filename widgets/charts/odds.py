"""Bar charts of the tables of odds. A table's `attrs` give its kind and its display names."""

from collections.abc import Hashable, Mapping
from math import isfinite
from typing import Any

import pandas as pd

from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import PHONE, ROW_NAME, shortened_apart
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
_MOST_LABELLED, _LEGEND_NAME = 16, 250
_MOST_UPRIGHT = 8
"""With more named bars than this they lie on their side, where every name can be read."""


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
    short = shortened_apart(rows, ROW_NAME, PHONE.font)
    keys = shortened_apart((name for name, _ in series), _LEGEND_NAME, PHONE.font)
    lying = len(rows) > _MOST_UPRIGHT and not all(row.isdigit() for row in rows)
    traces = [
        _trace(index, keys[name], bars, number, labelled=labelled, lying=lying)
        for index, (name, bars) in enumerate(series)
    ]
    title = {**kind.chances, **kind.amounts}.get(str(drawn), kind.by_player)
    categories: dict[str, Any] = {
        "title": charts.titled(tr(kind.rows)),
        "type": "category",
        "categoryarray": list(map(charts.label, rows)),
        "tickvals": list(map(charts.label, rows)),
        "ticktext": list(map(charts.label, short.values())),
    }
    amounts: dict[str, Any] = {
        "title": charts.titled(tr(title) if title else str(drawn)),
        "tickformat": ".0%" if is_chance else "",
    }
    if lying:
        categories["range"] = [len(rows) - 0.5, -0.5]
        most = max(value for _, bars in series for value in bars.values())
        least = min(0, *(value for _, bars in series for value in bars.values()))
        amounts |= {"range": [least * 1.3, most * 1.3 or 1], "tickangle": 0, "nticks": 6}
    return charts.figure(
        traces,
        tr(kind.title),
        xaxis=amounts if lying else categories,
        yaxis=categories if lying else amounts,
        height=max(420, 130 + len(rows) * (12 + 8 * len(series))) if lying else 420,
        showlegend=len(series) > 1,
        uniformtext={"minsize": 9, "mode": "hide"},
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
        _row_name(row, names, with_deck=several_decks): round(float(value), 6)
        for row, value in table[column].items()
        if isfinite(value)
    }


def _row_name(row: Hashable, names: Mapping[str, str], *, with_deck: bool) -> str:
    if isinstance(row, tuple):
        deck, card = (names.get(id_, id_) for id_ in row)
        return f"{deck}: {card}" if with_deck else str(card)
    return " + ".join(names.get(id_, id_) for id_ in str(row).split(" + "))


def _trace(
    index: int, name: str, bars: Mapping[str, float], number: str, *, labelled: bool, lying: bool
) -> dict[str, Any]:
    across, along = ("y", "x") if lying else ("x", "y")
    pattern = {"shape": _PATTERNS[index % len(_PATTERNS)], "fillmode": "overlay", "solidity": 0.15}
    return {
        "type": "bar",
        "name": charts.label(name),
        "orientation": "h" if lying else "v",
        across: [*map(charts.label, bars)],
        along: [*bars.values()],
        "marker": {"pattern": pattern},
        "texttemplate": f"%{{{along}:{number}}}" if labelled else "",
        "textposition": "outside",
        "cliponaxis": False,
        "hovertemplate": f"%{{{across}}}: %{{{along}:{number}}}",
    }
