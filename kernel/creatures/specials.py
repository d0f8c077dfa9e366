"""Cat-a-pults, Turnados and thieves."""

from collections.abc import Callable
from itertools import combinations

from huntkit.kernel.core.steps import Action, Decision, Flow
from huntkit.kernel.creatures.box import THIEVES
from huntkit.kernel.creatures.picks import cards_of
from huntkit.kernel.creatures.table import CreaturesTable, Player

PASS = ("pass",)

Targets = dict[int, list[str]]
"""By seat, the creatures that lay there as this kind's step began and have not been chosen."""


def resolve_specials(table: CreaturesTable) -> Flow:
    played = [(p, card) for p in table.in_pet_order() for card in cards_of(p.pick or ())]
    for cards, resolve in _KINDS:
        turns = [(player, card) for player, card in played if card in cards]
        if not turns:
            continue
        also = ("order", "targets", *(("same-special", "pet-order") if len(turns) > 1 else ()))
        targets = [player.park[:] for player in table.players]
        for player, card in turns:
            reachable = {p.seat: targets[p.seat] for p in table.players if p.is_open_to(player)}
            yield from resolve(table, player, card, reachable, also)


def catapult(
    table: CreaturesTable, player: Player, card: str, targets: Targets, also: tuple[str, ...]
) -> Flow:
    moves = [("fling", seat, creature) for seat in targets for creature in _kinds(targets[seat])]
    if not moves:
        return _no_target(table, player, card, "catapult")
    _, seat, creature = yield Decision(player.seat, moves, "catapult", "catapult", about=card)
    owner = _take(table, targets, seat, creature)
    table.discards.append(creature)
    table.tell("fling", "catapult", who=player.name, owner=owner.name, card=creature, also=also)


def turnado(
    table: CreaturesTable, player: Player, card: str, targets: Targets, also: tuple[str, ...]
) -> Flow:
    kinds = {seat: _kinds(creatures) for seat, creatures in targets.items()}
    moves: list[Action] = [
        ("swap", one, first, other, second)
        for one, other in combinations(targets, 2)
        for first in kinds[one]
        for second in kinds[other]
    ]
    if not moves:
        return _no_target(table, player, card, "turnado")
    _, one, first, other, second = yield Decision(
        player.seat, moves, "turnado", "turnado", about=card
    )
    owner, other_owner = _take(table, targets, one, first), _take(table, targets, other, second)
    owner.park.append(second)
    other_owner.park.append(first)
    table.tell(
        "swap", "turnado", who=player.name, owner=owner.name, card=first,
        other_owner=other_owner.name, other_card=second, also=also,
    )  # fmt: skip


def thief(
    table: CreaturesTable, player: Player, card: str, targets: Targets, also: tuple[str, ...]
) -> Flow:
    wanted = table.edition.creatures_of[THIEVES[card]]
    moves: list[Action] = [
        ("steal", seat, creature)
        for seat in targets
        if seat != player.seat
        for creature in sorted(wanted.intersection(targets[seat]))
    ]
    if not moves:
        return _no_target(table, player, card, "thief")
    choice = yield Decision(player.seat, [*moves, PASS], "thief", "thief", about=card)
    if choice == PASS:
        return table.tell("declined", "thief", who=player.name, card=card)
    _, seat, creature = choice
    owner = _take(table, targets, seat, creature)
    player.park.append(creature)
    table.tell("steal", "thief", who=player.name, owner=owner.name, card=creature, also=also)


def _kinds(creatures: list[str]) -> list[str]:
    """Equal cards are one choice."""
    return sorted(set(creatures))


def _take(table: CreaturesTable, targets: Targets, seat: int, creature: str) -> Player:
    targets[seat].remove(creature)
    table.players[seat].park.remove(creature)
    return table.players[seat]


def _no_target(table: CreaturesTable, player: Player, card: str, rule: str) -> None:
    table.tell("no-target", rule, who=player.name, card=card, also=("one-use",))


_KINDS: tuple[tuple[tuple[str, ...], Callable[..., Flow]], ...] = (
    (("catapult",), catapult),
    (("turnado",), turnado),
    (tuple(THIEVES), thief),
)
