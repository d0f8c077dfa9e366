import huntkit as hk
from huntkit.kernel.i18n import Language
from tests.widgets.pages.classroom.assignments.setting import rows, set_file, tab


def spread(projector):
    return sorted(element["text"] for element in projector.elements("hk-answer"))


def test_a_class_answers_and_then_sees_the_spread_and_the_explanation(school):
    mia, noa, olu = map(school.pupil, ("Mia", "Noa", "Olu"))
    projector, teacher = school.projector(), set_file(school, "live")
    mia.click("In round 2")
    noa.click("At once")
    school.wait()
    assert "2 of 3 have answered" in projector.text
    assert "Waiting for Olu." in teacher.text
    for page in (mia, noa, olu, projector, teacher):
        assert "Nobody attacks" not in page.html
        assert not page.elements("good") + page.elements("bad")

    teacher.click("Show the answer")
    assert spread(projector) == ["At once1", "Once revealed0", "Right: In round 21"]
    assert "Nobody attacks in the first round. Why not “At once”? The first" in projector.text
    assert "Mia" not in projector.text
    assert "Right." in mia.text
    assert "Not quite. The first round is peaceful." in noa.text
    assert "You gave no answer. The answer: In round 2" in olu.text


def test_it_ends_in_each_pupils_score_and_the_rules_that_the_class_got_wrong(school):
    mia, projector, teacher = school.pupil("Mia"), school.projector(), set_file(school, "live")
    for answer in ("In round 2", "7", "No"):
        mia.click(answer)
        teacher.click("reveal")
        teacher.click("go on")
    robe = hk.rules("night").title["robe"]
    assert "1 of 3 right" in mia.text
    assert "The class got 1 of 3 right." in projector.text
    assert robe in mia.text.split("Rules to revisit")[1]
    assert robe in projector.text.split("Rules that the class gets wrong")[1]
    teacher.click("End the quiz")
    assert "Attacks" not in mia.text + projector.text
    assert "Who has done what" in teacher.text


def test_a_second_answer_and_a_late_one_do_not_count(school):
    mia, noa = school.pupil("Mia"), school.pupil("Noa")
    second_tab, teacher = school.phone(token=mia.token), set_file(school, "live")
    again, late = second_tab.message("In round 2"), noa.message("In round 2")
    mia.click("At once")
    second_tab.send(again)
    teacher.click("reveal")
    noa.send(late)
    teacher.click("go on")
    noa.send(late)
    assert rows(school, "pupil", "item", "answer") == [("Mia", "1", "At once")]


def test_the_teachers_click_counts_once_while_answers_come_in(school):
    mia, teacher = school.pupil("Mia"), set_file(school, "live")
    reveal = teacher.message("reveal")
    mia.click("At once")
    school.wait()
    teacher.send(reveal)
    go_on = teacher.message("go on")
    for message in (go_on, go_on, reveal):
        teacher.send(message)
    assert "Question 2 of 3" in mia.text
    assert "answer 1" in mia.html


def test_it_goes_on_where_it_was_after_a_restart(school):
    mia, teacher = school.pupil("Mia"), tab(school)
    teacher.click("set game:creatures")
    teacher.click("set")
    mia.click("answer 2")
    waiting = mia.text
    school.restart()
    mia = school.phone(token=mia.token)
    assert mia.text == waiting
    tab(school).click("reveal")
    verdict = mia.text
    school.restart()
    assert school.phone(token=mia.token).text == verdict != waiting


def test_it_takes_over_a_table_and_gives_it_back(school):
    room = school.room(hk.new_game("creatures", 3, seed=1), bots=[1, 2])
    mia = school.pupil("Mia", room, 0)
    teacher = set_file(school, "live")
    assert not mia.elements("hk-table")
    teacher.click("end")
    assert mia.elements("hk-table")


def test_two_languages_share_one_question_and_the_results_are_english(school):
    mia, projector = school.pupil("Mia", language=Language("de")), school.projector()
    teacher = set_file(school, "live")
    mia.click("Sofort")
    teacher.click("reveal")
    assert "At once1" in spread(projector)
    assert rows(school, "title", "answer") == [("Attacks", "At once")]
