"""The two rule sets, and each difference between them as an option of its own."""

from typing import NamedTuple

from huntkit.kernel.core.options import MAX_ROUNDS, Option

_CLASSIC = {
    "first_round_attacks": True,
    "opening_oracle": False,
    "optional_locations": True,
    "free_discards": False,
    "loot": "one-each",
}

OPTIONS = (
    Option("rules", "kosmos", ("kosmos", "classic"), implies={"classic": _CLASSIC}),
    Option("first_round_attacks", False),
    Option("opening_oracle", True),
    Option("optional_locations", False),
    Option("free_discards", True),
    Option("loot", "one", ("one", "one-each")),
    Option("cast", "all", ("all", "base")),
    Option("teleport", "region", ("region", "ring")),
    MAX_ROUNDS,
)


class Options(NamedTuple):
    rules: str
    first_round_attacks: bool
    opening_oracle: bool
    optional_locations: bool
    free_discards: bool
    loot: str
    cast: str
    teleport: str
    max_rounds: int
