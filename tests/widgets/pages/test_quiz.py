import pytest

import huntkit as hk
from tests.widgets.driver import Driver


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
