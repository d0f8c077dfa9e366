"""Nothing that the kit writes destroys what it was made from, or lies about its kind."""

from pathlib import Path

import pytest

import huntkit as hk
from huntkit._commands import main


@pytest.fixture(autouse=True)
def _nothing_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    hk.new_game("creatures", seed=1).save("game.toml")
    Path("game.html").write_bytes(Path("game.toml").read_bytes())
    Path("link.csv").symlink_to("game.toml")
    Path("cards.csv").write_text("name,area,value\nKraken,sea,4\n")
    for name in ("box.toml", "box.html"):
        Path(name).write_text('game = "creatures"\ntroll = -3\n')
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    yield
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    "words",
    [
        "simulate game.toml --csv game.toml",
        "simulate game.toml --csv link.csv",
        "simulate creatures --edition cards.csv --csv ~/cards.csv",
        "export game.html",
        "export game.toml -o link.csv",
        "aid creatures --edition box.html -o ./box.html",
    ],
)
def test_a_command_does_not_overwrite_its_input(words, capsys):
    assert main(words.split()) == 2
    assert "also the input" in capsys.readouterr().err


@pytest.mark.parametrize(("write", "name"), [(hk.Game.save, "box.toml"), (hk.export, "cards.csv")])
def test_a_game_is_not_written_over_its_edition(write, name):
    game = hk.new_game("creatures", edition=hk.load_edition(name))
    with pytest.raises(hk.HuntkitError, match="holds the game's edition"):
        write(game, name)


@pytest.mark.parametrize("name", ["a.csv", "a.XLSX", "a.ods", "a.html", "a.ipynb", "a.docx"])
def test_toml_is_not_written_under_the_suffix_of_another_kind(name):
    with pytest.raises(hk.HuntkitError, match=r"End the name in \.toml"):
        hk.save_edition("creatures", name)
    with pytest.raises(hk.HuntkitError, match=r"End the name in \.toml"):
        hk.load("game.toml").save(name)


@pytest.mark.parametrize("wrong", [None, 3, b"a.svg"])
def test_what_is_no_game_or_no_path_is_named(wrong):
    game = hk.load("game.toml")
    with pytest.raises(hk.HuntkitError, match="is not a game"):
        hk.export(wrong, "a.svg")
    for write, first in ((hk.export, game), (hk.Game.save, game), (hk.save_edition, "night")):
        with pytest.raises(hk.HuntkitError, match="is not a path"):
            write(first, wrong)
