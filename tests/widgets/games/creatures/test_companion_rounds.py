from collections import Counter
from pathlib import Path

import pytest

import huntkit as hk
from huntkit.kernel.files.notes import Notes, notes_keys
from huntkit.kernel.games.creatures.companion.notes import FORMAT
from huntkit.kernel.games.creatures.companion.table import table_of
from huntkit.kernel.games.registry import notes_from
from tests.kernel.games.creatures import real_table
from tests.widgets.driver import Driver

NOTES = Path(__file__).parents[3] / "samples" / "notes-creatures-1.toml"
TWO_CATCHES = ("task round", "pick 0.0 sea", "pick 1.0 air", "pick 2.0 park-closed")


def tapped(*ids, store=None, driver=None, **arguments):
    driver = driver or Driver(hk.companion("creatures", **arguments), store)
    for id_ in ids:
        driver.click(id_)
    return driver


def offers(driver, id_):
    return id_ in driver.widget.screen.ui.handlers


def lines(driver):
    return [element["text"] for element in driver.elements() if element["tag"] == "summary"]


def test_the_set_up_follows_the_players_and_the_variant():
    driver = tapped("players 2")
    assert "two hunters for each area" in driver.text
    assert "Put away" not in driver.text
    driver.click("Special cards", False)
    assert "Put away" in driver.text
    assert not offers(tapped("task round", driver=driver), "special 0.0")


def test_the_picks_alone_give_the_order_and_the_rules():
    driver = tapped(*TWO_CATCHES, "pick 3.0 air")
    assert lines(driver) == [
        "Cy's park is closed for this round.",
        "Ana is alone in the Sea and catches its card.",
        "Ben and Di make too much noise in the Air, so its card stays.",
        "Ana chooses a park for the catch from the Sea, if it is a creature.",
        "Turn up a new card wherever one has gone.",
    ]
    assert "When two or more hunters go to the same area" in driver.text
    driver.click("card sea-3")
    assert [offers(driver, f"place {seat}") for seat in range(4)] == [True, True, False, True]


def test_whoever_last_petted_a_pet_chooses_first():
    driver = tapped("first 1", *TWO_CATCHES, players=3)
    assert [line.split()[0] for line in lines(driver) if "chooses" in line] == ["Ben", "Ana"]


def test_a_round_goes_on_after_a_reload_and_reaches_the_score_pad():
    store = tapped(*TWO_CATCHES, "card sea-3", "place 0", players=3).store
    driver = tapped("card air-troll", "place 0", "next-round", "task score", store=store)
    assert "Ana, −7 points" in driver.keys()
    tapped("take air-troll", "next-round", "add sea-1", "add sea-2", driver=driver)
    assert driver.chart()["data"][0]["y"] == [0, -7, 3, 10]


def test_a_creature_of_any_value_can_be_caught_and_stolen():
    driver = tapped(*TWO_CATCHES, "card sea-thief", players=3)
    driver.click("other", "7")
    tapped("other air", "place 1", "next-round", "special 0.0", "card air-thief", driver=driver)
    tapped("pick 1.0 sea", "pick 2.0 sea", "target 1 air-7", driver=driver)
    assert "Ana steals Air 7 from Ben." in lines(driver)
    assert "Ana, 7 points" in tapped("task score", store=driver.store).keys()


def test_a_special_card_acts_on_parks_that_are_entered_after_the_picks():
    driver = tapped("task round", "special 0.0", "card catapult", "pick 1.0 sea", players=3)
    driver.click("pick 2.0 sea")
    assert "the score pad shows nothing for it to work on" in driver.text
    tapped("task score", "park 2", "add air-10", "task round", "target 1 air-10", driver=driver)
    assert "Ana flings Air 10 out of Ben's park." in lines(driver)


def test_a_wrong_pick_is_changed_and_a_card_that_stays_is_remembered():
    driver = tapped(*TWO_CATCHES, "card sea-3", "place 0", "picks", "pick 1.0 sea", players=3)
    assert "so Sea 3 is scared away" in driver.text
    tapped("area air", "card air-2", "next-round", driver=driver)
    assert {"Sea: ?", "Air: Air 2"} <= set(driver.keys())
    assert "Ana, 0 points" in tapped("task score", driver=driver).keys()


def test_the_score_pad_says_which_rounds_it_could_not_follow():
    driver = tapped(*TWO_CATCHES, "next-round", "task score", "next-round", players=3)
    assert "Round 1 was not settled to its end" in driver.text


def test_a_player_cannot_join_a_round_that_was_played():
    driver = tapped(*TWO_CATCHES, "task set-up", "players 4", players=3)
    assert "leave out a new player" in driver.text


def test_a_frozen_file_opens_and_what_is_saved_opens_again():
    driver = tapped()
    driver.upload("open", NOTES.name, NOTES.read_bytes())
    driver.click("save")
    again = tapped()
    again.upload("open", "notes.toml", driver.downloads[-1][1].encode())
    assert again.widget.notes == driver.widget.notes
    again.click("task score")
    assert {"Kim, 7 points", "Lu, 8 points", "Zoë, −7 points"} <= set(again.keys())


def tap_in(driver, seen):
    for area, card in seen.showing.items():
        if any(area in cards for cards in seen.picks):
            tapped(f"area {area}", f"card {card}" if card else "no-card", driver=driver)
    for seat, cards in enumerate(seen.picks):
        for place, card in enumerate(cards):
            key = f"pick {seat}.{place} {card}"
            taps = [key] if offers(driver, key) else [f"special {seat}.{place}", f"card {card}"]
            tapped(*taps, driver=driver)
    for _, (verb, *words) in seen.moves:
        if verb in ("place", "pass"):
            driver.click(" ".join(map(str, [verb, *words])))
        else:
            pairs = zip(words[::2], words[1::2], strict=True)
            tapped(*(f"target {seat} {card}" for seat, card in pairs), driver=driver)


@pytest.mark.parametrize("seed", [4, 11])
def test_a_game_of_the_engine_can_be_tapped_in_to_its_winner(seed):
    game = real_table.played(seed)
    driver = tapped("task round", notes=notes_keys(Notes(game.view().setup), FORMAT))
    for seen in real_table.rounds_of(game):
        tap_in(driver, seen)
        assert list(map(Counter, table_of(notes_from(driver.widget.notes)).parks)) == seen.parks
        assert "<b>=1" not in driver.html
        driver.click("next-round")
    for area in real_table.empty_areas(game):
        tapped(f"area {area}", "no-card", driver=driver)
    assert driver.elements("hk-note")[-1]["text"] == game.log()[-1].text
