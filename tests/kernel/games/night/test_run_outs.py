"""The bots of a sampled game remember what their seats had learnt before it."""

import pickle

import pytest

import huntkit as hk
from huntkit.kernel.analysis.bots import TrustedBot, autoplay, choose
from huntkit.kernel.analysis.sample import sample
from huntkit.kernel.core.live import whole_view
from huntkit.kernel.games.night import SPEC
from huntkit.kernel.games.night.deduction.chances import chances
from tests.contract.games import THOROUGH
from tests.contract.random_night import random_variant
from tests.kernel.games.night.rules.positions import drawing, who


def a_round_after_finding_a_friend():
    """Ana has learnt that Ben is a hunter, and has him alone in range in her next turn."""
    game = drawing("slap", "Ana: ask Ben", "Ben: obey", "Ana: end", Ben=who("emi"))
    game.then("Ben: roll", "dice: 6 4", "Ben: end")
    game.then("Cy: roll", "dice: 1 1", "draw: aid", "Cy: ask Di", "Di: nothing", "Cy: end")
    game.then("Di: roll", "dice: 2 2", "Di: draw red", "draw: axe", "Di: end")
    return game.then("Ana: roll", "dice: 5 4", "Ana: heal Ana")


def move_of(bot, match):
    return choose(match, match.step, bot)


@pytest.mark.parametrize("viewer", ["Ana", hk.EVERYTHING])
@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_friend_found_before_the_run_out_is_spared_in_it(bot, viewer):
    game = a_round_after_finding_a_friend()
    assert "attack Ben" in game.choices("Ana")
    for seed in range(12):
        match = sample(game.view(viewer), SPEC.determinize, seed)
        match = pickle.loads(pickle.dumps(match)).copy()
        assert move_of(SPEC.bots[bot], match) == ("end",)
        assert move_of(SPEC.bots[bot].__call__, match) == ("end",), "as a bot of one's own"


def test_the_sampled_game_itself_shows_nothing_from_before_its_turn():
    game = a_round_after_finding_a_friend()
    assert [e.kind for e in hk.sample(game.view("Ana"), seed=1).log()].count("turn") == 1


def test_others_remember_made_up_secrets_and_never_the_viewers():
    view = a_round_after_finding_a_friend().view("Ana")
    logs = [whole_view(sample(view, SPEC.determinize, seed), 2).log for seed in range(12)]
    known = [[(e.facts["asker"], e.rule) for e in log if e.kind.endswith("-to")] for log in logs]
    assert all([asker for asker, _ in cards] == ["Cy"] for cards in known)
    assert len({cards[0] for cards in known}) > 1


@pytest.mark.parametrize("seed", range(4))
def test_with_nothing_to_make_up_each_seat_deduces_what_it_did_in_the_game(seed):
    game = hk.new_game("night", 5 + seed, seed=seed).autoplay("casual")
    game = game.at(len(game.moves) - 10)
    match = sample(game.view(hk.EVERYTHING), SPEC.determinize, seed)
    for seat, name in enumerate(game.players):
        remembered, known = chances(whole_view(match, seat)), chances(game.view(name))
        assert all(remembered[other] == pytest.approx(known[other]) for other in game.players)


@pytest.mark.parametrize("seed", range(200 if THOROUGH else 6))
def test_what_a_seat_remembers_never_rules_the_sampled_deal_out(seed):
    players = 3 + seed % 6
    variant = random_variant(seed, players) if seed % 2 else {}
    game = hk.new_game("night", players, seed=seed, **variant).autoplay("random")
    viewer = [None, "Ana", "Ben"][seed % 3]
    match = sample(game.at(len(game.moves) * 4 // 5).view(viewer), SPEC.determinize, seed)

    def doubts_nothing_true(view, decision, rng):
        deduced = chances(view)
        assert all(deduced[player.name][player.character] for player in match.start.players)
        return rng().choice(decision.actions)

    autoplay(match, dict.fromkeys(range(players), TrustedBot(doubts_nothing_true)))
    assert match.state.over
