"""Where cards went, as a network: areas to parks, park to park, and out of the game."""

from collections.abc import Iterator

from huntkit.kernel.analysis.graph import Graph
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.transfers import transfers
from huntkit.kernel.i18n import tr

Node = tuple[str, str]
"""`("area", id)`, `("park", player)` or `DISCARDS`."""

DISCARDS = ("discards", "")


def card_graph(view: View[Seen]) -> Graph[Node]:
    graph = Graph[Node]()
    graph.nodes |= {("area", area): {"name": view.setup.names[area]} for area in AREAS}
    graph.nodes |= {("park", player): {"name": player} for player in view.players}
    graph.nodes[DISCARDS] = {"name": tr("Out of the game")}
    for event in view.log:
        for card, source, destination in _journeys(event):
            edge = graph.edge(source, destination)
            cards = (*edge.get("cards", ()), card)
            edge.update(cards=cards, count=len(cards))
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
