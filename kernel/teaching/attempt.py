"""One learner's go at one lesson: how it stands, hints, what went wrong, and taking it back."""

from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.errors import Refusal
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.teaching.exercise import Exercise, Search
from huntkit.kernel.teaching.lesson import Lesson

_EVENTS_TOLD = 4


class Standing(Enum):
    PLAYING = auto()
    ASTRAY = auto()
    """The goal is out of reach, though there are moves left to make."""
    MISSED = auto()
    ASKED = auto()
    """The goal is reached, and the lesson's question is open."""
    PASSED = auto()


class Mistake(NamedTuple):
    move: str
    """The move that put the goal out of reach, in words."""
    events: tuple[Event, ...]
    """What came of it."""
    rule: Rule | None
    """A rule at work in those events that the solution never meets."""
    blocked: Refusal | None
    """Why the solution's last move is no longer allowed, by one of the lesson's own rules."""


class _Script(Seating):
    """The other seats and chance follow the lesson."""

    def __init__(self, exercise: Exercise, bot: Bot) -> None:
        super().__init__([exercise.seat])
        self._exercise, self._bot = exercise, bot

    def runs_by_itself(self, match: Match) -> bool:
        return self._exercise.runs_by_itself(match)

    def advance(self, match: Match) -> None:
        self._exercise.advance(match, self._bot)


class Attempt:
    """The learner's moves are played in `session`. `bot` plays what the script leaves open."""

    def __init__(self, lesson: Lesson, bot: Bot) -> None:
        self.lesson = lesson
        self.bot = bot
        self.session = Session.of(lesson.exercise.begin(bot), _Script(lesson.exercise, bot))
        self.hints_given = 0
        self.answers: list[str] = []
        self.tried: set[Line] = set()
        """The refused moves that the learner has seen refused."""
        self._solution = lesson.exercise.solution(bot)
        self._searches: dict[tuple[Line, ...], Search] = {}

    @property
    def standing(self) -> Standing:
        exercise, match, question = self.lesson.exercise, self.session.match, self.lesson.question
        if exercise.runs_by_itself(match):
            return Standing.PLAYING
        if exercise.reached(match):
            is_open = question and question.right not in self.answers
            return Standing.ASKED if is_open else Standing.PASSED
        if exercise.time_is_up(match):
            return Standing.MISSED
        way = self._way_from(match)
        return Standing.ASTRAY if way.moves is None and way.complete else Standing.PLAYING

    @property
    def has_wandered(self) -> bool:
        """No way to the goal can be found from here, though too many are open to rule one out."""
        match = self.session.match
        if self.standing is not Standing.PLAYING or self.lesson.exercise.runs_by_itself(match):
            return False
        return self._way_from(match).moves is None

    @property
    def is_over(self) -> bool:
        """Nothing is left to do on the board."""
        return self.standing not in (Standing.PLAYING, Standing.ASTRAY)

    # Hints

    @property
    def hints(self) -> tuple[str, ...]:
        return self.lesson.hints[: self.hints_given]

    @property
    def shows_the_move(self) -> bool:
        """The last hint of all is the move itself, from wherever the learner has got to."""
        return self.hints_given > len(self.lesson.hints)

    def give_hint(self) -> None:
        self.hints_given += 1

    def next_move(self) -> str | None:
        """A move towards the goal, in words. None while others move, or if there is none."""
        match = self.session.match
        if self.lesson.exercise.runs_by_itself(match) or not (moves := self._way_from(match).moves):
            return None
        return self.label(match, moves[0])

    def label(self, match: Match, action: Action) -> str:
        decision = match.decisions.get(self.lesson.exercise.seat)
        return match.setup.narrator.label(action, decision.kind if decision else "")

    # Forbidden moves

    def to_try(self) -> list[Line]:
        """The lesson's forbidden moves whose moment is now."""
        return list(self.lesson.refusals([self.session.match]))

    def untried(self) -> dict[Line, Refusal]:
        refusals = self.lesson.refusals(self._solution)
        return {line: refusal for line, refusal in refusals.items() if line not in self.tried}

    # Going wrong, and going back

    @property
    def has_moved(self) -> bool:
        return bool(self._own_steps())

    def mistake(self) -> Mistake:
        match, step, sight = (
            self.session.match,
            self._last_good_step(),
            Sight(self.lesson.exercise.seat),
        )
        since = [event for event in match.log(sight) if event.step > step]
        own = [event for event in since if self._concerns_the_learner(event)]
        told = own if own and len(since) > _EVENTS_TOLD else since
        label, rules = self.label(match.at(step), match.lines[step][1]), match.setup.narrator.rules
        if blocked := self._blocked(step):
            return Mistake(label, tuple(told[:1]), None, blocked)
        events = tuple(told[-_EVENTS_TOLD:])
        usual = {rule for event in self._solution[-1].log(sight) for rule in event.rules}
        unusual = [event.rule for event in events if event.rule not in usual]
        return Mistake(label, events, rules[unusual[-1]] if unusual else None, None)

    def _blocked(self, wrong_step: int) -> Refusal | None:
        """Plays on from the wrong move, and tries the solution's last move on the way."""
        exercise, match = self.lesson.exercise, self.session.match
        wanted = [cue.line for cue in exercise.script if cue.line[0] == exercise.seat]
        if wanted[-1] in match.lines:
            return None
        later = [match.at(step) for step in self._own_steps() if step > wrong_step]
        for position in chain(later, exercise.drifting(match, self.bot)):
            refusal = position.refusal(wanted[-1])
            if refusal is None:
                return None
            only_untimely = position.step is None or refusal.rule == position.step.rule
            if refusal.rule in self.lesson.rules and not only_untimely:
                return refusal
        return None

    def take_back(self) -> None:
        """Undo the learner's last move, and then any others that keep the goal out of reach."""
        self.session.replace(self.session.match.at(self._last_good_step()))

    def _last_good_step(self) -> int:
        first, *later = self._own_steps()
        match = self.session.match
        return next((s for s in reversed(later) if self._way_from(match.at(s)).moves), first)

    def _own_steps(self) -> list[int]:
        lines = enumerate(self.session.match.lines)
        return [step for step, (seat, _) in lines if seat == self.lesson.exercise.seat]

    def _way_from(self, match: Match) -> Search:
        lines = tuple(match.lines)
        if lines not in self._searches:
            self._searches[lines] = self.lesson.exercise.find_way(match, self.bot)
        return self._searches[lines]

    def _concerns_the_learner(self, event: Event) -> bool:
        name = self.lesson.learner
        return any(name in (f if isinstance(f, tuple) else (f,)) for f in event.facts.values())
