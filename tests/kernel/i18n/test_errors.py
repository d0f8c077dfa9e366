"""Bad input is answered in the reader's language. Only ids and what was typed stay as they are."""

import pytest

import huntkit as hk
from huntkit._commands import COMMANDS, main
from huntkit.kernel.core.seats import COLOURS, NAMES
from huntkit.kernel.i18n import speaking
from tests.kernel.i18n.pseudo import PSEUDO, english_in

NIGHT = 'game = "night"\nplayers = 4\n'
SHEET = "name,area,value\n"


def said(attempt):
    with speaking(PSEUDO):
        with pytest.raises(hk.HuntkitError) as caught:
            attempt()
        return " ".join([str(caught.value), *getattr(caught.value, "__notes__", ())])


def new(*args, **options):
    return hk.new_game("night", *args, **{"seed": 1, **options})


def stubborn(view, moves, rng):
    raise KeyError


@pytest.mark.parametrize(
    ("attempt", "ids"),
    [
        (lambda: hk.new_game("nite"), "game nite night creatures"),
        (lambda: new(2), "players"),
        (lambda: new(["Ana", "Ben"]), "players"),
        (lambda: new("Ana"), "players"),
        (lambda: new(["Ana", "ana", "Cy"]), "players"),
        (lambda: new(["Ana", "", "Cy"]), "players"),
        (lambda: new(["Ana", 7, "Cy"]), "players"),
        (lambda: new(seed=2**70), "seed"),
        (lambda: new(rules="clasic"), "options rules clasic classic kosmos"),
        (lambda: new(first_round_attacks=7), "options first_round_attacks"),
        (lambda: new(player=4), "options player"),
        (lambda: new().view("Bem"), "viewer Bem"),
        (lambda: new().at(999), "step"),
        (lambda: hk.simulate("night", 1, viewer="Ana"), "viewer"),
        (lambda: hk.simulate("night", 1, executor=7), "executor"),
        (lambda: hk.simulate("night", 1, bots={"Ana": "casual", "Werewolves": "casual"}), "bots"),
        (lambda: hk.simulate("night", 1, bots=stubborn), "KeyError"),
        (lambda: hk.simulate("night", 2, bots=stubborn, workers=2), "KeyError"),
        (lambda: hk.hunting_equilibrium([]), "values"),
        (lambda: hk.plot_odds(7), "odds"),
        (lambda: hk.move_odds(at="hutt"), "at hutt hut fountain chapel cemetery tree stone circle"),
        (lambda: hk.score_pad("night"), "Shadow Hunters night creatures"),
        (lambda: hk.load(7), ""),
    ],
)
def test_a_bad_argument(attempt, ids):
    assert english_in(said(attempt), [*NAMES, ids]) == []


@pytest.mark.parametrize(
    ("line", "ids"),
    [
        ("roll", "roll"),
        ("Bem: roll", "roll"),
        ("Ana: rol", "roll"),
        ("Ana: attack Bem", "attack PLAYER all"),
        ("Ana: attack Ben", "turn-order first-round"),
        ("dice: 9 9", ""),
        ("a " * 400, ""),
        (7, ""),
    ],
)
def test_a_bad_move(line, ids):
    game = new(4)
    allowed = [*NAMES, line, ids, game.why_not(line).rule]
    assert english_in(said(lambda: game.play(line)), allowed) == []


@pytest.mark.parametrize(
    ("name", "content", "ids"),
    [
        ("a.toml", None, ""),
        ("a.toml", "\0x\0\0y", ""),
        ("a.toml", "game = night", "Invalid value"),  # The parser's own words are quoted.
        ("a.toml", "a = " + "[" * 30, ""),
        ("a.toml", "gmae = 'night'", "game"),
        ("a.toml", "format = 9", ""),
        ("a.toml", "game = 'night'", "players"),
        ("a.toml", NIGHT + "ruond = 2", "round"),
        ("a.toml", NIGHT + "rules = 'classic'", ""),
        ("a.toml", NIGHT + "moves = [7]", ""),
        ("a.toml", NIGHT + "moves = 7", ""),
        ("a.toml", NIGHT + "edition = 'b.toml'", ""),
        ("a.toml", NIGHT + "[edition]\nnamse = 1", "format names limits copies cards characters"),
        ("a.toml", NIGHT + "[options]\nseed = 1", ""),
        ("a.toml", "game = 'night'\n[players]\nAna.colour = 'rde'\nBen = {}\nCy = {}", COLOURS),
        ("b.toml", "game = 'night'\n[names]\nhut = 'Chapel'", ""),
        ("b.csv", "7,7", "name area value"),
        ("b.csv", "name,area\n", "value"),
        ("b.csv", SHEET + "Ana,sea,1,7", ""),
        ("b.xlsx", "PK\3\4", ""),
    ],
)
def test_a_bad_file(name, content, ids, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if content:
        (tmp_path / name).write_text(content)
    load = hk.load if name == "a.toml" else hk.load_edition
    assert english_in(said(lambda: load(name)), [name, content or "", ids]) == []


def test_a_check_says_what_fails(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    content = NIGHT + "[expect]\nround = 7\nlegal = ['Ana: attack Ben']"
    (tmp_path / "a.toml").write_text(content)
    with speaking(PSEUDO):
        assert main(["check", "a.toml"]) == 1
    rules = hk.rules("night").index
    assert english_in(capsys.readouterr().out, [content, "a.toml", *NAMES, *rules]) == []


def test_the_help_lists_the_commands(capsys):
    with speaking(PSEUDO), pytest.raises(SystemExit):
        main(["--help"])
    by_argparse = "usage positional arguments options show this help message and exit"
    assert english_in(capsys.readouterr().out, ["huntkit COMMAND", *COMMANDS, by_argparse]) == []


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_study_is_read_in_the_readers_language(game):
    study = hk.simulate(game, 2, bots="random", seed=1)
    heading, rounds = repr(study).split("\n")[0], study.summary("game")["name"]["rounds"]
    assert rounds == "Rounds"
    with speaking(PSEUDO):
        words = [repr(study).split("\n")[0], *study.summary("game")["name"][["rounds", "stalled"]]]
    assert english_in(words, [heading.partition(":")[0], "random"]) == []
