"""Green cards as a viewer follows them, and how likely each character is to answer as was seen."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.night.deduction import choice_model
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.rules.definitions import Character, Oracle
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY, answers, damage_change
from huntkit.kernel.games.night.rules.variant import Variant

EFFECTS = ("nothing", "damage", "heal", "give", "shown")
"""All that the table can see of an answer."""


class Reply(NamedTuple):
    """What everyone saw of an answer, and how the one asked stood before it."""

    effect: str
    detail: int | str | None = None
    """The amount, or the gift."""
    damage: int = 0
    equipment: tuple[str, ...] = ()
    shield: bool = False
    step: int = 0
    seat: int = 0


class Green(NamedTuple):
    """A green card that was drawn."""

    step: int
    drawer: str
    card: str | None
    """None unless the viewer knows it."""
    reply: Reply | None = None


def fitting_answers(reply: Reply, oracle: Oracle, character: Character) -> dict[Action, float]:
    """The answers to a card that would look like `reply`, with the character's chance of each."""
    allowed = answers(oracle, character, reply.equipment)
    gifts = sum(answer not in (NOTHING, OBEY) for answer in allowed)
    obeys = float(NOTHING not in allowed)
    if NOTHING in allowed and OBEY in allowed:
        obeys = 1 - choice_model.LIES if oracle.names(character) else choice_model.LIES
    gives = choice_model.GIVES if gifts else 0
    chances = {NOTHING: 1 - obeys, OBEY: obeys * (1 - gives)}
    return {
        answer: chances[answer] if answer in chances else obeys * gives / gifts
        for answer in allowed
        if seen_effect(answer, oracle, reply, character.limit) == (reply.effect, reply.detail)
    }


def seen_effect(
    answer: Action, oracle: Oracle, asked: Reply, limit: int
) -> tuple[str, int | str | None]:
    if answer != OBEY:
        return ("nothing", None) if answer == NOTHING else ("give", answer[1])
    change = damage_change(oracle, asked.damage)
    if change > 0:
        return ("nothing", None) if asked.shield else ("damage", min(change, limit - asked.damage))
    return ("heal", -change) if change else ("shown", None)


def reply_likelihoods(variant: Variant, reply: Reply, cards: Iterable[str]) -> Row:
    """Each character's chance of such a reply, to a card that is any of `cards`."""
    alike = Reply(
        reply.effect,
        "gift" if reply.effect == "give" else reply.detail,
        reply.damage if reply.effect == "heal" else min(reply.damage, 1),
        ("gift",) if reply.equipment else (),
        reply.shield,
    )
    return _mean_likelihoods(variant, alike, tuple(cards))


@lru_cache(maxsize=4096)
def _mean_likelihoods(variant: Variant, reply: Reply, cards: tuple[str, ...]) -> Row:
    rows = [_likelihoods(variant, reply, variant.oracles[card]) for card in cards]
    return tuple([sum(column) / len(rows) for column in zip(*rows, strict=True)])


@lru_cache(maxsize=4096)
def _likelihoods(variant: Variant, reply: Reply, oracle: Oracle) -> Row:
    cast = (variant.characters[character] for character in variant.cast)
    return tuple(sum(fitting_answers(reply, oracle, one).values(), 0.0) for one in cast)
