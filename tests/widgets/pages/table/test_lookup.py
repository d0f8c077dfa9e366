import huntkit as hk
from huntkit.widgets.pages.table.lookup import Lookup
from tests.widgets.driver import Driver

QUESTION = "Your question, in your own words"


def search_tab(game):
    driver = Driver(hk.table(game))
    driver.click(next(key for key in driver.keys("hk-button") if Lookup.title in key))
    return driver


def test_a_question_leads_to_a_rule_its_relations_and_an_example():
    game = hk.new_game("night", seed=1)
    driver = search_tab(game)
    driver.click(QUESTION, "can i hit somone far away")
    assert hk.rules("night").text["attack-range"] in driver.text
    driver.click("related handgun")
    driver.click("Show an example")
    driver.click("example:next")
    assert " 2 of " in driver.text
    assert game.moves == []


def test_it_says_how_a_rule_stands_in_this_game():
    driver = search_tab(hk.new_game("night", seed=1, rules="classic"))
    driver.select("Or browse", "Attacks and damage: A peaceful first round")
    assert "does not come up in this game. Attacks in the first round: yes." in driver.text


def test_a_question_that_finds_nothing_says_so_and_stays_text():
    driver = search_tab(hk.new_game("creatures", seed=1))
    driver.click(QUESTION, '"><xq>')
    assert "No rule matches" in driver.text
    assert "<xq>" not in driver.html
