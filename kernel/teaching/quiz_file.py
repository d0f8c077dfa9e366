"""A teacher's own questions, as a quiz file holds them. See `docs/reference/file-formats.md`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import PurePath
from random import Random
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError, IllegalMove, SetupError, quoted
from huntkit.kernel.core.fields import (
    fold,
    fold_name,
    peek,
    read_keys,
    read_list,
    read_table,
    read_text,
)
from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.core.rulebook import Rulebook, Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.view import Viewer
from huntkit.kernel.files.disk import PathLike, naming, read_bytes
from huntkit.kernel.files.edition import FindRulebook, is_sheet, rulebook_of
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.scenario import Scenario, read_scenario, scenario_keys
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.questions import Choice, Question, posed
from huntkit.kernel.teaching.quiz_sheet import MOST_WRONG, is_quiz_sheet, read_sheet
from huntkit.kernel.teaching.wording import Wording, read_wording, rule_ids

_KEYS = ("ask", "right", "wrong", "why", "why_not", "rule", "topic", "position", "viewer")
_SHARED = ("game", "options", "edition")
"""The keys of the file that hold for a question's own position too."""


@dataclass(frozen=True)
class OwnQuestion:
    where: str
    """Its place in the file, for messages."""
    scenario: Scenario
    pictured: bool
    viewer: Viewer
    given: Wording
    ask: Wording
    answers: tuple[Wording, ...]
    """The right one first."""
    why: Wording
    why_not: tuple[Wording, ...]
    rule: str
    topic: str

    def pose(self, rng: Random) -> Question:
        """In the reader's language. The order of the choices is the same in every language."""
        right, *wrong = (answer.say() for answer in self.answers)
        reasons = [reason.say() for reason in self.why_not] or [""] * len(wrong)
        choices = [Choice(right, right=True)]
        choices += [Choice(*pair, self.rule) for pair in zip(wrong, reasons, strict=True)]
        return Question(
            topic=self.topic,
            view=posed(self.scenario.play().view(self.viewer), self.ask.say()),
            given=tuple(filter(None, [self.given.say()])),
            cards=(),
            ask=self.ask.say(),
            choices=tuple(choices[place] for place in self._order(rng)),
            explanation=tuple(filter(None, [self.why.say()])),
            facts={},
            pictured=self.pictured,
        )

    def _order(self, rng: Random) -> list[int]:
        places = range(len(self.answers))
        try:
            return sorted(places, key=lambda p: int(self.answers[p].say("en").replace("−", "-")))
        except ValueError:
            return shuffled(places, rng)


@dataclass(frozen=True)
class QuizFile:
    title: Wording
    setup: Setup
    questions: tuple[OwnQuestion, ...]
    keys: Mapping[str, Any] = field(repr=False)
    """What `read_quiz` makes this quiz from, in JSON's types. It tells the right answers."""

    @property
    def game(self) -> str:
        return self.setup.rulebook.id

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(each.topic for each in self.questions if each.topic))

    @cached_property
    def digest(self) -> str:
        """Changes whenever the quiz does."""
        return sha256(json.dumps(self.keys).encode()).hexdigest()[:16]


def is_quiz(data: Mapping[str, Any]) -> bool:
    return any(map(_holds_questions, data)) and peek(data, "lesson") is None


def _holds_questions(key: str) -> bool:
    return fold(key) in ("question", "questions")


def holds_a_quiz(content: bytes, source: str) -> bool:
    """Raises `FileError` for a file that cannot be read at all."""
    with naming(source):
        if is_sheet(content, source):
            return is_quiz_sheet(content, source)
        return is_quiz(parse_toml(content, source))


def load_quiz(path: PathLike, find: FindRulebook) -> QuizFile:
    return checked_quiz(read_bytes(path), str(path), find)


def checked_quiz(content: bytes, source: str, find: FindRulebook) -> QuizFile:
    """A quiz that has no `quiz_problems`. Raises `FileError`."""
    quiz = parse_quiz(content, source, find)
    if faults := quiz_problems(quiz):
        raise FileError(f"{source}: {' '.join(faults)}")
    return quiz


def parse_quiz(content: bytes, source: str, find: FindRulebook) -> QuizFile:
    """From the bytes of a TOML file or a sheet, whose name is its title unless it has one."""
    with naming(source):
        if is_sheet(content, source):
            data, places = read_sheet(content, source, find)
        else:
            data, places = parse_toml(content, source), []
        if not peek(data, "title"):
            stem = PurePath(source).stem.replace("{", "(").replace("}", ")")
            data = {**{k: v for k, v in data.items() if fold(k) != "title"}, "title": stem}
        return read_quiz(data, find, places)


def read_quiz(data: Mapping[str, Any], find: FindRulebook, places: Sequence[str] = ()) -> QuizFile:
    """From a file's keys. `places` says where each question stood. Raises `SetupError`."""
    rulebook = rulebook_of(data, find)
    entries = _entries(data)
    head = scenario_keys({k: v for k, v in data.items() if not _holds_questions(k)}, rulebook)
    reader = _Reader(head, rulebook, find)
    places = places or [tr("question {number}", number=n + 1) for n in range(len(entries))]
    questions = tuple(map(reader.question, entries, places))
    title = read_wording(head.get("title", ""), reader.setup, "title")
    return QuizFile(title, reader.setup, questions, json.loads(json.dumps(data, default=str)))


def quiz_problems(quiz: QuizFile) -> list[str]:
    """A sentence for each position whose moves are illegal, or whose `[expect]` fails."""
    faults = []
    first_at_each = {id(each.scenario): each for each in reversed(quiz.questions)}
    for question in reversed(first_at_each.values()):
        try:
            unmet = failures(question.scenario.play(), question.scenario.expect)
        except IllegalMove as error:
            unmet = [str(error)]
        faults += [f"{question.where}: {fault}" for fault in unmet]
    return faults


def _entries(data: Mapping[str, Any]) -> list[Any]:
    found = [value for key, value in data.items() if _holds_questions(key)]
    entries = [e for value in found for e in (value if isinstance(value, list) else [value])]
    if not entries:
        raise SetupError(tr("this file holds no question. Begin each with a line [[question]]."))
    if len(entries) > limits.QUESTIONS:
        raise SetupError(
            tr("this file holds more than {most} questions. Split it.", most=limits.QUESTIONS)
        )
    return entries


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise SetupError(f"{where}: {error}") from None


class _Reader:
    """Reads the questions of one file. The keys above them, its `head`, are a scenario's."""

    def __init__(self, head: Mapping[str, Any], rulebook: Rulebook[Any], find: FindRulebook):
        self._head, self._rulebook, self._find = head, rulebook, find
        if "players" not in head and head.keys() - {*_SHARED, "format", "title", "about"}:
            self._scenario(head)  # It raises, since a position needs its players.
        self._common = self._scenario({"players": rulebook.usual_players, **head})
        self.setup = self._common.start.setup

    def _scenario(self, keys: Mapping[str, Any]) -> Scenario:
        wordless = {key: value for key, value in keys.items() if key not in ("title", "about")}
        return read_scenario(wordless, self._find)

    def question(self, entry: object, where: str) -> OwnQuestion:
        keys = read_keys(entry, _KEYS, where)
        with _within(where):
            position, scenario = self._position(keys)
            setup = scenario.start.setup
            wrong = _read_all(keys.get("wrong", ()), setup, "wrong")
            question = OwnQuestion(
                where=where,
                scenario=scenario,
                pictured="players" in position,
                viewer=_read_viewer(keys.get("viewer"), setup),
                given=_read(position.get("about", ""), setup, "about"),
                ask=_read(keys.get("ask", ""), setup, "ask"),
                answers=(_read(keys.get("right", ""), setup, "right"), *wrong),
                why=_read(keys.get("why", ""), setup, "why"),
                why_not=_read_all(keys.get("why_not", ()), setup, "why_not"),
                rule=rule_ids(setup).read(keys["rule"], "rule") if "rule" in keys else "",
                topic=read_text(keys.get("topic", ""), "topic"),
            )
            _check_answers(question)
        return question

    def _position(self, keys: Mapping[str, Any]) -> tuple[Mapping[str, Any], Scenario]:
        if "position" not in keys:
            return self._head, self._common
        typed = read_table(keys["position"], "position")
        with _within("position"):
            shared = {key: self._head[key] for key in _SHARED if key in self._head}
            position = shared | scenario_keys(typed, self._rulebook)
            if self._find(position["game"]) != self._rulebook:
                raise SetupError(tr("it is for another game than the quiz."))
            return position, self._scenario(position)


def _read(value: object, setup: Setup, where: str) -> Wording:
    wording = read_wording(value, setup, where)
    if any(len(text) > limits.TEXT_LENGTH for text in wording.by_language.values()):
        raise SetupError(
            tr(
                "{where}: this is too long. A text may have {most:,} characters.",
                where=where,
                most=limits.TEXT_LENGTH,
            )
        )
    return wording


def _read_all(value: object, setup: Setup, where: str) -> tuple[Wording, ...]:
    """One text may stand without the brackets of a list."""
    texts = [value] if isinstance(value, str | int | Mapping) else read_list(value, where)
    return tuple(_read(text, setup, where) for text in texts)


def _read_viewer(name: object, setup: Setup) -> Viewer:
    return None if name is None else setup.players[find_seat(setup.players, name, "viewer")]


def _check_answers(question: OwnQuestion) -> None:
    answers = question.answers
    if len(answers) < 2 or not all(text.by_language for text in (question.ask, *answers)):
        raise SetupError(tr("give `ask`, the `right` answer and at least one `wrong` one."))
    if len(answers) - 1 > MOST_WRONG:
        raise SetupError(tr("give at most {most} `wrong` answers.", most=MOST_WRONG))
    if question.why_not and len(question.why_not) != len(answers) - 1:
        raise SetupError(
            tr(
                "{where}: give one reason for each `wrong` answer, in the same order.",
                where="why_not",
            )
        )
    for language in sorted({code for answer in answers for code in answer.by_language}):
        said = [fold_name(answer.say(language)) for answer in answers]
        if twice := next((text for text in said if said.count(text) > 1), None):
            raise SetupError(
                tr("the answer {answer} is given twice. Change one.", answer=quoted(twice))
            )
