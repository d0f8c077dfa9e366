import pytest

import huntkit as hk
from tests.kernel.analysis.positions import creatures, night


def test_bars_carry_the_tables_numbers_under_display_names():
    table = hk.move_odds(night(options={"rules": "classic"}))
    [bars] = hk.plot_odds(table, "forced").data
    assert bars.x[0] == "Hermit's Cabin"
    assert list(bars.y) == pytest.approx(list(table.forced), abs=1e-6)


def test_tables_side_by_side_share_their_rows():
    figure = hk.plot_odds({"Unarmed": hk.attack_odds(), "Axe": hk.attack_odds(equipment="axe")})
    assert [bars.name for bars in figure.data] == ["Unarmed", "Axe"]
    assert figure.layout.xaxis.categoryarray == tuple("0123456")


def test_each_park_gets_its_own_bars():
    game = creatures(players=3, piles={"sea": ["sea-3"]})
    assert [bars.name for bars in hk.plot_odds(hk.catch_values(game)).data] == game.players


def test_the_same_card_in_two_piles_is_two_bars():
    table = hk.deck_odds(hk.new_game("creatures", seed=1))
    assert len(hk.plot_odds(table).data[0].x) == len(table)


def test_what_is_endless_or_empty_has_no_bar():
    never = hk.attacks_to_kill(victim_equipment=["robe"] * 5)
    none = hk.deck_odds(creatures(players=3, piles={"sea": []}), "sea")
    assert [len(hk.plot_odds(table).data[0].y) for table in (never, none)] == [0, 0]
