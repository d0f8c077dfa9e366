"""Judging one move against the others that its player had, with games spent where it is open."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from huntkit.kernel.analysis.intervals import Estimate, wilson
from huntkit.kernel.analysis.paired import Pairs
from huntkit.kernel.analysis.run_outs import RunOuts
from huntkit.kernel.core.luck import derived_seed
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action

MISTAKE, UNCLEAR, FINE = "mistake", "unclear", "fine"

_GLANCE = 6
"""So many games give a first chance to win, before any other move is tried."""
_FIRST_COMPARISON, _FIRST_DROP = 8, 16
_GAMES_FOR_A_CHANCE, _GAMES_FOR_A_MISTAKE = 96, 144
_WORTH_FINDING = 0.1
"""A move is given up once it seems unlikely to gain this much."""
_ERRORS_OF_DOUBT, _ERRORS_FOR_THE_SUGGESTED = 1, 2
_FEWEST_RIVALS, _CROWD = 3, 192
"""After n games, only the best `_CROWD / n` of the other moves go on."""


class Judgement(NamedTuple):
    chance: Estimate
    """To win, after the move that was played."""
    games: int
    best: Action
    loss: Estimate
    """How much more often `best` won. The interval is for the most that any move would gain."""
    verdict: str
    is_suspect: bool
    """The best move leads by two standard errors, which is far from sure among so many."""


class Inquiry:
    """Its result follows from the view, the move and the seed, wherever its work is broken off.

    Where none of the player's `moves` beats the one played, the chance of a false alarm is at most
    2.5% divided by `looks`.
    """

    def __init__(
        self,
        run_outs: RunOuts,
        played: Action,
        moves: Sequence[Move] = (),
        *,
        looks: float = 1,
        games: int,
        seed: int,
    ) -> None:
        others = [move.action for move in moves if move.action != played]
        self.view, self.moves, self.played, self._others = run_outs.view, moves, played, others
        self.judgement: Judgement | None = None
        """Replaced whole, so another thread may read it."""
        self.is_done = False
        self._run_outs, self._most, self._seed = run_outs, games, seed
        self._looks = looks * max(1, len(others))
        self._wins: dict[Action, list[bool]] = {action: [] for action in (played, *others)}
        self._open = list(others)

    @cached_property
    def _suggested(self) -> Action | None:
        """The strong bot's own move."""
        bot = self._run_outs.finisher
        liked = bot and bot(self.view, self.moves, Random(self.view.step))
        return next((move.action for move in self.moves if move == liked), None)

    @property
    def games(self) -> int:
        return self.judgement.games if self.judgement else 0

    @property
    def progress(self) -> float:
        """From 0 to 1. Most inquiries end soon after they have a fair chance to win."""
        if self.is_done:
            return 1
        return 0.8 * min(1, self.games / _GAMES_FOR_A_CHANCE) + 0.2 * self.games / self._most

    def go_on(self) -> Iterator[None]:
        """Play the next batch of games, with a pause after each game."""
        games = self._next_total()
        is_a_glance = games < min(_FIRST_COMPARISON, self._most)
        actions = [self.played] if is_a_glance else [self.played, *self._open]
        for number in range(min(len(self._wins[action]) for action in actions), games):
            due = [action for action in actions if len(self._wins[action]) == number]
            seed = derived_seed(self._seed, f"step {self.view.step} game {number}")
            for action, won in zip(due, self._run_outs.wins(due, seed), strict=True):
                if len(self._wins[action]) > number:
                    return  # Another caller has gone on meanwhile.
                self._wins[action].append(won)
                yield
        if self.games < games:
            self._conclude(games)

    def _next_total(self) -> int:
        games = self.games
        total = _FIRST_COMPARISON if games == _GLANCE else games + max(8, games // 32 * 16)
        return min(self._most, total if games else _GLANCE)

    def _conclude(self, games: int) -> None:
        own = self._wins[self.played]
        pairs = {a: Pairs.of(self._wins[a], own) for a in self._others if self._wins[a]}
        if pairs:
            self._open = self._still_open(pairs, games)
        judgement = self._judge(pairs, games)
        enough = _GAMES_FOR_A_MISTAKE if self._open else _GAMES_FOR_A_CHANCE
        is_settled = judgement.verdict == MISTAKE or not self._open
        self.judgement = judgement
        self.is_done = games == self._most or (is_settled and games >= enough)

    def _still_open(self, pairs: dict[Action, Pairs], games: int) -> list[Action]:
        """Giving up a move can miss a mistake, but can never make one up."""

        def hope(action: Action) -> float:
            errors = _ERRORS_FOR_THE_SUGGESTED if action == self._suggested else _ERRORS_OF_DOUBT
            return pairs[action].lead + errors * pairs[action].error

        hopeful = [a for a in self._open if games < _FIRST_DROP or hope(a) >= _WORTH_FINDING]
        return sorted(hopeful, key=hope, reverse=True)[: max(_FEWEST_RIVALS, _CROWD // games)]

    def _judge(self, pairs: dict[Action, Pairs], games: int) -> Judgement:
        chance = wilson(sum(self._wins[self.played]) / games, games)
        if not pairs:
            unknown = Estimate(0, 0, 1 if self._others else 0)
            return Judgement(chance, games, self.played, unknown, self._unsure(), False)
        sure = [action for action in pairs if pairs[action].is_sure(self._looks)]
        ahead = [action for action in self._open if pairs[action].lead > 0]
        high = max(0, *(each.high() for each in pairs.values()))
        if not (sure or ahead):
            return Judgement(
                chance, games, self.played, Estimate(0, 0, high), self._unsure(), False
            )
        best = self._best_of(sure or ahead, pairs)
        lead, error = pairs[best].lead, pairs[best].error
        loss = Estimate(lead, pairs[best].low(self._looks) if sure else 0, high)
        return Judgement(chance, games, best, loss, MISTAKE if sure else UNCLEAR, lead > 2 * error)

    def _unsure(self) -> str:
        return UNCLEAR if self._open else FINE

    def _best_of(self, actions: Sequence[Action], pairs: dict[Action, Pairs]) -> Action:
        """The suggested move has a reason to go with it, so it wins what is nearly a tie."""

        def worth(action: Action) -> float:
            return pairs[action].lead - pairs[action].error * (action != self._suggested)

        return max(actions, key=worth)
