from collections import Counter

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.teaching.quiz import Quiz, quiz_setups
from tests.kernel.teaching.quiz_pictures import faults_of_the_picture
from tests.kernel.teaching.quiz_readers import READERS

NIGHT_EDITION = {
    "game": "night",
    "names": {"hunter": "Wardens", "chapel": "Shrine", "unknown": "Mask"},
    "limits": {"allie": 6, "emi": 13, "wight": 9},
    "copies": {"robe": 3, "axe": 4, "spear": 2, "slap": 0},
}
CREATURES_EDITION = {
    "game": "creatures",
    "troll": -7,
    "names": {"sea": "Reef"},
    "creatures": [{"name": "Moss Dragon", "area": "forest", "value": 2, "count": 3}],
}
TABLES = {
    "night": [({}, None), ({"rules": "classic", "cast": "base"}, None), ({}, NIGHT_EDITION)],
    "creatures": [
        ({}, None),
        ({"scare": "all-players", "short": True}, None),
        ({}, CREATURES_EDITION),
    ],
}


def new_quiz(game, seed=1, players=None, edition=None, **options):
    spec, edition = GAMES[game], edition and hk.load_edition(edition)
    return Quiz(spec.questions, quiz_setups(spec.rulebook, players, options, edition), seed)


def wording(question):
    return question.given, question.ask, question.choices


def take(quiz, questions, right):
    """Answer until that many numbered questions are done. Gives each question and its retry."""
    asked = []
    while len(quiz.results) < questions:
        asked.append((quiz.question, quiz.retry))
        quiz.answer(next(c for c in quiz.question.choices if c.right == right(quiz)))
        quiz.go_on()
    return asked


@pytest.mark.parametrize("game", TABLES)
def test_a_thousand_questions_have_one_right_choice_that_follows_from_what_they_show(game):
    topics = Counter()
    for seed, (options, edition) in enumerate(TABLES[game]):
        quiz = new_quiz(game, seed, None, edition, **options)
        for number in range(1, 335):
            question = quiz.numbered(number)
            texts = [choice.text for choice in question.choices]
            assert 2 <= len(set(texts)) == len(texts) <= 4
            assert [c.text for c in question.choices if c.right] == [
                READERS[question.topic](question)
            ]
            assert question.rules <= question.view.setup.narrator.rules.keys()
            assert all(choice.misreading for choice in question.choices if not choice.right)
            assert question.explanation
            assert faults_of_the_picture(question) == [], (seed, number)
            topics[question.topic] += 1
    assert topics.total() >= 1000
    assert min(topics[topic.id] for topic in GAMES[game].questions.topics) > 100


@pytest.mark.parametrize("game", TABLES)
def test_a_seed_gives_everyone_the_same_numbered_questions(game):
    perfect = take(new_quiz(game), 8, lambda quiz: True)
    hopeless = take(new_quiz(game), 8, lambda quiz: False)
    assert len(hopeless) > len(perfect) == 8
    assert [wording(q) for q, retry in hopeless if not retry] == [wording(q) for q, _ in perfect]
    assert wording(new_quiz(game, seed=2).question) != wording(perfect[0][0])


@pytest.mark.parametrize("game", TABLES)
def test_a_missed_rule_comes_back_twice_and_is_listed(game):
    quiz = new_quiz(game)
    asked = take(quiz, 14, lambda quiz: bool(quiz.results))
    [(rule, times)] = quiz.to_revisit
    retries = [question for question, retry in asked if retry]
    assert (times, len(retries), quiz.results) == (1, 2, [False] + [True] * 13)
    assert all(rule.id in question.rules for question in retries)


@pytest.mark.parametrize("game", TABLES)
def test_the_pictures_of_other_seeds_agree_with_their_questions_too(game):
    for seed in range(5490, 5496):
        quiz = new_quiz(game, seed)
        assert [f for n in range(2, 9) for f in faults_of_the_picture(quiz.numbered(n))] == []


def test_only_the_first_answer_counts():
    quiz = new_quiz("night")
    quiz.go_on()
    quiz.answer(next(choice for choice in quiz.question.choices if not choice.right))
    quiz.answer(quiz.question.answer)
    assert (quiz.number, quiz.results) == (1, [False])


def test_what_the_options_leave_out_is_not_asked():
    quiz = new_quiz("creatures", players=3, specials=False)
    questions = [quiz.numbered(number) for number in range(1, 8)]
    assert not {question.topic for question in questions} & {"order", "targets"}
    assert {len(question.view.players) for question in questions} == {3}


def test_a_game_of_one_round_still_gives_questions():
    quiz = new_quiz("night", max_rounds=1)
    assert {quiz.numbered(number).view.round for number in range(1, 8)} == {1}
