import json

import pytest

import huntkit as hk
from tests.kernel.analysis.positions import CAST, night

HOSTILE = "<b>%{x}</b>"


def twins():
    """Games that differ only in what Ana cannot know."""
    position = {"turn": "Cy", "phase": "location", "players": {"Cy": {"at": "hut"}}}
    swapped = {**CAST, "Ben": "george", "Di": "unknown"}
    return (
        night("draw: spell", "Cy: ask Ben", "Ben: obey", **position),
        night("draw: slap", "Cy: ask Ben", "Ben: obey", cast=swapped, **position),
    )


def test_a_row_is_a_player_and_a_column_a_character_or_faction():
    table = hk.deduce(night().view("Ana"))
    assert list(table.index) == list(CAST)
    assert table.loc["Ana", "emi"] == 1
    assert list(table.sum(axis=1)) == pytest.approx([1] * 5)
    factions = hk.deduce(night(), by="faction").sum()
    assert factions.to_dict() == pytest.approx({"hunter": 2, "shadow": 2, "neutral": 1})


def test_the_evidence_names_its_rule_and_what_it_rules_out():
    [piece] = hk.deduce(night(players={"Ben": {"damage": 8}}), by="evidence").itertuples()
    assert (piece.player, piece.rule, piece.text) == ("Ben", "death", "Ben survived 8 damage.")
    assert piece.rules_out == ("allie", "agnes")


@pytest.mark.parametrize(
    "output",
    [
        lambda view: hk.deduce(view).to_csv(),
        lambda view: hk.deduce(view, by="evidence").to_csv(),
        lambda view: hk.plot_deduction(view).to_json(),
        lambda view: hk.deck_odds(view).to_csv(),
        lambda view: hk.attacks_to_kill(view, "Di", "Ben").to_csv(),
    ],
)
def test_twins_look_the_same_until_the_viewer_knows_better(output):
    one, other = twins()
    assert output(one.view("Ana")) == output(other.view("Ana"))
    assert output(one.view("Cy")) != output(other.view("Cy"))


def test_the_chart_ends_at_the_present_chances():
    game = twins()[0]
    bands = hk.plot_deduction(game, "Cy", player="ben").data
    now = hk.deduce(game, "Cy", by="faction").loc["Ben"]
    assert [band.y[-1] for band in bands] == pytest.approx(list(now), abs=1e-5)
    assert [band.y[0] for band in bands] == pytest.approx([0.5, 0.5, 0])


def test_names_stay_text_in_charts():
    players = [HOSTILE, "Ben", "Cy"]
    figures = [
        hk.plot_deduction(hk.new_game("night", players, seed=1).autoplay("random"), HOSTILE),
        hk.plot_odds(hk.catch_values(hk.new_game("creatures", players, seed=1))),
        hk.plot_odds({HOSTILE: hk.attack_odds(), "": hk.attack_odds()}),
    ]
    for figure in figures:
        written = json.dumps(json.loads(figure.to_json()))
        assert "&lt;b&gt;" in written
        assert "<b>%" not in written


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: hk.deduce(hk.new_game("creatures")), "has no deduce"),
        (lambda: hk.deduce(night(), "Zoe"), "not in this game"),
        (lambda: hk.deduce(night(), by="factions"), "Did you mean 'faction'"),
        (lambda: hk.plot_deduction(night(), player="Zoe"), "not in this game"),
        (lambda: hk.sample("night"), "not a game"),
        (lambda: hk.sample(night(), seed=-1), "seed"),
    ],
)
def test_bad_input_names_its_cause(ask, message):
    with pytest.raises(hk.HuntkitError, match=message):
        ask()
