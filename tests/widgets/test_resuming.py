"""Work that the browser's store keeps. The samples are frozen: a new format adds its own."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

import huntkit as hk
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.toolkit.storage import Resuming, pack, unpack
from tests.kernel.i18n.pseudo import PSEUDO
from tests.widgets.driver import Driver
from tests.widgets.pages.test_designer import added, bare
from tests.widgets.pages.test_quiz import choose

SAMPLES = Path(__file__).parents[1] / "samples" / "stored"
UNREADABLE = "The work that this browser kept cannot be read"


def own_edition(name="Moss Dragon", **keys):
    creatures = [{"name": name, "area": "forest", "value": 5}]
    return hk.load_edition({"game": "creatures", "creatures": creatures, **keys})


def creator(edition=None, on_done=print):
    return PageWidget(Resuming(bare("creatures", edition, on_done), "creatures creator"))


PAGES = {
    "creatures score-pad": (hk.score_pad, lambda page: page.click("add air-10")),
    "creatures creator": (
        creator,
        lambda page: [page.click("add creatures"), page.click("name", "Roc")],
    ),
    "night quiz": (lambda: hk.quiz("night", seed=1), lambda page: page.click("answer 1")),
    "creatures quiz": (lambda: hk.quiz("creatures", seed=1), lambda page: page.click("answer 1")),
}
"""By key, how a page is opened, and a little work on it."""


def sample(key):
    """A store with one frozen entry."""
    [path] = SAMPLES.glob(f"{key.replace(' ', '-')}-1.*")
    return {key: path.read_text(encoding="utf-8").strip()}


def resumed(widget, store):
    page = Driver(widget, store)
    page.click("resume")
    return page


def parks(page):
    return [label for label, e in page.controls().items() if e["data-do"].startswith("park ")]


def test_a_stored_score_pad_comes_back_with_its_names_and_its_edition():
    page = resumed(hk.score_pad(), sample("creatures score-pad"))
    assert parks(page) == ["Kim, 10 points", "Zoë, −2 points", "Lu, 0 points"]
    assert "Zoë's park" in page.text
    page.click("take forest-moss-dragon")
    assert "Total −7" in page.text


def test_stored_creatures_come_back():
    played = []
    resumed(creator(None, played.append), sample("creatures creator")).click("play")
    assert added(played[0].edition) == [("Moss Dragon", "forest", 5, 1), ("Kraken", "sea", 2, 3)]
    assert played[0].edition.creature["sea-troll"].value == -7


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_stored_quiz_comes_back_at_its_second_try(game):
    page = resumed(hk.quiz(game, seed=1), sample(f"{game} quiz"))
    assert "A second try" in page.text
    assert page.control("Seed")["value"] == "5"
    assert "3 players" in page.text
    assert page.elements("hk-marks")[0]["aria-label"] == "2 right of 3 answered"


def test_lesson_progress_from_the_first_release_carries_over():
    store = sample("lessons night")
    page = Driver(hk.learn("night"), store)
    assert "Quick start: 3 of 8" in page.text
    assert store == sample("lessons night")


def test_lessons_that_are_passed_on_two_pages_add_up():
    store = {}
    pages = [Driver(hk.learn("night"), store) for _ in range(2)]
    for page, lesson in zip(pages, ("first-move", "first-card"), strict=True):
        page.widget.page.shown.passed.add(lesson)
        page.click("all-lessons")
    pages[0].hear_of_the_store()
    assert store == {"lessons night": "first-card first-move"}


@pytest.mark.parametrize("key", PAGES)
def test_a_page_without_work_stores_nothing(key):
    assert Driver(PAGES[key][0]()).store == {}


@pytest.mark.parametrize("key", PAGES)
def test_a_second_page_erases_nothing_and_can_take_over(key):
    make, work = PAGES[key]
    store = {}
    first, second = Driver(make(), store), Driver(make(), store)
    work(first)
    kept = dict(store)
    assert list(kept) == [key]
    second.hear_of_the_store()
    Driver(make(), store).click("resume-not")
    second.click("resume")
    first.hear_of_the_store()
    assert store == kept
    assert second.widget.page.page.snapshot() == first.widget.page.page.snapshot()


@pytest.mark.parametrize("key", PAGES)
def test_what_is_stored_is_the_same_in_every_language(key):
    make, work = PAGES[key]
    english, other = Driver(make()), Driver(PageWidget(make().page, PSEUDO))
    work(english)
    work(other)
    assert other.store == english.store != {}


@pytest.mark.parametrize("key", PAGES)
def test_going_on_with_stored_work_over_new_work_can_be_undone(key):
    make, work = PAGES[key]
    page = Driver(make(), sample(key))
    work(page)
    new = dict(page.store)
    page.click("resume")
    assert page.store != new
    page.click("undo")
    wanted, found = (unpack(store[key]) for store in (new, page.store))
    assert found | {"edition": None, "open": None} == wanted | {"edition": None, "open": None}


def damaged(content):
    """The content with each of its values in turn replaced by one that no entry holds."""

    def paths(value, path):
        yield path
        if isinstance(value, dict | list) and len(path) < 3:
            for key in list(value)[:4] if isinstance(value, dict) else range(len(value[:1])):
                yield from paths(value[key], (*path, key))

    for *steps, last in (path for key in content for path in paths(content[key], (key,))):
        spoilt = inner = deepcopy(content)
        for step in steps:
            inner = inner[step]
        inner[last] = [{"?": None}]
        yield spoilt


@pytest.mark.parametrize("key", ["creatures score-pad", "creatures creator", "creatures quiz"])
def test_a_damaged_entry_gives_a_message_and_leaves_the_page_as_it_was(key):
    page = Driver(PAGES[key][0]())
    fresh = page.text
    for content in damaged(unpack(sample(key)[key])):
        page.store[key] = pack(content)
        page.hear_of_the_store()
        page.click("resume")
        assert UNREADABLE in page.text, content
        assert page.text.endswith(fresh)


@pytest.mark.parametrize("text", ['{"format": 1, "cont', "[]", '{"format": 99, "content": {}}'])
def test_a_page_works_beside_an_entry_that_is_cut_short_or_too_new(text):
    page = Driver(hk.score_pad(), {"creatures score-pad": text})
    assert page.store == {"creatures score-pad": text}
    page.click("add air-10")
    assert "Total 10" in page.text


def test_a_score_pad_with_an_edition_keeps_it():
    stored = sample("creatures score-pad")
    assert "Total 3" in resumed(hk.score_pad(edition=own_edition(troll=-2)), dict(stored)).text
    page = resumed(hk.score_pad(edition=own_edition("Imp")), stored)
    assert UNREADABLE in page.text
    assert stored == sample("creatures score-pad")
    page.click("add forest-imp")
    assert "Ana leads with 5 points" in page.text


def test_emptied_parks_can_be_brought_back_after_a_reload():
    page = resumed(hk.score_pad(), sample("creatures score-pad"))
    page.click("empty")
    page.click("remove-player")
    again = resumed(hk.score_pad(), page.store)
    again.click("undo")
    assert parks(again) == ["Kim, 10 points", "Zoë, −2 points", "Lu, 0 points"]


def test_stored_work_that_replaces_the_designers_can_be_undone():
    played = []
    page = Driver(creator(own_edition("Imp", troll=-2), played.append), sample("creatures creator"))
    for control in ("resume", "undo", "play"):
        page.click(control)
    assert played[0].edition == own_edition("Imp", troll=-2)


def test_a_stored_design_comes_back_with_its_mistake():
    page = resumed(hk.designer("night"), sample("night designer"))
    assert "Copies: 'many'" in page.text
    page.click("copies", "2")
    page.click("rules")
    assert page.control("option extra_life")["value"] == "2"


def test_a_design_that_was_taken_into_play_is_there_when_the_designer_opens_again():
    page = Driver(hk.designer("creatures"))
    page.click("add creatures")
    page.click("name", "Imp")
    page.click("play")
    page.click("designer")
    assert "Imp" in page.keys()
    assert "resume" not in page.widget.screen.ui.handlers
    again = Driver(hk.table("creatures"), page.store)
    again.click("go-on creatures designer")
    assert "Imp" in again.keys()


def test_a_quiz_goes_on_the_same_wherever_it_is_left():
    page = Driver(hk.quiz("creatures", 3, seed=5))
    for right in (False, True, True, False):
        for step in (lambda right=right: choose(page, right=right), lambda: page.click("next")):
            step()
            assert resumed(hk.quiz("creatures", seed=1), dict(page.store)).text == page.text


def test_a_quiz_whose_questions_have_changed_is_refused():
    entry = json.loads(sample("night quiz")["night quiz"])
    entry["content"]["answers"][0]["missed"] = ""
    assert UNREADABLE in resumed(hk.quiz("night"), {"night quiz": json.dumps(entry)}).text


def test_starting_a_new_quiz_can_be_undone():
    page = resumed(hk.quiz("night", seed=1), sample("night quiz"))
    page.click("result")
    kept = dict(page.store)
    page.click("new-quiz")
    assert "Question 1" in page.text
    assert page.store == kept
    page.click("Back to the last quiz")
    assert "2 of 3 right" in page.text
