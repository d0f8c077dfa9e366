"""Letting bots play. A bot sees a view and its own legal moves, never the state or the seed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from inspect import signature
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from huntkit.kernel.core.errors import IllegalMove, Refusal, SetupError, quoted, suggestion
from huntkit.kernel.core.live import LiveView, whole_view
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.steps import Action, Chance, Decision, Line, Together
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr

R = TypeVar("R")

Bot: TypeAlias = Callable[[View[Any], Sequence[Move], Random], Move | str]
"""A function of a view, the legal moves and a random generator."""


class Advice(NamedTuple):
    move: Move
    reason: str
    """One plain sentence, to the player."""


Adviser: TypeAlias = Callable[[View[Any], Sequence[Move], Random], Advice]


@dataclass(frozen=True)
class PublicBot(Generic[R]):
    """A bot that goes only by what everyone sees, so its seats share one reading of the table.

    In a simulation it is never shown a whole view, which would take longer than its move.
    """

    read: Callable[[Setup, Any], R]
    """It must not look at what can change without an event, such as who has picked."""
    decide: Callable[[R, Decision, Callable[[], Random]], Action]
    """Its last argument gives the random generator, which is slow to seed. It asks at most once."""
    obvious: Callable[[Setup, Decision], Action | None] | None = None
    """What `decide` would give, where that can be told without a look at the table."""

    def __call__(self, view: View[Any], moves: Sequence[Move], rng: Random) -> Move:
        actions = [move.action for move in moves]
        reading = self.read(view.setup, view.table)
        return moves[actions.index(self.decide(reading, asked(view, moves), lambda: rng))]


@dataclass(frozen=True)
class TrustedBot:
    """One of the kit's own bots. In a simulation it gets a `LiveView`, and is not asked at all
    when it has one move. It must keep neither the view nor the generator."""

    decide: Callable[[View[Any], Decision, Callable[[], Random]], Action]
    """Its last argument is as for a `PublicBot`."""

    def __call__(self, view: View[Any], moves: Sequence[Move], rng: Random) -> Move:
        decision = asked(view, moves)
        return moves[decision.actions.index(self.decide(view, decision, lambda: rng))]


@dataclass(frozen=True, repr=False)
class NamedBot:
    """A built-in bot in a user's hands, who may offer it only some of the legal moves."""

    game: str
    name: str
    bot: Bot

    def __call__(self, view: View[Any], moves: Sequence[Move], rng: Random) -> Move | str:
        if view.game != self.game:
            raise SetupError(
                tr(
                    "This bot plays {own!r}. Ask for one with bot({game!r}, {name!r}).",
                    own=self.game,
                    game=view.game,
                    name=self.name,
                )
            )
        if not (moves := list(moves)):
            raise SetupError(tr("moves: a bot needs at least one move to choose from."))
        return self.bot(view, moves, rng) if moves[1:] else moves[0]

    def __repr__(self) -> str:
        return f"huntkit.bot({self.game!r}, {self.name!r})"


def asked(view: View[Any], moves: Sequence[Move]) -> Decision:
    """The decision that a bot is to make, from its view and its moves."""
    question, seat = view.question, view.players.index(moves[0].player)
    assert question is not None
    actions = [move.action for move in moves]
    return Decision(seat, actions, question.kind, question.rule, about=question.about)


def random_bot(view: View[Any], moves: Sequence[Move], rng: Random) -> Move:
    return moves[int(rng.random() * len(moves))]


def read_bots(given: object, players: Sequence[str], known: Mapping[str, Bot]) -> dict[int, Bot]:
    """Bots by seat, from a bot or its name for everyone, or a dict of them by player."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(range(len(players)), read_bot(given, known))
    return {find_seat(players, name, "bots"): read_bot(bot, known) for name, bot in given.items()}


def read_bot(given: Any, known: Mapping[str, Bot]) -> Bot:
    """From a bot or its name."""
    if isinstance(given, NamedBot) and known.get(given.name) is given.bot:
        return given.bot
    bot: Bot | None = given if callable(given) else known.get(str(given).strip().casefold())
    if bot is None:
        raise SetupError(
            tr(
                "bots: {value} is not a bot. {hint}",
                value=quoted(given),
                hint=suggestion(given, known),
            )
        )
    try:
        signature(bot).bind("view", "moves", "rng")
    except (TypeError, ValueError):
        raise SetupError(
            tr("bots: a bot is a function of three things: view, moves, rng.")
        ) from None
    return bot


def choose(match: Match, decision: Decision, bot: Bot) -> Action:
    """A bot's move. The same bot always makes the same move at the same step of a seed's game."""
    actions, step = decision.actions, len(match.lines)
    if bot is random_bot:  # It looks at nothing, so its move comes straight from the seed.
        if type(match.step) is Together and match.step.interruption:
            # Every seat is asked at this one step, so each needs a number of its own.
            return actions[match.luck.for_bot(step, decision.seat) % len(actions)]
        return actions[int(match.luck.for_whim(step) * len(actions))]
    if type(bot) is PublicBot:
        if bot.obvious and (action := bot.obvious(match.setup, decision)):
            return action
        rng = partial(match.luck.generator, step, decision.seat)
        return bot.decide(match.reading(bot.read), decision, rng)
    if type(bot) is TrustedBot:
        if len(actions) == 1:
            return actions[0]
        view: Any = LiveView(match, decision)
        return bot.decide(view, decision, partial(match.luck.generator, step, decision.seat))
    return _ask(match, decision, bot)


def _ask(match: Match, decision: Decision, bot: Bot) -> Action:
    """Show a bot its view and its moves, and check its answer."""
    seat, actions = decision.seat, decision.actions
    rng = Random(match.luck.for_bot(len(match.lines), seat))
    name, moves = match.setup.players[seat], match.legal_moves(seat)
    move = bot(whole_view(match, seat), moves, rng)
    if isinstance(move, Move) and move.player == name and move.action in actions:
        return move.action
    refusal = match.why_not(move)
    if refusal is None and match.read(move)[0] != seat:
        refusal = Refusal(decision.rule, tr("{name}'s bot may move only for {name}.", name=name))
    if refusal:
        blame = tr(
            "{name}'s bot returned it, and must return one of the moves that it is given.",
            name=name,
        )
        raise IllegalMove(str(move), Refusal(refusal.rule, f"{blame} {refusal.text}"))
    return match.read(move)[1]


def interruption(match: Match, bots: Mapping[int, Bot]) -> Line | None:
    """The line of the first bot that wants to break in before anyone picks, as with a vote."""
    step = match.step
    if isinstance(step, Together) and step.interruption:
        for seat, decision in step.decisions.items():
            if seat in bots and choose(match, decision, bots[seat]) == step.interruption:
                return seat, step.interruption
    return None


def next_line(match: Match, bots: Mapping[int, Bot]) -> Line | None:
    """The bots' next move, or None while a person or chance is to move. Bots pick after people."""
    step = match.step
    if type(step) is Together:
        if step.interruption and (line := interruption(match, bots)):
            return line
        if not step.decisions.keys() <= bots.keys():
            return None
        step = next(iter(step.decisions.values()))
    if type(step) is Decision and step.seat in bots:
        return step.seat, choose(match, step, bots[step.seat])
    return None


def autoplay(match: Match, bots: Mapping[int, Bot]) -> None:
    """Play on to the end, or until a player without a bot is to move."""
    if len(bots) == len(match.setup.players):
        return _play_out(match, bots)
    while True:
        if type(match.step) is Chance:
            match.roll()
        elif line := next_line(match, bots):
            match.apply(*line)
        else:
            return None


def _play_out(match: Match, bots: Mapping[int, Bot]) -> None:
    """The same game as by `next_line`, but quicker, since no person is ever waited for."""
    apply, at_random = match.apply, all(bot is random_bot for bot in bots.values())
    while step := match.step:
        if type(step) is Together and step.interruption:
            line = next_line(match, bots)
            assert line
            apply(*line)
        elif at_random:
            match.run_at_random()
        elif type(step) is Decision:
            apply(step.seat, choose(match, step, bots[step.seat]))
        elif type(step) is Together:
            first = next(iter(step.decisions.values()))
            apply(first.seat, choose(match, first, bots[first.seat]))
        else:
            match.roll()
