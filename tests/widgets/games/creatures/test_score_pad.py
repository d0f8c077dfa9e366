import pytest

import huntkit as hk
from tests.widgets.driver import Driver


def tapped(cards, **arguments):
    driver = Driver(hk.score_pad(**arguments))
    for card in cards.split():
        driver.click(f"add {card}")
    return driver


def test_a_park_is_broken_down_set_by_set():
    driver = tapped("sea-0 sea-1 sea-2 sea-3 sea-10 air-1 air-2 air-3 forest-troll plains-2")
    for line in ("big set Sea 0, 1, 2, 3, 10 30", "small set Air 1, 2, 3 10", "areas 10 Total 42"):
        assert line in driver.text
    driver.click("take sea-0")
    assert "Total 32" in driver.text


def test_each_park_has_its_own_cards_and_a_tie_is_shared():
    driver = tapped("sea-3", players=["Kim", "Lu"])
    driver.click("park 2")
    driver.click("add air-3")
    assert "Kim and Lu share the lead with 3 points" in driver.text


def test_more_cards_than_the_box_holds_are_counted_but_doubted():
    assert "than this edition has" not in tapped("air-10").text
    assert "more of Air 10 than this edition has" in tapped("air-10 air-10").text


def test_emptying_the_parks_can_be_undone():
    driver = tapped("air-10")
    driver.click("Empty all parks")
    assert "Total 0" in driver.text
    driver.click("Bring the parks back")
    assert "Total 10" in driver.text


def test_players_come_go_and_are_renamed_without_losing_cards():
    driver = tapped("air-10", players=2)
    driver.click("Name", "ben")
    assert "two players are called" in driver.text
    driver.click("Name", "<u>Kim")
    driver.click("Add a player")
    assert "park 3" in driver.widget.screen.ui.handlers
    driver.click("Remove this player")
    assert "park 3" not in driver.widget.screen.ui.handlers
    assert "<u>Kim leads with 10" in driver.text
    assert "<u>" not in driver.html


def test_it_follows_the_edition():
    own = [{"name": "Moss Dragon", "area": "forest", "value": 5}]
    edition = hk.load_edition({"game": "creatures", "troll": -7, "creatures": own})
    dragon = next(creature.id for creature in edition.creatures if creature.name)
    assert "Total −2" in tapped(f"{dragon} sea-troll", edition=edition).text


def test_a_game_without_points_has_no_score_pad():
    with pytest.raises(hk.HuntkitError, match="has no score pad"):
        hk.score_pad("night")


def test_it_takes_any_value_and_keeps_it():
    driver = tapped("")
    driver.click("other", "seven")
    driver.click("other sea")
    assert "'seven' is not a whole number from" in driver.text
    for typed, area in (("7", "sea"), ("−4", "air"), ("3", "air")):
        driver.click("other", typed)
        driver.click(f"other {area}")
    again = Driver(hk.score_pad(), driver.store)
    for control in ("resume", "add sea-7", "take air-3"):
        again.click(control)
    assert "Total 10" in again.text
