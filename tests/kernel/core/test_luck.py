"""Luck belongs to the seed, and a seed's deal and dice stay the same from release to release."""

import json
from pathlib import Path
from random import Random

import pytest

import huntkit as hk
from tests.kernel.core.staged import Staged

SAMPLES = json.loads((Path(__file__).parents[2] / "samples" / "deals.json").read_text("utf-8"))


def deal_and_dice(game, players, seed):
    """The deal, and the first chance results when everyone takes their first legal move."""
    played = hk.new_game(game, players, seed=seed)
    table = played.at(0).view(hk.EVERYTHING).table
    if game == "creatures":
        return {area.id: " ".join([area.showing, *area.pile]) for area in table.areas}
    while len(played.moves) < 60:
        played.play(played.legal_moves(played.to_move[0])[0])
    return {
        "board": " ".join(table.board),
        "characters": " ".join(player.character for player in table.players),
        "chance": ", ".join(line for line in played.moves if line.startswith(("dice", "draw"))),
    }


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda s: f"{s['game']}-{s['players']}-{s['seed']}")
def test_a_seed_keeps_its_deal_and_dice(sample):
    assert deal_and_dice(sample["game"], sample["players"], sample["seed"]) == sample["gives"]


@pytest.mark.parametrize("seed", range(5))
def test_the_nth_chance_step_uses_the_seeds_nth_number_counting_chosen_ones(seed):
    game = Staged("night", players=4, seed=seed).then("dice: 6 4", "Ana: end", "Ben: roll")
    outcomes, stream = list(game.chance), Random(seed)
    game.roll(once=True)
    _, second = stream.random(), stream.random()
    assert game.moves[-1] == outcomes[int(second * len(outcomes))]


def test_going_back_and_repeating_a_move_repeats_the_roll_whatever_came_between():
    game = hk.new_game("night", 4, seed=5)
    game.play("Ana: roll")
    rolled = game.moves[1]
    game.autoplay("random").rewind(0)
    game.play(game.legal_moves("Ana")[-1])
    game.play("Ana: roll")
    assert game.moves[2] == rolled


def test_without_a_seed_every_game_is_new():
    deals = {hk.new_game("creatures").view(hk.EVERYTHING).table for _ in range(3)}
    assert len(deals) == 3
