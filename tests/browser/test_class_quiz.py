"""A class takes a live quiz on a real host, with a reload and a killed server on the way."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.hosting import Browsers, control
from tests.widgets.hosts.server.running import HostProcess

QUIZ = Path(__file__).parents[1] / "samples" / "quiz-1.toml"


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def sees(page, text):
    expect(page.locator(".hk-page")).to_contain_text(text)


def test_a_class_takes_a_quiz(browser, tmp_path, axe):
    with HostProcess(tmp_path) as host, Browsers(browser, host) as browsers:
        teacher, projector = browsers.teacher(), browsers.projector()
        mia, noa = browsers.phone("Mia"), browsers.phone("=Noa")
        press(teacher, "Lessons and quizzes")
        control(teacher, "set file").set_input_files(QUIZ)
        sees(teacher, QUIZ.name)
        press(teacher, "Start the live quiz")

        press(mia, "In round 2")
        press(noa, "At once")
        sees(projector, "2 of 2 have answered")
        mia.reload()
        sees(mia, "Your answer is in.")
        press(teacher, "Show the answer")
        sees(noa, "Not quite.")
        sees(projector, "Nobody attacks in the first round.")
        assert projector.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert not axe(projector, ".hk-page")

        press(teacher, "Next question")
        press(mia, "2")
        sees(projector, "1 of 2 has answered")
        host.kill()
        host.start()
        for page in (teacher, noa):
            page.reload()
        press(noa, "7")
        sees(projector, "2 of 2 have answered")
        press(teacher, "Lessons and quizzes")
        press(teacher, "Show the answer")
        sees(mia, "Right.")
        press(teacher, "End the quiz")
        with teacher.expect_download() as download:
            press(teacher, "All answers as CSV")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            rows = [(row["pupil"], row["answer"]) for row in csv.DictReader(file)]
        assert rows == [("Mia", "In round 2"), ("Mia", "2"), ("'=Noa", "At once"), ("'=Noa", "7")]
        assert not axe(teacher, ".hk-page")
    assert not browsers.faults
