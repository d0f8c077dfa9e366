import logging

import pytest


@pytest.fixture(autouse=True)
def no_widget_fails(caplog):
    """A screen catches its handlers' errors in order to show them, so tests must look for them."""
    yield
    failures = [
        r for r in caplog.get_records("call") if r.name == "huntkit" and r.levelno >= logging.ERROR
    ]
    assert not failures, failures[0].exc_info
