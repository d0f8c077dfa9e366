"""The review by clicks: at a table, in a notebook and in a class."""

import pytest

import huntkit as hk
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.judging import FINE, Judgement
from huntkit.kernel.analysis.review import Point, Swing
from huntkit.kernel.analysis.run_outs import NO_MOVE
from huntkit.widgets.pages.review.moments import Luck
from huntkit.widgets.toolkit.renderer import PLAIN
from tests.kernel.i18n.pseudo import PSEUDO
from tests.public.test_review import attack_passed_over, set_given_away
from tests.widgets.driver import Driver
from tests.widgets.pages.classroom.school import School
from tests.widgets.test_pseudo_language import Visit, chart_words, untranslated

MISTAKE = "moment:move-3"


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path)
    yield school
    school.close()


def reviewed(game, width=390, **table):
    page = Driver(hk.table(game, **table))
    page.send({"width": width})
    page.click("Review the game")
    page.wait()
    return page


def test_a_mistake_opens_on_the_board_with_a_better_move_and_its_reason():
    page = reviewed(set_given_away(), seat="Ana")
    assert "1 sure mistake cost you 100 percentage points" in page.text
    assert "Mistake" in [trace.get("name") for trace in page.chart()["data"]]
    page.click(MISTAKE)
    played, better = (note["text"] for note in page.elements("hk-note"))
    assert ("Cy" in played, "wins 0%" in played) == (True, True)
    assert ("takes your score from 3 to" in better, "wins 100%" in better) == (True, True)
    assert page.elements("hk-panels")


def luck_line(game, step, before, after):
    """The line for one step of a game, in which Ana's chance moved so."""

    def point(at, chance):
        judged = Judgement(Estimate(*[chance] * 3), 0, NO_MOVE, Estimate(0, 0, 0), FINE, False)
        return Point(game.at(at).view("Ana"), (), NO_MOVE, judged)

    return Luck(Swing(point(step - 1, before), point(step, after))).line(PLAIN).striptags()


@pytest.mark.parametrize(
    ("game", "kind"), [("night", "death"), ("night", "miss"), ("creatures", "noise")]
)
def test_a_stroke_of_luck_says_what_happened_and_when(game, kind):
    played = hk.new_game(game, players=4, seed=3).autoplay("random")
    event = next(event for event in played.view("Ana").log if event.kind == kind)
    assert f"Round {event.round} {event.text}" in luck_line(played, event.step, 0.6, 0.2)


def test_a_wound_is_never_given_as_good_luck():
    played = hk.new_game("night", players=4, seed=3).autoplay("random")
    hit = next(e for e in played.view("Ana").log if e.kind == "hit" and e.facts["who"] == "Ana")
    assert hit.text in luck_line(played, hit.step, 0.6, 0.2)
    assert hit.text not in luck_line(played, hit.step, 0.2, 0.6)


def test_trying_again_leaves_the_game_as_it_was():
    game = set_given_away()
    played = game.moves
    page = reviewed(game, 1200, seat="Ana")
    page.click("Try it again from here")
    page.click(next(key for key in page.keys("move") if "Ben" not in key and "Cy" not in key))
    page.wait()
    assert "Won by Ana" in page.text
    page.click("review:return")
    page.click("review:close")
    assert "Won by Ben" in page.text
    assert game.moves == played


def test_only_a_finished_game_offers_a_review_and_only_of_ones_own_seats():
    assert "Review the game" not in Driver(hk.table(attack_passed_over(), seat="Ana")).keys()
    assert "Review the game" not in Driver(hk.table(set_given_away(), audience=True)).keys()
    assert "review:player" not in reviewed(set_given_away(), seat="Ana").html
    teacher = reviewed(set_given_away())
    teacher.select("review:player", "Cy")
    teacher.wait()
    assert teacher.chart()["layout"]["title"]["text"] == "Cy's chance to win"


def test_a_review_is_a_page_that_can_be_stopped_and_taken_up_again(monkeypatch):
    monkeypatch.setattr("huntkit.widgets.toolkit.job.SLICE_SECONDS", 0)
    review = hk.review(attack_passed_over(), "Ana", games=16, seed=1)
    assert "application/vnd.jupyter.widget-view+json" in review._repr_mimebundle_()
    page = Driver(review._widget)
    for _ in range(25):
        page.work()
    page.click("Stop")
    assert review.interrupted
    assert page.chart()["data"][0]["name"] == "Rough guess"
    assert 0 < review.chances["games"].max() < 16
    page.click("Go on")
    page.work()
    unbroken = hk.review(attack_passed_over(), "Ana", games=16, seed=1)
    assert review.moves.equals(unbroken.moves)
    page.wait()
    assert review.chances.equals(unbroken.chances)
    assert not review.interrupted


def test_back_and_a_reload_keep_their_place_in_a_review():
    page = Driver(hk.table(set_given_away().at(3), seat="Ana"))
    page.visit("#creatures/table")
    page.click(next(key for key in page.keys("move") if "Cy" in key))
    page.wait()
    addresses = [page.frame["address"]]
    for control in ("Review the game", MISTAKE, "Try it again from here"):
        page.click(control)
        page.wait()
        addresses.append(page.frame["address"])
    table, _, moment, _ = addresses
    assert addresses[1:] == [f"{table}/review/1{end}" for end in ("", "/move-3", "/move-3/again")]
    page.visit(moment)
    assert "Try it again from here" in page.keys()
    page.visit(table)
    assert "Review the game" in page.keys()

    reloaded = Driver(hk.table("creatures"), page.store)
    reloaded.visit(moment)
    reloaded.wait()
    assert "Try it again from here" in reloaded.keys()
    reloaded.visit(f"{table}/review/2")
    assert reloaded.elements("hk-alerts")[0]["text"]
    assert "Ben's chance" not in reloaded.text


@pytest.mark.parametrize("game", [set_given_away, attack_passed_over])
def test_every_word_of_a_review_is_translated(game):
    page = Visit(hk.review(game(), "Ana", games=48, seed=1)._widget, PSEUDO)
    page.wait()
    page.words.update(chart_words(page.chart()))
    page.click("review:all")
    for id_ in page.offered("moment:") + page.offered("choice:"):
        page.click(id_)
    page.click("review:again")
    assert untranslated(page.words) == []


def finished_room(school):
    room = school.room(set_given_away().at(3), bots=[1, 2])
    phone = school.pupil("Ana", room, 0)
    room.begin()
    assert "Review the game" not in phone.keys()
    phone.click(next(key for key in phone.keys("move") if "Cy" in key))
    school.wait()
    phone.click("Review the game")
    return room, phone


def test_a_class_works_on_reviews_in_the_background(school):
    _, phone = finished_room(school)
    assert "Stop" in phone.keys()
    assert not phone.frame["working"]
    school.wait()
    assert "1 sure mistake" in phone.text


def test_a_pupil_tries_again_in_a_copy_that_holds_no_secret_of_the_room(school):
    room, phone = finished_room(school)
    played = room.session.match.written()
    school.wait()
    phone.click(MISTAKE)
    phone.click("Try it again from here")
    phone.click(next(key for key in phone.keys("move") if "Ben" not in key and "Cy" not in key))
    phone.wait()
    assert "Won by Ana" in phone.text
    assert room.session.match.written() == played
    phone.click("save")
    assert f"seed = {room.session.match.luck.seed}\n" not in phone.downloads[0][1]


def test_a_review_ends_when_the_teacher_takes_the_game_up_again(school):
    room, phone = finished_room(school)
    school.wait()
    phone.click(MISTAKE)
    phone.click("Try it again from here")
    room.session.replace(room.session.match.at(3))
    assert "review:return" not in phone.html
    assert "Review the game" not in phone.keys()
