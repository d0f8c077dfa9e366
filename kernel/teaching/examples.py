"""An example of a rule at work: a lesson's solution, replayed with the reader's own edition."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import HuntkitError, Refusal
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Rulebook, Setup
from huntkit.kernel.core.start import position_of, read_setup, stage
from huntkit.kernel.core.steps import Line
from huntkit.kernel.core.view import View
from huntkit.kernel.files.script import play_script
from huntkit.kernel.i18n import Language, current_language
from huntkit.kernel.teaching.course import Course
from huntkit.kernel.teaching.lesson import Lesson


class Frame(NamedTuple):
    view: View[Any]
    happened: tuple[str, ...]
    """Since the frame before."""
    refused: tuple[tuple[str, Refusal], ...]
    """Moves that are not allowed here, in plain words, and why."""
    rules: frozenset[str]


@dataclass(frozen=True)
class Example:
    lesson: Lesson
    match: Match
    as_asked: bool
    """False where it would not play out with the reader's numbers and options."""

    @cached_property
    def frames(self) -> list[Frame]:
        """The start, and the position after each line that did something, as the learner saw it."""
        frames: list[Frame] = []
        untried, told = dict(self.lesson.forbidden), 0
        for step in range(len(self.match.lines) + 1):
            match = self.match.at(step)
            view, refused = match.view(self.lesson.learner), tuple(_refused(match, untried))
            events, told = view.log[told:], len(view.log)
            rules = {rule for event in events for rule in event.rules} | {
                r.rule for _, r in refused
            }
            if rules or not frames:
                frames.append(Frame(view, tuple(e.text for e in events), refused, frozenset(rules)))
        return frames

    def moment_of(self, rule: str) -> int | None:
        """The first frame in which a rule is at work."""
        return next((i for i, frame in enumerate(self.frames) if rule in frame.rules), None)

    def shows(self, rule: str) -> bool:
        return self.moment_of(rule) is not None


def find_example(course: Course, setup: Setup, rule: str) -> Example | None:
    """From the lesson that is most about the rule. A rule of the set-up gets just a position."""
    every = _lessons(course, setup.rulebook, current_language())
    lessons = [lesson for lesson in every if rule in lesson.rules]
    lessons.sort(key=lambda lesson: (lesson.id != rule, lesson.rules.index(rule)))
    plain = [Example(lesson, lesson.exercise.scenario.play(), False) for lesson in lessons]
    example = next((example for example in plain if example.shows(rule)), next(iter(plain), None))
    if example is None:
        return None
    fitting = (e for e in _restaged(example, setup) if e.shows(rule) or not example.shows(rule))
    return next(fitting, example)


@cache
def _lessons(course: Course, rulebook: Rulebook[Any], language: Language) -> list[Lesson]:
    """`language` keeps each language's lessons apart in the cache."""
    return [entry.lesson for entry in course.entries(lambda _: rulebook)]


def _restaged(example: Example, setup: Setup) -> Iterator[Example]:
    """With the reader's edition and options, and failing that with just their names for things."""
    own = example.match.setup
    options = {**_unusual(setup), **_unusual(own)}
    edition = setup.edition if own.edition == setup.rulebook.edition else own.edition
    names = Frozen({id_: name for id_, name in setup.names.items() if id_ in own.names})
    attempts: list[tuple[Edition, Mapping[str, Any], bool]] = [
        (edition, {**own.options, **options}, True),
        (replace(own.edition, names=names), own.options, False),
    ]
    position = position_of(example.match.start, example.match.luck.seed)
    for edition, chosen, as_asked in attempts:
        try:
            match = stage(setup.rulebook, {**position, "options": chosen}, edition)
            play_script(match, example.match.written(), exact=chosen == own.options)
        except HuntkitError:
            continue
        yield Example(example.lesson, match, as_asked)


def _unusual(setup: Setup) -> dict[str, Any]:
    """The options that differ from the game's own. An order of players fits no other table."""
    usual = read_setup(setup.rulebook).options
    return {k: v for k, v in setup.options.items() if v != usual[k] and not isinstance(v, tuple)}


def _refused(match: Match, untried: dict[Line, str]) -> Iterator[tuple[str, Refusal]]:
    """The lesson's forbidden moves that their own rule refuses here. Each is tried only once."""
    for line, rule in list(untried.items()):
        if (refusal := match.refusal(line)) and refusal.rule == rule:
            del untried[line]
            yield match.setup.narrator.label(line[1]), refusal
