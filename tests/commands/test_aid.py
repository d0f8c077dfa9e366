import pytest

from huntkit._commands import main


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_writes_both_sheets_as_one_page_that_needs_nothing_else(tmp_path, capsys):
    assert main(["aid", "night", "--players", "6", "--option", "rules=classic"]) == 0
    assert "night-aid.html" in capsys.readouterr().out
    page = (tmp_path / "night-aid.html").read_text(encoding="utf-8")
    assert "Player aid · 6 players · Rule set: English edition<" in page
    assert page.count("<article") == 2
    assert not any(reference in page for reference in ("://", "src=", "url(", "<script"))


def test_one_sheet_can_be_printed_and_names_stay_text(tmp_path, capsys):
    (tmp_path / "ours.toml").write_text('game = "creatures"\nnames.sea = "<b>Reef"')
    main(["aid", "creatures", "--sheet", "teacher", "--edition", "ours.toml", "-o", "-"])
    page = capsys.readouterr().out
    assert page.count("<article") == 1
    assert "&lt;b&gt;Reef" in page
    assert "<b>" not in page


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["chess"], "not a known game"),
        (["night", "--players", "9"], "from 3 to 8"),
        (["night", "--option", "lot=one"], "loot"),
        (["night", "--option", "loot"], "KEY=VALUE"),
        (["night", "-o", "aid.pdf"], "End the name in .html"),
        (["night", "-o", "nowhere/aid.html"], "cannot be written"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(words, complaint, tmp_path, capsys):
    assert main(["aid", *words]) == 2
    assert complaint in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
