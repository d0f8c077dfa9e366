"""Where an event moved creatures into or out of parks."""

from collections.abc import Mapping
from typing import Any, TypeAlias

Transfer: TypeAlias = tuple[str, str | None, str | None]
"""A creature, the park that it left and the park that it entered. A creature that was just caught
left no park, and one that was discarded entered none."""

MOVING_EVENTS = {"place", "place-own", "fling", "steal", "swap"}


def transfers(kind: str, facts: Mapping[str, Any]) -> list[Transfer]:
    if kind not in MOVING_EVENTS:
        return []
    card, owner = facts["card"], facts["owner"]
    match kind:
        case "place" | "place-own":
            return [(card, None, owner)]
        case "fling":
            return [(card, owner, None)]
        case "steal":
            return [(card, owner, facts["who"])]
        case _:
            other = facts["other_owner"]
            return [(card, owner, other), (facts["other_card"], other, owner)]
