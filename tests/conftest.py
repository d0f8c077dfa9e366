"""Settings of the whole suite."""

import gc
import os
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, however busy the machine is.
settings.register_profile(
    "huntkit",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("huntkit")

# Python's usual 700 has it search the games that tests hold for garbage a third of the time.
gc.set_threshold(100_000)

SLOWEST_FIRST = (
    "tests/browser/test_site",
    "tests/packaging/",
    "tests/browser/",
    "tests/test_",
    "tests/released/",
    "tests/contract/",
    "tests/widgets/test_",
    "tests/public/",
    "tests/commands/",
)
"""The quick files come last, so that the workers finish together."""


@pytest.fixture(autouse=True)
def kept_games(tmp_path_factory, monkeypatch):
    """The folder in which the test's games are kept, in place of the user's own."""
    folder = tmp_path_factory.getbasetemp() / "data" / uuid4().hex
    monkeypatch.setenv("HUNTKIT_DATA_DIR", str(folder))
    return folder / "games"


def pytest_addoption(parser):
    parser.addoption("--installs", action="store_true", help="also build whole environments")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(start) for start in SLOWEST_FIRST])


def pytest_runtest_setup(item):
    wanted = os.environ.get("CI") or item.config.getoption("--installs", default=False)
    if item.get_closest_marker("installs") and not wanted:
        pytest.skip("Slow, and needs the network: pass --installs.")
