"""Dare's one entry in the list of games, and the fixture that adds it."""

import pytest

from huntkit._boxes import BOXES, Box
from tests.third_game.rules import Dare

BOX = Box(Dare(), measure="tests.third_game.history:MEASURE")


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    monkeypatch.setitem(BOXES, "dare", BOX)
