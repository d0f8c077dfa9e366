"""Letting bots play many games, from new deals or from one position."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from huntkit.kernel.analysis.bots import Bot, autoplay
from huntkit.kernel.analysis.intervals import wilson
from huntkit.kernel.analysis.metrics import Metrics, Notes
from huntkit.kernel.analysis.sample import Determinize, sample
from huntkit.kernel.analysis.trials import repeat
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import listed, tr


class Row(NamedTuple):
    """All that a study keeps of a game. The seed brings back the rest."""

    seed: int
    steps: int
    rounds: int
    winners: tuple[str, ...]
    stalled: bool
    notes: Notes


class Plan(NamedTuple):
    """How each game of a study is played."""

    setup: Setup
    start: Callable[[int], Match]
    """Gives the match for a seed."""
    bots: Mapping[int, Bot]
    """One for every seat."""
    metrics: Metrics

    def play(self, seed: int) -> Match:
        match = self.start(seed)
        autoplay(match, self.bots)
        return match

    def row(self, seed: int) -> Row:
        match = self.play(seed)
        table, notes = match.state, self.metrics.note(match)
        return Row(seed, len(match.lines), table.round, table.winners, table.stalled, notes)


def paired_rows(first: Plan, second: Plan, seed: int) -> tuple[Row, Row]:
    return first.row(seed), second.row(seed)


def starts_from(view: View[Any], determinize: Determinize) -> Callable[[int], Match]:
    """A plan's `start` for running a position out, as far as the viewer knows it."""
    if view.over:
        raise SetupError(
            tr("This game is over. Run out an earlier step of it, as with game.at(12).")
        )
    return partial(sample, view, determinize)


class MoveChance(NamedTuple):
    move: Move
    chance: float
    """The share of the games that the mover won. `low` and `high` are its 95% interval."""
    low: float
    high: float
    games: int


def move_chances(
    view: View[Any],
    determinize: Determinize,
    bots: Mapping[int, Bot],
    *,
    games: int,
    seed: int,
    player: str | None = None,
    **running: Any,
) -> list[MoveChance]:
    """Each legal move's winning chance when `bots`, one a seat, play on from it. Best first.

    The mover is `player`, else the viewer, else the first to move. Every move is tried in the same
    imagined games with the same dice. `running` goes to `repeat`.
    """
    start = starts_from(view, determinize)
    seat = _mover(view, player)
    moves = start(seed).legal_moves(seat)
    trial = partial(_wins_after, start, dict(bots), seat, [move.action for move in moves])
    outcomes = repeat(trial, games, seed, **running)
    chances = [
        MoveChance(move, *wilson(sum(wins) / len(wins), len(wins)), len(wins))
        for move, wins in zip(moves, zip(*outcomes, strict=True), strict=True)
    ]
    return sorted(chances, key=lambda entry: -entry.chance)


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


def _wins_after(
    start: Callable[[int], Match],
    bots: Mapping[int, Bot],
    seat: int,
    actions: Sequence[Action],
    seed: int,
) -> list[bool]:
    imagined, wins = start(seed), []
    for action in actions:
        match = imagined.copy()
        match.apply(seat, action)
        autoplay(match, bots)
        wins.append(match.setup.players[seat] in match.state.winners)
    return wins
