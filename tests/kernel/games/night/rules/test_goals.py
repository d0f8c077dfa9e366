"""Goals are checked after every effect, whatever they ask for."""

import pytest

from huntkit.kernel.games.night.rules.goals import GOALS
from tests.kernel.games.night.rules.positions import attacking, drawing, who


@pytest.fixture(autouse=True)
def allie_wins_by_being_hurt(monkeypatch):
    monkeypatch.setitem(GOALS, "allie", lambda state, player: player.damage > 0)


def test_a_card_that_kills_nobody_can_meet_a_goal():
    assert drawing("flare", Ed=who("allie")).winners == ["Ed"]


def test_an_attack_that_kills_nobody_can_meet_a_goal():
    assert attacking("4 1", Ben=who("allie")).winners == ["Ben"]
