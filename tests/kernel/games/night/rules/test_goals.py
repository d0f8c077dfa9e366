"""Goals are checked after every effect, whatever they ask for."""

import pytest

from huntkit.kernel.games.night.rules.goals import HOLDS
from tests.kernel.games.night.rules.positions import attacking, drawing, who


@pytest.fixture(autouse=True)
def bob_wins_by_being_hurt(monkeypatch):
    monkeypatch.setitem(HOLDS, "equipment", lambda state, player, goal: player.damage > 0)


def test_a_card_that_kills_nobody_can_meet_a_goal():
    assert drawing("flare", Ed=who("bob")).winners == ["Ed"]


def test_an_attack_that_kills_nobody_can_meet_a_goal():
    assert attacking("4 1", Ben=who("bob")).winners == ["Ben"]
