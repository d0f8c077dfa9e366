import pytest

import huntkit as hk
from tests.kernel.teaching.learners import buttons, entries
from tests.widgets.pages.classroom.assignments.setting import (
    SAMPLES,
    rows,
    set_file,
    tab,
    take_up,
    who_did_what,
)
from tests.widgets.pages.test_lessons import play

LESSON = b"""
game = "night"
title = "Pick your fight"
round = 2
phase = "closing"
moves = ["Ana: attack Ben", "dice: 5 2"]
players = { Ana.at = "chapel", Ben.at = "cemetery", Cy.at = "cemetery" }
expect.players.Ben.damage = 3
lesson.goal = "Wound Ben."
lesson.mistakes."Ana: attack Cy" = { rule = "attack-range" }
[lesson.question]
ask = "Why 3?"
right = "Difference"
wrong = ["Sum"]
rules = ["attack-damage"]
"""


def test_the_teacher_sees_who_has_done_what_and_the_rules_that_were_missed(school):
    mia, noa, _ = map(school.pupil, ("Mia", "Noa", "Olu"))
    teacher = set_file(school, "quiz")
    for phone, answers in ((mia, ["At once", "3", "No"]), (noa, ["In round 2", "7"])):
        take_up(phone, "Attacks")
        for answer in answers:
            phone.click(answer)
            phone.click("Next")
    school.wait()
    assert "0 of 3 right" in mia.text
    assert "1 of 3 has finished" in teacher.text
    assert who_did_what(teacher) == {
        "Mia": ["0 of 3", "Wrong: At once", "Wrong: 3", "Wrong: No"],
        "Noa": ["1 of 3", "Right.", "Wrong: 7", "Not done"],
        "Olu": ["0 of 3", "Not done", "Not done", "Not done"],
    }
    titles, [missed] = hk.rules("night").title, teacher.elements("hk-missed-rules")
    robe, first_round = missed["text"].split("Missed by 2 pupils")
    assert titles["robe"] in robe
    assert titles["first-round"] in first_round


def test_the_kits_quiz_keeps_to_the_form_and_goes_on_after_a_restart(school):
    mia, teacher = school.pupil("Mia"), tab(school)
    teacher.click("set game:creatures")
    teacher.click("set kind:quiz")
    for topic in ("catch", "order", "vote", "end", "place", "targets"):
        teacher.click(f"set topic {topic}", False)
    teacher.select("set length", "3")
    teacher.select("set players", "2 players")
    teacher.click("set")
    take_up(mia, "quiz")
    for key in ("answer 1", "Next", "answer 2"):
        mia.click(key)
    verdict = mia.text
    assert "Question 2 of 3 2 players" in verdict
    assert "Seed" not in verdict
    school.restart()
    mia = school.phone(token=mia.token)
    take_up(mia, "quiz")
    assert mia.text == verdict
    assert rows(school, "item", "topic") == [("1", "score"), ("2", "score")]


def test_a_closed_quiz_leaves_the_phones_and_keeps_its_answers(school):
    mia, teacher = school.pupil("Mia"), set_file(school, "quiz")
    take_up(mia, "Attacks")
    mia.click("At once")
    mia.click("Next")
    late = mia.message("7")
    teacher.click("Close it")
    mia.send(late)
    assert "Attacks" not in mia.text
    assert rows(school, "answer") == [("At once",)]
    teacher.click("Open it again")
    assert "Attacks" in mia.text


def test_a_lesson_gives_a_row_for_each_different_mistake_and_for_the_pass(school):
    mia, teacher = school.pupil("Mia"), set_file(school, "lessons", "fight.toml", LESSON)
    take_up(mia, "Pick your fight")
    play(mia, *["Attack Cy", "Take it back"] * 2, "Attack Ben", "Sum", "Difference")
    play(mia, "Try it again", "Attack Cy")
    assert rows(school, "item", "question", "answer", "right", "rule") == [
        ("fight", "Wound Ben.", "Ana: attack Cy", False, "attack-range"),
        ("fight", "Why 3?", "Sum", False, "attack-damage"),
        ("fight", "Why 3?", "Difference", True, ""),
    ]
    school.wait()
    assert who_did_what(teacher) == {"Mia": ["1 of 1", "Right after 2 mistakes"]}


def test_a_pupil_goes_on_with_the_first_lesson_that_is_not_passed(school):
    mia, teacher = school.pupil("Mia"), tab(school)
    teacher.click("set kind:lessons")
    teacher.click("set lesson no-lying", False)
    teacher.click("set")
    take_up(mia, "Quick start")
    play(mia, *buttons(entries("night")[0].lesson))
    assert rows(school, "item", "right") == [("first-move", True)]
    assert not any("first-move" in kept for kept in mia.store.values())
    school.restart()
    mia = school.phone(token=mia.token)
    take_up(mia, "Quick start")
    assert "Quick start: 2 of 7" in mia.text


@pytest.mark.parametrize("name", ["edition-night-1.toml", "saved-night-1.toml", "creatures-1.csv"])
def test_an_edition_or_a_game_lends_its_cards_to_the_kits_questions(school, name):
    set_file(school, "live", name)
    school.restart()
    edition = school.activities[0].register.live.question(1).view.setup.edition
    assert edition == hk.load_edition(SAMPLES / name.replace("saved", "edition"))


def test_a_faulty_file_is_refused_and_the_form_stays(school):
    teacher = tab(school)
    teacher.upload("set file", "good.toml", (SAMPLES / "quiz-1.toml").read_bytes())
    teacher.upload("set file", "bad.csv", b"game,ask,right,wrong\nnight,Who?,Ana,")
    assert "bad.csv: line 2: give `ask`" in teacher.text
    assert "good.toml" in teacher.text
    for topic in ("Timing", "Damage"):
        teacher.click(topic, False)
    teacher.click("set")
    assert not school.activities[0].register.assignments


def test_a_pupil_switches_language_in_mid_lesson_and_the_results_stay_in_english(school):
    mia, teacher = school.pupil("Mia"), set_file(school, "lessons", "lesson-languages-2.toml")
    take_up(mia, "Next door")
    play(mia, "Attack Cy", "Six", "language")
    assert "Das sind die Orte." in mia.text
    play(mia, "Drei")
    assert rows(school, "title", "answer", "right") == [
        ("Next door", "Six", False),
        ("Next door", "Three", True),
    ]
    teacher.click("language")
    assert "Gleich nebenan" in teacher.text


def test_a_pupil_switches_language_in_mid_quiz(school):
    mia, _ = school.pupil("Mia"), set_file(school, "quiz")
    take_up(mia, "Attacks")
    mia.click("At once")
    verdict = mia.text
    mia.click("language")
    assert mia.frame["language"] == "de"
    assert mia.elements("hk-marked")
    mia.click("language")
    assert mia.text == verdict
    assert rows(school, "answer") == [("At once",)]


def test_pupils_in_a_game_do_what_is_set_while_it_is_paused(school):
    room = school.room(hk.new_game("night", 3, seed=1), bots=[1, 2])
    mia, teacher = school.pupil("Mia", room, 0), set_file(school, "quiz")
    assert "1 pupil is in a game" in teacher.text
    assert "done" not in " ".join(mia.keys())
    teacher.click("Pause the games")
    take_up(mia, "done")
    assert "Question 1 of" in mia.text
    mia.click("Back")
    assert "The game is paused." in mia.text
    take_up(mia, "done")
    teacher.click("Resume the games")
    mia.click("Roll the dice")
    teacher.click("Pause the games")
    assert "Question 1 of" not in mia.text
    teacher.click("Close it")
    teacher.click("Resume the games")
    assert not room.state.is_paused


@pytest.mark.parametrize(("game", "most"), [("night", "8"), ("creatures", "5")])
def test_the_sheet_to_fill_in_can_be_set_as_it_is(school, game, most):
    mia, teacher = school.pupil("Mia"), tab(school)
    teacher.click(f"set game:{game}")
    teacher.click("Download a sheet to fill in")
    [(name, text)] = teacher.downloads
    set_file(school, "live", name, text.encode())
    mia.click(most)
    assert rows(school, "game", "answer", "right") == [(game, most, True)]
