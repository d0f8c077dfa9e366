"""A game's networks and histories, as graphs and plotly figures."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from huntkit._boxes import find_box
from huntkit._game import Game, as_view
from huntkit.kernel.analysis.creatures import graph as creatures_graph
from huntkit.kernel.analysis.night import graph as night_graph
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.view import View, Viewer
from huntkit.widgets import charts
from huntkit.widgets.creatures import network as card_network
from huntkit.widgets.history_chart import history_chart
from huntkit.widgets.night import network as location_network

if TYPE_CHECKING:
    import networkx as nx
    from plotly.graph_objects import Figure

Shown = Game | View[Any]


def location_graph(game: Shown, viewer: Viewer = None) -> "nx.DiGraph[str]":
    """The locations by id, in ring order.

    An edge has the `probability` of that move (rerolls counted, and a 7 shared evenly),
    `same_region` and `ring`. A node has `name`, `numbers`, `region`, `players`, `long_run` and
    `visits`. `graph["attacks"]` lists each attacker with each victim in range.
    """
    return night_graph.location_graph(_view(game, viewer, "location_graph"))


def card_graph(game: Shown, viewer: Viewer = None) -> "nx.DiGraph[tuple[str, str]]":
    """Where cards went, between `("area", id)`, `("park", player)` and `("discards", "")`.

    An edge has its `cards` and their `count`; a node has its `name`.
    """
    return creatures_graph.card_graph(_view(game, viewer, "card_graph"))


def plot_locations(
    game: Shown, viewer: Viewer = None, *, layers: Sequence[str] = location_network.FIRST_LAYERS
) -> "Figure":
    """The location network. The legend switches the layers, and `layers` are those on at first:
    any of regions, next, moves, figures, attacks and visits."""
    shown = Vocabulary("layer", location_network.LAYERS).read_all(layers, "layers")
    view = _view(game, viewer, "plot_locations")
    return charts.public(location_network.chart(view, shown, legend=True))


def plot_cards(
    game: Shown, viewer: Viewer = None, *, layers: Sequence[str] = card_network.FIRST_LAYERS
) -> "Figure":
    """The network of where cards went. The layers are caught, moved and lost."""
    shown = Vocabulary("layer", card_network.LAYERS).read_all(layers, "layers")
    return charts.public(card_network.chart(_view(game, viewer, "plot_cards"), shown, legend=True))


def plot_damage(game: Shown, viewer: Viewer = None) -> "Figure":
    """Damage over time, with deaths, reveals and the limits that the viewer knows."""
    return _history(_view(game, viewer, "plot_damage"))


def plot_score(game: Shown, viewer: Viewer = None) -> "Figure":
    """Score over time, with completed sets."""
    return _history(_view(game, viewer, "plot_score"))


def _history(view: View[Any]) -> "Figure":
    box = find_box(view.game)
    return charts.public(history_chart(view, box.measure, box.look.limits(view)))


def _view(game: Shown, viewer: Viewer, chart: str) -> View[Any]:
    view = as_view(game, viewer)
    box = find_box(view.game)
    if chart not in box.charts:
        has = ", ".join(box.charts) or "no charts of its own"
        raise SetupError(f"{box.rulebook.title} has no {chart}. It has {has}.")
    return view
