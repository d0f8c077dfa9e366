"""How the bots play Lost Creatures."""

import re
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.games.creatures.bots import advise
from huntkit.kernel.games.creatures.bots.expert.moves import Expert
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


def shares(game, name="Ana"):
    """How often the expert makes each pick."""
    view, moves = game.view(name), game.legal_moves(name)
    chances = Expert(view.setup, view.table).chances(view.seat, [move.action for move in moves])
    return {" ".join(m.action): c / sum(chances) for m, c in zip(moves, chances, strict=True)}


def test_the_expert_mostly_hunts_a_zero_that_completes_a_big_set():
    game = position(Ana=has("sea-1", "sea-2", "sea-3", "sea-10"), sea=["sea-0", "sea-1"])
    assert shares(game)["hunt sea"] > 0.4
    assert shares(position(sea=["sea-0", "sea-1"])).get("hunt sea") < 0.25
    assert "adds 10 to your score" in advice_for(game, "hunt sea")


def advice_for(game, pick):
    view, moves = game.view("Ana"), game.legal_moves("Ana")
    advised = (advise(view, moves, Random(seed)) for seed in range(20))
    return next(advice.reason for advice in advised if str(advice.move) == f"Ana: {pick}")


def a_ten_shows():
    piles = {"forest": ["forest-10"], "sea": ["sea-3"], "plains": ["plains-2"], "air": ["air-1"]}
    return position(4, options={"specials": False}, **piles)


def test_experts_do_not_all_go_for_the_best_card():
    mix = shares(a_ten_shows())
    assert 0.35 < mix["hunt forest"] < 0.75
    assert mix["hunt sea"] > 0.1


def test_the_coach_says_to_mix_ones_picks():
    said = advice_for(a_ten_shows(), "hunt forest")
    share = int(re.search(r"makes this pick about (\d+)% of the time", said)[1])
    assert share == pytest.approx(100 * shares(a_ten_shows())["hunt forest"], abs=2.5)


def test_a_beginner_seldom_beats_three_experts():
    bots = {"Ana": "casual", "Ben": "expert", "Cy": "expert", "Di": "expert"}
    study = hk.simulate("creatures", 40, bots=bots, seed=7)
    assert study.summary("seat").loc["Ana", "high"] < 0.3


def test_experts_break_a_deadlock_with_a_stubborn_player():
    def second_card(view, moves, rng):
        stocked = [area.id for area in view.table.areas if area.showing]
        return next((move for move in moves if move.action == ("hunt", stocked[1])), moves[-1])

    bots = {"Ana": second_card, "Ben": "expert", "Cy": "expert", "Di": "expert"}
    for seed in range(3):
        assert not hk.new_game("creatures", seed=seed, max_rounds=150).autoplay(bots).stalled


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
