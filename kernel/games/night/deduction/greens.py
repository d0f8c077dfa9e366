"""Green cards as a viewer follows them, and how likely each character is to answer as was seen."""

from typing import NamedTuple

from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.night.deduction import choice_model
from huntkit.kernel.games.night.rules.legacy import ORACLES, answers, damage_change
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY


class Reply(NamedTuple):
    """What everyone saw of an answer, and how the one asked stood before it."""

    step: int
    seat: int
    damage: int
    equipment: tuple[str, ...]
    shield: bool
    effect: str
    """`nothing`, `damage`, `heal`, `give` or `shown`."""
    detail: int | str | None
    """The amount, or the gift."""


class Green(NamedTuple):
    """A green card that was drawn."""

    step: int
    card: str | None
    """None unless the viewer knows it."""
    reply: Reply | None = None


def fitting_answers(reply: Reply, card: str, character: str, limit: int) -> dict[Action, float]:
    """The answers to a card that would look like `reply`, with the character's chance of each."""
    allowed = answers(card, character, limit, reply.equipment)
    gifts = sum(answer not in (NOTHING, OBEY) for answer in allowed)
    obeys = float(NOTHING not in allowed)
    if NOTHING in allowed and OBEY in allowed:
        obeys = (
            1 - choice_model.LIES if ORACLES[card].names(character, limit) else choice_model.LIES
        )
    gives = choice_model.GIVES if gifts else 0
    chances = {NOTHING: 1 - obeys, OBEY: obeys * (1 - gives)}
    return {
        answer: chances[answer] if answer in chances else obeys * gives / gifts
        for answer in allowed
        if _seen_effect(answer, card, reply, limit) == (reply.effect, reply.detail)
    }


def _seen_effect(
    answer: Action, card: str, asked: Reply, limit: int
) -> tuple[str, int | str | None]:
    if answer != OBEY:
        return ("nothing", None) if answer == NOTHING else ("give", answer[1])
    change = damage_change(card, asked.damage)
    if change > 0:
        return ("nothing", None) if asked.shield else ("damage", min(change, limit - asked.damage))
    return ("heal", -change) if change else ("shown", None)
