"""Lesson files: a scenario with a `[lesson]` table. See `docs/reference/file-formats.md`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.analysis.bots import random_bot
from huntkit.kernel.core.errors import IllegalMove, Refusal, SetupError, quoted
from huntkit.kernel.core.fields import (
    fold,
    peek,
    read_keys,
    read_list,
    read_table,
    read_text,
)
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import Sight, find_seat
from huntkit.kernel.core.steps import Line
from huntkit.kernel.files.disk import PathLike, naming, read_bytes
from huntkit.kernel.files.edition import FindRulebook, changes
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.scenario import Scenario, read_scenario
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.i18n import current_language, languages, tr
from huntkit.kernel.teaching.exercise import Exercise
from huntkit.kernel.teaching.wording import (
    is_by_language,
    read_texts,
    read_wording,
    read_words,
    rule_ids,
)

_KEYS = ("learner", "text", "goal", "hints", "done", "rules", "forbidden", "mistakes", "question")
_QUESTION_KEYS = ("ask", "right", "wrong", "why", "why_not", "rules")
_REMARK_KEYS = ("why", "needed", "rule", "also")
_SCENARIO_TEXTS = ("title", "about")
_SECOND_FORMAT = 2
"""It adds `mistakes`, a question's `why_not`, and texts by language."""


class Question(NamedTuple):
    ask: str
    right: str
    wrong: tuple[str, ...]
    why: str
    rules: tuple[str, ...]
    """The rules that only this question teaches, since they occur in no position."""
    why_not: Mapping[str, str]
    """What is wrong with each wrong answer, where the lesson says."""

    @property
    def answers(self) -> tuple[str, ...]:
        """In an order that is the same in every language."""
        return self.right, *self.wrong

    @property
    def choices(self) -> list[str]:
        """In an order that says nothing about which is right."""
        return sorted(self.answers, key=lambda choice: (len(choice) * choice.isdecimal(), choice))


class Remark(NamedTuple):
    """A lesson's own words on a move that misses its goal. The kit derives what is left empty."""

    why: str = ""
    needed: str = ""
    rule: str | None = None


@dataclass(frozen=True)
class Lesson:
    """One lesson: its `id`, `title`, `game`, and the ids of the `rules` that it teaches."""

    id: str
    title: str
    rules: tuple[str, ...]
    text: str = field(repr=False)
    goal: str = field(repr=False)
    hints: tuple[str, ...] = field(repr=False)
    done: str = field(repr=False)
    question: Question | None = field(repr=False)
    forbidden: Mapping[Line, str] = field(repr=False, compare=False)
    """Moves for the learner to try, each with the rule that refuses it."""
    mistakes: Mapping[Line, Remark] = field(repr=False, compare=False)
    exercise: Exercise = field(repr=False, compare=False)

    @property
    def setup(self) -> Setup:
        return self.exercise.scenario.start.setup

    @property
    def game(self) -> str:
        """The id of its game."""
        return self.setup.rulebook.id

    @property
    def learner(self) -> str:
        """The player whose moves the learner makes."""
        return self.setup.players[self.exercise.seat]

    def refusals(self, positions: Sequence[Match]) -> dict[Line, Refusal]:
        """The forbidden moves that their own rule refuses at one of these positions."""
        return {
            line: refusal
            for line, rule in self.forbidden.items()
            for match in reversed(positions)
            if (refusal := match.refusal(line)) and refusal.rule == rule
        }


def is_lesson(data: Mapping[str, Any]) -> bool:
    return peek(data, "lesson") is not None


def without_lesson(data: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a lesson's scenario, whose own texts can have only the reader's language."""
    keys = {key: value for key, value in data.items() if fold(key) != "lesson"}
    for key, value in keys.items():
        if fold(key) in _SCENARIO_TEXTS and isinstance(value, Mapping):
            texts = read_texts(value, key)
            keys[key] = texts.get(current_language().code) or next(filter(None, texts.values()), "")
    return keys


def load_lesson(
    path: PathLike,
    find: FindRulebook,
    names: Mapping[str, str] | None = None,
    words: Mapping[str, Any] | None = None,
) -> Lesson:
    """The lesson in a file, whose name is its id, with other display `names` if any are given.

    A built-in lesson's file has no words of its own, and is given them as `words`.
    """
    return parse_lesson(read_bytes(path), path, find, names, words)


def parse_lesson(
    content: bytes,
    path: PathLike,
    find: FindRulebook,
    names: Mapping[str, str] | None = None,
    words: Mapping[str, Any] | None = None,
) -> Lesson:
    """`load_lesson` for a file whose bytes are at hand."""
    with naming(path):
        data = parse_toml(content, str(path))
        if words:
            data = _with_words(data, words)
        lesson = read_lesson(data, find, Path(path).stem)
        shared = {id_: name for id_, name in (names or {}).items() if id_ in lesson.setup.names}
        if shared:
            edition = changes(lesson.setup.edition, lesson.setup.rulebook)
            edition["names"] = {**lesson.setup.edition.typed_names, **shared}
            keys = {key: value for key, value in data.items() if fold(key) != "edition"}
            return read_lesson({**keys, "edition": edition}, find, lesson.id)
        return lesson


def _with_words(data: Mapping[str, Any], words: Mapping[str, Any]) -> dict[str, Any]:
    position = data.get("lesson", {})
    lesson = {**position, **words}
    if "question" in words:
        lesson["question"] = {**position.get("question", {}), **words["question"]}
    if "mistakes" in words:
        lesson["mistakes"] = dict(position.get("mistakes", {}))
        for move, said in words["mistakes"].items():
            lesson["mistakes"][move] = {**lesson["mistakes"].get(move, {}), **_as_table(said)}
    title = lesson.pop("title")
    return {**data, "title": title, "lesson": lesson}


def _as_table(remark: object) -> Mapping[str, Any]:
    return remark if isinstance(remark, Mapping) and not is_by_language(remark) else {"why": remark}


def read_lesson(data: Mapping[str, Any], find: FindRulebook, id_: str = "lesson") -> Lesson:
    """A lesson from a file's keys, worded for the reader. Raises `SetupError`."""
    tables = [value for key, value in data.items() if fold(key) == "lesson"]
    if len(tables) != 1:
        raise SetupError(
            tr(
                "{where}: a lesson is a scenario with one [lesson] table. Give it one.",
                where="lesson",
            )
        )
    scenario = read_scenario(without_lesson(data), find)
    keys, setup = read_keys(tables[0], _KEYS, "lesson"), scenario.start.setup
    seat = find_seat(setup.players, keys.get("learner", setup.players[0]), "lesson.learner")
    question = _read_question(keys["question"], setup) if "question" in keys else None
    rules = rule_ids(setup).read_all(keys.get("rules", ()), "lesson.rules")
    lesson = Lesson(
        id=id_,
        title=read_words(peek(data, "title", ""), setup, "title") or id_,
        rules=tuple(dict.fromkeys((*rules, *(question.rules if question else ())))),
        text=read_words(keys.get("text", peek(data, "about", "")), setup, "lesson.text"),
        goal=read_words(keys.get("goal", ""), setup, "lesson.goal"),
        hints=_read_sentences(keys.get("hints", ()), setup, "lesson.hints"),
        done=read_words(keys.get("done", ""), setup, "lesson.done"),
        question=question,
        forbidden=_read_forbidden(keys.get("forbidden", {}), scenario.start, seat),
        mistakes=_read_mistakes(keys.get("mistakes", {}), scenario.start, seat),
        exercise=Exercise(scenario, seat),
    )
    _check_the_format(lesson, data)
    _check_there_is_a_task(lesson, scenario)
    return lesson


def problems(lesson: Lesson) -> list[str]:
    """A sentence for each way in which a lesson cannot be solved, or claims what is not so."""
    scenario = lesson.exercise.scenario
    try:
        unmet = failures(scenario.play(), scenario.expect)
    except IllegalMove as error:
        return [str(error)]
    if unmet:
        return unmet
    positions = lesson.exercise.solution(random_bot)
    faults = list(_goal_problems(lesson, positions)) if lesson.goal else []
    return faults or [*_claim_problems(lesson, positions), *_remark_problems(lesson, positions)]


def _goal_problems(lesson: Lesson, positions: Sequence[Match]) -> Iterator[str]:
    exercise = lesson.exercise
    if unmet := failures(positions[-1], exercise.scenario.expect):
        yield tr(
            "The goal is judged when {learner} is to move or the last turn is over, "
            "and it does not hold then. {failures}",
            learner=lesson.learner,
            failures=" ".join(unmet),
        )
    elif len(positions) == 1:
        yield tr(
            "The goal is reached without a move by {learner}. "
            "Ask for more in [expect], or name another lesson.learner.",
            learner=lesson.learner,
        )
    elif not lesson.question and exercise.find_mistake(random_bot) == (None, True):
        yield tr(
            "Every way of playing reaches the goal. Ask for more in [expect], or add a question."
        )


def _claim_problems(lesson: Lesson, positions: Sequence[Match]) -> Iterator[str]:
    refusals = lesson.refusals(positions)
    for line, rule in lesson.forbidden.items():
        if line not in refusals:
            yield tr(
                "{where}: {rule} does not refuse {move} anywhere in the solution.",
                where="lesson.forbidden",
                rule=rule,
                move=repr(lesson.setup.notation.write(line)),
            )
    log = positions[-1].log(Sight(lesson.exercise.seat))
    met = {rule for event in log for rule in event.rules} | {r.rule for r in refusals.values()}
    asked = lesson.question.rules if lesson.question else ()
    for rule in lesson.rules:
        if rule not in met and rule not in asked:
            yield tr(
                "{where}: {learner} never meets {rule} in the solution. "
                "Take it out. These occur: {rules}.",
                where="lesson.rules",
                learner=lesson.learner,
                rule=repr(rule),
                rules=", ".join(sorted(met)) or tr("none"),
            )


def _remark_problems(lesson: Lesson, positions: Sequence[Match]) -> Iterator[str]:
    for line in lesson.mistakes:
        moments = [match for match in positions[:-1] if match.allows(line)]
        if all(lesson.exercise.is_harmless(match, line[1], random_bot) for match in moments):
            yield tr(
                "{where}: nowhere in the solution is {move} a legal move that misses the goal. "
                "Take it out.",
                where="lesson.mistakes",
                move=repr(lesson.setup.notation.write(line)),
            )


def _check_the_format(lesson: Lesson, data: Mapping[str, Any]) -> None:
    """An older huntkit should ask to be upgraded, and not complain of an unknown key."""
    if str(peek(data, "format", _SECOND_FORMAT)) != "1":
        return
    if lesson.mistakes or (lesson.question and lesson.question.why_not):
        raise SetupError(
            tr("format: a lesson with `mistakes` or `why_not` has format 2. Write format = 2.")
        )
    if _has_texts_by_language([peek(data, key) for key in (*_SCENARIO_TEXTS, "lesson")]):
        raise SetupError(
            tr("format: a lesson with texts by language has format 2. Write format = 2.")
        )


def _has_texts_by_language(value: object) -> bool:
    if isinstance(value, Mapping):
        return is_by_language(value) or _has_texts_by_language(list(value.values()))
    return isinstance(value, list) and any(map(_has_texts_by_language, value))


def _check_there_is_a_task(lesson: Lesson, scenario: Scenario) -> None:
    parts = {"lesson.goal": lesson.goal, "moves": scenario.moves, "expect": scenario.expect}
    missing = [key for key, part in parts.items() if not part]
    if missing and not (lesson.question and len(missing) == len(parts)):
        raise SetupError(
            tr(
                "{where}: this is missing. A lesson needs lesson.goal (the task in words), moves "
                "(a solution) and [expect] (what is true once it is done), "
                "or only [lesson.question].",
                where=missing[0],
            )
        )


def _read_question(value: object, setup: Setup) -> Question:
    where = "lesson.question"
    keys = read_keys(value, _QUESTION_KEYS, where)
    wrong = _read_sentences(keys.get("wrong", ()), setup, f"{where}.wrong")
    why_not = _read_sentences(keys.get("why_not", ()), setup, f"{where}.why_not")
    if why_not and len(why_not) != len(wrong):
        raise SetupError(
            tr(
                "{where}: give one reason for each `wrong` answer, in the same order.",
                where=f"{where}.why_not",
            )
        )
    question = Question(
        ask=read_words(keys.get("ask", ""), setup, f"{where}.ask"),
        right=read_words(keys.get("right", ""), setup, f"{where}.right"),
        wrong=wrong,
        why=read_words(keys.get("why", ""), setup, f"{where}.why"),
        rules=tuple(rule_ids(setup).read_all(keys.get("rules", ()), f"{where}.rules")),
        why_not=dict(zip(wrong, why_not, strict=False)),
    )
    if not (question.ask and question.wrong and all(question.choices)):
        raise SetupError(
            tr("{where}: give `ask`, the `right` answer and a list of `wrong` ones.", where=where)
        )
    typed = (keys["right"], *read_list(keys["wrong"], where))
    answers = [read_wording(answer, setup, where) for answer in typed]
    if any(len({answer.say(code) for answer in answers}) < len(answers) for code in languages()):
        raise SetupError(tr("{where}: two of the answers are the same. Change one.", where=where))
    return question


def _read_forbidden(value: object, start: Match, seat: int) -> dict[Line, str]:
    where = "lesson.forbidden"
    return {
        _read_move(text, start, seat, where): rule_ids(start.setup).read(rule, where)
        for text, rule in read_table(value, where).items()
    }


def _read_mistakes(value: object, start: Match, seat: int) -> dict[Line, Remark]:
    where, setup, remarks = "lesson.mistakes", start.setup, {}
    for text, entry in read_table(value, where).items():
        here = f"{where}.{quoted(text)}"
        keys = read_keys(_as_table(entry), _REMARK_KEYS, here)
        why, needed = (read_words(keys.get(key, ""), setup, here) for key in ("why", "needed"))
        rule = rule_ids(setup).read(keys["rule"], f"{here}.rule") if "rule" in keys else None
        if not (why or needed or rule):
            raise SetupError(tr("{where}: say `why` this move misses the goal.", where=here))
        for move in (text, *read_list(keys.get("also", ()), f"{here}.also")):
            line = _read_move(read_text(move, f"{here}.also"), start, seat, where)
            if line in remarks:
                raise SetupError(
                    tr("{where}: {move} is given twice. Keep one.", where=where, move=quoted(move))
                )
            remarks[line] = Remark(why, needed, rule)
    return remarks


def _read_move(text: str, start: Match, seat: int, where: str) -> Line:
    try:
        line = start.read(text)
    except IllegalMove as error:
        raise SetupError(
            tr(
                "{where}: {move} is not a move. {why}",
                where=where,
                move=quoted(text),
                why=error.text,
            )
        ) from None
    if line[0] != seat:
        raise SetupError(
            tr(
                "{where}: {move} is not {learner}'s. List only their moves.",
                where=where,
                move=quoted(text),
                learner=start.setup.players[seat],
            )
        )
    return line


def _read_sentences(value: object, setup: Setup, where: str) -> tuple[str, ...]:
    return tuple(read_words(item, setup, where) for item in read_list(value, where))
