from pathlib import Path

import pytest

import huntkit as hk
from huntkit.widgets.pages.opening import read_upload
from tests.widgets.driver import Driver

OWN = Path(__file__).parents[2] / "samples" / "quiz-1.toml"


def choose(driver, *, right):
    choices = driver.widget.page.page.quiz.question.choices
    place = next(i for i, choice in enumerate(choices) if choice.right == right)
    driver.click(f"answer {place + 1}")
    return choices[place]


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_ten_questions_end_in_a_result_with_the_rules_to_revisit(game):
    driver = Driver(hk.quiz(game, seed=5))
    missed = choose(driver, right=False)
    assert missed.misreading in driver.text
    driver.click("Next")
    while "Keep going" not in driver.text:
        choose(driver, right=True)
        driver.click("Next")
    assert "9 of 10 right" in driver.text
    assert hk.rules(game).title[missed.rule] in driver.text.split("Rules to revisit")[1]
    driver.click("Keep going")
    assert "Question 11" in driver.text


def test_the_answer_reaches_the_browser_only_once_one_is_chosen():
    driver = Driver(hk.quiz("night", seed=3))
    explanation = driver.widget.page.page.quiz.question.explanation[0]
    assert explanation not in driver.text + driver.frame["say"]
    assert len({element["class"] for element in driver.elements("hk-answer")}) == 1
    choose(driver, right=True)
    assert explanation in driver.text


def test_a_park_to_score_is_shown_without_its_score():
    driver = Driver(hk.quiz("creatures", seed=1))
    while driver.widget.page.page.quiz.question.topic != "score":
        choose(driver, right=True)
        driver.click("Next")
    assert not driver.elements("hk-panels")
    assert "<img" not in driver.widget.page.page.still()


def test_looking_at_the_result_early_skips_no_question():
    driver = Driver(hk.quiz("night", seed=3))
    choose(driver, right=True)
    for key in ("Next", "See my result", "Keep going"):
        driver.click(key)
    assert "Question 2" in driver.text


def test_a_typed_seed_gives_that_seeds_questions_and_can_be_undone():
    driver = Driver(hk.quiz("night", seed=3))
    choose(driver, right=True)
    driver.click("seed", "54")
    driver.click("seed", " 5493 ")
    [expected] = Driver(hk.quiz("night", seed=5493)).elements("hk-posed")
    assert driver.elements("hk-posed")[0]["text"] == expected["text"]
    driver.click("undo")
    assert driver.widget.page.page.quiz.results == [True]


@pytest.mark.parametrize("typed", ["", "abc", "-1", "1.5", "²", "9" * 5000])
def test_what_is_no_seed_is_refused_and_the_quiz_stays(typed):
    driver = Driver(hk.quiz("night", seed=3))
    driver.click("seed", typed)
    assert "A seed is a whole number" in driver.text
    assert driver.widget.page.page.quiz.seed == 3


def test_the_dice_of_a_move_are_shown_without_where_they_lead():
    driver = Driver(hk.quiz("night", seed=1))
    while (question := driver.widget.page.page.quiz.question).topic != "move":
        choose(driver, right=True)
        driver.click("Next")
    six, four = question.facts["dice"]
    assert f"rolls {six} and {four} to move." in driver.elements("hk-dice")[0]["text"]
    assert "which makes" not in driver.html


def test_names_stay_text():
    driver = Driver(hk.quiz("night", ["<u>A", "<u>B", "<u>C"], seed=3))
    choose(driver, right=False)
    assert "<u>" in driver.text
    assert "<u>" not in driver.html + driver.widget.page.page.still()


@pytest.mark.parametrize("arguments", [{"seed": "x"}, {"players": 12}, {"colour": "red"}])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(hk.HuntkitError, match=next(iter(arguments))):
        hk.quiz("night", **arguments)


def take(driver, *, right):
    """Answer until the result shows. Gives the questions."""
    asked = []
    while not driver.elements("hk-result"):
        asked.append(driver.widget.page.page.quiz.question)
        choose(driver, right=right)
        driver.click("Next")
    return asked


def test_a_quiz_keeps_to_its_topics_and_ends_after_its_count():
    driver = Driver(hk.quiz("night", topics=["Moving", "range"], questions=4, seed=1))
    assert "Question 1 of 4" in driver.text
    assert sorted(q.topic for q in take(driver, right=False)) == ["move", "move", "range", "range"]
    assert "0 of 4 right" in driver.text
    assert "Keep going" not in driver.keys()


def test_a_teachers_questions_come_in_their_order_under_their_title():
    driver = Driver(hk.quiz(OWN))
    assert "Attacks" in driver.text
    assert "Seed" not in driver.keys()
    assert [question.topic for question in take(driver, right=False)] == ["Timing", "Damage", ""]
    assert "0 of 3 right" in driver.text
    assert hk.rules("night").title["robe"] in driver.text


def test_topics_and_a_count_choose_among_a_teachers_questions():
    assert [q.topic for q in take(Driver(hk.quiz(OWN, topics="damage")), right=True)] == ["Damage"]
    drawn = [take(Driver(hk.quiz(OWN, questions=1, seed=seed)), right=True) for seed in range(8)]
    assert len({question.ask for [question] in drawn}) == 3


def test_a_teachers_quiz_goes_on_after_a_reload_and_the_browser_keeps_no_answer():
    store = {}
    choose(Driver(hk.quiz(OWN), store), right=False)
    assert "In round 2" not in str(store)
    assert "resume" not in Driver(hk.quiz("night", seed=1), store).html
    again = Driver(hk.quiz(OWN), store)
    again.click("resume")
    assert "Not quite." in again.text


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("night", {"topics": ["damag"]}, "Did you mean 'damage'"),
        ("night", {"questions": 0}, "questions: 0 is not a whole number from 1"),
        ("nite", {}, "path of a quiz file"),
        (OWN, {"questions": 4}, "from 1 to 3"),
        (OWN, {"players": 4}, "players: a quiz file brings its own"),
    ],
)
def test_a_selection_that_cannot_be_had_is_refused(game, arguments, message):
    with pytest.raises(hk.HuntkitError, match=message):
        hk.quiz(game, **arguments)


def test_a_stored_go_at_a_quiz_file_comes_back_with_its_topics_and_count():
    frozen = (OWN.with_name("stored") / "quiz-file-1.json").read_text(encoding="utf-8")
    driver = Driver(hk.quiz(OWN), {"night quiz e23615727b7d1952": frozen})
    driver.click("resume")
    assert "Question 2 of 2" in driver.text
    assert driver.elements("hk-marks")[0]["aria-label"] == "0 right of 1 answered"


@pytest.mark.parametrize("path", [OWN, OWN.with_suffix(".csv")], ids=lambda path: path.name)
def test_a_quiz_that_is_opened_as_a_game_is_called_a_quiz(path):
    with pytest.raises(hk.HuntkitError, match=f"{path.name}: this is a quiz"):
        read_upload(path.name, path.read_bytes())
