"""What a bot is shown: a seat's view with all it remembers, whole or only as far as it is read."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar, cast

from huntkit.kernel.core.events import Event, Fact
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.memory import Memory
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Decision
from huntkit.kernel.core.view import Question, View

M = TypeVar("M", bound=Memory)

_sight = cache(Sight)


class LiveView:
    """It stands in for the `View` of a player who must decide, and shows exactly the same.

    It holds the match, so only the kit's own bots get one, and it is good for that decision alone.
    """

    __slots__ = ("_match", "_table", "players", "seat", "setup", "step")
    over = False

    def __init__(self, match: Match, decision: Decision) -> None:
        self._match = match
        self.setup, self.players, self.seat = match.setup, match.setup.players, decision.seat
        self.step = len(match.lines)
        self._table: Any = None

    @property
    def viewer(self) -> str:
        return self.players[self.seat]

    @property
    def round(self) -> int:
        return int(self._unmoved().state.round)

    @property
    def question(self) -> Question | None:
        return self._match.question

    @property
    def table(self) -> Any:
        if self._table is None:
            self._table = self.setup.rulebook.see(self._unmoved().state, _sight(self.seat))
        return self._table

    @property
    def log(self) -> tuple[Event, ...]:
        return self._match.earlier(self.seat).log + self._unmoved().log(_sight(self.seat))

    @property
    def first_table(self) -> Any:
        return self._match.earlier(self.seat).first_table

    @property
    def memories(self) -> dict[tuple[type, int], tuple[int, Any]]:
        return self._match.memories

    def recall(self, kind: type[M]) -> M:
        """A memory is taken out while it is added to, so an interrupt cannot spoil it."""
        match, seat = self._unmoved(), self.seat
        memory: M
        if kept := match.memories.pop((kind, seat), None):
            done, memory = kept
        else:
            done, memory = 0, kind(cast("View[Any]", self))
            memory.read(match.earlier(seat).log)
        record, kinds = match.state.record, kind.kinds
        for entry in record[done:]:
            if entry[3] is not None:
                entry = Fact(*entry).seen_from(seat)
            if entry and entry[0] in kinds:
                memory.note(*entry[:3])
        match.memories[kind, seat] = len(record), memory
        return memory

    def __getattr__(self, name: str) -> Any:
        """What is seldom read comes from a whole view."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._unmoved().view(self.viewer), name)

    def _unmoved(self) -> Match:
        assert len(self._match.lines) == self.step, "The game has moved on since this view."
        return self._match


def whole_view(match: Match, seat: int) -> View[Any]:
    view = match.view(match.setup.players[seat])
    if match.start.earlier is None:
        return view
    first_table, log = match.earlier(seat)
    return replace(view, first_table=first_table, log=log + view.log)


def recall(view: View[Any], kind: type[M]) -> M:
    """A memory of a view's whole log. In a simulation it is kept, and only brought up to date."""
    if isinstance(view, LiveView):
        return view.recall(kind)
    memory = kind(view)
    memory.read(view.log)
    return memory
