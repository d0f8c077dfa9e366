"""Where cards went, as a network: areas to parks, park to park, and out of the game."""

from collections.abc import Iterator

import networkx as nx

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.transfers import transfers
from huntkit.kernel.i18n import tr

Node = tuple[str, str]
"""`("area", id)`, `("park", player)` or `DISCARDS`."""

DISCARDS = ("discards", "")


def card_graph(view: View[Seen]) -> "nx.DiGraph[Node]":
    graph: nx.DiGraph[Node] = nx.DiGraph()
    graph.add_nodes_from((("area", area), {"name": view.setup.names[area]}) for area in AREAS)
    graph.add_nodes_from((("park", player), {"name": player}) for player in view.players)
    graph.add_node(DISCARDS, name=tr("Out of the game"))
    for event in view.log:
        for card, source, destination in _journeys(event):
            cards = (*graph.get_edge_data(source, destination, {}).get("cards", ()), card)
            graph.add_edge(source, destination, cards=cards, count=len(cards))
    return graph


def _journeys(event: Event) -> Iterator[tuple[str, Node, Node]]:
    facts = event.facts
    for card, from_park, to_park in transfers(event.kind, facts):
        source = ("park", from_park) if from_park else ("area", facts["area"])
        yield card, source, ("park", to_park) if to_park else DISCARDS
    if event.kind in ("scared-away", "duel-scared", "duel-troll"):
        yield facts["card"], ("area", facts["area"]), DISCARDS
    if event.kind == "vote-passed":
        for area, card in zip(facts["areas"], facts["cards"], strict=True):
            yield card, ("area", area), DISCARDS
