"""`review`: positions with a known answer, false alarms, secrets and luck."""

import pytest

import huntkit as hk
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.review import swings
from tests.contract.twins import twins
from tests.kernel.games.creatures.rules.positions import has, position, shown
from tests.kernel.games.night.rules.positions import DEAD, after

HURT = {"damage": 13, "revealed": True}
TWO_CARDS_LEFT = {"sea": ["sea-2"], "air": ["air-2"], "forest": [], "plains": []}


def attack_passed_over():
    """One more damage kills either of the last two players."""
    return after("Ana: end", Ana=HURT, Ben=HURT, Cy=DEAD, Di=DEAD)


def set_given_away():
    """Ana's last catch would complete a set and win. She gives it to Cy."""
    last = {"sea": ["sea-3"], "forest": [], "plains": [], "air": ["air-1"]}
    parks = {"Ana": has("sea-1", "sea-2"), "Ben": has("forest-3", "plains-3", "air-2")}
    return shown("sea", "air", "air", **last, **parks).then("Ana: place Cy")


def test_a_winning_attack_that_was_passed_over_is_a_mistake():
    review = hk.review(attack_passed_over(), "Ana", seed=1)
    (row,) = review.moves.itertuples()
    assert (row.step, row.move, row.best) == (0, "Ana: end", "Ana: attack Ben")
    assert row.verdict == "mistake"
    assert 0 < row.low < row.loss < row.high <= 1
    assert "this attack kills" in row.reason


def test_a_set_that_was_given_away_is_a_mistake():
    review = hk.review(set_given_away(), "Ana", seed=1)
    row = review.moves.iloc[-1]
    assert list(row[["move", "best", "loss", "verdict"]]) == [
        "Ana: place Cy", "Ana: place Ana", 1, "mistake",
    ]  # fmt: skip
    assert "takes your score from 3 to" in row["reason"]
    assert list(review.chances["choice"].iloc[-2:]) == [-1, 0]
    assert "Mistake" in [trace.name for trace in review.plot().data]


def test_the_best_move_is_no_mistake_however_the_dice_fall():
    game = after("Ana: attack Ben", "dice: 3 3", Ana=HURT, Ben=HURT, Cy=DEAD, Di=DEAD)
    review = hk.review(game, "Ana", seed=1)
    assert list(review.moves["verdict"]) == ["fine"]
    assert review.chances["choice"].eq(0).all()
    assert review.chances["luck"].iloc[-1] < -0.2


def test_luck_and_choice_add_up_to_the_result():
    chances = hk.review(set_given_away(), "Ana", games=30, seed=1).chances
    change = chances["chance"].diff().iloc[1:]
    assert list(change) == pytest.approx(list((chances["luck"] + chances["choice"]).iloc[1:]))
    assert list(chances.iloc[-1][["chance", "low", "high"]]) == [0, 0, 0]


def test_equal_moves_are_not_called_mistakes():
    """The four areas are alike, and the bots pick at random."""
    piles = {area: [f"{area}-2"] for area in ("sea", "air", "forest", "plains")}
    game = position(**piles).then("Ana: hunt sea")
    found = [hk.review(game, "Ana", bots="random", games=48, seed=n).moves for n in range(6)]
    assert any(moves["loss"].iloc[0] > 0 for moves in found)
    assert "mistake" not in [moves["verdict"].iloc[0] for moves in found]


@pytest.mark.parametrize(("name", "steps"), [("night", 30), ("creatures", 7)])
def test_twins_get_the_same_review(name, steps):
    short = {"short": True} if name == "creatures" else {}
    game = hk.new_game(name, players=4, seed=2, **short).autoplay().at(steps)
    viewer = "Ana" if name == "night" else "Di"
    *_, (real, twin) = twins(game, viewer)
    assert real.view(hk.EVERYTHING).table != twin.view(hk.EVERYTHING).table
    one, other = (hk.review(each, viewer, games=8, seed=1) for each in (real, twin))
    assert len(one.moves) > 0
    assert one.moves.equals(other.moves)
    assert one.chances.equals(other.chances)


def test_a_judgement_does_not_depend_on_what_came_later():
    game = position(**TWO_CARDS_LEFT).autoplay()
    early, whole = (hk.review(g, "Ana", games=40, seed=1).moves for g in (game.at(1), game))
    assert len(early) == 1
    assert early.equals(whole.head(1))


def test_an_interrupt_keeps_what_was_found():
    calls = iter(range(150, -1, -1))

    def impatient(view, moves, rng):
        if not next(calls):
            raise KeyboardInterrupt
        return moves[0]

    review = hk.review(attack_passed_over(), "Ana", bots=impatient, seed=1)
    assert 0 < review.chances["games"].max() < 96
    assert review.interrupted


def test_a_game_without_a_move_has_only_a_chance():
    review = hk.review(position(), games=4, seed=1)
    assert (review.player, len(review.moves), len(review.chances)) == ("Ana", 0, 1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hk.review("night"), "is not a game"),
        (lambda: hk.review(position(), "Zed"), "Zed"),
        (lambda: hk.review(position(), games=0), "games"),
        (lambda: hk.review(position(), bots="clever"), "not a bot"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(hk.HuntkitError, match=message):
        call()


def test_compare_moves_spends_its_games_where_the_order_is_open():
    game = after(Ana={"equipment": ["masamune"], **HURT}, Ben=HURT, Cy=DEAD, Di=DEAD)
    table = hk.compare_moves(game, games=128, bots="random", seed=1)
    best, beaten = table.iloc[0], table.loc["Ana: discard masamune"]
    assert (best.name, best["games"], best["loss"]) == ("Ana: attack Ben", 128, 0)
    assert beaten["verdict"] == "worse"
    assert beaten["games"] < 128
    assert 0 < beaten["loss_low"] < beaten["loss"] < beaten["loss_high"]


def test_a_drop_is_not_called_luck_on_few_games_or_before_its_move_is_judged():
    game = after("Ana: attack Ben", "dice: 3 3", Ana=HURT, Ben=HURT, Cy=DEAD, Di=DEAD)
    (miss,) = swings(hk.review(game, "Ana", seed=1)._points())
    assert miss.is_clear
    assert not swings(hk.review(game, "Ana", games=24, seed=1)._points())[0].is_clear
    unjudged = miss.end.judgement._replace(verdict="unclear", loss=Estimate(0, 0, 1))
    assert not miss._replace(end=miss.end._replace(judgement=unjudged)).is_clear
