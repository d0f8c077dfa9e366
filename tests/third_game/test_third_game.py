"""Dare plays wherever the kit's own games do. The contract suite holds it too."""

import huntkit as hk
from huntkit._commands import main
from tests.widgets.driver import Driver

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
