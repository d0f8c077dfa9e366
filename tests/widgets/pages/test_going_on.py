"""Nothing is lost to a reload, a visit to the start page or a new kernel."""

import json

import pytest

import huntkit as hk
from huntkit.kernel.session import store
from tests.widgets.driver import Driver


def restart_the_kernel():
    store._store_in.cache_clear()


def offers(page):
    return page.keys("hk-kept")


def started(browser, seed="5"):
    page = Driver(hk.table("creatures"), browser)
    page.select("Player 3: played by", "Bot: expert")
    page.click("seed", seed)
    page.click("Play")
    page.click("Hunt in the Sea")
    page.wait()
    return page


def test_a_new_kernel_goes_on_with_the_seats_the_bots_and_the_branches():
    browser = {}
    before = started(browser)
    before.click("First step")
    before.click("Hunt in the Air")
    restart_the_kernel()
    page = Driver(hk.table(), browser)
    (offer,) = offers(page)
    assert offer == "Go on with Hunters of the Lost Creatures. Round 1, step 1, played by Ana."
    page.click(offer)
    session = page.widget.game._session
    assert session is not before.widget.game._session
    assert session.seating.played_by == ["person", "casual", "expert", "casual"]
    assert page.widget.game.moves == ["Ana: hunt air"]
    page.click("Branches: Branch 1")
    assert page.widget.game.moves[0] == "Ana: hunt sea"


@pytest.mark.parametrize("way", ["Play a first game", "the kept game"])
def test_a_tap_counts_although_another_window_has_just_changed_the_list_of_games(way):
    browser = {}
    elsewhere, page = started(browser), Driver(hk.table(), browser)
    before = offers(page)
    tap = page.message(before[0] if way == "the kept game" else way)
    elsewhere.click("Put it in Ana's park")
    page.hear_of_the_store()
    assert offers(page) != before
    page.send(tap)
    assert page.elements("hk-board")


def test_the_browser_holds_a_key_and_nothing_else():
    browser = {}
    started(browser)
    (key,) = json.loads(browser.pop("games"))["content"]
    assert (len(key), browser) == (32, {})


def test_another_browser_is_offered_nothing():
    started({})
    assert offers(Driver(hk.table())) == []


def test_resume_gives_code_the_last_game_played_by_clicks():
    started({}, seed="4")
    last = started({}).widget.game
    hk.table(hk.new_game("night"), seat="Ana")
    assert hk.resume()._session is last._session
    restart_the_kernel()
    assert hk.resume().view(hk.EVERYTHING) == last.view(hk.EVERYTHING)


def test_a_new_game_keeps_the_old_one():
    page = started({})
    old = page.widget.game.moves
    for key in ("New game", "Shadow Hunters", "Play", "New game"):
        page.click(key)
    (offer,) = offers(page)
    page.click(offer)
    assert page.widget.game.moves == old


def test_a_new_game_keeps_one_that_was_made_in_code_too():
    game = hk.new_game("night", seed=1).autoplay("random").at(30)
    page = Driver(hk.table(game))
    for key in ("New game", "Play", "New game"):
        page.click(key)
    page.click(*offers(page))
    assert page.widget.game.moves == game.moves


def test_a_cell_that_is_run_again_offers_the_game_that_was_played_in_it():
    browser = {}
    first = Driver(hk.table(hk.new_game("night"), seat="Ana"), browser)
    first.click("Roll the dice")
    restart_the_kernel()
    assert offers(Driver(hk.table(hk.new_game("night"), seat="Ben"), browser)) == []
    again = Driver(hk.table(hk.new_game("night"), seat="Ana"), browser)
    again.click(*offers(again))
    assert again.widget.game.view("Ana") == first.widget.game.view("Ana")


def test_a_teacher_goes_on_at_their_step_and_in_the_public_view():
    browser, game = {}, hk.new_game("night", 4, seed=7)
    teacher = Driver(hk.table(game, viewer=hk.EVERYTHING), browser)
    teacher.click("Roll the dice")
    game.autoplay("random")
    teacher.click("Step", 9)
    restart_the_kernel()
    page = Driver(hk.table(), browser)
    assert "ended" not in page.text
    page.click(*offers(page))
    assert f"Step 9 of {len(game.moves)}" in page.text
    assert page.widget.page.table.interaction.view().viewer is None


def test_a_game_goes_on_when_it_cannot_be_kept_and_says_so(kept_games):
    kept_games.parent.parent.mkdir(exist_ok=True)
    kept_games.parent.write_text("A file stands where the folder should be.")
    page = started({})
    assert "cannot be kept" in page.text
    assert page.widget.game.moves[0] == "Ana: hunt sea"


@pytest.mark.parametrize("entry", ["{", "[]", '{"format": 1, "content": [[], "x"]}'])
def test_a_damaged_list_of_games_is_an_empty_one(entry):
    assert offers(Driver(hk.table(), {"games": entry})) == []
    assert len(offers(Driver(hk.table(), started({"games": entry}).store))) == 1


def test_the_start_page_offers_a_quiz_that_is_half_done():
    page = Driver(hk.table())
    page.click("Take a quiz")
    page.click(page.keys("hk-answer")[0])
    page.click("Next")
    question = page.text.partition("quiz")[2]
    again = Driver(hk.table(), page.store)
    again.click("Go on: Take a quiz. Shadow Hunters")
    assert again.text.partition("quiz")[2] == question


def test_an_opened_game_has_its_people_and_bots_in_their_seats():
    game = hk.new_game("night", 4, seed=2)
    saver = Driver(hk.table(game, seat="Cy", bots={"Di": "expert"}))
    saver.click("Save")
    page = Driver(hk.table())
    page.upload("Open a saved game", "night.toml", saver.downloads[0][1].encode())
    page.click("Continue the saved game")
    assert page.widget.game._session.seating.played_by == ["casual", "casual", "person", "expert"]
    assert "Cy's secret character" in page.text


def test_setting_up_and_coming_back_keeps_the_builders_branches():
    page = Driver(hk.scenario_builder("creatures"))
    page.click("Play on")
    for key in ("Hunt in the Sea", "First step", "Hunt in the Air", "Set up", "Play on"):
        page.click(key)
    assert "Branches: Branch 1" in page.keys()


def test_the_builder_offers_the_position_from_before():
    page = Driver(hk.scenario_builder("night"))
    page.click("Title", "Our question")
    again = Driver(hk.scenario_builder("night"), page.store)
    again.click("resume")
    assert 'value="Our question"' in again.html


def test_work_that_is_on_offer_outlasts_new_work_and_another_reload():
    browser = {}
    for title in ("The first", "The second"):
        Driver(hk.scenario_builder("night"), browser).click("Title", title)
    page = Driver(hk.scenario_builder("night"), browser)
    page.click("No, thanks")
    page.click("Go on with it")
    assert 'value="The first"' in page.html
    assert not browser["builder before"]


def two_tables(browser):
    game = hk.new_game("creatures", 3)
    tables = [hk.table(game, seat=name) for name in ("Ana", "Ben")]
    return [Driver(table, browser) for table in tables]


def test_two_tables_go_on_with_one_game_each_in_its_own_seat():
    browser = {}
    two_tables(browser)[0].click("Hunt in the Sea")
    restart_the_kernel()
    ana, ben = two_tables(browser)
    ana.click(*offers(ana))
    assert (ana.frame["delay"], ana.elements("hk-curtain")) == (None, [])
    ben.click(*offers(ben))
    ben.click("Hunt in the Air")
    assert ana.widget.game.moves == ["Ana: hunt sea", "Ben: hunt air"]
    assert "Save" not in ana.keys() + ben.keys()


@pytest.mark.parametrize(
    ("bots", "waits"), [(None, True), ("expert", True), ({"Ben": "expert"}, False)]
)
def test_in_a_resumed_game_a_persons_seat_waits_unless_it_is_given_to_a_bot(bots, waits):
    two_tables({})[0].click("Hunt in the Sea")
    restart_the_kernel()
    game = hk.resume()
    Driver(hk.table(game, seat="Ana", bots=bots)).wait()
    assert (game.moves == ["Ana: hunt sea"]) is waits
