"""A round: secret picks, special cards, hunters, new cards, and perhaps the end."""

from collections.abc import Generator
from functools import lru_cache
from operator import countOf
from typing import Any, NoReturn

from huntkit.kernel.core.state import Entry
from huntkit.kernel.core.steps import Action, Decision, Flow, Step, Together
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import CLOSE, KINDS, Special
from huntkit.kernel.games.creatures.rules.hunting import resolve_hunters
from huntkit.kernel.games.creatures.rules.picks import Picked, cards_of, pick_decisions
from huntkit.kernel.games.creatures.rules.scoring import breakdown
from huntkit.kernel.games.creatures.rules.specials import Played, resolve_specials
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, vote


def play_round(state: CreaturesState) -> Flow:
    """Play a round, or the vote that is called in place of its first pick."""
    _check_the_end(state)  # A vote or a staged position can leave too few areas.
    state.tell("round", "secret-choice", round=state.round)
    if caller := (yield from _pick(state)):
        if (yield from vote(state, caller)):
            _refill(state)
        return
    before = state.showing.copy()
    hunters, specials = _show_picks(state)
    if specials:
        _close_parks(state, specials)
        yield from resolve_specials(state, specials)
    yield from resolve_hunters(state, hunters)
    no_card_left_an_area = state.showing == before
    _refill(state)
    _check_the_end(state)
    if state.round >= state.options.max_rounds:
        state.tell("stalled", "round-limit", round=state.round)
        _score(state, stalled=True)
    _next_round(state, vote_on_offer=no_card_left_an_area)


def _pick(state: CreaturesState) -> Generator[Step, Any, Player | None]:
    """Everyone picks, in any order. Gives the player who calls a vote instead, if one does."""
    players, waiting = state.players, pick_decisions(state)
    step = _or_call_a_vote(waiting) if state.vote_on_offer else Together(waiting, "secret-choice")
    seat, pick = yield step
    state.vote_on_offer = False
    player: Player = players[seat]
    if pick == CALL_VOTE:
        return player
    player.pick = pick
    while len(waiting) > 1:
        waiting = waiting.copy()
        del waiting[seat]
        seat, pick = yield Together(waiting, "secret-choice")
        players[seat].pick = pick
    return None


def _or_call_a_vote(waiting: dict[int, Decision]) -> Together:
    decisions = {
        seat: Decision(seat, (*d.actions, CALL_VOTE), f"{d.kind}-or-vote", d.rule, secret=True)
        for seat, d in waiting.items()
    }
    return Together(decisions, "secret-choice", interruption=CALL_VOTE)


def _show_picks(state: CreaturesState) -> tuple[Picked, Played]:
    """Gives everyone's hunters, and the special cards, which are discarded at once."""
    state.picks_shown = True
    hunters, specials = [], []
    for player in state.players:
        event, areas, others = _shown(player.name, player.pick, state.duel)
        state.record.append(event)
        hunters.append(areas)
        for card in others:
            player.hand.remove(card)
            state.discards.append(card)
            specials.append((player, state.edition.special[card]))
    return tuple(hunters), specials


@lru_cache(maxsize=4096)
def _shown(who: str, pick: Action, duel: bool) -> tuple[Entry, Action, Action]:
    """A pick's event, its hunters and its special cards. The same few come up again and again."""
    cards = cards_of(pick)
    hunters = tuple(card for card in cards if card in AREAS)
    specials = tuple(card for card in cards if card not in AREAS)
    also = ("duel-hand",) * duel + ("one-use",) * bool(specials)
    facts = {"who": who, "cards": cards, "also": also}
    return ("pick", "secret-choice", facts, None, None), hunters, specials


def _close_parks(state: CreaturesState, specials: Played) -> None:
    kind = _usual_closing_rule(state)
    for player, card in specials:
        if card.does == CLOSE and not player.closed:
            player.closed = True
            state.tell(
                kind, closing_rule(state, card), who=player.name, also=(KINDS[CLOSE], "order")
            )


def closing_rule(state: CreaturesState, card: Special) -> str:
    """The rule by which a card keeps others out of a park."""
    return _usual_closing_rule(state) if card.rule == KINDS[CLOSE] else card.rule


def _usual_closing_rule(state: CreaturesState) -> str:
    return "duel-closed" if state.duel else KINDS[CLOSE]


def _refill(state: CreaturesState) -> None:
    showing = state.showing
    for area in AREAS:
        if showing[area] is None and state.piles[area]:
            showing[area] = card = state.piles[area].pop(0)
            state.tell("refill", "refill", area=area, card=card)


def _next_round(state: CreaturesState, *, vote_on_offer: bool) -> None:
    state.round += 1
    state.vote_on_offer, state.holdout, state.picks_shown = vote_on_offer, None, False
    for player in state.players:
        player.last_pick, player.pick, player.closed = player.pick, None, False
    if vote_on_offer:
        state.tell("vote-on-offer", "vote")


def areas_at_the_end(*, short: bool) -> int:
    """The game ends once no more areas than this have cards."""
    return 2 if short else 1


def _check_the_end(state: CreaturesState) -> None:
    empty = countOf(state.showing.values(), None)
    if empty and len(AREAS) - empty <= areas_at_the_end(short=state.options.short):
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
