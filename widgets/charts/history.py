"""A game's measure over time, with a line for each player."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap
from typing import Any

from huntkit.kernel.analysis.history import Change
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.toolkit.renderer import Mark, renderer_of

_MOST_TICKS = 12


def history_chart(
    spec: GameSpec, view: View[Any], branches: Sequence[tuple[str, int, View[Any]]] = ()
) -> charts.Figure:
    """`branches` are other lines of play, each with its name and the step at which it parts."""
    measure, renderer = spec.measure, renderer_of(spec)
    changes, marks = measure.changes(view), renderer.marks
    traces = [
        *_lines(view, changes, marks),
        *_marks(view, changes, marks),
        *_limits(view, renderer.limits(view)),
    ]
    for name, fork, other in branches:
        traces += _branch(charts.label(name), fork, other, measure.changes(other), marks)
    last = max([view.step, 10, *(other.step for _, _, other in branches)])
    values = [value for trace in traces for value in trace["y"]]
    low, high = min(0, *values), max(5, *values)
    margin = (high - low) * 0.06
    return charts.figure(
        traces,
        tr(measure.title),
        xaxis={
            "title": charts.titled(tr("Round")),
            "range": [-last * 0.01, last * 1.03],
            **_ticks(view),
        },
        yaxis={
            "title": charts.titled(tr(measure.axis)),
            "range": [low - margin, high + margin],
        },
    )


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
            "name": charts.label(player),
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
            "name": charts.label(tr(marks[mark].name)),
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


def _limits(view: View[Any], limits: Mapping[str, int]) -> Iterator[dict[str, Any]]:
    for limit in sorted(set(limits.values())):
        players = [player for player in limits if limits[player] == limit]
        names = ", ".join(player if len(player) <= 12 else player[:11] + "…" for player in players)
        yield {
            "type": "scatter",
            "name": charts.label(tr("Limit {limit}", limit=limit)),
            "showlegend": False,
            "x": [0, max(view.step, 10)],
            "y": [limit, limit],
            "mode": "lines+text",
            "text": [charts.label(tr("limit of {players}", players=names)), ""],
            "textposition": "top right",
            "textfont": {"size": 11},
            "hoverinfo": "skip",
            "line": {"color": _colour(view, players[0]), "width": 1, "dash": "dot"},
        }


def _branch(
    name: str, fork: int, other: View[Any], changes: Sequence[Change], marks: Mapping[str, Mark]
) -> Iterator[dict[str, Any]]:
    at_fork = {c.player: c._replace(step=fork) for c in changes if c.step <= fork}
    later = [*at_fork.values(), *(change for change in changes if change.step > fork)]
    for index, line in enumerate(_lines(other, later, marks)):
        yield line | {
            "name": name,
            "legendgroup": name,
            "showlegend": index == 0,
            "opacity": 0.4,
            "mode": "lines",
            "hovertext": [f"{name}<br>{text}" for text in line["hovertext"]],
        }


def _ticks(view: View[Any]) -> dict[str, list[int]]:
    """Steps run along the axis, and each tick stands where a round begins."""
    starts: dict[int, int] = {}
    for event in view.log:
        starts.setdefault(event.round, event.step)
    shown = list(starts)[:: len(starts) // _MOST_TICKS + 1]
    return {"tickvals": [starts[round_] for round_ in shown], "ticktext": shown}
