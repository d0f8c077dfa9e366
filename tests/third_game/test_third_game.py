"""Dare plays wherever the kit's own games do. The contract suite holds it too."""

import re
import textwrap

import pytest

import huntkit as hk
from huntkit._commands import main
from tests.programs import ROOT
from tests.widgets.driver import Driver

FOLDER = ROOT / "tests" / "third_game"
PAGE = ROOT / "docs" / "development" / "adding-a-game.md"
EXCERPT = re.compile(r'^```\w+ title="(.+?)"\n(.*?)^```', re.DOTALL | re.MULTILINE)

SCENARIO = """
game = "dare"
players = ["Ana", "Ben"]
moves = ["draw: fox", "draw: bear", "Ana: stay", "Ben: stay"]

[expect]
players = { Ana = { score = -1 }, Ben = { score = 2 } }
refused = { "Ana: fold" = "dare" }
"""


def test_it_has_rules_and_scenarios(tmp_path):
    assert list(hk.rules("dare").index) == ["draw", "dare", "show-down", "end"]
    (tmp_path / "dare.toml").write_text(SCENARIO)
    assert main(["check", str(tmp_path / "dare.toml")]) == 0


def test_a_person_plays_it_to_the_end_in_the_table():
    game = hk.new_game("dare", seed=1)
    table = Driver(hk.table(game, seat="Ana"))
    table.wait()
    while not game.over:
        assert table.text.count("card unseen") >= 2
        table.click("Stay in")
        table.wait()
    assert game.moves.count("Ana: stay") == 4
    assert game.view().prompt in table.text


def test_a_teacher_steps_through_it_beside_its_chart():
    table = Driver(hk.table(hk.new_game("dare", seed=1).autoplay("random"), step=0))
    table.click("Next step")
    assert "Ana draws a card in secret." in table.text
    table.click("Last step")
    assert {trace.get("name") for trace in table.chart()["data"]} >= {"Ana", "Ben", "Cy"}


def test_it_starts_from_the_start_panel():
    widget = hk.table("dare")
    Driver(widget).click("Play")
    assert widget.game.view().game == "dare"


def last_word(card):
    """The only round of a duel, in which Ana has stayed with the fox and Ben holds `card`."""
    game = hk.new_game("dare", 2, seed=1, max_rounds=1).at(0)
    for line in ("draw: fox", f"draw: {card}", "Ana: stay"):
        game.play(line, roll=False)
    return game


def test_its_own_renderer_draws_the_board():
    table = Driver(hk.table(hk.new_game("dare", 4, seed=1), seat="Ana"))
    (board,) = [e for e in table.elements() if e.get("viewbox") == "0 0 360 144"]
    figures = [e for e in table.elements() if e["tag"] == "circle" and e["parent"] is board]
    assert len(figures) == 4


def test_it_is_saved_and_goes_on_as_it_would_have(tmp_path):
    whole = hk.new_game("dare", seed=1).autoplay("random")
    whole.at(10).save(tmp_path / "dare.toml")
    loaded = hk.load(tmp_path / "dare.toml")
    assert loaded.moves == whole.moves[:10]
    assert loaded.autoplay("random").moves == whole.moves


def test_a_study_has_its_metrics():
    games = hk.simulate("dare", 20, bots="random", seed=1).games
    for row in games.itertuples():
        game = hk.new_game("dare", seed=int(row.seed)).autoplay("random")
        assert row.folds == sum(move.endswith("fold") for move in game.moves)
        assert row.top_score == max(player.score for player in game.view().table.players)
    assert len(games) == 20


def test_two_variants_are_compared():
    both = hk.compare("dare", {"max_rounds": 1}, {"max_rounds": 5}, 20, bots="random", seed=1)
    assert (set(both.a.games["rounds"]), set(both.b.games["rounds"])) == ({1}, {5})
    assert both.a.games["folds"].sum() < both.b.games["folds"].sum()


@pytest.mark.parametrize(("card", "chance"), [("dragon", 1), ("mouse", 0)])
def test_moves_are_compared(card, chance):
    chances = hk.compare_moves(last_word(card), games=20, bots="random", seed=1)["chance"]
    assert dict(chances) == {"Ben: stay": chance, "Ben: fold": 0}


def test_moves_are_compared_on_what_the_mover_knows():
    """The bear beats Ana's fox, but for all Ben knows she has the dragon: one card in five."""
    chances = hk.compare_moves(last_word("bear"), games=200, bots="random", seed=1)["chance"]
    assert chances["Ben: stay"] == pytest.approx(0.8, abs=0.1)


def test_the_page_on_adding_a_game_quotes_every_file_as_it_is():
    excerpts = EXCERPT.findall(PAGE.read_text(encoding="utf-8"))
    for name, excerpt in excerpts:
        source = (FOLDER / name).read_text(encoding="utf-8")
        assert excerpt in source or textwrap.indent(excerpt, "    ") in source, name
    parts = [*FOLDER.glob("kernel/**/*.*"), *FOLDER.glob("widgets/*.*")]
    names = {p.relative_to(FOLDER).as_posix() for p in parts if p.suffix in (".py", ".toml")}
    unquoted = names - {name for name, _ in excerpts}
    assert unquoted == {"kernel/rules/__init__.py", "widgets/__init__.py"}
