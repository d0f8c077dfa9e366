"""A game's networks and histories, as graphs and plotly figures."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from huntkit._asking import view_for
from huntkit._game import Game
from huntkit._language import speaks
from huntkit.kernel.analysis.graph import Graph, N
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.games.creatures import graph as creatures_graph
from huntkit.kernel.games.night import graph as night_graph
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr_noop
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.history import history_chart
from huntkit.widgets.games.creatures import network as card_network
from huntkit.widgets.games.night import network as location_network

if TYPE_CHECKING:
    import networkx as nx
    from plotly.graph_objects import Figure

Shown = Game | View[Any]


@speaks
def location_graph(
    game: Shown, viewer: Viewer = None, *, language: str | None = None
) -> "nx.DiGraph[str]":
    """The locations by id, in ring order.

    An edge has the `probability` of that move (rerolls counted, and a 7 shared evenly),
    `same_region` and `ring`. A node has `name`, `numbers`, `region`, `players`, `long_run` and
    `visits`. `graph["attacks"]` lists each attacker with each victim in range, and
    `graph["next_move"]` has the chances of the player whose turn it is, with their compass if any.
    """
    return _in_networkx(night_graph.location_graph(view_for("location_graph", game, viewer)))


@speaks
def card_graph(
    game: Shown, viewer: Viewer = None, *, language: str | None = None
) -> "nx.DiGraph[tuple[str, str]]":
    """Where cards went, between `("area", id)`, `("park", player)` and `("discards", "")`.

    An edge has its `cards` and their `count`; a node has its `name`.
    """
    return _in_networkx(creatures_graph.card_graph(view_for("card_graph", game, viewer)))


def _in_networkx(graph: Graph[N]) -> "nx.DiGraph[N]":
    import networkx as nx

    made: nx.DiGraph[N] = nx.DiGraph(**graph.attributes)
    made.add_nodes_from(graph.nodes.items())
    made.add_edges_from(graph.edges())
    return made


@speaks
def plot_locations(
    game: Shown,
    viewer: Viewer = None,
    *,
    layers: Sequence[str] = location_network.FIRST_LAYERS,
    language: str | None = None,
) -> "Figure":
    """The location network. The legend switches the layers, and `layers` are those on at first:
    any of regions, next, moves, figures and attacks. With visits, bars stand below it.
    """
    shown = Vocabulary(tr_noop("layer"), location_network.LAYERS).read_all(layers, "layers")
    view = view_for("plot_locations", game, viewer)
    return charts.public(location_network.chart(view, shown, legend=True))


@speaks
def plot_cards(
    game: Shown,
    viewer: Viewer = None,
    *,
    layers: Sequence[str] = card_network.FIRST_LAYERS,
    language: str | None = None,
) -> "Figure":
    """The network of where cards went. The layers are caught, moved and lost."""
    shown = Vocabulary(tr_noop("layer"), card_network.LAYERS).read_all(layers, "layers")
    return charts.public(
        card_network.chart(view_for("plot_cards", game, viewer), shown, legend=True)
    )


@speaks
def plot_damage(game: Shown, viewer: Viewer = None, *, language: str | None = None) -> "Figure":
    """Damage over time, with deaths, reveals and the limits that the viewer knows."""
    return _history(view_for("plot_damage", game, viewer))


@speaks
def plot_score(game: Shown, viewer: Viewer = None, *, language: str | None = None) -> "Figure":
    """Score over time, with completed sets."""
    return _history(view_for("plot_score", game, viewer))


def _history(view: View[Any]) -> "Figure":
    spec = find_game(view.game)
    return charts.public(history_chart(spec, view))
