"""A session owns a game. Pages join it in a role, and it checks each request against that role."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakMethod

from huntkit.kernel.analysis.bots import next_line
from huntkit.kernel.core.errors import HuntkitError, Refusal
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Chance, Line
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.files.scenario import saved_game
from huntkit.kernel.i18n import tr
from huntkit.kernel.session import news
from huntkit.kernel.session.roles import Audience, Players, Role, Seat, SharedScreen, Teacher, Turn
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.timeline import Cursor, Timeline


class NotAllowed(HuntkitError):
    """A request that its role may not make."""

    def __str__(self) -> str:
        return tr("This screen may not do that. Ask whoever leads the game.")


class Session:
    is_hosted = False
    """Whether a server moves its bots and stores it, so that no page has to."""

    def __init__(self, timeline: Timeline, seating: Seating | None = None) -> None:
        self.timeline = timeline
        self.seating = seating or Seating()
        self.cursor = Cursor(timeline)
        """Where a teacher last stood, and so where the audience stands."""
        self.is_taught = False
        """Whether the last pages to have it open were teachers' and no players'."""
        self.is_at_several_tables = False
        self.next_game: Session | None = None
        """Where its table has gone on to. The audience follows."""
        self.write_down: Callable[[], object] | None = None
        """Called after every change, before any page hears of it."""
        self._cursors: dict[Role, Cursor] = {}
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    @classmethod
    def of(cls, match: Match, seating: Seating | None = None) -> "Session":
        return cls(Timeline([match]), seating)

    def __reduce__(self) -> tuple[Any, ...]:
        return Session.of, (self.match,)

    @property
    def match(self) -> Match:
        return self.timeline.match

    # Joining and watching

    def join(self, role: Role, step: int | None = None) -> None:
        """A second teacher leaves the audience where it is, unless they ask for a `step`."""
        leads = step is not None or not any(isinstance(other, Teacher) for other in self._cursors)
        self._cursors[role] = self.cursor if isinstance(role, Audience) else Cursor(self.timeline)
        if not isinstance(role, Audience):
            self._cursors[role].go_to(step)
        if isinstance(role, Teacher) and leads:
            self.cursor.follow(self._cursors[role])
        for other in self._cursors:
            if set(other.seats) & set(role.seats):
                other.interrupt()
        self._seat_the_people()

    def leave(self, role: Role) -> None:
        if self._cursors.pop(role, None):
            self._seat_the_people()

    def _seat_the_people(self) -> None:
        """People play the seats of all joined pages. The last of them to leave keep theirs."""
        if playing := [role for role in self._cursors if isinstance(role, Players)]:
            people = self.seating.reserved.union(*(role.seats for role in playing))
            self.seating.people = people
            self.is_at_several_tables = not any(people == set(role.seats) for role in playing)
        if playing or any(isinstance(role, Teacher) for role in self._cursors):
            self.is_taught = not playing
        self._announce()

    def hand_over(self, next_game: "Session") -> None:
        if next_game is not self:
            self.next_game, next_game.next_game = next_game, None
            self._announce()

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, for as long as its object lives."""
        self._watchers.append(WeakMethod(method))

    def unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [ref for ref in self._watchers if ref() not in (None, method)]

    @property
    def watchers(self) -> list[Callable[[], None]]:
        return [method for ref in self._watchers if (method := ref()) is not None]

    def _announce(self) -> None:
        if self.write_down:
            self.write_down()
        for method in self.watchers:
            method()

    # What a role sees

    def cursor_of(self, role: Role) -> Cursor:
        _require(role in self._cursors)
        return self._cursors[role]

    def view(self, role: Role) -> View[Any]:
        match = self.cursor_of(role).shown
        return match.view(role.viewer(match))

    def other_branches(self, role: Role) -> list[tuple[int, int, View[Any]]]:
        """Each branch that has parted by now: its index, where it parted, and its end.

        What happened on another branch gives secrets of this one away, so they are only for a
        role that sees everything.
        """
        cursor = self.cursor_of(role)
        if role.viewer(cursor.shown) is not EVERYTHING:
            return []
        parted, branches = self.timeline.parted_by(cursor.step), self.timeline.branches
        return [(index, fork, branches[index].view(EVERYTHING)) for index, fork in parted]

    def news(self, role: Role) -> tuple[Event, ...]:
        """What has happened since the turn in which a person alone at a screen last chose a move.

        For any other role, it is what has happened in about a round.
        """
        match = self.cursor_of(role).shown
        if isinstance(role, Seat):
            turn = news.turn_of_last_choice(match, role.seats[0])
        else:
            turn = news.turn_a_round_ago(match)
        return match.log_from(turn, match.sight(role.viewer(match)))

    def turn(self, role: Role) -> Turn | None:
        """The move that this role is asked for now."""
        cursor = self.cursor_of(role)
        if not cursor.at_end and not self.may_go_back(role):
            return None
        if isinstance(role, Players) and self.seating.runs_by_itself(cursor.shown):
            return None
        return role.turn(cursor.shown)

    def decision(self, role: Role, seat: int | None) -> str:
        """Names what a seat, or chance, is asked at the role's cursor. Empty if that is nothing.

        The name stays the same while others answer, and is never given to a later decision.
        """
        match = self.cursor_of(role).shown
        step = match.step if seat is None else match.decisions.get(seat)
        if step is None or (seat is None and not isinstance(step, Chance)):
            return ""
        answered = sum(mover == seat for mover, _ in match.lines)
        kind = getattr(step, "kind", "")
        return f"{self.timeline.switches} {match.state.round} {seat} {answered} {kind}"

    # What a role may do

    def may_go_back(self, role: Role) -> bool:
        """Whoever plays on from the past has seen what came next, so no other person may be in."""
        return isinstance(role, Teacher) or (len(role.seats) == 1 and self.may_save(role))

    def may_save(self, role: Role) -> bool:
        """A saved game holds every secret, so all who play must be at that screen."""
        all_here = isinstance(role, Players) and self.seating.people <= set(role.seats)
        return isinstance(role, Teacher) or all_here

    def saved(self, role: Role | None = None) -> str:
        """The game as the text of a file. Without a role, for the program that holds it."""
        _require(role is None or self.may_save(role))
        return saved_game(self.match, self.seating.played_by if self.seating.people else ())

    def why_not(self, role: Role, line: Line) -> Refusal | None:
        match = self.cursor_of(role).shown
        _require(role.may_move(match, line[0]))
        return match.refusal(line)

    def play(self, role: Role, line: Line, answers: str) -> Refusal | None:
        """Play a line that `answers` a decision. A late or repeated one is dropped."""
        if not answers or answers != self.decision(role, line[0]):
            return None
        if refusal := self.why_not(role, line):
            return refusal
        with self._playing(role, own=True) as match:
            match.apply(*line)
            self._settle_luck(role, match)
        return None

    def let_it_play(self, role: Role) -> None:
        """Have the seed or a bot play one line. If the game went so, the cursor just moves on."""
        _require(isinstance(role, Teacher))
        cursor = self.cursor_of(role)
        tried = cursor.shown.copy()
        self._stand_in(tried)
        self._settle_luck(role, tried)
        if self.timeline.fork(tried) == len(tried.lines):
            self.go_to(role, len(tried.lines))
            return
        with self._playing(role) as match:
            for line in tried.lines[cursor.step :]:
                match.apply(*line)

    def alter(self, role: Role, change: Callable[[Match], Match]) -> None:
        """Go on with a changed copy of the game at the cursor, as a new branch."""
        _require(isinstance(role, Teacher))
        self.replace(change(self.cursor_of(role).shown))

    def go_to(self, role: Role, step: int | None) -> None:
        """Look at a step of the game. None is the latest."""
        _require(not isinstance(role, Audience))
        role.interrupt()
        self._move_cursor(role, step)
        self._announce()

    def switch_to(self, role: Role, branch: int) -> None:
        """A teacher keeps their step, to compare two lines, unless that would spoil an ending."""
        _require(self.may_go_back(role))
        other, step = self.timeline.branches[branch], self.cursor_of(role).step
        if other is self.match:
            return
        if other.step is None and step >= len(other.lines):
            step = self.timeline.fork(other)
        self.timeline.switch_to(other)
        self._jump(None, step if isinstance(role, Teacher) else None)

    def look_away(self, role: Role) -> None:
        """Whoever was at the role's screen may have left it."""
        role.interrupt()
        self._announce()

    def drop_curtain(self, role: Role) -> None:
        if isinstance(role, SharedScreen):
            role.drop()
            self._announce()

    # Moves that make themselves

    def runs_by_itself(self, role: Role) -> bool:
        """Whether the role's page should let some time pass, and then call `advance`."""
        cursor = self.cursor_of(role)
        if isinstance(role, Teacher):
            waits = role.chooses_luck and cursor.at_end and isinstance(self.match.step, Chance)
            return role.autoplaying and cursor.shown.step is not None and not waits
        is_held = any(isinstance(r, SharedScreen) and r.is_looking for r in self._cursors)
        plays = isinstance(role, Players) and cursor.at_end and not is_held
        return plays and self.seating.runs_by_itself(self.match)

    def advance(self, role: Role, *, all_the_way: bool = False) -> None:
        """Go on to the next thing that everyone can see, or `all_the_way` to a person's move."""
        cursor = self.cursor_of(role)
        told = len(cursor.shown.log(Sight()))

        def goes_on() -> bool:
            news = not all_the_way and len(cursor.shown.log(Sight())) > told
            return self.runs_by_itself(role) and not news

        while not cursor.at_end and goes_on():
            self._move_cursor(role, cursor.step + 1)
        if not goes_on():
            self._announce()
            return
        with self._playing(role) as match:
            while goes_on():
                (self._stand_in if isinstance(role, Teacher) else self.seating.advance)(match)
                role.follow_play(match, own=False)

    def _stand_in(self, match: Match) -> None:
        if line := next_line(match, self.seating.bots):
            match.apply(*line)
        elif match.step is not None:
            match.roll()

    def _settle_luck(self, role: Role, match: Match) -> None:
        """A player sees their own roll at once, and later ones as they come."""
        if isinstance(role, Teacher):
            if not role.chooses_luck:
                match.run_on()
        elif isinstance(match.step, Chance):
            self.seating.advance(match)

    # Changing the game

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """For the program that holds the game. Pages hear of the change once, at the end."""
        before = len(self.match.lines)
        try:
            yield self.match
        finally:
            if len(self.match.lines) != before:
                self._jump(None, None)

    def replace(self, match: Match) -> None:
        """The line of play so far stays as a branch, if a page or a store has a use for it."""
        is_of_use = bool(self._cursors or self.write_down or self.is_hosted)
        self.timeline.switch_to(match, keep_the_rest=is_of_use)
        self._jump(None, None)

    @contextmanager
    def _playing(self, role: Role, *, own: bool = False) -> Iterator[Match]:
        """The match at a role's cursor. What came after it stays behind as a branch."""
        cursor = self.cursor_of(role)
        went_back = not cursor.at_end
        if went_back:
            _require(self.may_go_back(role))
            self.timeline.switch_to(cursor.shown.copy())
            cursor.go_to(None)
        try:
            yield self.match
        finally:
            if went_back or isinstance(role, Teacher):
                self._jump(role, None)
            else:
                self.timeline.drop_repeats()
                for joined in self._cursors:
                    joined.follow_play(self.match, own=own and joined is role)
                self._announce()

    def _move_cursor(self, role: Role, step: int | None) -> None:
        self._cursors[role].go_to(step)
        if isinstance(role, Teacher):
            self.cursor.follow(self._cursors[role])

    def _jump(self, mover: Role | None, teachers_step: int | None) -> None:
        """Take every page along, after a change that its players did not make in the usual way."""
        self.timeline.drop_repeats()
        self.cursor.go_to(teachers_step)
        for role, cursor in self._cursors.items():
            if isinstance(role, Players):
                cursor.go_to(None)
            else:
                cursor.follow(self.cursor)
            if role is not mover:
                role.interrupt()
        self._announce()


def _require(allowed: bool) -> None:
    if not allowed:
        raise NotAllowed
