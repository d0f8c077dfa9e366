"""The location network as a chart."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from huntkit.kernel.analysis.graph import Graph
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.graph import location_graph
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import formatted, listed, tr, tr_noop
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box, shortened_apart, wrapped
from huntkit.widgets.charts.networks import (
    Point,
    Trace,
    arrow,
    canvas,
    curve,
    discs,
    layered,
    names,
    scatter,
)
from huntkit.widgets.toolkit.svg import initials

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
_DISC, _FIGURE, _CHANCE = 32, 22, 30
_NAME_OUT, _FIGURES_OUT = 26, 47
"""How far outside its location's middle a name stands, and the first row of figures."""
_IN_A_ROW = 5
_SLOPE = 0.17
"""On a steeper side of the ring, an arrow's chance would run into a long name."""
_BARS, _BAR_NAMES = 200, 45


def chart(view: View[Seen], shown: Collection[str], *, legend: bool = False) -> charts.Figure:
    graph = location_graph(view)
    mover = next(player for player in view.table.players if player.name == view.table.turn)
    title = _title(view, mover) if mover.at and "next" in shown else tr("The location network")

    def draw(box: Box) -> charts.Figure:
        """A small box has no room for bars, so each location says how often it was visited."""
        with_bars = "visits" in shown and not box.narrow and box.height_or(700) >= 3 * _BARS
        below = _BARS * with_bars
        height, layout = canvas(title, box, box.height_or(460 + below))
        places = dict(zip(graph.nodes, _ring(box.width, height - below), strict=True))
        figures = dict(_figure_places(graph, places))
        layers = {
            "regions": _regions(places),
            "moves": _moves(graph, places),
            "next": _next_move(graph, places, mover.at) if mover.at else (),
            "locations": _locations(graph, places, box),
            "attacks": _attacks(graph, figures),
            "figures": _figures(view, figures),
        }
        if with_bars:
            layers["visits"] = _visit_bars(graph)
            layout["yaxis"] |= {"range": [0, height - below], "domain": [below / height, 1]}
            layout["xaxis2"] = {"anchor": "y2", "domain": [0.12, 0.98], **_bar_names(graph, box)}
            layout["yaxis2"] = {
                "anchor": "x2",
                "domain": [_BAR_NAMES / height, (below - 15) / height],
                "tickformat": ".0%",
                "title": charts.titled(tr("Share of visits")),
            }
        elif "visits" in shown:
            layers["visits"] = _visit_counts(graph, places)
        return charts.figure(layered(layers, LAYERS, shown, legend=legend), title, box, **layout)

    return charts.Fitted(draw)


def _title(view: View[Seen], mover: SeenPlayer) -> str:
    start = view.setup.narrator.format_field(mover.at, "the")
    if twice := variant_of(view.setup).modifiers(mover).rolls_twice:
        card = view.setup.names[twice]
        return tr("Where a move leads from {location} ({card})", location=start, card=card)
    return tr("Where a roll leads from {location}", location=start)


def _ring(width: float, height: float) -> list[Point]:
    """Three places above and three below, clockwise from the upper left. Each has a third of the
    width for its name and its figures, which stand on its outer side."""
    outermost = _FIGURES_OUT + _FIGURE / 2 + 2
    third = min(width / 3, 260)
    inset = max(_FIGURE + 2, third * _SLOPE)
    upper = [
        complex(width / 2 + third * column, height - outermost - inset * abs(column))
        for column in (-1, 0, 1)
    ]
    return [*upper, *(complex(place.real, height - place.imag) for place in reversed(upper))]


def _outward(index: int) -> Point:
    return 1j if index < 3 else -1j


def _regions(places: Mapping[str, Point]) -> Iterator[Trace]:
    ring = list(places.values())
    for region in range(len(ring) // 2):
        yield scatter(
            ring[2 * region : 2 * region + 2],
            mode="lines",
            opacity=0.25,
            line={"color": _GREY, "width": 22},
        )
    yield scatter(
        [*ring, ring[0]], mode="lines", line={"color": _GREY, "width": 1.5, "dash": "dot"}
    )


def _route(graph: Graph[str], at: str, to: str, chance: float) -> str:
    route = tr("{start} to {end}", start=graph.nodes[at]["name"], end=graph.nodes[to]["name"])
    return f"{charts.label(route)}: {formatted(chance, '.1%')}"


def _moves(graph: Graph[str], places: Mapping[str, Point]) -> Iterator[Trace]:
    for at, to, edge in graph.edges():
        chance = edge["probability"]
        points = curve(places[at], places[to], 14, _DISC * 0.6)
        yield arrow(points, _VIOLET, chance * 8, _route(graph, at, to, chance)) | {"opacity": 0.55}


def _next_move(graph: Graph[str], places: Mapping[str, Point], at: str) -> Iterator[Trace]:
    """Each chance stands on its arrow, near the head."""
    chances: dict[str, float] = graph.attributes["next_move"]
    hovers = {to: _route(graph, at, to, chance) for to, chance in chances.items()}
    stops = []
    for to, chance in chances.items():
        yield arrow(curve(places[at], places[to], 0, _DISC * 0.55), _AMBER, chance * 12, hovers[to])
        back = places[at] - places[to]
        stops.append(places[to] + back * min(0.55, max(0.25, 1.6 * _DISC / abs(back))))
    marks = [formatted(chance, ".0%") for chance in chances.values()]
    yield discs(stops, [_AMBER] * len(stops), marks, list(hovers.values()), _CHANCE)


def _locations(graph: Graph[str], places: Mapping[str, Point], box: Box) -> Iterator[Trace]:
    nodes = [graph.nodes[at] for at in places]
    hovers = [_about(node) for node in nodes]
    marks = ["·".join(map(str, node["numbers"])) for node in nodes]
    yield discs(list(places.values()), [_NODE] * len(nodes), marks, hovers, _DISC)
    short = shortened_apart((node["name"] for node in nodes), min(box.width / 3, 260) - 8, box.font)
    yield names(
        [place + _outward(index) * _NAME_OUT for index, place in enumerate(places.values())],
        [charts.label(short[node["name"]]) for node in nodes],
    )


def _about(node: Mapping[str, Any]) -> str:
    lines = (
        tr("Here: {players}", players=listed(node["players"])),
        tr("Visits so far: {count}", count=node["visits"]),
        tr("In the long run: {share}", share=formatted(node["long_run"], ".1%")),
    )
    return "<br>".join([f"<b>{charts.label(node['name'])}</b>", *map(charts.label, lines)])


def _figure_places(graph: Graph[str], places: Mapping[str, Point]) -> Iterator[tuple[str, Point]]:
    """Figures line up beyond their location's name. The middle ones have room for one long row."""
    for index, (at, place) in enumerate(places.items()):
        here = graph.nodes[at]["players"]
        most = len(here) + 1 if index % 3 == 1 else _IN_A_ROW
        for number, player in enumerate(here):
            row, column = divmod(number, most)
            across = column - (min(most, len(here) - row * most) - 1) / 2
            out = _FIGURES_OUT + row * (_FIGURE + 1)
            yield player, place + across * (_FIGURE + 1) + _outward(index) * out


def _figures(view: View[Seen], figures: Mapping[str, Point]) -> Iterator[Trace]:
    seats = [view.players.index(player) for player in figures]
    colours = [colour_code(view.setup.colours[seat]) for seat in seats]
    marks = [charts.label(initials(view.players, seat)) for seat in seats]
    yield discs(list(figures.values()), colours, marks, list(map(charts.label, figures)), _FIGURE)


def _attacks(graph: Graph[str], figures: Mapping[str, Point]) -> Iterator[Trace]:
    for attacker, victim in graph.attributes["attacks"]:
        start, end = figures[attacker], figures[victim]
        points = curve(start, end, 30, _FIGURE / 2)
        hover = tr("{attacker} can attack {victim}", attacker=attacker, victim=victim)
        yield arrow(points, _RED, 1.5, charts.label(hover))


def _visit_counts(graph: Graph[str], places: Mapping[str, Point]) -> Iterator[Trace]:
    """On the outer side of each location, and on the free side of the middle ones."""
    sides = (-1, 1, 1, 1, 1, -1)
    yield scatter(
        [at + side * _DISC * 0.55 for at, side in zip(places.values(), sides, strict=True)],
        mode="text",
        text=[f"×{visits}" if (visits := graph.nodes[at]["visits"]) else "" for at in places],
        textposition=["middle right" if side > 0 else "middle left" for side in sides],
        hoverinfo="text",
        hovertext=[_about(graph.nodes[at]) for at in places],
    )


def _bar_names(graph: Graph[str], box: Box) -> dict[str, Any]:
    room = box.width * 0.86 / len(graph.nodes) - 6
    texts = [
        charts.lines(wrapped(graph.nodes[at]["name"], room, box.font, 2)) for at in graph.nodes
    ]
    return {"tickvals": list(range(len(graph.nodes))), "ticktext": texts, "tickangle": 0}


def _visit_bars(graph: Graph[str]) -> Iterator[Trace]:
    nodes = list(graph.nodes.values())
    total = sum(node["visits"] for node in nodes)
    series = (
        (tr("This game"), [node["visits"] / (total or 1) for node in nodes], _AMBER, ""),
        (tr("Long run"), [node["long_run"] for node in nodes], _GREY, "/"),
    )
    for name, shares, colour, pattern in series:
        yield {
            "type": "bar", "name": name, "showlegend": True, "xaxis": "x2", "yaxis": "y2",
            "x": list(range(len(nodes))), "y": [round(share, 4) for share in shares],
            "marker": {"color": colour, "pattern": {"shape": pattern}},
            "hovertemplate": f"{name}: %{{y:.1%}}<extra></extra>",
        }  # fmt: skip
