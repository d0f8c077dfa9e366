"""The location network as a chart."""

import cmath
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.i18n import listed, tr, tr_noop
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.networks import (
    BARE_AXIS,
    Point,
    Trace,
    arrow,
    curve,
    discs,
    layered,
    scatter,
)
from huntkit.widgets.toolkit.svg import initials

if TYPE_CHECKING:
    import networkx as nx

LAYERS = {
    "regions": tr_noop("Regions and ring"),
    "next": tr_noop("The next move"),
    "moves": tr_noop("Every move"),
    "figures": tr_noop("Who stands where"),
    "attacks": tr_noop("Who can attack whom"),
    "visits": tr_noop("Visits"),
}
FIRST_LAYERS = ("regions", "next", "figures", "visits")

_GREY, _VIOLET, _AMBER, _RED = map(colour_code, ("grey", "purple", "orange", "red"))
_NODE = "#6551bd"
_GAP = 0.19


def chart(view: View[Seen], shown: Collection[str], *, legend: bool = False) -> charts.Figure:
    from huntkit.kernel.games.night.graph import location_graph

    graph = location_graph(view)
    places = {at: cmath.rect(1, cmath.pi * (2 - i) / 3) for i, at in enumerate(graph)}
    figures = dict(_figure_places(graph, places))
    mover = next(player for player in view.table.players if player.name == view.table.turn)
    layers = {
        "regions": _regions(graph, places),
        "moves": _moves(graph, places, None),
        "next": _moves(graph, places, mover.at) if mover.at else (),
        "locations": _locations(graph, places),
        "attacks": _attacks(graph, figures),
        "figures": _figures(view, figures),
        "visits": _visits(graph),
    }
    with_bars = "visits" in shown
    if not with_bars:
        del layers["visits"]
    title = tr("The location network")
    if mover.at and "next" in shown:
        start = view.setup.narrator.format_field(mover.at, "the")
        title = tr("Where a roll leads from {location}", location=start)
    layout = {
        "xaxis": {**BARE_AXIS, "range": [-1.75, 1.75]},
        "yaxis": {
            **BARE_AXIS,
            "range": [-1.35, 1.35],
            "scaleanchor": "x",
            "domain": [0.3 * with_bars, 1],
        },
        "height": 700 if with_bars else 520,
    }
    if with_bars:
        layout["xaxis2"] = {"anchor": "y2", "type": "category"}
        layout["yaxis2"] = {
            "anchor": "x2",
            "domain": [0, 0.24],
            "tickformat": ".0%",
            "title": charts.titled(tr("Share of visits")),
        }
    return charts.figure(layered(layers, LAYERS, shown, legend=legend), title, **layout)


def _regions(graph: "nx.DiGraph[str]", places: Mapping[str, Point]) -> Iterator[Trace]:
    ring = list(places.values())
    for region in range(len(ring) // 2):
        yield scatter(
            ring[2 * region : 2 * region + 2],
            mode="lines",
            opacity=0.25,
            line={"color": _GREY, "width": 26},
        )
    yield scatter(
        [*ring, ring[0]], mode="lines", line={"color": _GREY, "width": 1.5, "dash": "dot"}
    )


def _moves(
    graph: "nx.DiGraph[str]", places: Mapping[str, Point], only: str | None
) -> Iterator[Trace]:
    """Every move, or those from one location, which have room for their chances."""
    for at, to, edge in graph.edges(only, data=True):
        probability = edge["probability"]
        route = tr("{start} to {end}", start=graph.nodes[at]["name"], end=graph.nodes[to]["name"])
        hover = f"{charts.label(route)}: {probability:.1%}"
        points = curve(places[at], places[to], 0 if only else 0.1, _GAP)
        if only:
            yield arrow(points, _AMBER, probability * 14, hover)
            along = (places[to] - places[at]) / abs(places[to] - places[at])
            inner_side = min(along * 1j, along * -1j, key=lambda side: abs(places[to] + side))
            beside = places[to] - along * 0.4 + inner_side * 0.15
            yield scatter([beside], mode="text", text=[f"<b>{probability:.0%}</b>"])
        else:
            yield arrow(points, _VIOLET, probability * 8, hover) | {"opacity": 0.55}


def _locations(graph: "nx.DiGraph[str]", places: Mapping[str, Point]) -> Iterator[Trace]:
    nodes = [graph.nodes[at] for at in places]
    names = [charts.label(node["name"]) for node in nodes]
    hovers = [_about(node) for node in nodes]
    marks = ["·".join(map(str, node["numbers"])) for node in nodes]
    yield discs(list(places.values()), [_NODE] * len(nodes), marks, hovers, 36)
    labels = [
        place * 1.3 - 0.27j if abs(place.imag) < 0.1 else place + 0.33j * place.imag
        for place in places.values()
    ]
    lines = [f"<b>{name.replace(' ', '<br>', 1)}</b>" for name in names]
    yield scatter(labels, mode="text", text=lines)


def _about(node: Mapping[str, Any]) -> str:
    lines = (
        tr("Here: {players}", players=listed(node["players"])),
        tr("Visits so far: {count}", count=node["visits"]),
        tr("In the long run: {share}", share=f"{node['long_run']:.1%}"),
    )
    return "<br>".join([f"<b>{charts.label(node['name'])}</b>", *map(charts.label, lines)])


def _figure_places(
    graph: "nx.DiGraph[str]", places: Mapping[str, Point]
) -> Iterator[tuple[str, Point]]:
    """Figures line up outside their location, in rows of three."""
    for at, place in places.items():
        outward = 1 if place.real > 0 else -1
        for index, player in enumerate(graph.nodes[at]["players"]):
            row, column = divmod(index, 3)
            yield player, place + outward * (0.26 + 0.17 * column) + 0.17j * row


def _figures(view: View[Seen], figures: Mapping[str, Point]) -> Iterator[Trace]:
    seats = [view.players.index(player) for player in figures]
    colours = [colour_code(view.setup.colours[seat]) for seat in seats]
    marks = [charts.label(initials(view.players, seat)) for seat in seats]
    yield discs(list(figures.values()), colours, marks, list(map(charts.label, figures)), 22)


def _attacks(graph: "nx.DiGraph[str]", figures: Mapping[str, Point]) -> Iterator[Trace]:
    for attacker, victim in graph.graph["attacks"]:
        start, end = figures[attacker], figures[victim]
        points = curve(start, end, 0.3, 0.09)
        hover = tr("{attacker} can attack {victim}", attacker=attacker, victim=victim)
        yield arrow(points, _RED, 1.5, charts.label(hover))


def _visits(graph: "nx.DiGraph[str]") -> Iterator[Trace]:
    nodes = [node for _, node in graph.nodes(data=True)]
    total = sum(node["visits"] for node in nodes)
    names = [charts.label(node["name"]).replace(" ", "<br>", 1) for node in nodes]
    series = (
        (tr("This game"), [node["visits"] / (total or 1) for node in nodes], _AMBER, ""),
        (tr("Long run"), [node["long_run"] for node in nodes], _GREY, "/"),
    )
    for name, shares, colour, pattern in series:
        yield {
            "type": "bar", "name": name, "showlegend": True, "xaxis": "x2", "yaxis": "y2",
            "x": names, "y": [round(share, 4) for share in shares],
            "marker": {"color": colour, "pattern": {"shape": pattern}},
            "hovertemplate": f"{name}: %{{y:.1%}}<extra></extra>",
        }  # fmt: skip
