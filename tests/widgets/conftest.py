import logging
from random import Random
from types import SimpleNamespace

import pytest

from huntkit.kernel.core import luck


@pytest.fixture(autouse=True)
def no_widget_fails(caplog):
    """A screen catches its handlers' errors in order to show them, so tests must look for them."""
    yield
    failures = [
        r for r in caplog.get_records("call") if r.name == "huntkit" and r.levelno >= logging.ERROR
    ]
    assert not failures, failures[0].exc_info


@pytest.fixture(autouse=True)
def same_fresh_seeds(monkeypatch):
    """Games that are started by a click differ from each other, but not from run to run."""
    monkeypatch.setattr(luck, "secrets", SimpleNamespace(randbits=Random(0).getrandbits))
