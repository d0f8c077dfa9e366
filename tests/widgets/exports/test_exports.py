"""Replays, pictures and histories as files, and names that must stay text in all of them."""

import csv
import json
from xml.etree import ElementTree

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.core.narrator import Narrator
from huntkit.widgets.charts.figures import plotly_script
from tests.widgets.driver import Driver

MARKUP, FORMULA = "<img src=x onerror=alert(1)>", "=1+1"


@pytest.fixture(params=["night", "creatures"])
def game(request):
    players = [MARKUP, FORMULA, "</script>", "Zoë 李"]
    return hk.new_game(request.param, players, seed=3, max_rounds=3).autoplay("random")


def test_a_name_stays_text_in_the_table_and_its_charts(game):
    table = Driver(hk.table(game, viewer=MARKUP))
    for tab in reversed(table.widget.page.table.tabs.panels):
        table.click(tab.title)
        assert MARKUP in table.text
        assert "<img" not in table.html
        assert "<img" not in json.dumps(table.frame["chart"] and table.chart())
    assert game._repr_html_().count("<img") == 1


def test_a_picture_is_a_whole_svg_file_with_a_description(game, tmp_path):
    hk.export(game, tmp_path / "board.svg")
    root = ElementTree.parse(tmp_path / "board.svg").getroot()
    assert root.findtext("{*}desc") == repr(game)
    defined = {f"#{symbol.get('id')}" for symbol in root.iterfind(".//{*}symbol")}
    assert {use.get("href") for use in root.iterfind(".//{*}use")} == defined
    assert "var(--" not in (tmp_path / "board.svg").read_text("utf-8")


def test_a_history_is_a_csv_file_in_which_no_name_is_a_formula(game, tmp_path):
    hk.export(game, tmp_path / "history.csv")
    with (tmp_path / "history.csv").open(encoding="utf-8-sig", newline="") as file:
        head, *rows = csv.reader(file)
    history = game.history().replace(FORMULA, f"'{FORMULA}")
    assert [head, *rows] == [list(history.columns), *history.astype(str).to_numpy().tolist()]


def test_the_command_writes_a_replay_for_one_viewer(game, tmp_path):
    game.save(tmp_path / "ours.toml")
    assert main(["export", str(tmp_path / "ours.toml"), "--viewer", FORMULA]) == 0
    page = (tmp_path / "ours.html").read_text("utf-8")
    data = page.partition('id="replay">')[2].partition("</script>")[0]
    assert len(json.loads(data)["frames"]) == len(game.moves) + 1
    assert f"what {FORMULA} saw" in page
    assert MARKUP not in page


def size_of_replay(game, path):
    hk.export(game, path, viewer="Ana")
    return path.stat().st_size - len(plotly_script().encode())


@pytest.mark.parametrize(("name", "players"), [("night", 5), ("creatures", 4)])
def test_a_usual_replay_is_under_a_megabyte_beside_plotly(name, players, tmp_path):
    game = hk.new_game(name, players=players, seed=9).autoplay("casual")
    assert len(game.moves) > 200
    assert size_of_replay(game, tmp_path / "replay.html") < 1_000_000


def test_a_replay_grows_in_bytes_and_in_sentences_made_as_the_game_does(monkeypatch, tmp_path):
    game = hk.new_game("creatures", players=4, seed=7).autoplay("casual")
    say, said = Narrator.say, []
    monkeypatch.setattr(Narrator, "say", lambda *words: said.append(1) or say(*words))
    costs = []
    for step in (0, 100, 200):
        size = size_of_replay(game.at(step), tmp_path / "replay.html")
        costs.append((size, len(said)))
        said.clear()
    for nothing, half, whole in zip(*costs, strict=True):
        assert whole - half < 1.5 * (half - nothing)


def test_an_unknown_ending_names_those_that_work(game, tmp_path):
    with pytest.raises(hk.HuntkitError, match=r"\.html \(replay\), \.svg"):
        hk.export(game, tmp_path / "ours.pdf")
    assert list(tmp_path.iterdir()) == []
