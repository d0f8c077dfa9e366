"""Fixtures that open cells in a real JupyterLab or Voilà. `servers.py` does the work."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.shared_lab import SharedLab


@pytest.fixture(scope="session")
def browser():
    servers.require(servers.find_chromium(), "Chromium", servers.CHROMIUM_SETTING)
    expect.set_options(timeout=servers.PATIENCE * 1000 / 3)
    with servers.chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab_server(browser):
    with servers.Lab.start() as server:
        yield server


@pytest.fixture(scope="session")
def voila_server(browser):
    with servers.Voila.start(servers.WITHOUT_PLOTLY_EXTENSION) as server:
        yield server


@pytest.fixture
def pages():
    """Holds a test's pages open until it ends."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="session")
def shared_lab(browser, lab_server):
    with closing(SharedLab(lab_server, browser)) as window:
        yield window


@pytest.fixture
def lab(shared_lab, pages):
    """`lab(*cells, width=1280, height=900, dark=False)`: a page with the cells run."""
    return lambda *cells, **looks: pages.enter_context(shared_lab.open(*cells, **looks))


@pytest.fixture
def own_lab(browser, lab_server, pages):
    """Like `lab`, in a window that no other test uses. It also takes `before`."""
    return lambda *cells, **looks: pages.enter_context(lab_server.open(browser, *cells, **looks))


@pytest.fixture
def voila(browser, voila_server, pages):
    """Like `own_lab`, served by `huntkit app`."""
    return lambda *cells, **looks: pages.enter_context(voila_server.open(browser, *cells, **looks))


@pytest.fixture
def axe():
    """`axe(page, selector)`: the serious and critical accessibility faults in there."""
    return servers.violations
