"""A table's state, and all that can be done at it. The page and its parts only draw this."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.errors import Refusal
from huntkit.kernel.core.live import Live
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.core.view import View
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.pages.table.clicks import Clicks
from huntkit.widgets.pages.table.cursor import Cursor
from huntkit.widgets.pages.table.modes import Playing, Teaching, Turn
from huntkit.widgets.pages.table.story import RULE_SPOT
from huntkit.widgets.toolkit.renderer import renderer_of

PACES = {2400: "Slow", 1200: "Normal", 400: "Fast", 0: "Instant"}
"""Milliseconds between moves that play by themselves."""


class Desk:
    def __init__(
        self, spec: GameSpec, live: Live, mode: Teaching | Playing, step: int | None
    ) -> None:
        self.spec = spec
        self.mode = mode
        self.cursor = Cursor(live, step)
        self.pace = 1200
        self.autoplaying = False
        self.on_refusal: Callable[[Line, Refusal], object] | None = None
        self._changes = self.cursor.changes
        self.clear()

    def clear(self) -> None:
        self.chosen: tuple[str, ...] = ()
        self.refusal: Refusal | None = None
        self.reading: str | None = None
        """The spot whose card or rule is open."""

    def catch_up(self) -> None:
        """Notice a change that was made to the game elsewhere."""
        self.cursor.follow()
        if self.cursor.changes != self._changes:
            self.stepped()

    def stepped(self) -> None:
        self.autoplaying = False
        if isinstance(self.mode, Playing):
            self.mode.look_away()
        self._moved_on()

    def _moved_on(self) -> None:
        self._changes = self.cursor.changes
        self.chosen, self.refusal = (), None

    @property
    def match(self) -> Match:
        return self.cursor.shown

    def view(self) -> View[Any]:
        return self.match.view(self.mode.viewer(self.match))

    # Offering moves

    def offered(self, view: View[Any], turn: Turn) -> Sequence[Action]:
        decision = turn.decision
        if turn.private:
            return decision.actions
        if decision.secret:
            return ()
        moves = [
            a for a in decision.actions if renderer_of(self.spec).is_open(view, decision.seat, a)
        ]
        if isinstance(self.mode, Playing) and self.mode.must_look(decision):
            return [action for action in moves if action == decision.default == ("pass",)]
        return moves

    def clicks(self, view: View[Any], turn: Turn, chosen: Sequence[str]) -> Clicks:
        return Clicks(
            renderer_of(self.spec), view, turn.decision.seat, self.offered(view, turn), chosen
        )

    def click(self, spot: str) -> None:
        """A click on the board makes a move, narrows the moves down, or says why it cannot."""
        view, turn = self.view(), self.mode.turn(self.match)
        earlier = self.chosen
        if spot.startswith(RULE_SPOT):
            self.reading = spot
            return
        self.clear()
        self.reading = spot
        if turn is None:
            if view.seat is not None:
                self._explain(view.seat, renderer_of(self.spec).attempt(view, view.seat, (spot,)))
        else:
            self._choose(view, turn, earlier, spot)

    def _choose(self, view: View[Any], turn: Turn, earlier: tuple[str, ...], spot: str) -> None:
        clicks = self.clicks(view, turn, (*earlier, spot))
        if not clicks.missing and earlier == (spot,):
            self.clear()
            return
        if not clicks.missing and self._completes_a_choice(view, turn, earlier):
            clicks = self.clicks(view, turn, (spot,))
        seat = turn.decision.seat
        if action := clicks.settled():
            self.attempt((seat, action))
        elif clicks.missing:
            self.chosen = clicks.chosen
        elif turn.private or not turn.decision.secret:
            meant = renderer_of(self.spec).attempt(view, seat, clicks.chosen)
            if meant and meant in self.offered(view, turn):
                self.attempt((seat, meant))
            else:
                self._explain(seat, meant)

    def _completes_a_choice(self, view: View[Any], turn: Turn, earlier: Sequence[str]) -> bool:
        """Whether the earlier clicks needed no more, so that a further one starts afresh."""
        return not any(self.clicks(view, turn, earlier).missing.values())

    def _explain(self, seat: int, action: Action | None) -> None:
        if action and not self.match.allows((seat, action)):
            self.attempt((seat, action))

    def read(self, view: View[Any]) -> Markup | None:
        if self.reading and self.reading.startswith(RULE_SPOT):
            return renderer_of(self.spec).rule_face(
                view.setup, self.reading.removeprefix(RULE_SPOT)
            )
        return renderer_of(self.spec).read(view, self.reading) if self.reading else None

    # Playing

    def attempt(self, line: Line) -> None:
        """Play a line from the cursor, or show why not."""
        if refusal := self.match.refusal(line):
            self.refusal = refusal
            if self.on_refusal:
                self.on_refusal(line, refusal)
            return
        with self.cursor.playing() as match:
            match.apply(*line)
            self.mode.after_move(match)
        self._moved_on()
        self.reading = None

    def runs_by_itself(self) -> bool:
        if isinstance(self.mode, Playing):
            return self.cursor.at_end and self.mode.runs_by_itself(self.match)
        return self.autoplaying and self.match.step is not None

    def tick(self) -> None:
        """Go on by itself, as far as the next thing that everyone can see."""
        told = len(self.match.log(Sight()))
        self._run_while(lambda: self.pace == 0 or len(self.match.log(Sight())) == told)

    def skip(self) -> None:
        """Go on by itself, as far as the next move that is a person's."""
        self._run_while(lambda: True)

    def _run_while(self, wanted: Callable[[], bool]) -> None:
        cursor = self.cursor
        while not cursor.at_end and self.runs_by_itself() and wanted():
            cursor.go_to(cursor.step + 1)
        if cursor.at_end:
            with cursor.playing() as match:
                while self.runs_by_itself() and wanted():
                    self.mode.advance(match)
        self.autoplaying &= self.match.step is not None
        self._moved_on()

    def let_it_play(self) -> None:
        """From the cursor, have the seed or a bot play one line."""
        with self.cursor.playing() as match:
            self.mode.advance(match)
            if isinstance(self.mode, Teaching):
                self.mode.after_move(match)
        self._moved_on()
