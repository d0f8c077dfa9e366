"""The two ways to sit at a table. A mode decides whose secrets show and whose moves are offered."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from huntkit.kernel.analysis.bots import Bot, choose, interruption, next_line
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Chance, Decision, Line, Together
from huntkit.kernel.core.view import EVERYTHING, Viewer


class Turn(NamedTuple):
    """Whose move is on offer on the screen."""

    decision: Decision
    private: bool
    """The screen shows this player's secrets, so it may list all of their moves."""


class Teaching:
    """Any viewer can be chosen, and any player's move made."""

    def __init__(self, viewer: Viewer, bots: Mapping[int, Bot]) -> None:
        self.chosen_viewer = viewer
        self.bots = bots
        self.choose_luck = False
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

    def may_choose_luck(self, chance: Chance) -> bool:
        """Listing a secret draw's outcomes would tell what is left in its deck."""
        return chance.seen_by is None or self.chosen_viewer is EVERYTHING

    def after_move(self, match: Match) -> None:
        if not self.choose_luck:
            match.run_on()

    def advance(self, match: Match) -> None:
        """Let the seed or a bot play one line."""
        if line := next_line(match, self.bots):
            match.apply(*line)
        elif match.step is not None:
            match.roll()


class Playing:
    """People play, each seeing only their own secrets; bots and chance move by themselves.

    `script` is asked first for every line that is not a person's. With `always_ask`, a lone person
    is asked even where they have one move.
    """

    def __init__(
        self,
        people: Sequence[int],
        bots: Mapping[int, Bot],
        *,
        script: Callable[[Match], Line | None] | None = None,
        always_ask: bool = False,
    ) -> None:
        self.people = tuple(people)
        self.bots = {seat: bot for seat, bot in bots.items() if seat not in people}
        self._script = script
        self._always_ask = always_ask
        self._lifted: int | None = None
        self._have_looked: set[int] = set()
        self._vote_waived_at: int | None = None

    @property
    def shared(self) -> bool:
        """Several people are at this screen."""
        return len(self.people) > 1

    def viewer(self, match: Match) -> Viewer:
        seat = self._lifted if self.shared else next(iter(self.people), None)
        return None if seat is None else match.setup.players[seat]

    def turn(self, match: Match) -> Turn | None:
        if self.runs_by_itself(match):
            return None
        waiting = [d for seat, d in match.decisions.items() if seat in self.people]
        own = [decision for decision in waiting if decision.seat == self._lifted]
        if not waiting:
            return None
        return Turn((own or waiting)[0], private=bool(own) or not self.shared)

    # The curtain

    def lift(self, seat: int) -> None:
        self._lifted = seat
        self._have_looked.add(seat)

    def drop(self) -> None:
        self._lifted = None

    def must_look(self, decision: Decision) -> bool:
        return decision.secret or decision.seat not in self._have_looked

    def may_interrupt(self, match: Match) -> list[int]:
        """The people who have yet to get their chance to break in, before anyone picks."""
        step = match.step
        if not (self.shared and isinstance(step, Together) and step.interruption):
            return []
        if self._vote_waived_at == len(match.lines) or self.runs_by_itself(match):
            return []
        return [seat for seat in step.decisions if seat in self.people]

    def waive(self, match: Match) -> None:
        self._vote_waived_at = len(match.lines)

    def look_away(self) -> None:
        """The game was moved by other means than play, so someone else may be at the screen."""
        self._lifted = self._vote_waived_at = None

    # Moves that nobody at the screen makes

    def runs_by_itself(self, match: Match) -> bool:
        if match.step is None:
            return False
        waiting = [d for seat, d in match.decisions.items() if seat in self.people]
        if not waiting or (self._script is None and interruption(match, self.bots)):
            return True
        return not self.shared and not self._always_ask and len(waiting[0].actions) == 1

    def after_move(self, match: Match) -> None:
        if isinstance(match.step, Chance):
            self.advance(match)
        self._mind_the_curtain(match)

    def advance(self, match: Match) -> None:
        """Play one line while `runs_by_itself`."""
        line = self._script(match) if self._script else None
        if line is None or not match.allows(line):
            line = interruption(match, self.bots) or self._plain_line(match)
        if line:
            match.apply(*line)
        else:
            match.roll()
        self._mind_the_curtain(match)

    def _plain_line(self, match: Match) -> Line | None:
        for seat, decision in match.decisions.items():
            if seat in self.people:
                return seat, decision.actions[0]
        for seat, decision in match.decisions.items():
            return seat, choose(match, decision, self.bots[seat])
        return None

    def _mind_the_curtain(self, match: Match) -> None:
        """It stays up only while the game waits for chance or for that same player alone."""
        if not isinstance(match.step, Chance) and list(match.decisions) != [self._lifted]:
            self.drop()
