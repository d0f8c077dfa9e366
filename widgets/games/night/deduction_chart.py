"""Deduction over time: for each player, a band that their three faction chances fill."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.games.night.deduction.chances import Moment, over_time
from huntkit.kernel.games.night.deduction.reasons import describe
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.i18n import formatted, tr
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box, shortened_apart

_FILLS = {"hunter": ("#3f83cf", ""), "shadow": ("#d1483f", "/"), "neutral": ("#d9b23a", ".")}
"""Colours that stand out in both themes, each with a pattern."""
_SHORTEST_AXIS, _NAME_HEIGHT = 10, 18
_GAP = 0.28
"""The share of a player's row that parts it from the one above, and holds their name."""


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < chance < 0.01:
        return f"<{formatted(0.01, '.0%')}"
    return f">{formatted(0.99, '.0%')}" if 0.99 < chance < 1 else formatted(chance, ".0%")


def _title(view: View[Seen]) -> str:
    if view.viewer is EVERYTHING:
        return tr("Factions, as the teacher could tell")
    if view.viewer is None:
        return tr("Factions, as an onlooker could tell")
    return tr("Factions, as {player} could tell", player=view.viewer)


def deduction_chart(view: View[Seen], players: Sequence[str]) -> charts.Figure:
    moments = over_time(view)
    last = max(view.step, _SHORTEST_AXIS)
    moments.append(moments[-1]._replace(step=last, round=view.round, clues=[]))
    bands = [list(_bands(view, player, moments)) for player in players]

    def draw(box: Box) -> charts.Figure:
        room = charts.legend_room(box)
        factions = shortened_apart((view.setup.names[f] for f in FACTIONS), room, box.font)
        short = shortened_apart(players, box.width - 70, box.font + 1)
        traces, names = [], []
        axes: dict[str, Any] = {}
        for row, player in enumerate(players):
            number = row + 1 if row else ""
            bottom, top = (round(1 - y / (len(players) - _GAP), 4) for y in (row + 1 - _GAP, row))
            for band in bands[row]:
                name = charts.label(factions[band["name"]])
                traces.append(band | {"name": name, "yaxis": f"y{number}", "showlegend": row == 0})
            axes[f"yaxis{number}"] = {
                "domain": [bottom, top], "range": [0, 1],
                "tickvals": [0, 0.5, 1], "tickformat": ".0%", "tickfont": {"size": 11},
            }  # fmt: skip
            names.append(_name(short[player], top))
        made = charts.figure(
            traces,
            _title(view),
            box,
            height=box.height_or(300) if len(players) == 1 else 170 + 95 * len(players),
            xaxis={
                "title": charts.titled(tr("Step")),
                "range": [0, last],
                "anchor": f"y{len(players) if len(players) > 1 else ''}",
                "ticks": "outside",
            },
            annotations=names,
            hovermode="x",
            **axes,
        )
        made["layout"]["margin"]["t"] += _NAME_HEIGHT
        return made

    return charts.Fitted(draw)


def _name(player: str, top: float) -> dict[str, Any]:
    place = {"xref": "paper", "yref": "paper", "x": 0, "y": top}
    place |= {"xanchor": "left", "yanchor": "bottom"}
    return {"text": f"<b>{charts.label(player)}</b>", "showarrow": False, **place}


def _bands(view: View[Seen], player: str, moments: Sequence[Moment]) -> Iterator[dict[str, Any]]:
    shares = [moment.factions[player] for moment in moments]
    for faction in FACTIONS:
        colour, pattern = _FILLS[faction]
        band = {
            "type": "scatter",
            "name": view.setup.names[faction],
            "legendgroup": faction,
            "x": [moment.step for moment in moments],
            "y": [round(share[faction], 5) for share in shares],
            "stackgroup": "factions",
            "mode": "lines",
            "line": {"shape": "hv", "width": 0, "color": colour},
            "fillcolor": colour,
            "fillpattern": {
                "shape": pattern,
                "bgcolor": colour,
                "fgcolor": "#fff",
                "solidity": 0.1,
            },
            "hoverinfo": "skip",
        }
        if faction == FACTIONS[-1]:
            band |= {"hoverinfo": "text", "hovertext": [_hover(view, player, m) for m in moments]}
        yield band


def _hover(view: View[Seen], player: str, moment: Moment) -> str:
    shares = moment.factions[player].items()
    own = [clue for clue in moment.clues if view.players[clue.seat] == player]
    lines = [
        tr("{player}, round {round}", player=player, round=moment.round),
        ", ".join(f"{view.setup.names[faction]} {percent(share)}" for faction, share in shares),
        *(
            line
            for clue in own or moment.clues[:1]
            for line in wrap(describe(view.setup, clue), 48)
        ),
    ]
    return "<br>".join(map(charts.label, lines))
