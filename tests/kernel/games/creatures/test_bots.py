"""How the bots play Lost Creatures."""

import pytest

import huntkit as hk
from huntkit.kernel.games.creatures.parks import Park
from huntkit.kernel.games.creatures.rules.box import EDITION
from huntkit.kernel.games.creatures.rules.scoring import score
from tests.kernel.analysis.asking import choices, reason
from tests.kernel.games.creatures.rules.positions import has, position, shown

both = pytest.mark.parametrize("bot", ["casual", "expert"])


@both
def test_a_good_creature_is_kept(bot):
    assert choices(bot, shown("sea", "air", "air", sea=["sea-3"])) == {"place Ana"}


@both
def test_a_troll_goes_to_the_leader(bot):
    game = shown("sea", "air", "air", sea=["sea-troll"], Ben=has("sea-1"), Cy=has("sea-10"))
    assert choices(bot, game) == {"place Cy"}


@both
def test_a_catapult_rids_ones_own_park_of_a_troll(bot):
    game = shown("catapult", "air", "air", Ana=has("catapult", "sea-troll"), Ben=has("air-3"))
    assert choices(bot, game) == {"fling Ana sea-troll"}


def test_only_the_expert_steals_the_card_that_completes_a_set():
    game = shown(
        "sea-thief", "air", "air", Ana=has("sea-thief", "sea-2", "sea-3"), Ben=has("sea-1", "sea-3")
    )
    assert choices("casual", game) == {"steal Ben sea-3"}
    assert choices("expert", game) == {"steal Ben sea-1"}
    assert reason(game).startswith("It takes your score from 5 to 10 and takes Ben's score from 4")


def test_the_expert_hunts_a_zero_that_completes_a_big_set():
    game = position(Ana=has("sea-1", "sea-2", "sea-3", "sea-10"), sea=["sea-0", "sea-1"])
    assert choices("expert", game) == {"hunt sea"}
    assert "adds 10 to your score" in reason(game)


def test_the_expert_saves_a_thief_for_a_good_target():
    assert "play air-thief" not in choices(
        "expert", position(Ana=has("air-thief"), Ben=has("air-0"), sea=["sea-10", "sea-1"])
    )
    game = position(Ana=has("air-thief"), Ben=has("air-10"))
    assert choices("expert", game) == {"play air-thief"}


def test_a_parks_running_score_is_the_rules_score():
    for player in hk.new_game("creatures", 2, seed=3).autoplay("casual").view().table.players:
        cards, park = list(player.park), Park.of([], EDITION)
        for count, card in enumerate(cards, 1):
            park.add(card)
            assert park.score == score(cards[:count], EDITION)
        for count, card in enumerate(cards, 1):
            park.remove(card)
            assert park.score == score(cards[count:], EDITION)
