"""Dare's one line of registration, which holds for the length of a test."""

import pytest

from huntkit.kernel.games.registry import GAMES
from tests.third_game.kernel import SPEC


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    monkeypatch.setitem(GAMES, "dare", SPEC)
