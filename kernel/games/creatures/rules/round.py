"""A round: secret picks, special cards, hunters, new cards, and perhaps the end."""

from collections.abc import Generator
from functools import lru_cache
from operator import countOf
from typing import Any, NoReturn

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.steps import Decision, Flow, Step, Together
from huntkit.kernel.games.creatures.rules.box import AREAS, PARK_CLOSED
from huntkit.kernel.games.creatures.rules.hunting import resolve_hunters
from huntkit.kernel.games.creatures.rules.picks import Picked, cards_of, pick_decision
from huntkit.kernel.games.creatures.rules.scoring import breakdown
from huntkit.kernel.games.creatures.rules.specials import resolve_specials
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, vote


def play_round(state: CreaturesState) -> Flow:
    """Play a round, or the vote that is called in place of its first pick."""
    if None in state.showing.values():
        _check_the_end(state)
    state.tell("round", "secret-choice", round=state.round)
    if caller := (yield from _pick(state)):
        if (yield from vote(state, caller)):
            _refill(state)
        return
    before = state.showing.copy()
    picked = tuple([cards_of(player.pick or ()) for player in state.players])
    if specials := _show_picks(state, picked):
        _close_parks(state)
        if set(specials) != {PARK_CLOSED}:
            yield from resolve_specials(state)
    yield from resolve_hunters(state, picked)
    nothing_left = state.showing == before
    if not nothing_left:
        _refill(state)
        _check_the_end(state)
    if state.round >= state.options.max_rounds:
        state.tell("stalled", "round-limit", round=state.round)
        _score(state, stalled=True)
    _next_round(state, vote_on_offer=nothing_left)


def _pick(state: CreaturesState) -> Generator[Step, Any, Player | None]:
    """Everyone picks, in any order. Gives the player who calls a vote instead, if one does."""
    waiting = {player.seat: pick_decision(state, player) for player in state.players}
    step = _or_call_a_vote(waiting) if state.vote_on_offer else Together(waiting, "secret-choice")
    while True:
        seat, pick = yield step
        state.vote_on_offer = False
        player: Player = state.players[seat]
        if pick == CALL_VOTE:
            return player
        player.pick = pick
        if len(waiting) == 1:
            return None
        waiting = waiting.copy()
        del waiting[seat]
        step = Together(waiting, "secret-choice")


def _or_call_a_vote(waiting: dict[int, Decision]) -> Together:
    decisions = {
        seat: Decision(seat, (*d.actions, CALL_VOTE), f"{d.kind}-or-vote", d.rule, secret=True)
        for seat, d in waiting.items()
    }
    return Together(decisions, "secret-choice", interruption=CALL_VOTE)


def _show_picks(state: CreaturesState, picked: Picked) -> list[str]:
    """Gives the special cards that were played."""
    state.picks_shown = True
    specials = []
    for player, cards in zip(state.players, picked, strict=True):
        state.record.append(_shown(player.name, cards))
        for card in cards:
            if card not in AREAS:
                specials.append(card)
                player.hand.remove(card)
                player.closed |= card == PARK_CLOSED
    state.discards += specials
    return specials


@lru_cache(maxsize=1024)
def _shown(name: str, cards: tuple[str, ...]) -> Fact:
    """The commonest fact of all, so each is made once."""
    also = ("duel-hand",) * (len(cards) == 2) + ("one-use",) * any(c not in AREAS for c in cards)
    return Fact("pick", "secret-choice", {"who": name, "cards": cards, "also": also})


def _close_parks(state: CreaturesState) -> None:
    rule = "duel-closed" if state.duel else "park-closed"
    for player in state.players:
        if player.closed:
            state.tell(rule, rule, who=player.name, also=("park-closed", "order"))


def _refill(state: CreaturesState) -> None:
    for area, showing in state.showing.items():
        if showing is None and state.piles[area]:
            state.showing[area] = card = state.piles[area].pop(0)
            state.tell("refill", "refill", area=area, card=card)


def _next_round(state: CreaturesState, *, vote_on_offer: bool) -> None:
    state.round += 1
    state.vote_on_offer, state.holdout, state.picks_shown = vote_on_offer, None, False
    for player in state.players:
        player.last_pick, player.pick, player.closed = player.pick, None, False
    if vote_on_offer:
        state.tell("vote-on-offer", "vote")


def _check_the_end(state: CreaturesState) -> None:
    areas_left = len(AREAS) - countOf(state.showing.values(), None)
    if areas_left <= (2 if state.options.short else 1):
        rule = "short-game" if state.options.short else "end"
        state.tell(rule, rule, also=("end",))
        _score(state, stalled=False)


def _score(state: CreaturesState, *, stalled: bool) -> NoReturn:
    scores = {}
    for player in state.players:
        parts = breakdown(player.park, state.edition)
        scores[player.name] = total = sum(part.points for part in parts)
        also = tuple(part.rule for part in parts)
        state.tell("score", "winner", who=player.name, points=total, parts=parts, also=also)
    best = max(scores.values())
    winners = tuple(name for name, points in scores.items() if points == best)
    state.tell("winner" if len(winners) == 1 else "tie", "winner", winners=winners, points=best)
    state.finish(winners, stalled=stalled)
