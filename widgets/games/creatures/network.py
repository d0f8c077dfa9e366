"""The network of where cards went, as a chart."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from huntkit.kernel.analysis.graph import Graph
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.graph import DISCARDS, Node, card_graph
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box, shortened_apart
from huntkit.widgets.charts.networks import (
    Point,
    Trace,
    arrow,
    canvas,
    curve,
    discs,
    layered,
    names,
)

LAYERS = {
    "caught": tr_noop("Areas to parks"),
    "moved": tr_noop("Park to park"),
    "lost": tr_noop("Out of the game"),
}
FIRST_LAYERS = ("caught", "moved")
_DISC = 30
_SIDES = {
    "area": (-1, "middle left"),
    "park": (1, "middle right"),
    "discards": (-1j, "bottom center"),
}


def chart(view: View[Seen], shown: Collection[str], *, legend: bool = False) -> charts.Figure:
    graph = card_graph(view)
    colours = {("area", area): colour_code(hue) for area, hue in AREA_COLOURS.items()}
    colours[DISCARDS] = colour_code("grey")
    colours |= {
        ("park", p): colour_code(c) for p, c in zip(view.players, view.setup.colours, strict=True)
    }
    title = tr("Where cards went (a wider arrow is more cards)")

    def draw(box: Box) -> charts.Figure:
        height, layout = canvas(title, box, box.height_or(480))
        room = min(box.width * 0.21, 170)
        left, right = room + _DISC * 0.8, box.width - room - _DISC * 0.8
        places: dict[Node, Point] = {DISCARDS: complex(box.width / 2, _DISC * 1.4)}
        places |= _column("area", AREAS, left, height)
        places |= _column("park", view.players, right, height)
        layers: dict[str, list[Trace]] = {layer: [] for layer in LAYERS}
        for source, to, edge in graph.edges():
            cards = edge["cards"]
            layer = "lost" if to == DISCARDS else "caught" if source[0] == "area" else "moved"
            rise = places[to].imag - places[source].imag
            bend = (0.75 if rise > 0 else 0.45) * rise if layer == "moved" else 0
            points = curve(places[source], places[to], bend, _DISC * 0.6)
            width = min(1 + len(cards), 12) * (0.55 if box.narrow else 1)
            drawn = arrow(points, colours[source], width, _hover(view, graph, source, to, cards))
            layers[layer].append(drawn | {"opacity": 0.6 if layer == "caught" else 0.95})
        layers["places"] = [_discs(graph, places, colours), _names(graph, places, room, box.font)]
        return charts.figure(layered(layers, LAYERS, shown, legend=legend), title, box, **layout)

    return charts.Fitted(draw)


def _column(kind: str, ids: Sequence[str], x: float, height: float) -> dict[Node, Point]:
    """Evenly from top to bottom, above the discards."""
    top, pitch = height - _DISC * 0.7, (height - _DISC * 2.9) / (len(ids) - 1)
    return {(kind, id_): complex(x, top - pitch * row) for row, id_ in enumerate(ids)}


def _hover(
    view: View[Seen],
    graph: Graph[Node],
    source: Node,
    destination: Node,
    cards: tuple[str, ...],
) -> str:
    route = f"{graph.nodes[source]['name']} → {graph.nodes[destination]['name']}"
    lines = (
        f"{count} × {view.setup.names[card]}" for card, count in sorted(Counter(cards).items())
    )
    return "<br>".join([f"<b>{charts.label(route)}</b>", *map(charts.label, lines)])


def _discs(graph: Graph[Node], places: Mapping[Node, Point], colours: Mapping[Node, str]) -> Trace:
    """An area shows how many cards left it, and a park how many came in."""
    labels = [charts.label(graph.nodes[node]["name"]) for node in places]
    left, came = Counter[Node](), Counter[Node]()
    for source, destination, edge in graph.edges():
        left[source] += edge["count"]
        came[destination] += edge["count"]
    counts = [(left if node[0] == "area" else came)[node] for node in places]
    hovers = [
        tr("{area}: {count} left", area=name, count=count)
        if node[0] == "area"
        else tr("{place}: {count} came in", place=name, count=count)
        for node, name, count in zip(places, labels, counts, strict=True)
    ]
    inks = [colours[node] for node in places]
    return discs(list(places.values()), inks, list(map(str, counts)), hovers, _DISC)


def _names(graph: Graph[Node], places: Mapping[Node, Point], room: float, size: int) -> Trace:
    """On the outer side of each disc, where no arrow passes."""
    sides = [_SIDES[kind] for kind, _ in places]
    full = [graph.nodes[node]["name"] for node in places]
    short = shortened_apart(full[1:], room, size)
    return names(
        [at + way * _DISC * 0.6 for at, (way, _) in zip(places.values(), sides, strict=True)],
        [charts.label(short.get(name, name)) for name in full],
        textposition=[position for _, position in sides],
    )
