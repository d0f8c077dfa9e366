"""A game's measure over time, with a line for each player."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from textwrap import wrap
from typing import Any

from huntkit.kernel.analysis.history import Change
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box, shortened, shortened_apart
from huntkit.widgets.toolkit.renderer import Mark, renderer_of
from huntkit.widgets.toolkit.svg import initials, text_width

_TICK_PITCH, _LIMIT_SIZE, _LEAST_NAME = 34, 11, 40
_FRAME_WIDTH, _FRAME_HEIGHT = 70, 170
"""The most that the title, the axes and the legend take from the plot."""


def history_chart(
    spec: GameSpec, view: View[Any], branches: Sequence[tuple[str, int, View[Any]]] = ()
) -> charts.Figure:
    """`branches` are other lines of play, each with its name and the step at which it parts."""
    measure, renderer = spec.measure, renderer_of(spec)
    changes, marks = measure.changes(view), renderer.marks
    drawn = [*_lines(view, changes, marks), *_marks(view, changes, marks)]
    for name, fork, other in branches:
        drawn += _branch(name, fork, other, measure.changes(other), marks)
    limits = renderer.limits(view)
    last = max([view.step, 10, *(other.step for _, _, other in branches)])
    values = [*limits.values(), *(value for trace in drawn for value in trace["y"])]
    low, high = min(0, *values), max(5, *values)

    def draw(box: Box) -> charts.Figure:
        plot = Box(box.width - _FRAME_WIDTH, box.height_or(400) - _FRAME_HEIGHT)
        line = (high - low) * (_LIMIT_SIZE + 7) / (plot.height or 1)
        names = shortened_apart((t["name"] for t in drawn), charts.legend_room(box), box.font)
        return charts.figure(
            [
                *(trace | {"name": charts.label(names[trace["name"]])} for trace in drawn),
                *_limits(view, limits, last, plot.width, line),
            ],
            tr(measure.title),
            box,
            xaxis={
                "title": charts.titled(tr("Round")),
                "range": [-last * 0.01, last * 1.03],
                **round_ticks(view, last * _TICK_PITCH / plot.width),
            },
            yaxis={
                "title": charts.titled(tr(measure.axis)),
                "range": [low - line / 2, high + line * (1.2 if limits else 0.5)],
            },
        )

    return charts.Fitted(draw)


def _colour(view: View[Any], player: str) -> str:
    return colour_code(view.setup.colours[view.players.index(player)])


def _hover(change: Change) -> str:
    cause = "<br>".join(map(charts.label, wrap(change.cause, 48)))
    standing = f"<b>{charts.label(change.player)}: {change.value}</b>"
    head = tr("{standing}, round {round}", standing=standing, round=change.round)
    return f"{head}<br>{cause}"


def _lines(
    view: View[Any], changes: Sequence[Change], marks: Mapping[str, Mark]
) -> Iterator[dict[str, Any]]:
    for seat, player in enumerate(view.players):
        own = [change for change in changes if change.player == player]
        ended = own[-1].mark in marks and marks[own[-1].mark].ends_line
        if not ended and own[-1].step < view.step:
            own.append(own[-1]._replace(step=view.step, round=view.round, cause=tr("Now.")))
        yield {
            "type": "scatter",
            "name": player,
            "legendgroup": f"seat {seat}",
            "x": [change.step for change in own],
            "y": [change.value for change in own],
            "hovertext": [_hover(change) for change in own],
            "hoverinfo": "text",
            "mode": "lines+markers",
            "marker": {"size": 5},
            "line": {
                "color": _colour(view, player), "shape": "hv", "width": 2.5,
                "dash": charts.DASHES[seat % len(charts.DASHES)],
            },
        }  # fmt: skip


def _marks(
    view: View[Any], changes: Sequence[Change], marks: Mapping[str, Mark]
) -> Iterator[dict[str, Any]]:
    for mark in dict.fromkeys(change.mark for change in changes if change.mark in marks):
        marked = [change for change in changes if change.mark == mark]
        yield {
            "type": "scatter",
            "name": tr(marks[mark].name),
            "x": [change.step for change in marked],
            "y": [change.value for change in marked],
            "hovertext": [_hover(change) for change in marked],
            "hoverinfo": "text",
            "mode": "markers",
            "marker": {
                "symbol": marks[mark].symbol,
                "size": 13,
                "color": [_colour(view, c.player) for c in marked],
            },
        }


def _limits(
    view: View[Any], limits: Mapping[str, int], last: int, width: float, line: float
) -> Iterator[dict[str, Any]]:
    """Labels of limits that are less than a `line` of text apart stand side by side."""
    columns = _columns(sorted(set(limits.values())), line)
    count = max(columns.values(), default=0) + 1
    room = width / count - 8
    for limit, column in columns.items():
        players = [player for player in limits if limits[player] == limit]
        words = tr("limit of {players}", players="")
        each = (room - text_width(words, _LIMIT_SIZE)) / len(players) - 7
        if each < _LEAST_NAME and text_width("".join(players), _LIMIT_SIZE) > each * len(players):
            names = [initials(view.players, view.players.index(player)) for player in players]
        else:
            names = list(shortened_apart(players, each, _LIMIT_SIZE).values())
        text = shortened(tr("limit of {players}", players=", ".join(names)), room, _LIMIT_SIZE)
        yield {
            "type": "scatter",
            "name": charts.label(tr("Limit {limit}", limit=limit)),
            "showlegend": False,
            "x": [0, round(last * column / count, 1), last],
            "y": [limit] * 3,
            "mode": "lines+text",
            "text": ["", charts.label(text), ""],
            "textposition": "top right",
            "textfont": {"size": _LIMIT_SIZE},
            "hoverinfo": "skip",
            "line": {"color": _colour(view, players[0]), "width": 1, "dash": "dot"},
        }


def _columns(heights: Sequence[int], line: float) -> dict[int, int]:
    """For each of some rising heights, the first column in which a label has room there."""
    columns: dict[int, int] = {}
    for height in heights:
        taken = {column for other, column in columns.items() if height - other < line}
        columns[height] = min(set(range(len(heights))) - taken)
    return columns


def _branch(
    name: str, fork: int, other: View[Any], changes: Sequence[Change], marks: Mapping[str, Mark]
) -> Iterator[dict[str, Any]]:
    at_fork = {c.player: c._replace(step=fork) for c in changes if c.step <= fork}
    later = [*at_fork.values(), *(change for change in changes if change.step > fork)]
    for index, line in enumerate(_lines(other, later, marks)):
        yield line | {
            "name": name,
            "legendgroup": charts.label(name),
            "showlegend": index == 0,
            "opacity": 0.4,
            "mode": "lines",
            "hovertext": [f"{charts.label(name)}<br>{text}" for text in line["hovertext"]],
        }


def round_ticks(view: View[Any], apart: float) -> dict[str, Any]:
    """Steps run along the axis, and each tick stands where a round begins, so many steps apart."""
    starts: dict[int, int] = {}
    for event in view.log:
        starts.setdefault(event.round, event.step)
    for every in range(1, len(starts) + 2):
        shown = list(starts)[::every]
        if all(starts[later] - starts[round_] >= apart for round_, later in pairwise(shown)):
            break
    return {"tickvals": [starts[round_] for round_ in shown], "ticktext": shown, "tickangle": 0}
