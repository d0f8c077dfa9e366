"""Bar charts of the tables of odds. A table's `attrs` give its kind and its display names."""

from collections.abc import Hashable, Mapping
from math import isfinite
from typing import Any, NamedTuple

import pandas as pd

from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.widgets.charts import figures as charts


class _Kind(NamedTuple):
    title: str
    rows: str
    column: str | None
    """The one that is drawn unless another is asked for. None for all of them."""


_KINDS = {
    "attack": _Kind("The damage of one attack", "Damage", "chance"),
    "kill": _Kind("What it takes to kill", "Victim", "attacks"),
    "move": _Kind("Where the next move ends", "Location", "chance"),
    "deck": _Kind("The next card", "Card", "chance"),
    "catch": _Kind("What each creature adds to each park", "Creature", None),
    "hunt": _Kind("The equilibrium of a hunting round", "Hunters go to", "chance"),
}
_CHANCES = {
    "chance": "Chance",
    "at_least": "Chance of at least so much",
    "kill": "Chance of a kill",
    "next_attack": "Chance that the next attack kills",
    "forced": "Chance of having to go there",
    "possible": "Chance of being able to go there",
}
_AMOUNTS = {"attacks": "Attacks, on average", "expected": "Expected points", "life": "Life left"}
_PATTERNS = ("", "/", ".", "x", "-", "|", "+", "\\")
_MOST_LABELLED = 16


def odds_chart(tables: Mapping[str, pd.DataFrame], column: str | None) -> charts.Figure:
    """Tables of one kind, side by side under their labels."""
    kind = _KINDS[next(iter(tables.values())).attrs["odds"]]
    drawn = kind.column if column is None else column
    series = [
        (f"{label} {name}".strip() if drawn is None else str(label), _bars(table, name))
        for label, table in tables.items()
        for name in (table.columns if drawn is None else [drawn])
    ]
    measure = str(drawn) if kind.column else "points"
    is_chance = measure in _CHANCES
    rows = list(dict.fromkeys(row for _, bars in series for row in bars))
    number, labelled = ".1%" if is_chance else ".3~g", len(rows) * len(series) <= _MOST_LABELLED
    traces = [_trace(i, *named, number, labelled=labelled) for i, named in enumerate(series)]
    heading = (_CHANCES | _AMOUNTS).get(measure, measure.capitalize())
    return charts.figure(
        traces,
        kind.title,
        xaxis={"title": {"text": kind.rows}, "type": "category", "categoryarray": rows},
        yaxis={"title": {"text": charts.label(heading)}, "tickformat": ".0%" if is_chance else ""},
        showlegend=len(series) > 1,
    )


def _bars(table: pd.DataFrame, column: object) -> dict[str, float]:
    """An endless number of attacks gets no bar."""
    if not isinstance(column, str) or column not in table:
        choices = suggestion(column, map(str, table.columns))
        raise SetupError(f"column: the table has no column {quoted(column)}. {choices}")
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
