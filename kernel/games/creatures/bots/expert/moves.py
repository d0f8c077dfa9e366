"""A strong player of Lost Creatures, with a reason for each move.

It counts sets and the cards still to come, guesses where the others will hunt, saves its special
cards for a good target, and plays against whoever leads.
"""

from collections.abc import Sequence
from math import exp
from pathlib import Path
from random import Random

from huntkit.kernel.analysis.bots import Advice
from huntkit.kernel.analysis.choosing import best, weighted
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.bots.expert.pick_values import PickValues
from huntkit.kernel.games.creatures.bots.expert.valuation import Valuation
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, YES
from huntkit.kernel.teaching.advice import Reason, explain
from huntkit.kernel.teaching.capitals import with_capital

_WORDS = Catalogue(Path(__file__).parents[2] / "locales", "advice")
_MIXING = 0.3
"""A pick that is worth this much less than the best is made about a third as often."""
_MIXING_WHEN_STUCK = 1.5

_Change = tuple[int, str | None, str | None]
"""A seat, the creature that comes into its park and the one that goes."""


def expert(view: View[Seen], moves: Sequence[Move], rng: Random) -> Move:
    return moves[0] if len(moves) == 1 else _choose(view, moves, rng)[0]


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    move, reason = _choose(view, moves, rng)
    return Advice(move, with_capital(explain(reason, _WORDS, view.setup.narrator)))


def _choose(view: View[Seen], moves: Sequence[Move], rng: Random) -> tuple[Move, Reason]:
    valuation = Valuation(view)
    if moves[0].verb in ("hunt", "play"):
        return _pick(valuation, moves, rng)
    if moves[0].verb == "vote":
        return _vote(valuation, moves)
    if len(moves) == 1:
        return moves[0], Reason("only-move")
    judged = [(move, _changes(valuation, move.action)) for move in moves]
    move, changes = best(judged, lambda pair: round(_worth(valuation, pair[1]), 6), rng)
    return move, _reason(valuation, changes)


def _pick(valuation: Valuation, moves: Sequence[Move], rng: Random) -> tuple[Move, Reason]:
    """Good picks are mixed, or like-minded players would block each other for ever."""
    pick_values = PickValues(valuation)
    call = next((move for move in moves if move.action == CALL_VOTE), None)
    if call and pick_values.wants_new_cards():
        return call, Reason("new-cards")
    judged = [
        (move, pick_values.verdict(cards_of(move.action))) for move in moves if move is not call
    ]
    most = max(verdict.worth for _, verdict in judged)
    mixing = _MIXING + _MIXING_WHEN_STUCK * _rounds_stuck(valuation.view)
    move, verdict = weighted(judged, lambda pair: exp((pair[1].worth - most) / mixing), rng)
    return move, verdict.reason


def _rounds_stuck(view: View[Seen]) -> int:
    """For how many rounds running no card has left an area."""
    stuck = 0
    for event in reversed(view.log):
        if event.round < view.round - stuck - 1:
            break
        stuck += event.kind == "vote-on-offer"
    return stuck


def _vote(valuation: Valuation, moves: Sequence[Move]) -> tuple[Move, Reason]:
    agrees = PickValues(valuation).wants_new_cards()
    move = next(move for move in moves if (move.action == YES) == agrees)
    return move, Reason("new-cards" if agrees else "keep-cards")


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


def _reason(valuation: Valuation, changes: Sequence[_Change]) -> Reason:
    if not changes:
        return Reason("take-nothing")
    effects = []
    for seat, comes, goes in changes:
        whose = "your" if seat == valuation.seat else "their"
        before, after = valuation.parks[seat].score, valuation.after(seat, comes, goes).score
        facts = {"who": valuation.players[seat].name, "before": before, "after": after}
        effects.append(Reason(f"{whose}-score-{'stays' if after == before else 'changes'}", facts))
    return Reason("best-for-lead", {"effects": effects})
