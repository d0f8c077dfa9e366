"""Every notebook is saved with its outputs, and running it gives those very outputs."""

import ast
import inspect
import json
import os
import re
import shutil
import sys

import nbformat
import pytest

import huntkit as hk
from scripts.refresh_notebooks import MOST_BYTES, WIDGET_VIEW, refresh, tidy
from tests.programs import ROOT, output_of
from tests.widgets.driver import Driver

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
TRANSLATED = [path for path in NOTEBOOKS if len(path.suffixes) == 2]
"""Such as `start.de.ipynb`. Their code is the English ones', so they get no kernel."""
every_translation = pytest.mark.parametrize("path", TRANSLATED, ids=lambda path: path.stem)
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def nbval(path, folder):
    """Strict nbval on a copy, since a notebook may write files beside itself."""
    copy = shutil.copy(path, folder)
    flags = ["--nbval", "--nbval-current-env", "--nbval-kernel-startup-timeout=180"]
    env = os.environ | {"PLOTLY_RENDERER": "plotly_mimetype"}
    return output_of(sys.executable, "-m", "pytest", *flags, copy, cwd=folder, env=env)


def notebook_of(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def code_cells(path):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def test_the_commands_have_their_notebooks():
    assert {"start", "start.de", "app"} <= {path.stem for path in NOTEBOOKS}


@pytest.mark.parametrize("path", sorted({*NOTEBOOKS} - {*TRANSLATED}), ids=lambda path: path.stem)
def test_a_notebook_gives_its_saved_outputs(path, tmp_path):
    assert " passed" in nbval(path, tmp_path)


@every_translation
def test_a_translation_has_the_english_code_with_its_language_wherever_that_is_taken(path):
    name, language = path.stem.split(".")
    english = code_cells(path.with_stem(name))
    for original, translated in zip(english, code_cells(path), strict=True):
        code = ast.parse(original.source)
        for call in (node for node in ast.walk(code) if isinstance(node, ast.Call)):
            called = getattr(call.func, "attr", "")
            function = getattr(hk.Game, called, None) or getattr(hk, called, None)
            if callable(function) and "language" in inspect.signature(function).parameters:
                call.keywords.append(ast.keyword("language", ast.Constant(language)))
        assert ast.unparse(ast.parse(translated.source)) == ast.unparse(code)


@every_translation
def test_a_translation_runs_and_prints_what_is_saved(path, capsys):
    names = {}
    for cell in code_cells(path):
        exec(cell.source, names)
        assert capsys.readouterr().out == "".join(out.get("text", "") for out in cell.outputs)


@every_notebook
def test_a_notebook_is_saved_with_outputs_that_need_no_kernel(path):
    cells = code_cells(path)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert any(cell.outputs for cell in cells)
    assert path.stat().st_size < MOST_BYTES


@every_notebook
def test_a_notebook_is_as_the_refresh_script_leaves_it(path):
    saved, tidied = nbformat.read(path, 4), nbformat.read(path, 4)
    tidy(tidied)
    assert saved == tidied, f"Run scripts/refresh_notebooks.py {path.name}"


@every_notebook
def test_no_cell_is_excused_and_no_machine_is_named(path):
    text = path.read_text(encoding="utf-8")
    assert not re.findall(r"(?i)nbval.(?:skip|ignore)|validate.ignore", text)
    assert not re.findall(r"site-packages|ipykernel_\d+|/(?:tmp|home|root|Users)/\w+", text)


@pytest.mark.parametrize("name", ["tour-night", "tour-creatures"])
def test_a_move_at_a_tours_table_leaves_the_game_of_its_later_cells_whole(name):
    cells = nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", 4).cells
    first = next(cell.source for cell in cells if cell.cell_type == "code")
    before, _, last_line = first.rpartition("\n")
    exec(before, names := {})
    moves, widget = names["game"].moves, eval(last_line, names)
    table = Driver(widget)
    table.select("See as", "Everything")
    table.click((table.keys("outcome") or table.keys("move"))[-1])
    assert widget.game.moves != moves == names["game"].moves


def test_refreshing_keeps_the_fallback_and_nothing_of_the_moment(tmp_path):
    path = notebook_of(tmp_path / "mine.ipynb", "import ipywidgets\nipywidgets.Button()", "1", "1")
    assert refresh(path)
    first = path.read_text()
    assert json.loads(first)["cells"][0]["outputs"][0]["data"].keys() == {"text/plain"}
    assert WIDGET_VIEW not in first
    assert refresh(path)
    assert path.read_text() == first


def test_refreshing_leaves_a_failing_notebook_as_it_was(tmp_path, capsys):
    path = notebook_of(tmp_path / "mine.ipynb", "1 / 0")
    before = path.read_bytes()
    assert not refresh(path)
    assert path.read_bytes() == before
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_stale_output_is_caught(tmp_path):
    cell = nbformat.v4.new_code_cell("print(2)", execution_count=1)
    cell.outputs = [nbformat.v4.new_output("stream", text="1\n")]
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "stale.ipynb")
    (tmp_path / "run").mkdir()
    with pytest.raises(AssertionError, match="Cell outputs differ"):
        nbval(tmp_path / "stale.ipynb", tmp_path / "run")
