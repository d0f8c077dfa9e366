"""The markup for a wrong move and for a wrong answer."""

from huntkit.widgets.pages.lesson.mistake import explain_answer, explain_mistake
from tests.kernel.teaching.learners import begin, built_in, play, sample


def test_a_wrong_move_shows_all_three_parts_and_a_teachers_words_stay_text():
    lesson = sample({"mistakes": {"Ben: attack Di": "<i>Too near.</i>"}}, format=2)
    html = explain_mistake(play(begin(lesson), "attack Di"))
    assert "now at 3. The goal needed Cy to take damage." in html
    assert "<b>One attack a turn: </b>&lt;i&gt;Too near." in html


def test_a_wrong_answer_gets_the_reason_for_that_answer():
    attempt = begin(built_in("night", "the-deal"))
    assert explain_answer(attempt) is None
    attempt.answers += ["0", "2"]
    assert "“2” is not it. That would make three Werewolves." in explain_answer(attempt)


def test_a_wrong_answer_needs_no_reason():
    attempt = play(begin(sample()), "attack Cy")
    attempt.answers.append("6")
    assert "“6” is not it. Try again." in explain_answer(attempt)
