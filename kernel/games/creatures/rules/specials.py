"""The special cards that fling, swap and steal creatures."""

from collections.abc import Callable, Generator, Iterable
from itertools import combinations, product
from typing import Any, NamedTuple

from huntkit.kernel.core.steps import Action, Decision, Flow, Step
from huntkit.kernel.games.creatures.rules.cards import FLING, KINDS, STEAL, SWAP, Special
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player

PASS = ("pass",)

Played = list[tuple[Player, Special]]
"""The special cards of a round, each with its player."""

Targets = dict[int, list[str]]
"""By seat, the creatures that lay there as this kind's step began and have not been chosen."""


class Use(NamedTuple):
    """One special card as it acts."""

    player: Player
    card: Special
    targets: Targets
    also: tuple[str, ...]
    """The other rules that have a part in it."""


def resolve_specials(state: CreaturesState, played: Played) -> Flow:
    """Each kind of card acts in its turn, and its players choose in pet order."""
    kinds = {card.does for _, card in played}
    for does, resolve in _EFFECTS:
        if does not in kinds:
            continue
        turns = [(player, card) for player, card in played if card.does == does]
        also: tuple[str, ...] = ("order", "targets")
        if len(turns) > 1:
            turns.sort(key=lambda turn: state.pet_seats.index(turn[0].seat))
            also += ("same-special", "pet-order")
        targets = [player.park[:] for player in state.players]
        for player, card in turns:
            reachable = {seat: targets[seat] for seat in state.open_to(player)}
            yield from resolve(state, Use(player, card, reachable, also))


def fling(state: CreaturesState, use: Use) -> Flow:
    player, card, targets, also = use
    moves: list[Action] = [
        (FLING, seat, creature) for seat in targets for creature in _kinds(targets[seat])
    ]
    if choice := (yield from _choose(state, use, moves)):
        _, seat, creature = choice
        owner = _take(state, targets, seat, creature)
        state.discards.append(creature)
        state.tell("fling", card.rule, who=player.name, owner=owner.name, card=creature, also=also)


def swap(state: CreaturesState, use: Use) -> Flow:
    player, card, targets, also = use
    kinds = {seat: _kinds(creatures) for seat, creatures in targets.items()}
    moves: list[Action] = []
    for one, other in combinations(targets, 2):
        moves += product([SWAP], [one], kinds[one], [other], kinds[other])
    if choice := (yield from _choose(state, use, moves)):
        _, one, first, other, second = choice
        owner, other_owner = _take(state, targets, one, first), _take(state, targets, other, second)
        owner.park.append(second)
        other_owner.park.append(first)
        state.tell(
            "swap", card.rule, who=player.name, owner=owner.name, card=first,
            other_owner=other_owner.name, other_card=second, also=also,
        )  # fmt: skip


def steal(state: CreaturesState, use: Use) -> Flow:
    player, card, targets, also = use
    prey = state.edition.prey[card.id]
    moves: list[Action] = [
        (STEAL, seat, creature)
        for seat in targets
        if seat != player.seat
        for creature in sorted(prey.intersection(targets[seat]))
    ]
    if choice := (yield from _choose(state, use, moves)):
        _, seat, creature = choice
        owner = _take(state, targets, seat, creature)
        player.park.append(creature)
        state.tell("steal", card.rule, who=player.name, owner=owner.name, card=creature, also=also)


def may_decline(state: CreaturesState, card: Special) -> bool:
    return card.does == STEAL or state.options.optional_specials


def _choose(
    state: CreaturesState, use: Use, moves: list[Action]
) -> Generator[Step, Any, Action | None]:
    """Gives the move that the player makes, or None if the card is spent without one."""
    player, card = use.player, use.card
    if not moves:
        state.tell("no-target", card.rule, who=player.name, card=card.id, also=("one-use",))
        return None
    if may_decline(state, card):
        moves.append(PASS)
    choice: Action = yield Decision(player.seat, moves, KINDS[card.does], card.rule, about=card.id)
    if choice != PASS:
        return choice
    kind = "declined" if card.does == STEAL else "unused"
    state.tell(kind, card.rule, who=player.name, card=card.id)
    return None


def _kinds(creatures: Iterable[str]) -> list[str]:
    """Equal cards are one choice."""
    return sorted(set(creatures))


def _take(state: CreaturesState, targets: Targets, seat: int, creature: str) -> Player:
    targets[seat].remove(creature)
    state.players[seat].park.remove(creature)
    return state.players[seat]


_FUNCTIONS: dict[str, Callable[[CreaturesState, Use], Flow]] = {
    FLING: fling,
    SWAP: swap,
    STEAL: steal,
}
_EFFECTS = [(does, _FUNCTIONS[does]) for does in KINDS if does in _FUNCTIONS]
