"""The built-in courses teach every rule, and each lesson is what it claims to be."""

import re
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.teaching.attempt import Standing
from huntkit.kernel.teaching.lesson import problems
from tests.kernel.teaching.learners import begin, entries, mistake, play, quick_start

GAMES = ("night", "creatures")
SET_UP_RULES = {
    "night": {"deal", "deal-large", "deal-three", "board", "start"},
    "creatures": {"players", "areas", "piles", "values", "simplified"},
}
LESSONS = [entry.lesson for game in GAMES for entry in entries(game)]

every_game = pytest.mark.parametrize("game", GAMES)
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda x: f"{x.game}-{x.id}")


def words_of(lesson):
    question = lesson.question
    asked = [question.ask, *question.choices, question.why] if question else []
    return " ".join([lesson.title, lesson.text, lesson.goal, *lesson.hints, *asked, lesson.done])


@every_game
def test_every_rule_has_a_lesson(game):
    assert {rule for entry in entries(game) for rule in entry.lesson.rules} == set(
        hk.rules(game).index
    )


@every_game
def test_only_set_up_rules_are_taught_by_a_question_alone(game):
    questions = [entry.lesson.question for entry in entries(game) if entry.lesson.question]
    assert {rule for question in questions for rule in question.rules} == SET_UP_RULES[game]


@every_game
def test_every_lesson_file_is_in_one_chapter(game):
    files = find_game(game).course.folder.iterdir()
    assert sorted(entry.lesson.id for entry in entries(game)) == sorted(f.stem for f in files)


@every_game
def test_a_chapter_has_a_plain_case_an_obstacle_a_forbidden_move_and_a_puzzle(game):
    assert all(all(chapter) for chapter in find_game(game).course.chapters)
    assert all(e.lesson.forbidden for e in entries(game) if e.stage == "Forbidden move")


@every_lesson
def test_the_solution_passes_and_meets_the_rules_that_it_claims(lesson):
    assert problems(lesson) == []
    attempt, met = begin(lesson), set()
    for cue in (cue for cue in lesson.exercise.script if cue.line[0] == lesson.exercise.seat):
        assert attempt.standing is Standing.PLAYING
        met |= {attempt.session.match.refusal(line).rule for line in attempt.to_try()}
        play(attempt, cue.line[1])
    met |= {attempt.session.match.refusal(line).rule for line in attempt.to_try()}
    met |= {
        rule for event in attempt.session.match.view(lesson.learner).log for rule in event.rules
    }
    if lesson.question:
        attempt.answers.append(lesson.question.right)
    assert attempt.standing is Standing.PASSED
    assert set(lesson.rules) - met <= SET_UP_RULES[lesson.game]


@every_lesson
def test_a_wrong_line_does_not_pass(lesson):
    attempt = begin(lesson)
    wrong = lesson.exercise.find_mistake(attempt.bot).moves
    if wrong is None:  # Every move is forced, so the lesson asks a question.
        play(attempt, *lesson.exercise.find_way(attempt.session.match, attempt.bot).moves)
        attempt.answers += lesson.question.wrong
        assert attempt.standing is Standing.ASKED
    else:
        assert play(attempt, *wrong).standing is Standing.MISSED


@every_lesson
def test_random_moves_play_out_and_the_hints_still_lead_to_the_goal(lesson):
    attempt, rng, seat = begin(lesson), Random(lesson.id), lesson.exercise.seat
    while not attempt.is_over:
        play(attempt, rng.choice(attempt.session.match.decisions[seat].actions))
    if attempt.standing is Standing.MISSED:
        assert all(mistake(attempt))
        attempt.take_back()
    while not attempt.is_over:
        play(attempt, attempt.next_move())
    assert attempt.standing in (Standing.ASKED, Standing.PASSED)


@every_game
def test_the_quick_start_is_short_and_opens_on_a_move(game):
    lessons = quick_start(game)
    assert lessons[0] is entries(game)[0].lesson
    assert len(lessons) <= 8
    assert sum(len(words_of(lesson).split()) for lesson in lessons) <= 600
    assert lessons[0].learner in begin(lessons[0]).session.match.to_move


@every_game
def test_the_quick_start_uses_no_word_before_the_lesson_that_explains_it(game):
    earlier = ""
    for lesson in quick_start(game):
        for word in re.findall(r"\*\*(.+?)\*\*", words_of(lesson)):
            assert not re.search(rf"\b{word.removesuffix('s')}", earlier, re.IGNORECASE), word
        earlier += " " + words_of(lesson)


def test_no_lesson_spells_out_a_name_that_an_edition_can_change():
    names = {"hunter": "Hounds", "shadow": "Bats", "tree": "Oak", "green": "Riddle", "axe": "Adze"}
    renamed = hk.lessons("night", edition={"game": "night", "names": names})
    remarks = [f"{r.needed} {r.why}" for lesson in renamed for r in lesson.mistakes.values()]
    why_nots = [why for x in renamed if x.question for why in x.question.why_not.values()]
    text = " ".join([*map(words_of, renamed), *remarks, *why_nots])
    assert all(name in text for name in names.values())
    assert not re.search("Werewol|Vampire|Witch|Oracle|Axe", text)
