"""What one table has open, and how its clicks become requests to the session."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from markupsafe import Markup

from huntkit.kernel.core.errors import Refusal
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Players, Role, SharedScreen, Turn
from huntkit.kernel.session.session import Session
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.pages.table.clicks import Clicks
from huntkit.widgets.pages.table.story import RULE_SPOT
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.job import Job
from huntkit.widgets.toolkit.page import Download
from huntkit.widgets.toolkit.renderer import renderer_of

TWO_COLUMNS_FROM = 700
"""Pixels. A narrower table is laid out for a phone. `layout.css` has the same number."""

Deliver: TypeAlias = Callable[[str, Callable[[], str]], Download | None]
"""Takes a file's name and what makes its text. It gives the file, or sends it when it is made."""


class Interaction:
    """A card that is being read, a half-made move and a refusal each last only for their moment."""

    def __init__(self, spec: GameSpec, session: Session, role: Role) -> None:
        self.spec = spec
        self.renderer = renderer_of(spec)
        self.session = session
        self.role = role
        self.cursor = session.cursor_of(role)
        self.pace = 1200
        """Milliseconds between the moves that make themselves."""
        self.on_refusal: Callable[[Line], object] = lambda line: None
        self.on_move: Callable[[], object] = lambda: None
        self.waiting: Callable[[], Child] = lambda: tr("Waiting for another table.")
        """What a player is told while it is another person's move."""
        self.deliver: Deliver = lambda name, make: Download(name, make())
        self.new_job: Callable[[Iterable[None]], Job[None]] = Job
        self._onlooker: object = None
        self.asked = ""
        """Names the decision that this table is asked, if there is one."""
        self._step = -1
        self.clear()

    def clear(self) -> None:
        self.chosen: tuple[str, ...] = ()
        self.refusal: Refusal | None = None
        self.warned: tuple[Line, str] | None = None
        """A move that waits for a second yes, with the warning about it."""
        self.shows_more = False
        """Whether the moves or outcomes that are folded away have been asked for."""
        self.reading: str | None = None
        """The spot whose card or rule is open."""

    def put_away(self) -> None:
        self.refusal = self.reading = None

    def catch_up(self) -> None:
        """Close whatever has outlived its moment."""
        onlooker = self.role.viewer(self.match), self.curtain_moves, self.cursor.jumps
        turn, step = self.session.turn(self.role), self.cursor.step
        asked = self.session.decision(self.role, turn.decision.seat) if turn else ""
        if onlooker != self._onlooker:
            self.clear()
        if asked != self.asked:
            self.chosen, self.warned, self.shows_more = (), None, False
        if step != self._step:
            self.refusal = None
        self._onlooker, self.asked, self._step = onlooker, asked, step

    @property
    def match(self) -> Match:
        return self.cursor.shown

    @property
    def curtain_moves(self) -> int:
        return self.role.curtain_moves if isinstance(self.role, SharedScreen) else 0

    @property
    def is_behind_a_curtain(self) -> bool:
        return isinstance(self.role, SharedScreen) and self.role.lifted is not None

    def view(self) -> View[Any]:
        return self.session.view(self.role)

    # Offering moves

    def offered(self, view: View[Any], turn: Turn) -> Sequence[Action]:
        decision = turn.decision
        if turn.private:
            return decision.actions
        if decision.secret:
            return ()
        moves = [a for a in decision.actions if self.renderer.is_open(view, decision.seat, a)]
        if isinstance(self.role, SharedScreen) and self.role.must_look(decision):
            return [action for action in moves if action == decision.default == ("pass",)]
        return moves

    def clicks(self, view: View[Any], turn: Turn, chosen: Sequence[str]) -> Clicks:
        return Clicks(self.renderer, view, turn.decision.seat, self.offered(view, turn), chosen)

    def click(self, spot: str) -> None:
        """A click on the board makes a move, narrows the moves down, or says why it cannot."""
        view, turn, earlier = self.view(), self.session.turn(self.role), self.chosen
        if spot.startswith(RULE_SPOT):
            self.reading = spot
            return
        self.clear()
        self.reading = spot
        if turn is not None:
            self._choose(view, turn, earlier, spot)
        elif view.seat is not None:
            self._explain(view.seat, self.renderer.attempt(view, view.seat, (spot,)))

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
            if self.renderer.confirmed_verbs.isdisjoint(action[0] for action in clicks.missing):
                self.reading = None
        elif turn.private or not turn.decision.secret:
            meant = self.renderer.attempt(view, seat, clicks.chosen)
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
            return self.renderer.rule_face(view.setup, self.reading.removeprefix(RULE_SPOT))
        return self.renderer.read(view, self.reading) if self.reading else None

    # Playing

    def attempt(self, line: Line, answers: str | None = None) -> None:
        """Play a line, or show why not. It `answers` the decision that is open, if not another."""
        session, role = self.session, self.role
        if refusal := session.why_not(role, line):
            self.refusal = refusal
            self.on_refusal(line)
            return
        if (warning := self._warning(line)) and self.warned != (line, warning):
            self.clear()
            self.warned = line, warning
            return
        session.play(role, line, answers or session.decision(role, line[0]))
        self.clear()
        self.on_move()

    def _warning(self, line: Line) -> str | None:
        seat, action = line
        if seat is None or not isinstance(self.role, Players):
            return None
        return self.renderer.warning(self.view(), seat, action)

    def let_it_play(self) -> None:
        self.session.let_it_play(self.role)
        self.on_move()

    def tick(self) -> None:
        self.session.advance(self.role, all_the_way=self.pace == 0)

    def skip(self) -> None:
        self.session.advance(self.role, all_the_way=True)

    def go_to(self, step: int | None) -> None:
        self.session.go_to(self.role, step)
