"""The small things that cards, locations and abilities do to players."""

from collections.abc import Iterable

from huntkit.kernel.core.steps import Action, Decision, Flow
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.variant import Fighter, Variant


def protection(variant: Variant, player: Fighter, cause: str) -> str | None:
    """The rule that spares a player the damage from a card, location or ability, if one does."""
    if player.shield:
        return variant.source_of("shield", player.character)
    return variant.modifiers(player).immune.get(cause)


def shift_damage(player: Player, change: int) -> int:
    """Move a player's marker, which stops at 0 and at their limit. Gives how far it moved."""
    before, after = player.damage, player.damage + change
    player.damage = 0 if after < 0 else min(after, player.limit)
    return abs(player.damage - before)


def hurt(state: NightState, player: Player, amount: int, rule: str) -> bool:
    """Gives whether the damage got through."""
    if ward := protection(state.variant, player, rule):
        state.tell("protected", ward, who=player.name, ward=ward, cause=rule, also=(rule,))
        return False
    shift_damage(player, amount)
    state.tell(
        "damage", rule, who=player.name, amount=amount, total=player.damage, cause=rule,
        also=("damage",),
    )  # fmt: skip
    return True


def heal(state: NightState, player: Player, amount: int, rule: str) -> None:
    healed = shift_damage(player, -amount)
    state.tell(
        "heal" if healed else "heal-nothing", rule, who=player.name, amount=healed,
        total=player.damage, cause=rule, also=("damage",),
    )  # fmt: skip


def heal_fully(state: NightState, player: Player, rule: str) -> None:
    heal(state, player, player.damage, rule)


def heal_as_turn_begins(state: NightState, player: Player, only: str | None = None) -> None:
    for rule, amount in state.variant.modifiers(player).heals_each_turn:
        if only in (None, rule):
            heal(state, player, amount, rule)


def set_damage(state: NightState, player: Player, total: int, rule: str) -> None:
    shift_damage(player, total - player.damage)
    state.tell("set-damage", rule, who=player.name, total=player.damage, cause=rule)


def reveal(state: NightState, player: Player, rule: str) -> None:
    if not player.revealed:
        player.revealed = True
        state.tell(
            "reveal", rule, who=player.name, character=player.character, faction=player.faction,
            also=("reveal",),
        )  # fmt: skip


def take_equipment(state: NightState, taker: Player, owner: Player, card: str, rule: str) -> None:
    owner.lose(card)
    taker.gain(card)
    state.tell("take", rule, who=taker.name, owner=owner.name, card=card)


def equipment_moves(verb: str, owners: Iterable[Player]) -> list[Action]:
    return [(verb, owner.seat, card) for owner in owners for card in dict.fromkeys(owner.equipment)]


def steal_from_anyone(state: NightState, thief: Player, rule: str) -> Flow:
    if moves := equipment_moves("steal", state.others(thief)):
        _, seat, card = yield Decision(thief.seat, moves, "steal", rule, about=rule)
        take_equipment(state, thief, state.players[seat], card, rule)
    else:
        state.tell("nothing-to-take", rule, who=thief.name)
