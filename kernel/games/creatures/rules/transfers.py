"""Where an event moved creatures into or out of parks."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Transfer(NamedTuple):
    card: str
    from_park: str | None
    """None for a creature that was just caught in its area."""
    to_park: str | None
    """None for a creature that was discarded."""


def transfers(kind: str, facts: Mapping[str, Any]) -> tuple[Transfer, ...]:
    match kind:
        case "place" | "place-own":
            return (Transfer(facts["card"], None, facts["owner"]),)
        case "fling":
            return (Transfer(facts["card"], facts["owner"], None),)
        case "steal":
            return (Transfer(facts["card"], facts["owner"], facts["who"]),)
        case "swap":
            return (
                Transfer(facts["card"], facts["owner"], facts["other_owner"]),
                Transfer(facts["other_card"], facts["other_owner"], facts["owner"]),
            )
    return ()
