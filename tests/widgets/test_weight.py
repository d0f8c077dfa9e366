"""Pages also run inside a browser, which must download every package that they import."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

LIGHT = {"lazy_loader", "markupsafe", "snowballstemmer", "tomli_w"}


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    command = [sys.executable, "-m", "tests.widgets.tour", tmp_path_factory.mktemp("games")]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def test_pages_import_only_small_packages_that_need_no_compiler(tour):
    heavy = [(package, importer) for package, importer in tour["imports"] if package not in LIGHT]
    assert heavy == []
    assert {package for package, _ in tour["imports"]} >= LIGHT


def test_charts_need_only_the_basic_bundle_of_plotly(tour):
    assert {"scatter"} <= set(tour["traces"]) <= {"scatter", "bar", "pie"}
