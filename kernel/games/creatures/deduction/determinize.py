"""Sampling what a view hides: the order of the piles, and picks not yet shown."""

from random import Random

from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.deduction.piles import unseen
from huntkit.kernel.games.creatures.rules.picks import pick_decisions, pick_of
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player


def determinize(view: View[Seen], rng: Random) -> tuple[CreaturesState, list[Line]]:
    seen = view.turn_table
    players = [
        Player(seat, p.name, [*p.park], [*p.hand], pick_of(p.last_pick) if p.last_pick else None)
        for seat, p in enumerate(seen.players)
    ]
    state = CreaturesState(view.setup, view.round, players, _piles(view, rng))
    state.discards, state.vote_on_offer = [*seen.discards], seen.vote_on_offer
    state.holdout = next((seat for seat, p in enumerate(seen.players) if p.holdout), None)
    lines = [(seat, action or _pick(state, view, seat, rng)) for seat, action in view.turn_lines]
    return state, lines


def _piles(view: View[Seen], rng: Random) -> dict[str, list[str]]:
    """As the round began, face-up card first. A game's last round may have turned up another."""
    face_down = _face_down(view, rng)
    piles = {}
    for before, now in zip(view.turn_table.areas, view.table.areas, strict=True):
        turned_up = now.showing if now.face_down < before.face_down else None
        below = face_down[now.id] if now.pile is None else now.pile
        piles[now.id] = [card for card in (before.showing, turned_up, *below) if card]
    return piles


def _face_down(view: View[Seen], rng: Random) -> dict[str, list[str]]:
    own, wanderers, gaps = unseen(view)
    wanderers = shuffled(wanderers, rng)
    piles = {}
    for area in view.table.areas:
        cards = own[area.id] + [wanderers.pop() for _ in range(gaps[area.id])]
        piles[area.id] = shuffled(cards, rng)[: area.face_down]
    return piles


def _pick(state: CreaturesState, view: View[Seen], seat: int | None, rng: Random) -> Action:
    """The pick that was shown since, or else any that the player could have made."""
    assert seat is not None
    shown = view.table.players[seat].pick
    if shown:
        return pick_of(shown)
    return rng.choice(pick_decisions(state)[seat].actions)
