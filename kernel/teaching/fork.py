"""The two ways on from a lesson's wrong move: the one that was taken, and one to the goal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Action, Decision, Line
from huntkit.kernel.teaching.lesson import Lesson


class Fork:
    """`before` is `now` as it stood before the wrong move, and `way` leads from there to the goal.

    The matches hold every secret. The events are those that the learner sees, or would see.
    """

    def __init__(
        self, lesson: Lesson, now: Match, before: Match, way: Sequence[Action], bot: Bot
    ) -> None:
        exercise = lesson.exercise
        self.lesson, self.now, self.before, self.way = lesson, now, before, way
        self.step = len(before.lines)
        self.line: Line = now.lines[self.step]
        self.decision: Decision = before.decisions[exercise.seat]
        self.right = exercise.playing(before, way, bot)
        """The match at each of the learner's decisions on the way to the goal, and at the goal."""
        later = range(self.step + 1, len(now.lines))
        played = [now.at(step) for step in later if now.lines[step][0] == exercise.seat]
        self.wrong = [*played, *exercise.drifting(now, bot)]
        """The same after the wrong move, and on to the end if the learner still has moves."""

    @cached_property
    def foreseen(self) -> Match:
        """How it ends if open choices alone are left to make, and otherwise how it stands."""
        end = self.wrong[-1]
        for step in range(len(self.now.lines), len(end.lines)):
            seat = end.lines[step][0]
            if seat is None or end.at(step).decisions[seat].secret:
                return self.now
        return end

    @cached_property
    def at_once(self) -> list[Event]:
        """What came of the wrong move before the learner was asked again."""
        return [event for event in self.events(self.now) if event.step <= len(self.wrong[0].lines)]

    @cached_property
    def lacking(self) -> list[Event]:
        """What happens on the way to the goal, and not after the wrong move."""
        had = [(event.kind, event.facts) for event in self.events(self.wrong[-1])]
        return [e for e in self.events(self.right[-1]) if (e.kind, e.facts) not in had]

    def events(self, match: Match) -> list[Event]:
        """What happens in a match from the fork on, but for the headings of turns and rounds."""
        log = match.log(Sight(self.lesson.exercise.seat))
        since = (event for event in log if event.step > self.step)
        return [event for event in since if "round" not in event.facts or event.kind == "stalled"]

    def would_learn_of(self, player: str) -> bool:
        """On the way to the goal, the learner sees more of another player than the others do."""
        public = self.right[-1].log(Sight())
        private = [event for event in self.events(self.right[-1]) if event not in public]
        return player != self.lesson.learner and bool(about(private, [player]))

    def is_known(self, id_: str) -> bool:
        """The learner has met what this id names, so to speak of it gives nothing away."""
        name = self.lesson.setup.names.get(id_)
        return name is None or bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self._read))

    @cached_property
    def _read(self) -> str:
        lesson, setup = self.lesson, self.lesson.setup
        view = self.now.view(lesson.learner)
        return "\n".join(
            [
                lesson.text,
                lesson.goal,
                *setup.rulebook.describe(self.before.view(lesson.learner)),
                *setup.rulebook.describe(view),
                *(event.text for event in view.log),
                *(setup.narrator.label(action) for action in self.decision.actions),
            ]
        )


def about(events: Iterable[Event], subjects: Iterable[str], fact: str = "") -> list[Event]:
    """The events that name one of these players or things, in any fact or in the one given."""
    wanted = set(subjects)
    return [event for event in events if wanted.intersection(_named_in(event, fact))]


def _named_in(event: Event, fact: str) -> Iterator[object]:
    for key, value in event.facts.items():
        if key != "also" and fact in ("", key):
            yield from value if isinstance(value, tuple) else (value,)
