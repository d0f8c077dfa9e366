"""One learner's go at one lesson: how it stands, hints, what went wrong, and taking it back."""

from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.core.errors import Refusal
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.teaching.exercise import Exercise, Search
from huntkit.kernel.teaching.fork import Fork
from huntkit.kernel.teaching.lesson import Lesson


class Standing(Enum):
    PLAYING = auto()
    ASTRAY = auto()
    """The goal is out of reach, though there are moves left to make."""
    MISSED = auto()
    ASKED = auto()
    """The goal is reached, and the lesson's question is open."""
    PASSED = auto()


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
        is_lost = way.moves is None and (way.complete or self._made_a_foreseen_mistake())
        return Standing.ASTRAY if is_lost else Standing.PLAYING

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

    def reword(self, lesson: Lesson) -> None:
        """Go on with the same lesson in another language. The moves, hints and answers stay."""
        if self.lesson.question and lesson.question:
            same = dict(zip(self.lesson.question.answers, lesson.question.answers, strict=True))
            self.answers[:] = [same[answer] for answer in self.answers]
        self.lesson = replace(lesson, exercise=self.lesson.exercise)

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

    def next_move(self) -> Action | None:
        """A move towards the goal. None while others move, or if there is none."""
        match = self.session.match
        if self.lesson.exercise.runs_by_itself(match) or not (moves := self._way_from(match).moves):
            return None
        return moves[0]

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

    def fork(self) -> Fork:
        """Where the learner's play parted from the last way to the goal."""
        match = self.session.match
        before = match.at(self._last_good_step())
        way = self._way_from(before).moves or self._moves_of_the_solution()
        return Fork(self.lesson, match, before, way, self.bot)

    def _moves_of_the_solution(self) -> tuple[Action, ...]:
        steps = pairwise(self._solution)
        return tuple(later.lines[len(now.lines)][1] for now, later in steps)

    def take_back(self) -> None:
        """Undo the learner's last move, and then any others that keep the goal out of reach."""
        self.session.replace(self.session.match.at(self._last_good_step()))

    def _made_a_foreseen_mistake(self) -> bool:
        """Where the search gives up, the lesson's word that a move is wrong settles it."""
        lines = self.session.match.lines
        return self.has_moved and lines[self._last_good_step()] in self.lesson.mistakes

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
