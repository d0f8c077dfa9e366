"""`huntkit simulate`"""

import pandas as pd
import pytest

import huntkit as hk
from huntkit._commands import main


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def simulate(words):
    return main(["simulate", *words.split()])


def test_it_prints_the_study_that_python_gives_and_writes_its_rows(capsys):
    flags = "--games 3 --players 3 --seed 1 --bots Ana=random --option short=true --csv rows.csv"
    assert simulate(f"creatures {flags}") == 0
    study = hk.simulate("creatures", 3, players=3, seed=1, bots={"Ana": "random"}, short=True)
    assert capsys.readouterr().out == f"{study}\nSeed: 1\n"
    assert list(pd.read_csv("rows.csv")["steps"]) == list(study.games["steps"])


def test_the_rows_go_home_with_the_mark_by_which_excel_knows_utf_8(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    hk.new_game("creatures", ["Zoë", "Éva"], seed=1).save("ours.toml")
    assert simulate("~/ours.toml --games 1 --bots random --csv ~/rows.csv") == 0
    content = (tmp_path / "rows.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbfgame,")
    assert "Zoë" in content.decode() or "Éva" in content.decode()


def test_it_runs_a_saved_game_out_and_can_print_everything(capsys):
    game = hk.new_game("night", seed=1)
    game.save("ours.toml")
    assert simulate("ours.toml --games 2 --viewer everything --full") == 0
    printed = capsys.readouterr().out
    assert all(player.character in printed for player in game.view(hk.EVERYTHING).table.players)
    assert "effect" in printed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "not a known game"),
        ("night --games many", "games: 'many' is not a whole number"),
        ("night --option classic", "Write it as KEY=VALUE"),
        ("night --option seed=3", "seed is not a rule option"),
        ("night --csv nowhere/rows.csv", "no such folder"),
        ("night --csv .", "it is a folder"),
        ("night --csv rows.xlsx", "End the name in .csv"),
        ("missing.toml", "cannot be read"),
    ],
)
def test_bad_input_is_explained_before_any_game_is_played(words, message, capsys):
    assert simulate(words) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert printed.out == ""
