"""The roles in which a page joins a session. Each says what it sees and whose moves it makes."""

from collections.abc import Iterable
from typing import NamedTuple

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Chance, Decision, Together
from huntkit.kernel.core.view import EVERYTHING, Viewer


class Turn(NamedTuple):
    """Whose move is on offer."""

    decision: Decision
    private: bool
    """The role sees this player's secrets, so all of their moves may be listed."""


class Role:
    """By itself it sees what the public sees, and may do nothing."""

    seats: tuple[int, ...] = ()
    """Those that it plays as people."""

    def viewer(self, match: Match) -> Viewer:
        return None

    def turn(self, match: Match) -> Turn | None:
        return None

    def may_move(self, match: Match, seat: int | None) -> bool:
        """Whether it may try a line for a seat, or with None for chance."""
        return False

    def follow_play(self, match: Match, *, own: bool) -> None:
        """The game has gone on, by this role's `own` move or by another's."""

    def interrupt(self) -> None:
        """The game was moved by other means than play, or someone else may be at the screen."""


class Audience(Role):
    """A projector. It stands at the teacher's cursor."""


class Teacher(Role):
    """It chooses any view, and makes any player's move."""

    def __init__(self, viewer: Viewer = None) -> None:
        self.chosen_viewer = viewer
        self.chooses_luck = False
        self.autoplaying = False
        self.picker: int | None = None
        """Among several who are to move, the one whose moves are listed."""

    def viewer(self, match: Match) -> Viewer:
        return self.chosen_viewer

    def turn(self, match: Match) -> Turn | None:
        decisions, sight = match.decisions, match.sight(self.chosen_viewer)
        seats = [seat for seat in (sight.seat, self.picker, *decisions) if seat in decisions]
        if not seats or seats[0] is None:
            return None
        return Turn(decisions[seats[0]], sight.includes(seats[0]))

    def may_move(self, match: Match, seat: int | None) -> bool:
        """Trying the outcomes of a secret draw would tell what is left in its deck."""
        is_secret = isinstance(match.step, Chance) and match.step.seen_by is not None
        return seat is not None or not is_secret or self.chosen_viewer is EVERYTHING

    def interrupt(self) -> None:
        self.autoplaying = False


class Players(Role):
    """People who play at one screen, while bots and chance move by themselves."""

    def __init__(self, seats: Iterable[int]) -> None:
        self.seats = tuple(sorted(seats))


class Seat(Players):
    """One person, who always sees their own secrets."""

    def __init__(self, seat: int) -> None:
        super().__init__([seat])

    def viewer(self, match: Match) -> Viewer:
        return match.setup.players[self.seats[0]]

    def turn(self, match: Match) -> Turn | None:
        decision = match.decisions.get(self.seats[0])
        return Turn(decision, private=True) if decision else None

    def may_move(self, match: Match, seat: int | None) -> bool:
        return seat in self.seats


class SharedScreen(Players):
    """Several people, who see one seat's secrets only while its curtain is lifted."""

    def __init__(self, seats: Iterable[int]) -> None:
        super().__init__(seats)
        self.lifted: int | None = None
        self.curtain_moves = 0
        self.is_looking = False
        """Someone has lifted the curtain and not moved since. The bots wait for them."""
        self._have_looked: set[int] = set()
        self._waived_at: int | None = None

    def viewer(self, match: Match) -> Viewer:
        return None if self.lifted is None else match.setup.players[self.lifted]

    def turn(self, match: Match) -> Turn | None:
        """While one player's secrets show, nobody else is asked to come to the screen."""
        waiting = {seat: d for seat, d in match.decisions.items() if seat in self.seats}
        if self.lifted is None:
            return next((Turn(decision, private=False) for decision in waiting.values()), None)
        if self.lifted in waiting and not self.callers(match):
            return Turn(waiting[self.lifted], private=True)
        return None

    def may_move(self, match: Match, seat: int | None) -> bool:
        if seat is None or seat not in self.seats:
            return False
        if self.lifted is not None:
            return seat == self.lifted
        decision = match.decisions.get(seat)
        return decision is None or not decision.secret or seat in self.callers(match)

    def follow_play(self, match: Match, *, own: bool) -> None:
        """The curtain stays up only while the game waits for chance or for that player alone."""
        self.is_looking &= not own
        stays = isinstance(match.step, Chance) or list(match.decisions) == [self.lifted]
        if not (stays or self.is_looking):
            self.drop()

    def interrupt(self) -> None:
        self.drop()
        self._waived_at = None

    # The curtain

    def lift(self, seat: int) -> None:
        assert seat in self.seats
        self.lifted, self.is_looking = seat, True
        self.curtain_moves += 1
        self._have_looked.add(seat)

    def drop(self) -> None:
        self.curtain_moves += self.lifted is not None
        self.lifted, self.is_looking = None, False

    def must_look(self, decision: Decision) -> bool:
        return decision.secret or decision.seat not in self._have_looked

    # Breaking in, as with a vote

    def callers(self, match: Match) -> list[int]:
        """The people who have yet to get their chance to break in, before anyone picks."""
        step = match.step
        if not (isinstance(step, Together) and step.interruption):
            return []
        if self._waived_at == len(match.lines):
            return []
        return [seat for seat in step.decisions if seat in self.seats]

    def waive(self, match: Match) -> None:
        self._waived_at = len(match.lines)


def players(seats: Iterable[int]) -> Players:
    """The role for whoever sits at one screen. With no seat, it watches the bots."""
    seats = sorted(seats)
    if not seats:
        return Players(())
    return Seat(seats[0]) if len(seats) == 1 else SharedScreen(seats)
