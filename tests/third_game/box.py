"""Dare's one entry in the list of games, and the fixture that adds it."""

import pytest

from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.spec import GameSpec
from tests.third_game.rules import Dare

BOX = GameSpec(Dare(), measure="tests.third_game.history:MEASURE")


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    monkeypatch.setitem(GAMES, "dare", BOX)
