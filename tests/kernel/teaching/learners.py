"""Lessons to test with, and ways to play them."""

import tomllib
from functools import cache
from itertools import pairwise
from pathlib import Path

from huntkit.kernel.games.registry import find_game, find_rulebook
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.attempt import Attempt, Standing
from huntkit.kernel.teaching.lesson import read_lesson
from huntkit.kernel.teaching.mistake import explain
from huntkit.widgets.toolkit.renderer import renderer_of

SAMPLE = Path(__file__).parents[2] / "samples" / "lesson-1.toml"


@cache
def entries(game):
    return list(find_game(game).course.entries(find_rulebook))


def quick_start(game):
    return [entry.lesson for entry in entries(game) if entry.chapter == "Quick start"]


def built_in(game, id_):
    return next(entry.lesson for entry in entries(game) if entry.lesson.id == id_)


def sample(lesson=(), **keys):
    """The sample lesson with other keys, and without those that are given as None."""
    data = tomllib.loads(SAMPLE.read_text(encoding="utf-8")) | keys
    data["lesson"] = _without_none(data["lesson"] | dict(lesson))
    return read_lesson(_without_none(data), find_rulebook)


def _without_none(table):
    return {key: value for key, value in table.items() if value is not None}


def begin(lesson):
    return Attempt(lesson, find_game(lesson.game).bots["casual"])


def play(attempt, *moves):
    """The learner's moves, as lines without the name or as actions."""
    exercise = attempt.lesson.exercise
    for move in moves:
        with attempt.session.changing() as match:
            if not isinstance(move, str):
                assert match.allows((exercise.seat, move))
                match.apply(exercise.seat, move)
            else:
                match.play(f"{attempt.lesson.learner}: {move}")
            exercise.run_on(match, attempt.bot)
    return attempt


def mistake(attempt):
    return explain(attempt.fork(), find_game(attempt.lesson.game).course.words)


def first_wrong_moves(lesson):
    """An attempt just after each move that leaves the solution and misses the goal."""
    attempt, seat = begin(lesson), lesson.exercise.seat
    for now, later in pairwise(lesson.exercise.solution(attempt.bot)):
        for action in now.decisions[seat].actions:
            if action != later.lines[len(now.lines)][1]:
                attempt.session.replace(now.copy())
                play(attempt, action)
                if attempt.standing in (Standing.ASTRAY, Standing.MISSED) or attempt.has_wandered:
                    yield attempt


def buttons(lesson):
    """The solution as it reads on its buttons, with every second yes."""
    renderer, seat = renderer_of(find_game(lesson.game)), lesson.exercise.seat
    for now, later in pairwise(lesson.exercise.solution(begin(lesson).bot)):
        view, action = now.view(lesson.learner), later.lines[len(now.lines)][1]
        yield (label := renderer.label(view, seat, action))
        if renderer.warning(view, seat, action):
            yield tr("Yes: {move}", move=label)
