"""Charts of studies: estimates with their intervals, and the spread of a number over games."""

from typing import Any

import pandas as pd

from huntkit.kernel.i18n import formatted, listed, tr, tr_noop, tr_plural
from huntkit.widgets.charts.figures import Figure, figure, heading, label, titled
from huntkit.widgets.charts.fitting import PHONE, ROW_NAME, shortened_apart
from huntkit.widgets.toolkit.renderer import Renderer
from huntkit.widgets.toolkit.theme import colour

_ROW_HEIGHT = 24
_MOST_BARS = 40
_PERCENT_A_BAR = 5


def win_rates(renderer: Renderer, summary: pd.DataFrame, topic: str, note: str) -> Figure:
    if topic != "seat":
        summary = summary.sort_values("value", ascending=False, kind="stable")
    axis = {"title": titled(tr("Share of games won")), "tickformat": ".0%", "rangemode": "tozero"}
    dots = [_dots(summary, "value", ".1%", "accent")]
    titles = {"seat": tr_noop("Win rate by seat"), **renderer.win_rate_titles}
    title = tr(titles[topic]) if topic in titles else tr("Win rate by {topic}", topic=topic)
    return _interval_chart(dots, summary, title, note, axis)


def endings(summary: pd.DataFrame, note: str) -> Figure:
    axis = {"title": titled(tr("Share of games")), "tickformat": ".0%", "rangemode": "tozero"}
    dots = [_dots(summary, "value", ".1%", "accent")]
    return _interval_chart(dots, summary, tr("How the games ended"), note, axis)


def card_effects(cards: pd.DataFrame, note: str) -> Figure:
    axis_title = tr("Change in win rate, beside other cards")
    return _around_zero(cards, "effect", tr("The effect of each card"), note, axis_title)


def differences(summary: pd.DataFrame, variants: tuple[str, str], note: str) -> Figure:
    title = tr("From {first} to {second}", first=variants[0], second=variants[1])
    if (lone := summary["difference"].isna()).any():
        only = tr("Only one variant has {names}.", names=listed(summary["name"][lone]))
        summary, note = summary[~lone], f"{note} {only}"
    return _around_zero(summary, "difference", title, note, tr("Change in win rate"))


def spread(numbers: "pd.Series[Any]", title: str, note: str, *, percent: bool = False) -> Figure:
    """A histogram that is counted here, so that a large study makes no larger a figure."""
    mean = formatted(numbers.mean(), ".0%" if percent else ".1f")
    numbers = (numbers * (100 if percent else 1) + 0.5).floordiv(1).astype(int)
    width = _PERCENT_A_BAR if percent else int(numbers.max() - numbers.min()) // _MOST_BARS + 1
    shares = (numbers // width * width).value_counts(normalize=True).sort_index()
    firsts = shares.index.tolist()
    hover = tr("{number}: {share} of games", number="%{customdata}", share="%{y:.1%}")
    bars = {
        "type": "bar",
        "x": [first + (width - 1) / 2 for first in firsts],
        "y": shares.tolist(),
        "customdata": [
            tr("{low} to {high}", low=n, high=n + width - 1) if width > 1 else str(n)
            for n in firsts
        ],
        "hovertemplate": f"{hover}<extra></extra>",
    }
    return figure(
        [bars],
        tr("{measure}: {mean} on average", measure=title, mean=mean),
        note=note,
        height=400,
        xaxis={"title": titled(title), **({"ticksuffix": "%"} if percent else {})},
        yaxis={"title": titled(tr("Share of games")), "tickformat": ".0%"},
        bargap=0.08,
    )


def _around_zero(frame: pd.DataFrame, column: str, title: str, note: str, axis: str) -> Figure:
    """An estimate that is not clear is drawn hollow and grey."""
    unclear = ~frame["clear"].astype(bool)
    dots = [
        _dots(frame[~unclear], column, "+z.1%", "accent"),
        _dots(frame[unclear], column, "+z.1%", "soft", symbol="circle-open"),
    ]
    note = " ".join([note, tr("With so much compared, a hollow dot could be chance.")])
    xaxis = {"title": titled(axis), "tickformat": "+.1~%", "zerolinewidth": 2}
    return _interval_chart(dots, frame, title, note, xaxis | {"rangemode": "tozero"})


def _dots(
    frame: pd.DataFrame, column: str, style: str, hue: str, symbol: str = "circle"
) -> dict[str, Any]:
    ink, values = colour(hue, dark=False), frame[column]
    lines = zip(frame["name"], values, frame["low"], frame["high"], frame["games"], strict=True)
    return {
        "type": "scatter",
        "mode": "markers",
        "x": values.tolist(),
        "y": [label(id_) for id_ in frame.index],
        "marker": {"color": ink, "size": 9, "symbol": symbol},
        "error_x": {
            "array": (frame["high"] - values).tolist(),
            "arrayminus": (values - frame["low"]).tolist(),
            "color": ink,
            "thickness": 1.5,
        },
        "hoverinfo": "text",
        "hovertext": [
            label(
                tr_plural(
                    "{name}: {value} ({low} to {high}), {games} game",
                    "{name}: {value} ({low} to {high}), {games} games",
                    int(games),
                    name=name,
                    value=formatted(value, style),
                    low=formatted(low, style),
                    high=formatted(high, style),
                    games=formatted(games, ","),
                )
            )
            for name, value, low, high, games in lines
        ],
    }


def _interval_chart(
    dots: list[dict[str, Any]], frame: pd.DataFrame, title: str, note: str, xaxis: dict[str, Any]
) -> Figure:
    ids = [label(id_) for id_ in frame.index]
    short = shortened_apart(frame["name"], ROW_NAME, PHONE.font)
    yaxis = {
        "type": "category",
        "categoryarray": ids,
        "tickvals": ids,
        "ticktext": [label(short[name]) for name in frame["name"]],
        "range": [len(ids) - 0.5, -0.5],
    }
    note = " ".join([note, tr("Lines are 95% intervals.")])
    height = heading(title, PHONE, note)[1] + max(200, 70 + _ROW_HEIGHT * len(ids))
    xaxis = xaxis | {"tickangle": 0, "nticks": 6}
    return figure(dots, title, note=note, xaxis=xaxis, yaxis=yaxis, height=height, showlegend=False)
