"""Slips that people make get a message that names the mend, and lose nothing."""

import os
import sys

import pytest

import huntkit as hk
from huntkit._commands import main
from tests.programs import output_of


def night():
    return hk.new_game("night", seed=1)


@pytest.mark.parametrize(
    ("slip", "mend"),
    [
        (lambda: hk.new_game("night", player=5), "Did you mean 'players'"),
        (lambda: hk.new_game("night", "Ana, Ben, Cy"), "a list such as"),
        (lambda: night().autoplay(lambda view, moves: moves[0]), "view, moves, rng"),
        (lambda: night().autoplay(lambda view, moves, rng: None), "Ana's bot returned it"),
        (lambda: hk.simulate("night", 1, bots={"hunters": "random"}), "Did you mean 'hunter'"),
        (lambda: hk.attack_odds("george", "vampire"), "The game comes first"),
        (lambda: hk.load("mine.csv"), "Pass it as edition="),
        (lambda: hk.table(night(), edition={"game": "night"}), "new_game"),
    ],
)
def test_a_slip_in_a_call(slip, mend):
    with pytest.raises(hk.HuntkitError, match=mend):
        slip()


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ('game = "night"\nplayers = 4\nrules = "classic"', "Put it under [options]"),
        ('game = "night"\n[[players]]\nname = "Ana"', "one [players] table"),
        ('game = "creatures"\n[[creature]]\nname = "Ox"', "Did you mean 'creatures'"),
        ('game = "night"\n[players]\nAna = { at = "hut",\n damage = 1 }', "on one line"),
    ],
)
def test_a_slip_in_a_file(text, mend, tmp_path, capsys):
    (tmp_path / "mine.toml").write_text(text)
    assert main(["check", str(tmp_path / "mine.toml")]) == 2
    assert mend in capsys.readouterr().out


def test_saving_a_game_does_not_overwrite_a_sheet(tmp_path):
    sheet = tmp_path / "mine.csv"
    sheet.write_text("name,area,value")
    with pytest.raises(hk.HuntkitError, match=r"\.toml"):
        night().save(sheet)
    assert sheet.read_text() == "name,area,value"


def test_a_bare_number_in_a_pile_is_that_areas_creature(tmp_path):
    (tmp_path / "pile.toml").write_text('game = "creatures"\nplayers = 3\npiles.sea = [10, 3]')
    assert hk.load(tmp_path / "pile.toml").view().table.areas[1].showing == "sea-10"


def test_a_terminal_without_a_players_letters_gets_no_traceback(tmp_path):
    hk.new_game("creatures", ["Łukasz", "Ben"], seed=1).save(tmp_path / "ours.toml")
    command = ["-m", "huntkit", "simulate", "ours.toml", "--games=2", "--bots=random"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert "\\u0141ukasz" in output_of(sys.executable, *command, cwd=tmp_path, env=env)


def test_a_variant_that_leaves_a_shared_option_alone_is_named_by_it():
    both = hk.compare("night", {"loot": "one"}, {}, 2, loot="one-each", bots="random", seed=1)
    assert "loot = one-each" in repr(both)
