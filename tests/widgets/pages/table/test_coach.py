"""The coach at a real table."""

import pytest

import huntkit as hk
from tests.widgets.driver import Driver


def tips(page):
    return [e["data-key"] for e in page.elements() if e["tag"] == "li" and "data-key" in e]


def seated(game, **keywords):
    page = Driver(hk.table(game, **keywords))
    page.wait()
    return page


@pytest.mark.parametrize("id_", ["night", "creatures"])
def test_a_suggestion_comes_with_its_reason_and_can_be_played(id_):
    game = hk.new_game(id_, 4, seed=2)
    page = seated(game, seat="Ana")
    first_tips, step = tips(page), len(game.moves)
    assert not page.elements("hk-advice")
    page.click("Suggest a move")
    assert page.elements("hk-advice")
    assert len(game.moves) == step

    page.click("Play it")
    page.wait()
    assert game.moves[step].startswith("Ana: ")
    assert not page.elements("hk-advice")
    assert first_tips
    news = page.html.partition("Explained earlier")[0]
    assert not [tip for tip in first_tips if f'data-key="{tip}"' in news]
    assert "Explained earlier" in page.text


def test_the_coach_can_be_switched_off():
    page = seated(hk.new_game("night", 4, seed=2), seat="Ana")
    page.click("Coach", False)
    assert tips(page) == []
    assert "Suggest a move" not in page.text


def test_one_viewers_notes_are_not_passed_on_to_the_next():
    game = hk.new_game("night", 4, seed=2)
    screen = hk.table(game, viewer="Ana")
    page, anas = Driver(screen), game.view("Ana").table.players[0].character
    page.click("Coach", True)
    assert anas in tips(page)
    screen.page.table.role.chosen_viewer = "Ben"
    page.click("Coach", True)
    assert hk.rules("night").text[anas] not in page.text
