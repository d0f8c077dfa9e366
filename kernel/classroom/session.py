"""A room's session. The room says who plays, and the server moves the bots."""

from collections.abc import Callable, Sequence

from huntkit.kernel.classroom.names import renamed
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.core.errors import Refusal
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Chance, Line
from huntkit.kernel.session.roles import Players, Role, Seat, Teacher, Turn
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import NotAllowed, Session
from huntkit.kernel.session.timeline import Cursor, Timeline


class PupilsSeat(Seat):
    """It sees and moves only for as long as that pupil holds the seat."""

    def __init__(self, seat: int, pupil: Pupil) -> None:
        super().__init__(seat)
        self.pupil = pupil


class RoomSession(Session):
    """A person is asked for every move, even an only one, since a projector may be watching."""

    is_hosted = True

    def __init__(self, timeline: Timeline, seating: Seating) -> None:
        super().__init__(timeline, seating)
        self.holders: Sequence[Pupil | None] = ()
        """By seat. Empty until the game has begun, so that nobody peeks and changes seats."""
        self.is_running = False
        self.keep: Callable[[], object] = lambda: None
        """Called after every change, before any page hears of it. It may undo it, and raise."""
        self.on_refusal: Callable[[Refusal], object] = lambda refusal: None

    # Joining

    def leave(self, role: Role) -> None:
        super().leave(role)
        if isinstance(role, Teacher):
            if not self._teachers():
                self.cursor.go_to(None)
            self._announce()

    def _seat_the_people(self) -> None:
        """Pages come and go without changing who plays."""

    def hand_over(self, next_game: Session) -> None:
        """A room stays with its game."""

    def _teachers(self) -> list[Teacher]:
        return [role for role in self._cursors if isinstance(role, Teacher)]

    def _announce(self) -> None:
        self.keep()
        self.tell_pages()

    def tell_pages(self) -> None:
        super()._announce()

    # What a role sees, and may do

    def cursor_of(self, role: Role) -> Cursor:
        is_held = not isinstance(role, PupilsSeat) or (
            self.holders and self.holders[role.seats[0]] is role.pupil
        )
        if not is_held:
            raise NotAllowed
        return super().cursor_of(role)

    def _is_in_play(self, role: Role) -> bool:
        is_seated = self.is_running and self.seating.people.issuperset(role.seats)
        return not isinstance(role, Players) or (is_seated and self.cursor_of(role).at_end)

    def turn(self, role: Role) -> Turn | None:
        return role.turn(self.cursor_of(role).shown) if self._is_in_play(role) else None

    def may_save(self, role: Role) -> bool:
        """So no player goes back either, not even alone among bots."""
        return isinstance(role, Teacher)

    def why_not(self, role: Role, line: Line) -> Refusal | None:
        refusal = super().why_not(role, line)
        if refusal and isinstance(role, PupilsSeat):
            self.on_refusal(refusal)
        return refusal

    def play(self, role: Role, line: Line, answers: str) -> Refusal | None:
        if not self._is_in_play(role):
            raise NotAllowed
        return super().play(role, line, answers)

    # Moves that make themselves

    def runs_by_itself(self, role: Role) -> bool:
        return isinstance(role, Teacher) and super().runs_by_itself(role)

    @property
    def teacher_chooses_luck(self) -> bool:
        return any(teacher.chooses_luck for teacher in self._teachers())

    def _settle_luck(self, role: Role, match: Match) -> None:
        if isinstance(role, Teacher):
            super()._settle_luck(role, match)
        elif isinstance(match.step, Chance) and not self.teacher_chooses_luck:
            match.roll()

    def play_on(self, lines: Sequence[Line]) -> None:
        """Play what bots and chance have come to. A teacher who is looking back stays there."""
        for line in lines:
            self.match.apply(*line)
        self.timeline.drop_repeats()
        for role in self._cursors:
            role.follow_play(self.match, own=False)
        self._announce()

    # Changes by the room, which announces them itself

    def rename(self, names: Sequence[str]) -> None:
        if tuple(names) != self.match.setup.players:
            branches = [renamed(branch, names) for branch in self.timeline.branches]
            self.reset(Timeline(branches, self.timeline.branch))

    def reset(self, timeline: Timeline) -> None:
        """Go on with other branches, at their end."""
        names = dict(zip(self.match.setup.players, timeline.match.setup.players, strict=True))
        self.timeline.switch_to(timeline.match)
        self.timeline.branches = timeline.branches
        for cursor in (self.cursor, *self._cursors.values()):
            cursor.go_to(None)
        for teacher in self._teachers():
            if isinstance(teacher.chosen_viewer, str):
                teacher.chosen_viewer = names[teacher.chosen_viewer]
