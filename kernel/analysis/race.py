"""Comparing the moves of one position on the same games. A move drops out once it is beaten."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.analysis.intervals import Estimate, wilson
from huntkit.kernel.analysis.paired import Pairs
from huntkit.kernel.analysis.run_outs import RunOuts
from huntkit.kernel.analysis.sample import Determinize
from huntkit.kernel.analysis.study import starts_from
from huntkit.kernel.analysis.trials import repeat
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import derived_seed
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import listed, tr

BEST, OPEN, WORSE = "best", "open", "worse"
_FIRST_BATCH = 32
"""Each later batch doubles the games. They are few, since each starts the workers anew."""
_GAMES_BETWEEN_LOOKS = 10


class Standing(NamedTuple):
    move: Move
    chance: Estimate
    """The share of its games that the mover won."""
    games: int
    loss: Estimate
    """How much more often the leading move won those games. All these intervals hold at once."""
    verdict: str
    """`WORSE` once it is surely beaten, and `BEST` once all the others are."""


class Race:
    """The mover is `player`, else the viewer, else the first to move. `bots` has one a seat."""

    def __init__(
        self,
        view: View[Any],
        determinize: Determinize,
        bots: Mapping[int, Bot],
        player: str | None = None,
    ) -> None:
        start, seat = starts_from(view, determinize), _mover(view, player)
        self._run_outs = RunOuts(view, determinize, seat, dict(bots))
        self._wins: dict[Move, list[bool]] = {move: [] for move in start(0).legal_moves(seat)}
        self._open = list(self._wins)
        self._looks = max(1, len(self._open) * (len(self._open) - 1) / 2)

    @property
    def games(self) -> int:
        return min(len(self._wins[move]) for move in self._open)

    def run(
        self, games: int, seed: int, progress: Callable[[int], None] = lambda done: None, **how: Any
    ) -> None:
        """`how` goes to `repeat`. An interrupt keeps the games that were finished."""
        while (done := self.games) < games:
            count = min(games - done, max(done, _FIRST_BATCH))
            trial = partial(self._run_outs.all_wins, [move.action for move in self._open])
            own_seed = derived_seed(seed, f"from game {done}") if done else seed
            report = partial(_report, progress, done)
            try:
                outcomes = repeat(trial, count, own_seed, progress=report, **how)
            except KeyboardInterrupt:
                if not done:
                    raise
                return
            for move, wins in zip(self._open, zip(*outcomes, strict=True), strict=True):
                self._wins[move] += wins
            self._drop_the_beaten()
            if len(outcomes) < count:
                return

    def run_in_steps(self, games: int) -> Iterator[None]:
        """For a page: it pauses after each move's game. The n-th game has the seed n."""
        while (number := self.games) < games:
            wins = []
            for won in self._run_outs.wins([move.action for move in self._open], number):
                wins.append(won)
                yield
            for move, won in zip(self._open, wins, strict=True):
                self._wins[move].append(won)
            if self.games % _GAMES_BETWEEN_LOOKS == 0:
                self._drop_the_beaten()

    def standings(self) -> list[Standing]:
        """The moves that are still open come first, and then the best."""
        leader = self._leader()
        found = [self._standing(move, leader) for move in self._wins]
        return sorted(found, key=lambda entry: (entry.verdict == WORSE, -entry.chance.value))

    def _standing(self, move: Move, leader: Move) -> Standing:
        wins, loss = self._wins[move], Estimate(0.0, 0.0, 0.0)
        if move != leader:
            loss = Pairs.of(self._wins[leader], wins).estimate(self._looks)
        verdict = WORSE if move not in self._open else OPEN if self._open[1:] else BEST
        return Standing(move, wilson(sum(wins) / len(wins), len(wins)), len(wins), loss, verdict)

    def _leader(self) -> Move:
        return max(self._open, key=lambda move: sum(self._wins[move]))

    def _drop_the_beaten(self) -> None:
        best = self._wins[self._leader()]
        self._open = [
            move for move in self._open if not Pairs.of(best, self._wins[move]).is_sure(self._looks)
        ]


def _report(progress: Callable[[int], None], earlier: int, done: int) -> None:
    progress(earlier + done)


def _mover(view: View[Any], player: str | None) -> int:
    if not view.to_move:
        raise SetupError(
            tr("Nobody has a move to compare now. {prompt} Roll first.", prompt=view.prompt)
        )
    if player is None:
        player = view.viewer if isinstance(view.viewer, str) else view.to_move[0]
    seat = find_seat(view.players, player, "player")
    name = view.players[seat]
    if name not in view.to_move:
        raise SetupError(
            tr(
                "{name} has no move now. Ask about {players}.",
                name=name,
                players=listed(view.to_move),
            )
        )
    if view.viewer is not EVERYTHING and view.viewer != name:
        raise SetupError(
            tr(
                "viewer: a player's moves can tell their secrets. "
                "Use {name!r} or huntkit.EVERYTHING.",
                name=name,
            )
        )
    return seat
