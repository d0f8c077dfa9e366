"""`huntkit check`"""

from pathlib import Path

import pytest

from huntkit._commands import main

GAME = 'game = "night"\nplayers = 4\n'
LESSON = """game = "creatures"
players = 3
[lesson]
text = "Trolls cost points."
question = { ask = "Do you want one?", right = "No", wrong = ["Yes"] }
"""
CASES = {
    "holds.toml": (GAME + "expect.round = 1", 0, "ok    holds.toml"),
    "fails.toml": (GAME + "expect.round = 2", 1, "FAIL  fails.toml: expect.round: expected 2"),
    "illegal.toml": (GAME + 'moves = ["Ben: roll"]', 1, "FAIL  illegal.toml: 'Ben: roll' is"),
    "refused.toml": (GAME + "round = 0", 2, "ERROR refused.toml: round: 0 is not"),
    "nobody.toml": ('game = "night"', 2, "ERROR nobody.toml: players: this key is missing"),
    "lesson.toml": (LESSON, 0, "ok    lesson.toml"),
    "typo.toml": (LESSON + "hint = []", 2, "ERROR typo.toml: lesson: 'hint' is not a known key"),
    "edition.toml": ('game = "night"\nlimits.bob = 9', 0, "ok    edition.toml"),
    "sheet.csv": ("name,area,value\nA,moon,1", 2, "ERROR sheet.csv: line 2, area: 'moon'"),
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, (text, _, _) in CASES.items():
        Path(name).write_text(text)


@pytest.mark.parametrize("name", CASES)
def test_each_kind_of_file_gets_its_line_and_exit_code(name, capsys):
    _, code, start = CASES[name]
    assert main(["check", name]) == code
    assert capsys.readouterr().out.startswith(start)


def test_every_file_is_checked_and_the_worst_decides(capsys):
    assert main(["check", "missing\n.toml", "fails.toml", "holds.toml"]) == 2
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == ["ERROR", "FAIL", "ok"]


def test_a_folder_stands_for_the_kits_files_in_it_at_any_depth(capsys):
    for name in ("b.toml", "week 1/a.TOML", ".ipynb_checkpoints/b.toml", "~$c.xlsx", "notes.md"):
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text(GAME)
    assert main(["check", "class"]) == 0
    assert capsys.readouterr().out == "ok    class/b.toml\nok    class/week 1/a.TOML\n"
    Path("fails.toml").rename("class/fails.toml")
    assert main(["check", "class"]) == 1


def test_a_folder_with_nothing_to_check_is_an_error(capsys):
    Path("empty").mkdir()
    assert main(["check", "empty"]) == 2
    assert capsys.readouterr().out.startswith("ERROR empty: this folder holds no file that ends")


def test_a_remark_on_a_file_is_one_plain_line(capsys):
    Path("ours.csv").write_text("name,area,value,Remarks\nA,sea,1,nice")
    assert main(["check", "ours.csv"]) == 0
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("huntkit check: ours.csv: The column 'Remarks' is ignored.")
