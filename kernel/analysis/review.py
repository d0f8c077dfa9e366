"""One player's game looked over: the chance to win as it went, the mistakes, and the luck."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.analysis.intervals import Estimate, wilson
from huntkit.kernel.analysis.judging import FINE, MISTAKE, UNCLEAR, Inquiry, Judgement
from huntkit.kernel.analysis.run_outs import NO_MOVE, RunOuts
from huntkit.kernel.analysis.sample import Determinize
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View

USUAL_GAMES = 500
_USUAL_CHOICES = 30
_URGENCY_OF_A_SUSPECT = 8
_SETTLED_FROM = 48
_LARGE_SWING = 0.2
_ERRORS_FOR_A_SWING = 2.6
"""Wider than usual, since a game has dozens of swings and each is looked at many times."""


class Reviewable(Protocol):
    """A `GameSpec` is one."""

    @property
    def bots(self) -> Mapping[str, Bot]: ...
    @property
    def determinize(self) -> Determinize: ...


class Point(NamedTuple):
    """A position as the player saw it, and what is known of it so far."""

    view: View[Any]
    moves: Sequence[Move]
    played: Action
    """`NO_MOVE` where the player had no choice to make."""
    judgement: Judgement

    @property
    def step(self) -> int:
        return self.view.step

    @property
    def is_rough(self) -> bool:
        """Its chance rests on so few games that it is mostly noise."""
        return 0 < self.judgement.games < _SETTLED_FROM

    @property
    def cost(self) -> float:
        """What the move threw away. Only a sure mistake counts."""
        return self.judgement.loss.value if self.judgement.verdict == MISTAKE else 0

    @property
    def before(self) -> Estimate:
        """The chance to win before the move."""
        if not self.cost:
            return self.after
        return wilson(min(1, self.after.value + self.cost), self.judgement.games)

    @property
    def after(self) -> Estimate:
        return self.judgement.chance


class Swing(NamedTuple):
    """What dice, cards and the others' moves did between two points."""

    start: Point
    end: Point

    @property
    def luck(self) -> float:
        return self.end.before.value - self.start.after.value

    @property
    def is_clear(self) -> bool:
        """A drop is not put down to luck while the move at its end could explain it."""
        judged = self.end.judgement
        if self.start.is_rough or self.end.is_rough:
            return False
        old = _widened(self.start.after, self.start.judgement.games)
        new = _widened(self.end.before, judged.games)
        doubt = judged.loss.high if judged.verdict == UNCLEAR else 0
        is_apart = new.low > old.high or new.high + doubt < old.low
        return is_apart and abs(self.luck) >= _LARGE_SWING


class Review:
    """`work` refines it. It reads nothing of the match but the player's own views and moves."""

    def __init__(
        self,
        match: Match,
        seat: int,
        game: Reviewable,
        bots: Mapping[int, Bot],
        *,
        games: int = USUAL_GAMES,
        seed: int = 0,
    ) -> None:
        self.player = match.setup.players[seat]
        self.is_stopped = False
        """For whoever drives the work, to say that what has been found is enough."""
        self._match, self._seat, self._bots = match.copy(), seat, bots
        self._determinize, self._expert = game.determinize, game.bots.get("expert")
        self._games, self._seed = games, seed
        self._inquiries: list[Inquiry] | None = None
        self.last_view, self.public_view = self._match.view(self.player), self._match.view()
        self._end = [_outcome(self.last_view)] if self.last_view.over else []

    # The work

    def work(self) -> Iterator[None]:
        """Pauses after every game. Any number of calls share the work, and lose none of it."""
        if self._inquiries is None:
            found = []
            for inquiry in self._begin_inquiries():
                found.append(inquiry)
                yield
            self._inquiries = self._inquiries or found
        while waiting := [inquiry for inquiry in self._inquiries if not inquiry.is_done]:
            yield from min(waiting, key=_patience).go_on()

    @property
    def progress(self) -> float:
        if self._inquiries is None:
            return 0
        shares = [inquiry.progress for inquiry in self._inquiries]
        return sum(shares) / len(shares) if shares else 1

    def _begin_inquiries(self) -> Iterator[Inquiry]:
        """One for each choice, and one for the start, for each round without a choice, and for
        the end of a game that goes on."""
        match, choices = self._match, 0
        own = (step for step, (seat, _) in enumerate(match.lines) if seat == self._seat)
        positions = {step: match.at(step) for step in own}
        steps = {s: p for s, p in positions.items() if p.decisions[self._seat].actions[1:]}
        for step in sorted({*steps, *self._landmarks({p.state.round for p in steps.values()})}):
            if step in steps:
                yield self._about_a_choice(steps[step], match.lines[step][1], choices)
                choices += 1
            else:
                run_outs = self._run_outs(match.at(step))
                yield Inquiry(run_outs, NO_MOVE, games=self._games, seed=self._seed)

    def _landmarks(self, rounds_with_a_choice: set[int]) -> set[int]:
        match = self._match
        turns = reversed(list(zip(match.turn_rounds, match.turn_starts, strict=False)))
        starts = {
            step for round_, step in dict(turns).items() if round_ not in rounds_with_a_choice
        }
        end = {len(match.lines)}
        return ({0} | starts) - end if match.step is None else {0} | starts | end

    def _about_a_choice(self, position: Match, played: Action, earlier_choices: int) -> Inquiry:
        run_outs, moves = self._run_outs(position), position.legal_moves(self._seat)
        looks = looks_at(earlier_choices)
        return Inquiry(run_outs, played, moves, looks=looks, games=self._games, seed=self._seed)

    def _run_outs(self, position: Match) -> RunOuts:
        view = position.view(self.player)
        return RunOuts(view, self._determinize, self._seat, self._bots, self._expert)

    # What it has found so far

    def points(self) -> list[Point]:
        found = [(inquiry, inquiry.judgement) for inquiry in self._inquiries or ()]
        points = [Point(i.view, i.moves, i.played, judged) for i, judged in found if judged]
        return points + self._end


def looks_at(earlier_choices: int) -> float:
    """A choice gets one over this of the risk of a false alarm. The shares of any number of choices
    add up to less than 1, so a judgement need not know how long the game went on."""
    place = _USUAL_CHOICES + earlier_choices
    return place * (place + 1) / _USUAL_CHOICES


def mistakes(points: Sequence[Point]) -> list[Point]:
    """The costliest first."""
    return sorted((point for point in points if point.cost), key=lambda point: -point.cost)


def doubts(points: Sequence[Point]) -> list[Point]:
    """The moves that look like mistakes but are not sure to be, the costliest first."""
    found = (p for p in points if p.judgement.verdict == UNCLEAR and p.judgement.is_suspect)
    return sorted(found, key=lambda point: -point.judgement.loss.value)


def swings(points: Sequence[Point]) -> list[Swing]:
    return [Swing(*pair) for pair in pairwise(points)]


def _widened(chance: Estimate, games: int) -> Estimate:
    return wilson(chance.value, games, _ERRORS_FOR_A_SWING) if games else chance


def _outcome(view: View[Any]) -> Point:
    won = float(view.viewer in view.winners)
    certain = Judgement(Estimate(won, won, won), 0, NO_MOVE, Estimate(0, 0, 0), FINE, False)
    return Point(view, (), NO_MOVE, certain)


def _patience(inquiry: Inquiry) -> tuple[float, int]:
    """Suspects go first, and then late moves, whose games are short."""
    judgement = inquiry.judgement
    is_urgent = judgement and judgement.is_suspect and judgement.verdict != MISTAKE
    return inquiry.games / (_URGENCY_OF_A_SUSPECT if is_urgent else 1), -inquiry.view.step
