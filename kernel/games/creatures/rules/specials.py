"""Cat-a-pults, Turnados and thieves."""

from collections.abc import Callable, Iterable
from itertools import combinations

from huntkit.kernel.core.steps import Action, Decision, Flow
from huntkit.kernel.games.creatures.rules.box import THIEVES
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player

PASS = ("pass",)

Played = list[tuple[Player, str]]
"""The special cards of a round, each with its player."""

Targets = dict[int, list[str]]
"""By seat, the creatures that lay there as this kind's step began and have not been chosen."""


def resolve_specials(state: CreaturesState, played: Played) -> Flow:
    """Each kind of card acts in its turn, and its players choose in pet order."""
    for cards, resolve in _KINDS:
        turns = [(player, card) for player, card in played if card in cards]
        if not turns:
            continue
        turns.sort(key=lambda turn: state.pet_seats.index(turn[0].seat))
        also = ("order", "targets", *(("same-special", "pet-order") if len(turns) > 1 else ()))
        targets = [player.park[:] for player in state.players]
        for player, card in turns:
            reachable = {p.seat: targets[p.seat] for p in state.players if p.is_open_to(player)}
            yield from resolve(state, player, card, reachable, also)


def catapult(
    state: CreaturesState, player: Player, card: str, targets: Targets, also: tuple[str, ...]
) -> Flow:
    moves = [("fling", seat, creature) for seat in targets for creature in _kinds(targets[seat])]
    if not moves:
        return _no_target(state, player, card, "catapult")
    _, seat, creature = yield Decision(player.seat, moves, "catapult", "catapult", about=card)
    owner = _take(state, targets, seat, creature)
    state.discards.append(creature)
    state.tell("fling", "catapult", who=player.name, owner=owner.name, card=creature, also=also)


def turnado(
    state: CreaturesState, player: Player, card: str, targets: Targets, also: tuple[str, ...]
) -> Flow:
    kinds = {seat: _kinds(creatures) for seat, creatures in targets.items()}
    moves: list[Action] = [
        ("swap", one, first, other, second)
        for one, other in combinations(targets, 2)
        for first in kinds[one]
        for second in kinds[other]
    ]
    if not moves:
        return _no_target(state, player, card, "turnado")
    _, one, first, other, second = yield Decision(
        player.seat, moves, "turnado", "turnado", about=card
    )
    owner, other_owner = _take(state, targets, one, first), _take(state, targets, other, second)
    owner.park.append(second)
    other_owner.park.append(first)
    state.tell(
        "swap", "turnado", who=player.name, owner=owner.name, card=first,
        other_owner=other_owner.name, other_card=second, also=also,
    )  # fmt: skip


def thief(
    state: CreaturesState, player: Player, card: str, targets: Targets, also: tuple[str, ...]
) -> Flow:
    prey = state.edition.creatures_of[THIEVES[card]]
    moves: list[Action] = [
        ("steal", seat, creature)
        for seat in targets
        if seat != player.seat
        for creature in _kinds(prey.intersection(targets[seat]))
    ]
    if not moves:
        return _no_target(state, player, card, "thief")
    choice = yield Decision(player.seat, [*moves, PASS], "thief", "thief", about=card)
    if choice == PASS:
        return state.tell("declined", "thief", who=player.name, card=card)
    _, seat, creature = choice
    owner = _take(state, targets, seat, creature)
    player.park.append(creature)
    state.tell("steal", "thief", who=player.name, owner=owner.name, card=creature, also=also)


def _kinds(creatures: Iterable[str]) -> list[str]:
    """Equal cards are one choice."""
    return sorted(set(creatures))


def _take(state: CreaturesState, targets: Targets, seat: int, creature: str) -> Player:
    targets[seat].remove(creature)
    state.players[seat].park.remove(creature)
    return state.players[seat]


def _no_target(state: CreaturesState, player: Player, card: str, rule: str) -> None:
    state.tell("no-target", rule, who=player.name, card=card, also=("one-use",))


_KINDS: tuple[tuple[tuple[str, ...], Callable[..., Flow]], ...] = (
    (("catapult",), catapult),
    (("turnado",), turnado),
    (tuple(THIEVES), thief),
)
