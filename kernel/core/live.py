"""A seat's view that is built only as far as it is read."""

from typing import Any

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Decision
from huntkit.kernel.core.view import Question


class LiveView:
    """It stands in for the `View` of a player who must decide, and shows exactly the same.

    It holds the match, so only the kit's own bots get one, and it is good for that decision alone.
    """

    def __init__(self, match: Match, decision: Decision) -> None:
        self._match, self._sight = match, Sight(decision.seat)
        self.setup, self.players, self.seat = match.setup, match.setup.players, decision.seat
        self.viewer, self.over = self.players[decision.seat], False
        self.step, self.round = len(match.lines), match.state.round
        self._table: Any = None

    @property
    def question(self) -> Question | None:
        return self._match.question

    @property
    def table(self) -> Any:
        if self._table is None:
            self._table = self.setup.rulebook.see(self._unmoved().state, self._sight)
        return self._table

    @property
    def log(self) -> tuple[Event, ...]:
        return self._unmoved().log(self._sight)

    @property
    def first_table(self) -> Any:
        return self._match.first_table(self._sight)

    def __getattr__(self, name: str) -> Any:
        """What is seldom read comes from a whole view."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._unmoved().view(self.viewer), name)

    def _unmoved(self) -> Match:
        assert len(self._match.lines) == self.step, "The game has moved on since this view."
        return self._match
