import csv
import io
import sqlite3
from contextlib import closing

import huntkit as hk
from tests.widgets.pages.classroom.assignments.setting import (
    SAMPLES,
    rows,
    set_file,
    tab,
    take_up,
    who_did_what,
)
from tests.widgets.pages.classroom.school import School

SUMS = b'game,ask,right,wrong,wrong\nnight,=2+2 <u>?,-4,+cmd|x,"=HYPERLINK(""x"")"'


def on_disk(school):
    return b"".join(path.read_bytes() for path in school.folder.iterdir())


def test_the_csv_has_a_row_for_each_answer_and_nothing_in_it_is_a_formula(school):
    answers = {"=1+1": "-4", "007": "+cmd|x", "Zoë;=1": '=HYPERLINK("x")', "<u>Mia": "-4"}
    phones = {name: school.pupil(name) for name in answers}
    teacher = set_file(school, "live", "@sums.csv", SUMS)
    for name, answer in answers.items():
        phones[name].click(answer)
    for key in ("reveal", "end", "All answers as CSV"):
        teacher.click(key)
        assert "<u>" not in teacher.html + phones["007"].html
    [(name, text)] = teacher.downloads
    table = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert (name, text[0]) == ("answers.csv", "\ufeff")
    assert [(row["pupil"], row["answer"], row["right"]) for row in table] == [
        ("'=1+1", "-4", "True"),
        ("'007", "'+cmd|x", "False"),
        ("Zoë;=1", '\'=HYPERLINK("x")', "False"),
        ("'<u>Mia", "-4", "True"),
    ]
    assert (table[0]["title"], table[0]["question"]) == ("'@sums", "'=2+2 <u>?")
    assert '\n"Zoë;=1",' in text


def test_a_host_gives_the_results_of_earlier_runs_as_a_frame(tmp_path):
    with hk.host(tmp_path, port=0) as host:
        empty = host.results()
    with closing(School(tmp_path)) as school:
        mia = school.pupil("=Mia")
        set_file(school, "live")
        mia.click("At once")
    with hk.host(tmp_path, port=0) as host:
        results = host.results()
    assert results.to_dict("records") == [
        {
            "pupil": "=Mia", "assignment": 1, "title": "Attacks", "kind": "live", "game": "night",
            "item": "1", "topic": "Timing", "question": "When may you first attack?",
            "answer": "At once", "right": False, "rule": "first-round",
        }
    ]  # fmt: skip
    assert empty.empty
    assert empty.dtypes.equals(results.dtypes)


def test_deleting_a_pupil_takes_their_answers_out_of_the_spread_and_the_file(school):
    zebedee, noa, projector = school.pupil("Zebedee"), school.pupil("Noa"), school.projector()
    teacher = set_file(school, "live")
    zebedee.click("At once")
    noa.click("In round 2")
    teacher.click("reveal")
    assert b"Zebedee" in on_disk(school)
    for key in ("Pupils", f"delete {zebedee.pupil.id}", "Yes, delete"):
        teacher.click(key)
    assert rows(school, "pupil") == [("Noa",)]
    assert "At once0" in [element["text"] for element in projector.elements("hk-answer")]
    assert b"Zebedee" not in on_disk(school)


def test_deleting_a_quiz_leaves_nothing_of_it(school):
    mia, teacher = school.pupil("Mia"), set_file(school, "quiz")
    take_up(mia, "Attacks")
    mia.click("At once")
    teacher.click("Delete")
    teacher.click("Yes, delete")
    assert "Attacks" not in mia.text + teacher.text
    assert b"At once" not in on_disk(school)


def frozen(folder, *changes):
    School(folder).close()
    with closing(sqlite3.connect(folder / "class.sqlite")) as db:
        db.executescript((SAMPLES / "assignments-1.sql").read_text("utf-8") + "".join(changes))
    return closing(School(folder))


def test_frozen_assignments_still_open_with_their_answers(tmp_path):
    with frozen(tmp_path) as school:
        assert [each.kind for each in school.activities[0].register.assignments] == [
            "lessons", "lessons", "quiz", "live",
        ]  # fmt: skip
        assert "Question 2 of 3" in school.projector().text
        teacher = tab(school)
        teacher.click("reveal")
        teacher.click("end")
        assert who_did_what(teacher) == {"Zoë": ["1 of 3", "Right.", "Wrong: 7", "Not done"]}
        assert len(rows(school)) == 5


def test_answers_outlast_a_plan_that_cannot_be_read_and_a_question_that_has_changed(tmp_path):
    with frozen(
        tmp_path,
        "UPDATE assignments SET plan = '[' WHERE kind = 'live';",
        "UPDATE answers SET question = 'Another?', place = 9 WHERE assignment = 3;",
    ) as school:
        assert len(rows(school)) == 5
        zoe = school.phone(token="0" * 32)
        take_up(zoe, "quiz")
        assert "Question 2 of 3" in zoe.text
