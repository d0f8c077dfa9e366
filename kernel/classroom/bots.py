"""Moving a room's bots and dice. Bots think on a copy of the game, so nobody waits for them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from huntkit.kernel.analysis.bots import Bot, next_line
from huntkit.kernel.classroom.scheduler import Scheduler
from huntkit.kernel.classroom.session import RoomSession
from huntkit.kernel.core.luck import Luck
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Chance, Line, Together


class Moment(NamedTuple):
    """What the bots were asked about. Their answer is dropped if any of it has changed."""

    match: Match
    step: int
    bots: Mapping[int, Bot]
    rolls: bool
    seconds: float
    """How long the table is left as it is, for people to read."""


class BotDriver:
    def __init__(
        self, session: RoomSession, scheduler: Scheduler, on_failure: Callable[[Exception], object]
    ) -> None:
        self._session, self._scheduler, self._on_failure = session, scheduler, on_failure
        self._moment: Moment | None = None

    def look(self, pace: float) -> None:
        """Call this after every change. `pace` is the seconds between moves that all can see."""
        moment = self._moment_now(pace)
        if moment != self._moment:
            self._moment = moment
            if moment:
                due = self._scheduler.now() + moment.seconds
                think = partial(_next_lines, self._copy_of_game(), moment.bots, rolls=moment.rolls)
                self._scheduler.in_background(think, partial(self._wait, moment, due))

    def stop(self) -> None:
        self._moment = None

    def _copy_of_game(self) -> Match:
        """On each new branch the bots have new whims, since pupils have seen the old picks."""
        timeline = self._session.timeline
        match, branches = timeline.match.copy(), len(timeline.branches)
        if branches > 1:
            match.luck = Luck(match.luck.seed, f"bots {branches} {timeline.switches}")
        return match

    def _moment_now(self, pace: float) -> Moment | None:
        session, match = self._session, self._session.match
        people, rolls = session.seating.people, not session.teacher_chooses_luck
        bots = {seat: bot for seat, bot in session.seating.bots.items() if seat not in people}
        if not session.is_running or match.step is None:
            return None
        if people.isdisjoint(match.decisions):
            return Moment(match, len(match.lines), bots, rolls, pace)
        may_break_in = isinstance(match.step, Together) and match.step.interruption
        if may_break_in and not people.issuperset(match.decisions):
            return Moment(
                match, len(match.lines), bots, rolls, 0
            )  # The first pick ends its chance.
        return None

    def _wait(self, moment: Moment, due: float, lines: list[Line] | Exception) -> None:
        """A bot that thinks for less than the pace does not show how hard its choice was."""
        if lines:
            left = max(due - self._scheduler.now(), 0)
            self._scheduler.later(left, partial(self._play, moment, lines))

    def _play(self, moment: Moment, lines: list[Line] | Exception) -> None:
        if moment is not self._moment:
            return
        self._moment = None
        try:
            if isinstance(lines, Exception):
                raise lines
            self._session.play_on(lines)
        except Exception as error:
            self._on_failure(error)


def _next_lines(match: Match, bots: Mapping[int, Bot], *, rolls: bool) -> list[Line]:
    """Up to the next thing that everyone can see, or to a person's move."""
    played, told = len(match.lines), len(match.log(Sight()))
    while len(match.log(Sight())) == told:
        if rolls and isinstance(match.step, Chance):
            match.roll()
        elif line := next_line(match, bots):
            match.apply(*line)
        else:
            break
    return match.lines[played:]
