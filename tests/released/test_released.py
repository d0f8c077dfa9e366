"""The code of the first release's manual and notebooks still runs.

`docs/` holds each page's Python blocks and `notebooks/` each notebook's code cells, word for word.
Never change those files: users have copied that code.
"""

import nbformat
import pytest

from scripts.refresh_notebooks import refresh
from tests.programs import ROOT
from tests.test_docs import BLOCK, examples, run_examples
from tests.test_notebooks import NOTEBOOKS, notebook_of

FROZEN_PAGES = sorted((ROOT / "tests" / "released" / "docs").glob("*.txt"))
FROZEN_NOTEBOOKS = sorted((ROOT / "tests" / "released" / "notebooks").glob("*.txt"))


def frozen_cells(path):
    return [code.removesuffix("\n") for _, code in BLOCK.findall(path.read_text(encoding="utf-8"))]


def code_cells(path):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def still_runs(cells, folder):
    """`test_notebooks.py` runs every current notebook, so the same cells are not run again."""
    if cells in map(code_cells, NOTEBOOKS):
        return True
    return refresh(notebook_of(folder / "released.ipynb", *cells))


def test_the_frozen_copy_is_whole():
    assert (len(FROZEN_PAGES), len(FROZEN_NOTEBOOKS)) == (12, 14)
    assert all(map(examples, FROZEN_PAGES + FROZEN_NOTEBOOKS))


@pytest.mark.parametrize("page", FROZEN_PAGES, ids=lambda path: path.stem)
def test_the_examples_of_a_released_page_run_in_an_empty_folder(page, tmp_path):
    run_examples(page, tmp_path)


@pytest.mark.parametrize("notebook", FROZEN_NOTEBOOKS, ids=lambda path: path.stem)
def test_a_released_notebook_runs_in_an_empty_folder(notebook, tmp_path):
    assert still_runs(frozen_cells(notebook), tmp_path)


def test_cells_that_no_current_notebook_has_are_run_in_an_empty_folder(tmp_path, capsys):
    assert not still_runs(["import os\nassert not os.listdir()", "1 / 0"], tmp_path)
    assert "ZeroDivisionError" in capsys.readouterr().err
