"""Every scenario file holds: single rulings, and whole games from an independent implementation."""

from pathlib import Path

import pytest

from huntkit._commands import main

FILES = sorted(Path(__file__).with_name("scenarios").glob("*/*.toml"))


def test_there_are_rulings_and_whole_games():
    assert {path.parent.name for path in FILES} == {"night", "creatures", "games", "workshop"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_scenario_holds(path, capsys):
    assert main(["check", str(path)]) == 0, capsys.readouterr().out
