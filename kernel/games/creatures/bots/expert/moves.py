"""A strong player of Lost Creatures, with a reason for each move.

It counts sets and the cards still to come, guesses where the others will hunt, saves its special
cards for a good target, and plays against whoever leads.
"""

from collections.abc import Sequence
from math import exp
from random import Random

from huntkit.kernel.analysis.bots import Advice
from huntkit.kernel.analysis.choosing import best, weighted
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.bots.expert.pick_values import PickValues
from huntkit.kernel.games.creatures.bots.expert.valuation import Valuation
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, YES
from huntkit.kernel.i18n import listed

_MIXING = 0.3
"""A pick that is worth this much less than the best is made about a third as often."""
_MIXING_WHEN_STUCK = 1.5
_NEW_CARDS = "The face-up cards would help your rivals more than you, so ask for new ones."

_Change = tuple[int, str | None, str | None]
"""A seat, the creature that comes into its park and the one that goes."""


def expert(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    return moves[0] if len(moves) == 1 else advise(view, moves, rng).move


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    valuation = Valuation(view)
    if moves[0].verb in ("hunt", "play"):
        return _pick(valuation, moves, rng)
    if moves[0].verb == "vote":
        return _vote(valuation, moves)
    if len(moves) == 1:
        return Advice(moves[0], "It is your only move.")
    judged = [(move, _changes(valuation, move.action)) for move in moves]
    move, changes = best(judged, lambda pair: round(_worth(valuation, pair[1]), 6), rng)
    return Advice(move, _explain(valuation, changes))


def _pick(valuation: Valuation, moves: Sequence[Move], rng: Random) -> Advice:
    """Good picks are mixed, or like-minded players would block each other for ever."""
    pick_values = PickValues(valuation)
    call = next((move for move in moves if move.action == CALL_VOTE), None)
    if call and pick_values.wants_new_cards():
        return Advice(call, _NEW_CARDS)
    judged = [
        (move, pick_values.verdict(cards_of(move.action))) for move in moves if move is not call
    ]
    most = max(verdict.worth for _, verdict in judged)
    mixing = _MIXING + _MIXING_WHEN_STUCK * _rounds_stuck(valuation.view)
    move, verdict = weighted(judged, lambda pair: exp((pair[1].worth - most) / mixing), rng)
    return Advice(move, verdict.reason)


def _rounds_stuck(view: View[Seen]) -> int:
    """For how many rounds running no card has left an area."""
    stuck = 0
    for event in reversed(view.log):
        if event.round < view.round - stuck - 1:
            break
        stuck += event.kind == "vote-on-offer"
    return stuck


def _vote(valuation: Valuation, moves: Sequence[Move]) -> Advice:
    agrees = PickValues(valuation).wants_new_cards()
    move = next(move for move in moves if (move.action == YES) == agrees)
    keep = "The face-up cards are worth at least as much to you as to your rivals, so keep them."
    return Advice(move, _NEW_CARDS if agrees else keep)


def _changes(valuation: Valuation, action: Action) -> list[_Change]:
    assert valuation.view.question is not None
    match action:
        case ("place", seat):
            return [(seat, valuation.view.question.about, None)]
        case ("fling", seat, card):
            return [(seat, None, card)]
        case ("steal", seat, card):
            return [(valuation.seat, card, None), (seat, None, card)]
        case ("swap", one, first, other, second):
            return [(one, second, first), (other, first, second)]
    return []


def _worth(valuation: Valuation, changes: Sequence[_Change]) -> float:
    return sum(valuation.change(*change) for change in changes)


def _explain(valuation: Valuation, changes: Sequence[_Change]) -> str:
    if not changes:
        return "Nothing that you could take would help you."
    effects = []
    for seat, comes, goes in changes:
        whose = "your" if seat == valuation.seat else f"{valuation.players[seat].name}'s"
        before, after = valuation.parks[seat].score, valuation.after(seat, comes, goes).score
        moves = f"takes {whose} score from {before} to {after}"
        effects.append(moves if after != before else f"leaves {whose} score at {before}")
    return f"It {listed(effects)}, and no other choice does more for your lead, counting sets."
