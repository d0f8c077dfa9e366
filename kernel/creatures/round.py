"""A round: secret picks, special cards, hunters, new cards, and perhaps the end."""

from collections.abc import Generator
from functools import lru_cache
from operator import countOf
from typing import Any, NoReturn

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.steps import Decision, Flow, Step, Together
from huntkit.kernel.creatures.box import AREAS, PARK_CLOSED
from huntkit.kernel.creatures.hunting import resolve_hunters
from huntkit.kernel.creatures.picks import Picked, cards_of, pick_decision
from huntkit.kernel.creatures.scoring import breakdown
from huntkit.kernel.creatures.specials import resolve_specials
from huntkit.kernel.creatures.table import CreaturesTable, Player
from huntkit.kernel.creatures.votes import CALL_VOTE, vote


def play_round(table: CreaturesTable) -> Flow:
    """Play a round, or the vote that is called in place of its first pick."""
    if None in table.showing.values():
        _check_the_end(table)
    table.tell("round", "secret-choice", round=table.round)
    if caller := (yield from _pick(table)):
        if (yield from vote(table, caller)):
            _refill(table)
        return
    before = table.showing.copy()
    picked = tuple([cards_of(player.pick or ()) for player in table.players])
    if specials := _show_picks(table, picked):
        _close_parks(table)
        if set(specials) != {PARK_CLOSED}:
            yield from resolve_specials(table)
    yield from resolve_hunters(table, picked)
    nothing_left = table.showing == before
    if not nothing_left:
        _refill(table)
        _check_the_end(table)
    if table.round >= table.options.max_rounds:
        table.tell("stalled", "round-limit", round=table.round)
        _score(table, stalled=True)
    _next_round(table, vote_on_offer=nothing_left)


def _pick(table: CreaturesTable) -> Generator[Step, Any, Player | None]:
    """Everyone picks, in any order. Gives the player who calls a vote instead, if one does."""
    waiting = {player.seat: pick_decision(table, player) for player in table.players}
    step = _or_call_a_vote(waiting) if table.vote_on_offer else Together(waiting, "secret-choice")
    while True:
        seat, pick = yield step
        table.vote_on_offer = False
        player: Player = table.players[seat]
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


def _show_picks(table: CreaturesTable, picked: Picked) -> list[str]:
    """Gives the special cards that were played."""
    table.picks_shown = True
    specials = []
    for player, cards in zip(table.players, picked, strict=True):
        table.record.append(_shown(player.name, cards))
        for card in cards:
            if card not in AREAS:
                specials.append(card)
                player.hand.remove(card)
                player.closed |= card == PARK_CLOSED
    table.discards += specials
    return specials


@lru_cache(maxsize=1024)
def _shown(name: str, cards: tuple[str, ...]) -> Fact:
    """The commonest fact of all, so each is made once."""
    also = ("duel-hand",) * (len(cards) == 2) + ("one-use",) * any(c not in AREAS for c in cards)
    return Fact("pick", "secret-choice", {"who": name, "cards": cards, "also": also})


def _close_parks(table: CreaturesTable) -> None:
    rule = "duel-closed" if table.duel else "park-closed"
    for player in table.players:
        if player.closed:
            table.tell(rule, rule, who=player.name, also=("park-closed", "order"))


def _refill(table: CreaturesTable) -> None:
    for area, showing in table.showing.items():
        if showing is None and table.piles[area]:
            table.showing[area] = card = table.piles[area].pop(0)
            table.tell("refill", "refill", area=area, card=card)


def _next_round(table: CreaturesTable, *, vote_on_offer: bool) -> None:
    table.round += 1
    table.vote_on_offer, table.holdout, table.picks_shown = vote_on_offer, None, False
    for player in table.players:
        player.last_pick, player.pick, player.closed = player.pick, None, False
    if vote_on_offer:
        table.tell("vote-on-offer", "vote")


def _check_the_end(table: CreaturesTable) -> None:
    areas_left = len(AREAS) - countOf(table.showing.values(), None)
    if areas_left <= (2 if table.options.short else 1):
        rule = "short-game" if table.options.short else "end"
        table.tell(rule, rule, also=("end",))
        _score(table, stalled=False)


def _score(table: CreaturesTable, *, stalled: bool) -> NoReturn:
    scores = {}
    for player in table.players:
        parts = breakdown(player.park, table.edition)
        scores[player.name] = total = sum(part.points for part in parts)
        also = tuple(part.rule for part in parts)
        table.tell("score", "winner", who=player.name, points=total, parts=parts, also=also)
    best = max(scores.values())
    winners = tuple(name for name, points in scores.items() if points == best)
    table.tell("winner" if len(winners) == 1 else "tie", "winner", winners=winners, points=best)
    table.finish(winners, stalled=stalled)
