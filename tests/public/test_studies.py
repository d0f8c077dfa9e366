"""`simulate`, `compare` and `compare_moves`."""

import gc
from collections import Counter
from itertools import count

import pytest

import huntkit as hk
from huntkit.kernel.analysis.metrics import lead_changes
from tests.kernel.games.creatures.rules.positions import has, position, shown
from tests.kernel.games.night.rules.positions import DEAD, after, who
from tests.third_game.registry import third_game  # noqa: F401 - adds Dare to the kit


@pytest.fixture(scope="module")
def night():
    return hk.simulate("night", games=40, players=6, seed=1)


def everyone(game):
    return game.view(hk.EVERYTHING).table.players


def first_move(view, moves, rng):
    return moves[0]


@pytest.mark.parametrize("kind", ["night", "creatures", "dare"])
def test_a_row_is_the_game_that_its_seed_gives(kind):
    study = hk.simulate(kind, games=4, bots="random", seed=1)
    row, game = study.games.loc[3], study.game(3)
    assert game.moves == hk.new_game(kind, seed=row.seed).autoplay("random").moves
    assert (row.steps, row.rounds, row.winners) == (len(game.moves), game.round, game.winners)
    assert study.summary("game").loc["steps", "value"] == study.games["steps"].mean()
    assert "Bots: random" in repr(study)
    assert len(study.cards()) > 0 or kind == "dare"


def test_a_seed_repeats_a_study_and_more_games_only_add_rows():
    few = hk.simulate("night", games=3, bots="random")
    more = hk.simulate("night", games=5, bots="random", seed=few.seed)
    assert more.games[:3].equals(few.games)
    assert more.games["seed"].is_unique


def test_win_rates_and_card_effects_are_those_of_the_games(night):
    played, won = Counter(), Counter()
    for game in map(night.game, range(len(night))):
        draws = [event.facts for event in game.log(hk.EVERYTHING) if event.kind == "draw"]
        entries = [
            (p.name, key) for p in everyone(game) for key in (p.name, p.faction, p.character)
        ]
        entries += [(draw["who"], key) for draw in draws for key in (draw["card"], draw["deck"])]
        played.update(key for _, key in entries)
        won.update(key for name, key in entries if name in game.winners)
    rate = {key: won[key] / played[key] for key in played}
    for (_, id_), line in night.summary().drop("game", level="topic").iterrows():
        assert line["low"] <= line["value"] == pytest.approx(rate[id_])
        assert line["value"] <= line["high"]
    axe = night.cards().loc["axe"]
    assert (axe["win_rate"], axe["effect"]) == pytest.approx(
        (rate["axe"], rate["axe"] - rate["red"])
    )


def test_a_lead_changes_only_when_another_is_alone_ahead():
    assert lead_changes([[0, 0], [1, 0], [1, 1], [2, 1], [2, 3], [3, 3], [4, 3]]) == 2


def test_scores_and_lead_changes_agree_with_the_history():
    study = hk.simulate("creatures", games=3, seed=2)
    for number, row in study.games.iterrows():
        game = study.game(number)
        scores = game.history().pivot(index="step", columns="player", values="score")
        steps = [event.step for event in game.log() if event.kind == "round"] + [row.steps]
        final = scores.iloc[-1]
        assert (row.top_score, row.spread) == (final.max(), final.max() - final.min())
        assert row.lead_changes == lead_changes(scores.loc[steps].to_numpy().tolist())


def test_nights_lead_is_the_side_with_more_life_left(night):
    for number in range(5):
        game, life = night.game(number), []
        damage = game.history().pivot(index="step", columns="player", values="damage")
        for side in "hunter", "shadow":
            life.append(sum(p.limit - damage[p.name] for p in everyone(game) if p.faction == side))
        standings = [list(pair) for pair in zip(*life, strict=True)]
        assert night.games.loc[number, "lead_changes"] == lead_changes(standings)
        assert night.games.loc[number, "deaths"] == sum(not p.alive for p in everyone(game))


def test_stalls_are_counted():
    study = hk.simulate("creatures", games=2, max_rounds=3, seed=1)
    assert study.summary("game").loc["stalled", "value"] == 1


def test_results_name_their_bots():
    study = hk.simulate("night", games=2, players=4, bots={"Ben": first_move}, seed=1)
    assert study.bots == "casual (Ana, Cy, Di), first_move (Ben)"
    for shown_as in repr(study), study._repr_html_(), str(study.summary()), str(study.cards()):
        assert study.bots in shown_as
    assert study.bots in study.plot().layout.title.subtitle.text.replace("<br>", " ")


def test_bots_can_be_given_by_faction():
    factions = set()

    def spy(view, moves, rng):
        factions.add(view.table.players[view.seat].faction)
        return moves[0]

    study = hk.simulate("night", games=3, bots={"Vampires": spy}, seed=1)
    assert factions == {"shadow"}
    assert study.bots == "casual (Werewolves, Humans), spy (Vampires)"


def test_a_position_is_run_out_as_far_as_the_viewer_knows_it():
    def run_out(game, viewer):
        return hk.simulate(game, games=10, viewer=viewer, seed=1)

    game, twin = after(), after(Ben=who("franklin"), Cy=who("wight"))
    study = run_out(game, "Ana")
    assert study.games.equals(run_out(twin, "Ana").games)
    assert {everyone(study.game(n))[0].character for n in range(10)} == {"george"}
    assert len({everyone(study.game(n))[1].character for n in range(10)}) > 1
    assert everyone(run_out(twin, hk.EVERYTHING).game(0))[1].character == "franklin"
    assert game.moves == []


def stops_in_game(number, error):
    games = count()

    def bot(view, moves, rng):
        if view.step == 0 and next(games) == number:
            raise error
        return moves[0]

    return bot


def test_an_interrupt_keeps_the_finished_games():
    study = hk.simulate("night", games=50, bots=stops_in_game(3, KeyboardInterrupt), seed=1)
    whole = hk.simulate("night", games=3, bots=first_move, seed=1)
    assert study.games["steps"].equals(whole.games["steps"])
    assert (study.interrupted, whole.interrupted) == (True, False)
    assert "3 games (stopped early, of 50)" in repr(study)
    assert gc.isenabled()


def test_an_interrupted_comparison_keeps_whole_pairs():
    bots = {"bots": stops_in_game(2, KeyboardInterrupt)}
    comparison = hk.compare("night", {}, bots, games=50, seed=1)
    assert (len(comparison.a), len(comparison.b)) == (2, 2)


def test_a_bots_fault_names_the_seed_that_shows_it(night):
    with pytest.raises(hk.HuntkitError, match=f"{night.games.seed[1]}.*ZeroDivisionError"):
        hk.simulate("night", games=5, bots=stops_in_game(1, ZeroDivisionError), seed=1)


def test_a_game_that_cannot_be_repeated_is_not_passed_off_as_its_row():
    moves_made = count()
    study = hk.simulate("night", 1, bots=lambda v, m, r: m[next(moves_made) % len(m)], seed=1)
    with pytest.raises(hk.HuntkitError, match="went differently"):
        study.game(0)


def test_a_comparison_pairs_the_deals():
    comparison = hk.compare("night", {"rules": "kosmos"}, {"rules": "classic"}, games=8, seed=1)
    a, b = ([p.character for p in everyone(s.game(5))] for s in (comparison.a, comparison.b))
    assert a == b
    assert comparison.b.game(5).view().setup.options["rules"] == "classic"
    summary = comparison.summary()
    assert list(summary["difference"]) == pytest.approx(list(summary["b"] - summary["a"]))
    assert "rules = kosmos (a) against rules = classic (b)" in repr(comparison)


def test_a_comparison_finds_a_real_difference_and_no_other():
    def rounds(b):
        comparison = hk.compare("creatures", {}, b, games=12, bots="random", seed=1)
        return comparison.summary("game").loc["rounds"]

    assert rounds({"short": True})["high"] < 0
    assert rounds({})["difference"] == 0


def test_tables_of_two_sizes_are_compared_on_what_they_share():
    comparison = hk.compare("night", {"players": 4}, {"players": 5}, games=3, bots="random", seed=1)
    assert list(comparison.summary("faction").index) == ["hunter", "shadow"]


def test_the_move_that_can_win_at_once_has_the_best_chance():
    hurt = {"damage": 13, "revealed": True}
    game = after(Ana={"equipment": ["masamune"], **hurt}, Ben=hurt, Cy=DEAD, Di=DEAD)
    chances = hk.compare_moves(game, games=20, bots="random", seed=1)
    assert set(chances.index) == set(map(str, game.legal_moves("Ana")))
    assert (chances.index[0], chances["chance"].iloc[0]) == ("Ana: attack Ben", 1)
    assert chances.loc["Ana: discard masamune", "chance"] < 1


def test_the_last_catch_decides_who_wins():
    last = {"sea": ["sea-10"], "forest": [], "plains": []}
    game = shown("sea", "air", "air", Ben=has("forest-3"), **last)
    chances = hk.compare_moves(game, games=3, seed=1)["chance"].to_dict()
    assert chances == {"Ana: place Ana": 1, "Ana: place Ben": 0, "Ana: place Cy": 0}


def test_any_player_who_is_picking_can_have_their_moves_compared():
    chances = hk.compare_moves(position(), hk.EVERYTHING, games=2, player="Cy", seed=1)
    assert all(move.startswith("Cy: ") for move in chances.index)


def test_charts_show_the_tables_and_keep_names_as_text():
    study = hk.simulate("creatures", games=6, players=["<b>A", "B"], bots="random", seed=1)
    seats = study.plot()
    assert list(seats.data[0].x) == list(study.summary("seat")["value"])
    assert seats.layout.yaxis.ticktext[0] == "1. &lt;b&gt;A"
    assert "<b>" not in study._repr_html_()
    assert sum(study.plot("steps").data[0].y) == pytest.approx(1)
    assert sum(len(dots.x) for dots in study.plot("cards").data) == len(study.cards())
    comparison = hk.compare("night", {}, {"loot": "one-each"}, games=3, bots="random", seed=1)
    assert len(comparison.plot().layout.yaxis.ticktext) == 3


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hk.simulate("nigth"), "Did you mean 'night'"),
        (lambda: hk.simulate("night", games=0), "games: 0 is not a whole number from 1"),
        (lambda: hk.simulate("night", workers=0), "workers: 0 is not"),
        (lambda: hk.simulate("night", executor=2), "not a concurrent.futures executor"),
        (lambda: hk.simulate("night", bots="exprt"), "Did you mean 'expert'"),
        (lambda: hk.simulate("night", bots={"Zed": "random"}), "Zed"),
        (lambda: hk.simulate("night", bots={"Ana": "random", "hunter": "random"}), "one way"),
        (lambda: hk.simulate("night", lot="one"), "Did you mean 'loot'"),
        (lambda: hk.simulate("night", viewer="Ana"), "new deals have no viewer"),
        (lambda: hk.simulate(after(), players=5), "players: a position has its own"),
        (lambda: hk.simulate(hk.new_game("night").autoplay("random")), "game is over"),
        (lambda: hk.simulate("night", 1).game(1), "game: 1 is not"),
        (lambda: hk.simulate("creatures", 1).summary("faction"), "Choose from: seat, game"),
        (lambda: hk.simulate("creatures", 1).plot("faction"), "seat, cards, rounds"),
        (lambda: hk.compare("night", "classic", {}), "a: 'classic' is not a table"),
        (lambda: hk.compare_moves(after(), "Ben"), "Ben has no move now"),
        (lambda: hk.compare_moves(after(), "Ben", player="Ana"), "can tell their secrets"),
        (lambda: hk.compare_moves(after().exactly("Ana: attack Ben")), "Roll first"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(hk.HuntkitError, match=message):
        call()
