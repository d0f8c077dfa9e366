"""The networks and the history charts."""

from collections import Counter

import pytest

import huntkit as hk
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.core.start import stage
from huntkit.kernel.games.night.rules.rulebook import NIGHT


def traces(figure):
    return {trace.name: trace for trace in figure.data}


def test_the_long_run_shares_are_the_reference_values():
    graph = hk.location_graph(hk.new_game("night", seed=1))
    turns = {
        "hut": 399,
        "fountain": 663,
        "chapel": 480,
        "cemetery": 399,
        "tree": 308,
        "circle": 207,
    }
    assert dict(graph.nodes(data="long_run")) == pytest.approx(
        {k: n / 2456 for k, n in turns.items()}
    )


def test_a_moves_chance_counts_rerolls_and_the_seven():
    graph = hk.location_graph(hk.new_game("night", seed=1))
    rolls = {"hut": 3, "fountain": 7, "chapel": 4, "cemetery": 3, "tree": 2, "circle": 1}
    assert {(a, b): p for a, b, p in graph.edges(data="probability")} == pytest.approx(
        {(a, b): (rolls[b] + 4 / 5) / (24 - rolls[a]) for a in rolls for b in rolls if a != b}
    )


def test_the_graph_has_this_games_regions_ring_figures_and_ranges():
    players = {
        "Ana": {"at": "tree", "equipment": ["handgun"]}, "Ben": {"at": "hut"},
        "Cy": {"at": "chapel"}, "Di": {},
    }  # fmt: skip
    board = [["tree", "hut"], ["circle", "chapel"], ["fountain", "cemetery"]]
    graph = hk.location_graph(hk.Game(stage(NIGHT, {"players": players, "board": board})))
    assert [to for to, edge in graph["tree"].items() if edge["same_region"]] == ["hut"]
    assert {to for to, edge in graph["tree"].items() if edge["ring"]} == {"hut", "cemetery"}
    assert graph.nodes["chapel"]["players"] == ("Cy",)
    assert graph.graph["attacks"] == [("Ana", "Cy"), ("Ben", "Ana")]


@pytest.mark.parametrize("equipment", [[], ["compass"]])
def test_the_next_move_has_the_odds_of_the_player_whose_turn_it_is(equipment):
    players = {"Ana": {"at": "tree", "equipment": equipment}, "Ben": {}, "Cy": {}, "Di": {}}
    game = hk.Game(stage(NIGHT, {"players": players}))
    odds = hk.move_odds(at="tree", compass=bool(equipment)).chance.drop("tree")
    assert hk.location_graph(game).graph["next_move"] == pytest.approx(dict(odds))
    figure = hk.plot_locations(game)
    [marks] = [t.text for t in figure.data if t.legendgroup == "next" and t.text]
    assert list(marks) == [f"{chance:.0%}" for chance in odds]
    assert ("Compass" in figure.layout.title.text) == bool(equipment)


def test_layers_that_are_off_wait_in_the_legend():
    game = hk.new_game("night", seed=1).autoplay("random")
    figure = hk.plot_locations(game, layers=["moves"])
    assert {t.legendgroup for t in figure.data if t.visible is True} == {"moves", "locations"}
    assert "Who stands where" in {t.name for t in figure.data if t.visible == "legendonly"}


def test_the_card_network_accounts_for_every_park():
    game = hk.new_game("creatures", seed=4).autoplay("random")
    graph = hk.card_graph(game)
    assert any(a[0] == b[0] == "park" for a, b in graph.edges)
    for player in game.view().table.players:
        park = ("park", player.name)
        came = Counter(card for *_, cards in graph.in_edges(park, "cards") for card in cards)
        went = Counter(card for *_, cards in graph.out_edges(park, "cards") for card in cards)
        assert came - went == Counter(player.park)


@pytest.mark.parametrize(("id_", "column"), [("night", "damage"), ("creatures", "score")])
def test_each_player_has_a_line_in_their_colour_that_ends_where_they_stand(id_, column):
    game = hk.new_game(id_, seed=4).autoplay("random")
    lines, view = traces(getattr(hk, f"plot_{column}")(game)), game.view()
    for player, colour in zip(view.table.players, view.setup.colours, strict=True):
        assert lines[player.name].line.color == colour_code(colour)
        assert lines[player.name].y[-1] == getattr(player, column)


def test_deaths_reveals_and_sets_are_marked_with_their_cause():
    game = hk.new_game("night", seed=4).autoplay("random")
    marks = traces(hk.plot_damage(game))
    for kind in ("death", "reveal"):
        assert list(marks[kind.capitalize()].x) == [e.step for e in game.log() if e.kind == kind]
    assert "dies" in marks["Death"].hovertext[0]
    assert "Small set" in traces(hk.plot_score(hk.new_game("creatures", seed=4).autoplay()))


def test_a_limit_is_drawn_only_once_the_viewer_knows_it():
    game = hk.new_game("night", seed=4)

    def limits(viewer):
        return {t.y[0] for t in hk.plot_damage(game, viewer).data if t.name.startswith("Limit")}

    assert limits(None) == set()
    assert limits("Cy") == {game.view("Cy").table.players[2].limit}


def test_asking_a_game_for_a_chart_that_it_lacks_names_those_it_has():
    with pytest.raises(hk.HuntkitError, match=r"has no plot_score.*plot_damage"):
        hk.plot_score(hk.new_game("night"))
