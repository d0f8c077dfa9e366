"""Starting, saving and opening a game without writing code."""

import pytest

import huntkit as hk
from tests.kernel.teaching.learners import buttons, entries
from tests.widgets.driver import Driver
from tests.widgets.pages.test_lessons import play


@pytest.fixture
def table():
    return Driver(hk.table())


def test_one_click_starts_a_game_against_bots(table):
    table.click("Play")
    assert len(table.widget.game.players) == 5
    assert "Ana's secret character" in table.text
    assert "Roll the dice" in table.keys("move")


def test_the_panel_sets_players_first_seat_options_and_seed(table):
    table.click("Players: 3")
    table.click("Player 2: name", "Zoë")
    table.select("Player 2: colour", "Red")
    table.select("Who starts", "Zoë")
    table.select("Rule set", "English edition")
    table.click("Attacks in the first round", False)
    table.click("Seed, to deal the same game again", "12")
    table.click("Play")
    options = {"rules": "classic", "first_round_attacks": False}
    same = hk.new_game("night", ["Zoë", "Cy", "Ana"], seed=12, **options).view(hk.EVERYTHING)
    view = table.widget.game.view(hk.EVERYTHING)
    assert (view.table, view.setup.options) == (same.table, same.setup.options)
    assert view.setup.colours == ("red", "green", "blue")
    assert "Ana's secret character" in table.text


def test_who_last_petted_a_pet_chooses_first_and_keeps_their_seat(table):
    table.click("Hunters of the Lost Creatures")
    table.select("first", "Cy")
    table.click("Play")
    setup = table.widget.game.view().setup
    assert (setup.players[0], setup.options["pet_order"]) == ("Ana", ("Cy", "Di", "Ana", "Ben"))


def test_a_bad_entry_is_explained_and_nothing_typed_is_lost(table):
    table.click("Player 2: name", "ana")
    table.click("Play")
    assert table.widget.game is None
    assert "Player 2: name: two players are called" in table.text
    assert 'value="ana"' in table.html


@pytest.mark.parametrize("field", ["seed", "option max_rounds", "name 2"])
def test_a_refused_field_is_unfolded_and_named_by_its_label_until_it_is_mended(table, field):
    table.click(field, "x" * 99)
    table.click("Play")
    (mend,) = table.elements("hk-mend")
    label = table.control(field)["parent"]
    assert mend["text"].startswith(f"{label['text']}: 'xxx")
    assert mend["parent"] is label["parent"]
    (fold,) = [e for e in table.elements() if "open" in e]
    assert mend["text"] in fold["text"]
    table.click(field, "12")
    assert not table.elements("hk-mend")


def test_each_game_is_described_as_far_as_its_source_goes(table):
    night, creatures = (table.control(f"game {game}")["text"] for game in ("night", "creatures"))
    assert night.endswith("3 to 8 playersAge 10 and upAbout 90 minutes")
    assert creatures.endswith("2 to 5 players")
    table.click("game creatures")
    assert "56 creatures" in table.text


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_the_next_thing_leads_from_the_quick_start_to_a_coached_game_and_the_quiz(game):
    page = Driver(hk.table(game))
    assert page.keys("primary") == ["Begin the quick start"]
    page.click("learn")
    first_chapter = [e.lesson for e in entries(game) if e.chapter == entries(game)[0].chapter]
    play(page, *buttons(first_chapter[0]))
    if question := first_chapter[0].question:
        page.click(question.right)
    page.click("home")
    assert f"Lessons passed: 1 of {len(first_chapter)}." in page.text
    page.click("Go on with the quick start")
    assert first_chapter[1].title in page.elements("hk-brief")[0]["text"]
    page.click("home")
    page.store[f"lessons {game}"] = " ".join(lesson.id for lesson in first_chapter)
    page.hear_of_the_store()
    assert page.keys("primary") == ["Play a first game"]
    page.click("first-game")
    assert page.widget.game.view().setup.rulebook.id == game
    assert Driver(hk.table(game), page.store).keys("primary") == ["Take a quiz"]


def test_the_quick_start_of_learn_ends_in_a_coached_game_against_bots():
    last = [e.lesson for e in entries("night") if e.chapter == entries("night")[0].chapter][-1]
    page = Driver(hk.learn("night", lesson=last.id))
    play(page, *buttons(last))
    if last.question:
        page.click(last.question.right)
    page.click("Play a first game")
    assert page.widget.page.table.session.seating.people == {0}
    assert "coach:suggest" in page.html


def test_the_list_of_lessons_opens_whatever_has_been_passed():
    page = Driver(hk.table("night"), {"lessons night": entries("night")[0].lesson.id})
    page.click("lessons")
    assert page.elements("hk-chapters")


def test_the_player_aid_is_for_the_chosen_table(table):
    table.click("Players: 7")
    table.click("Print a player aid")
    ((name, page),) = table.downloads
    assert name == "night-player.html"
    assert "7 players" in page


def test_save_is_a_download_and_open_an_upload(table):
    game = hk.new_game("creatures", 3, seed=2).autoplay("random").at(25)
    saver = Driver(hk.table(game, seat="Ben"))
    saver.click("Save")
    ((name, content),) = saver.downloads
    table.upload("Open a saved game", name, content.encode())
    table.click("Continue the saved game")
    assert table.widget.game.view(hk.EVERYTHING) == game.view(hk.EVERYTHING)


def test_an_opened_game_shows_no_secret_until_someone_takes_a_seat(table):
    saver = Driver(hk.table(hk.new_game("night", seed=2), seat=["Ana", "Ben"]))
    saver.click("Save")
    for clicks, shown in (([], False), (["Only Ana"], True)):
        table.upload(
            "Open" if clicks else "Open a saved game", "night.toml", saver.downloads[0][1].encode()
        )
        for key in (*clicks, "Continue the saved game"):
            table.click(key)
        assert ("Ana's secret character" in table.text) is shown


def test_a_bad_upload_names_the_file_and_leaves_the_game_on_the_table():
    table = Driver(hk.table(hk.new_game("night", seed=1), seat="Ana"))
    table.upload("Open", "notes.toml", b"game = ")
    assert "notes.toml" in table.text
    assert "Roll the dice" in table.keys("move")


def test_an_uploaded_sheet_adds_its_creatures_to_the_next_game(table):
    table.upload("Use my own cards", "mine.csv", b"name,area,value\nMoss Ox,forest,7\n")
    table.click("Play")
    assert "Moss Ox" in table.widget.game.view().setup.names.values()


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_every_other_page_opens_and_leads_back(game):
    table = Driver(hk.table(game))
    pages = ["Begin the quick start", "Take a quiz"]
    for key in [*pages, "Design cards and rules"] + ["Score a real game"] * (game == "creatures"):
        table.click(key)
        assert "Play" not in table.keys()
        table.click("Start page")
        assert "Play" in table.keys()
