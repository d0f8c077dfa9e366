import re
from pathlib import Path

import pytest

import huntkit as hk
from tests.widgets.driver import Driver

SAMPLES = Path(__file__).parents[3] / "samples"
NOTES = SAMPLES / "notes-night-1.toml"


def tapped(*ids, store=None, driver=None, **arguments):
    driver = driver or Driver(hk.companion("night", **arguments), store)
    for id_ in ids:
        driver.click(id_)
    return driver


def as_character(character, *ids, **arguments):
    return tapped("task me", f"character {character}", *ids, **arguments)


def test_the_set_up_follows_the_players_and_the_rule_set():
    driver = tapped("players 6")
    assert "Opening cards." in driver.text
    driver.select("Rule set", "English edition")
    assert "Opening cards." not in driver.text
    assert "2 Hunters" in driver.text


def test_a_change_of_set_up_keeps_the_notes_or_is_refused():
    driver = tapped("task who", "player 4", "kind died", "character wight", "task set-up")
    driver.click("name 4", "<b>Zoë")
    driver.click("players 4")
    assert "some notes name a player or a card that would be gone" in driver.text
    driver.click("task who")
    assert "<b>Zoë died, and was Wight." in driver.text
    assert "<b>Zoë" not in driver.html


def test_my_character_shows_only_between_two_touches():
    driver = as_character("bob")
    assert "Bob" not in driver.html
    driver.click("turn-over")
    assert "You die at 10 damage." in driver.text
    for hide in (
        lambda: driver.click("turn-over"),
        lambda: driver.click("task me"),
        lambda: driver.send({"stored": driver.store, "connected": [0, 0]}),
    ):
        hide()
        assert "Bob" not in driver.html
        driver.click("turn-over")


@pytest.mark.parametrize(
    ("character", "rows"),
    [
        ("emi", "Not this Say “nothing happens”. Do this Take 1 damage."),
        ("wight", "Do this Say “nothing happens”. Not this Take 1 damage."),
        ("unknown", "You may Say “nothing happens”. You may Take 1 damage."),
    ],
)
def test_a_card_is_answered_on_a_screen_that_differs_only_in_words(character, rows):
    def without_words(driver):
        return re.sub(r">[^<]+<", "><", driver.html)

    driver = as_character(character, "task card", "card slap")
    assert rows in driver.text
    assert without_words(driver) == without_words(as_character("allie", "task card", "card slap"))


def test_a_card_is_found_by_letters_of_its_name_or_text():
    driver = as_character("emi", "task card")
    driver.click("letters", "TOUGH l")
    assert driver.keys("hk-green-key") == ["Tough Lesson"]
    driver.click("letters", "heal")
    assert driver.keys("hk-green-key") == ["Aid", "Huddle", "Nurturance"]


def test_an_answer_gives_chances_and_moves_the_marker():
    driver = as_character("emi", "task who", "player 1", "card slap", "Took 1")
    assert "Ben: Werewolves 86%, Vampires 14%, Humans 0%" in driver.keys()
    driver.click("task damage")
    assert [e["text"] for e in driver.elements() if e["tag"] == "output"] == list("01000")


def test_a_clash_is_pointed_out_until_a_note_is_changed():
    driver = tapped("task who", "player 1", "card slap", "Took 1")
    tapped("player 1", "kind revealed", "character wight", driver=driver)
    assert "These notes cannot all be true." in driver.text
    with pytest.raises(hk.HuntkitError, match=r"Note 1: Ben obeyed Slap.*Note 2: Ben revealed"):
        hk.deduce(driver.widget.notes)
    tapped("change clash 0", "who 2", "card slap", "Took 1", driver=driver)
    assert "cannot all be true" not in driver.text
    assert hk.deduce(driver.widget.notes, by="faction").loc["Cy", "neutral"] == 0


def test_the_shared_tasks_look_the_same_whatever_was_noted_in_private():
    def shared(character, *private):
        driver = as_character(character, "task who", "player 1", *private)
        tapped("task damage", *["more 1"] * 8, *["more 0"] * 8, driver=driver)
        return [
            driver.chart(),
            *(tapped(f"task {t}", driver=driver).html for t in ("damage", "attack", "winner")),
        ]

    assert shared("allie", "card prediction", "character wight") == shared(
        "george", "card spell", "Nothing happened"
    )


def test_the_tracker_asks_about_a_limit_and_charts_the_damage():
    driver = tapped("task damage", *["more 1"] * 9, "less 1", "more 2")
    assert "With 8 damage, Ben is dead if they are Allie or Agnes." in driver.text
    assert driver.chart()["data"][1]["y"] == [0, 8, 8]
    driver.click("Still alive")
    assert "is dead if" not in driver.text
    assert hk.deduce(driver.widget.notes).loc["Ben", "allie"] == 0


def test_an_attack_shows_its_arithmetic_and_goes_on_the_tracker():
    driver = tapped("task who", "player 0", "kind revealed", "character vampire", "task damage")
    tapped(*["more 0"] * 3, "task attack", "attacker 0", "victim 1", driver=driver)
    tapped("attacker holds knife", "victim holds robe", "d6 5", "d4 2", driver=driver)
    assert (
        "Ben The arithmetic: difference 3, Knife +1, Robe −1. The attacker heals 2" in driver.text
    )
    tapped("land", "d6 3", "d4 3", driver=driver)
    assert "the attack misses" in driver.text
    driver.click("task damage")
    assert [e["text"] for e in driver.elements() if e["tag"] == "output"][:2] == ["1/13", "3"]


def test_equipment_changes_hands_and_one_die_is_asked_for():
    driver = tapped("task attack", "attacker 0", "attacker holds masamune", "d4 3")
    assert "3 damage" in driver.text
    assert "Six-sided die" not in driver.text
    tapped("attacker 1", "attacker holds masamune", "attacker 0", driver=driver)
    assert "Equipment: none" in driver.text


def test_the_winners_follow_from_the_characters_and_a_tick():
    driver = tapped("task winner", "player 0", "character bryan", players=3)
    assert "Nobody has won yet" in driver.text
    tapped("dead 1", "character unknown", "player 2", "character emi", driver=driver)
    assert "Won by Cy." in driver.text
    driver.click("met 0 at", True)
    assert "Won by Ana and Cy." in driver.text


def test_notes_survive_a_reload_and_a_new_game_can_be_undone():
    store = {}
    first = as_character("emi", store=store)
    again = tapped(store=store)
    assert again.widget.notes == first.widget.notes
    tapped("task set-up", "new-game", driver=again)
    assert again.widget.notes["notes"] == []
    assert tapped("undo", driver=again).widget.notes == first.widget.notes


def test_the_first_format_opens_and_is_saved_as_it_was():
    driver = tapped()
    driver.upload("open", NOTES.name, NOTES.read_bytes())
    driver.click("save")
    assert driver.downloads == [("night-notes.toml", NOTES.read_text("utf-8"))]
    assert hk.deduce(NOTES).loc["Lu", "unknown"] == 0
    assert "The game is over." in tapped("task winner", notes=NOTES).text


def test_the_first_format_of_the_browsers_store_opens():
    kept = (SAMPLES / "stored" / "night-companion-1.json").read_text("utf-8")
    driver = tapped(store={"night companion": kept})
    assert driver.widget.notes == hk.companion(notes=NOTES).notes
    assert "Mo: Vampire" in driver.keys()


def test_the_start_page_leads_to_it_and_opens_its_files():
    driver = Driver(hk.table())
    tapped(
        "Help at a real table", "task who", "player 1", "kind died", "character bob", driver=driver
    )
    reloaded = Driver(hk.table(), driver.store)
    reloaded.visit("#night/companion/who")
    assert "Ben: Bob" in reloaded.keys()
    driver.click("home")
    driver.upload("open", NOTES.name, NOTES.read_bytes())
    assert "Lu obeyed" in tapped("task who", driver=driver).text


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ({"who": "Zoe", "kind": "died", "character": "bob"}, "note 1: who: .*not in this game"),
        ({"who": "Ben", "kind": "dead"}, "note 1: kind: 'dead' is not a known kind of note"),
        ({"who": "Ben", "kind": "died"}, "note 1: the key `character` is missing"),
        ({"who": "Ben", "kind": "answer", "effect": "damage"}, "the key `amount` is missing"),
        ({"who": "Ben", "kind": "answer", "card": "axe", "effect": "give"}, "known green card"),
        (
            {"who": "Ben", "kind": "survived", "amount": 9, "card": "axe"},
            "'card' is not a known key",
        ),
    ],
)
def test_a_bad_note_is_refused_with_its_number_and_cause(note, cause):
    with pytest.raises(hk.HuntkitError, match=cause):
        hk.deduce({"game": "night", "players": 5, "notes": [note]})


def test_a_file_that_is_not_notes_is_refused_and_loses_nothing():
    driver = as_character("emi", "task set-up")
    driver.upload("open", "game.toml", (SAMPLES / "saved-night-1.toml").read_bytes())
    assert "game.toml: notes: the notes of a real table need the keys" in driver.text
    assert len(driver.widget.notes["notes"]) == 1
