from collections import Counter
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.analysis.sample import sample
from huntkit.kernel.core.start import deal, position_of, read_setup, stage
from huntkit.kernel.games.creatures.rules.box import EDITION
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.registry import GAMES
from tests.kernel.analysis.positions import CAST, creatures, every_step, night, odd_edition


def check_every_step(match, seed):
    rng, determinize = Random(seed), GAMES[match.setup.rulebook.id].determinize
    for _ in every_step(match, seed):
        viewer = rng.choice([None, hk.EVERYTHING, *match.setup.players])
        view = match.view(viewer)
        made_up = sample(view, determinize, view.step)
        seen = made_up.view(viewer)
        for field in (
            "table",
            "to_move",
            "question",
            "round",
            "winners",
            "turn_table",
            "turn_lines",
        ):
            assert getattr(seen, field) == getattr(view, field), (field, view.step)
        if view.seat is not None:
            assert made_up.legal_moves(view.seat) == match.legal_moves(view.seat)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES)
def test_a_sample_looks_like_the_game_at_every_step(game, seed):
    rulebook = GAMES[game].rulebook
    players = rulebook.player_counts[seed % len(rulebook.player_counts)]
    check_every_step(deal(read_setup(rulebook, players, {"max_rounds": 40}), seed), seed)


@pytest.mark.parametrize("seed", range(12))
def test_also_when_a_small_deck_is_refilled_in_the_opening_oracle(seed):
    position = {"players": 6, "seed": seed, "phase": "oracle", "options": {"max_rounds": 8}}
    edition = odd_edition(seed)
    discards = list(edition.decks["green"][3:])
    check_every_step(stage(NIGHT, {**position, "discards": discards}, edition), seed)


@pytest.mark.parametrize("seed", range(4))
def test_also_from_staged_positions(seed):
    players = {
        "Ana": {"at": "hut", "shield": True, "knows": ["Ben"]},
        "Di": {"silenced": True, "damage": 12},
        "Ed": {"alive": False},
    }
    check_every_step(night(phase="location", players=players, discards=["slap"])._match, seed)
    piles = {"sea": ["catapult", "turnado", "sea-1", "turnado"], "air": []}
    players = {"Ana": {"last_pick": ["sea"], "park": ["air-3"]}, "Ben": {"hand": []}, "Cy": {}}
    check_every_step(creatures(players=players, piles=piles, holdout="Ana")._match, seed)


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_is_a_position_that_the_box_allows(game):
    match = deal(read_setup(GAMES[game].rulebook, 5), 3)
    for _ in every_step(match, 3):
        if len(match.lines) % 20 == 0:
            start = sample(match.view("Ana"), GAMES[game].determinize, 1).start
            position = position_of(start, 0)
            assert position_of(stage(GAMES[game].rulebook, position).start, 0) == position


def test_twins_give_the_same_sample():
    def made_up(game):
        return hk.sample(game, "Ana", seed=5).autoplay("random").view(hk.EVERYTHING).to_dict()

    position = {"turn": "Cy", "phase": "location", "players": {"Cy": {"at": "hut"}}}
    swapped = {**CAST, "Ben": "george", "Di": "unknown"}
    one = night("draw: aid", "Cy: ask Ben", "Ben: nothing", seed=1, **position)
    other = night("draw: spell", "Cy: ask Ben", "Ben: nothing", seed=2, cast=swapped, **position)
    assert made_up(one) == made_up(other)
    one = creatures("Ben: hunt sea", players=3, piles=dict.fromkeys(["air"], ("air-1", "air-2")))
    other = creatures("Ben: hunt air", players=3, piles=dict.fromkeys(["air"], ("air-1", "air-3")))
    assert made_up(one) == made_up(other)


def test_samples_follow_the_deduction():
    players = {"Ana": {"at": "hut"}}
    game = night("draw: greed", "Ana: ask Ben", "Ben: obey", phase="location", players=players)
    samples = [hk.sample(game, "Ana", seed=seed).view(hk.EVERYTHING) for seed in range(600)]
    factions = Counter(view.table.players[1].faction for view in samples)
    for faction, chance in hk.deduce(game, "Ana", by="faction").loc["Ben"].items():
        assert factions[faction] / 600 == pytest.approx(chance, abs=0.06)


def test_a_green_card_that_the_viewer_saw_stays_in_the_discards():
    lines = "draw: bully", "Ana: ask Ben", "Ben: nothing", "Ana: end"
    game = night(*lines, phase="location", players={"Ana": {"at": "hut"}})

    def discards(viewer):
        views = [hk.sample(game, viewer, seed=seed).view(hk.EVERYTHING) for seed in range(20)]
        return {view.table.decks[0].discards for view in views}

    assert discards("Ana") == discards("Ben") == {("bully",)}
    assert len(discards("Cy")) > 1


def test_each_pile_of_a_sample_has_its_one_wanderer():
    for seed in range(10):
        game = hk.sample(hk.new_game("creatures", seed=seed), seed=1)
        for area in game.view(hk.EVERYTHING).table.areas:
            assert sum(card in EDITION.wanderers for card in (area.showing, *area.pile)) == 1


def test_luck_is_fresh():
    game, rolls = night("Ana: roll"), set()
    for seed in range(10):
        made_up = hk.sample(game, seed=seed)
        made_up.roll(once=True)
        rolls.add(made_up.moves[-1])
    assert len(rolls) > 3
