"""The network of where cards went, as a chart."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.i18n import tr, tr_noop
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

if TYPE_CHECKING:
    import networkx as nx

    from huntkit.kernel.games.creatures.graph import Node

LAYERS = {
    "caught": tr_noop("Areas to parks"),
    "moved": tr_noop("Park to park"),
    "lost": tr_noop("Out of the game"),
}
FIRST_LAYERS = ("caught", "moved")


def chart(view: View[Seen], shown: Collection[str], *, legend: bool = False) -> charts.Figure:
    from huntkit.kernel.games.creatures.graph import DISCARDS, card_graph

    graph = card_graph(view)
    places: dict[Node, Point] = {DISCARDS: 1.5 - 0.3j}
    places |= {("area", area): 1j * _height(i, len(AREAS)) for i, area in enumerate(AREAS)}
    places |= {
        ("park", p): 3 + 1j * _height(i, len(view.players)) for i, p in enumerate(view.players)
    }
    colours = {("area", area): colour_code(hue) for area, hue in AREA_COLOURS.items()}
    colours[DISCARDS] = colour_code("grey")
    colours |= {
        ("park", p): colour_code(c) for p, c in zip(view.players, view.setup.colours, strict=True)
    }
    layers: dict[str, list[Trace]] = {layer: [] for layer in LAYERS}
    for source, destination, edge in graph.edges(data=True):
        cards = edge["cards"]
        layer = "lost" if destination == DISCARDS else "caught" if source[0] == "area" else "moved"
        down = places[source].imag > places[destination].imag
        bend = (0.9 if down else -1.3) if layer == "moved" else 0
        points = curve(places[source], places[destination], bend, 0.16)
        hover = _hover(view, graph, source, destination, cards)
        count = str(len(cards)) if layer == "moved" else ""
        layers[layer].append(
            arrow(points, colours[source], min(1 + len(cards), 12), hover, count)
            | {"opacity": 0.85}
        )
    layers["places"] = list(_places(graph, places, colours))
    return charts.figure(
        layered(layers, LAYERS, shown, legend=legend),
        tr("Where cards went (a wider arrow is more cards)"),
        xaxis={**BARE_AXIS, "range": [-0.4, 4]},
        yaxis={**BARE_AXIS, "range": [-0.5, 3.3]},
        height=480,
        margin={"l": 10, "r": 10, "t": 50, "b": 10},
    )


def _height(index: int, count: int) -> float:
    return 2.9 - 2.7 * index / (count - 1)


def _hover(
    view: View[Seen],
    graph: "nx.DiGraph[Node]",
    source: "Node",
    destination: "Node",
    cards: tuple[str, ...],
) -> str:
    route = f"{graph.nodes[source]['name']} → {graph.nodes[destination]['name']}"
    lines = (
        f"{count} × {view.setup.names[card]}" for card, count in sorted(Counter(cards).items())
    )
    return "<br>".join([f"<b>{charts.label(route)}</b>", *map(charts.label, lines)])


def _places(
    graph: "nx.DiGraph[Node]", places: Mapping["Node", Point], colours: Mapping["Node", str]
) -> Iterator[Trace]:
    """An area shows how many cards left it, and a park how many came in."""
    names = [charts.label(graph.nodes[node]["name"]) for node in places]
    counts = [
        (graph.out_degree if node[0] == "area" else graph.in_degree)(node, weight="count")
        for node in places
    ]
    hovers = [
        tr("{area}: {count} left", area=name, count=count)
        if node[0] == "area"
        else tr("{place}: {count} came in", place=name, count=count)
        for node, name, count in zip(places, names, counts, strict=True)
    ]
    yield discs(
        list(places.values()), [colours[n] for n in places], list(map(str, counts)), hovers, 32
    )
    above = [place + 0.25j for place in places.values()]
    yield scatter(above, mode="text", text=[f"<b>{name}</b>" for name in names])
