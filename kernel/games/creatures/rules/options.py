"""The variants, and the rulings that can be switched."""

from typing import NamedTuple

from huntkit.kernel.core.options import MAX_ROUNDS, Option

OPTIONS = (
    Option("specials", True),
    Option("short", False),
    Option("scare", "all-hunters", ("all-hunters", "all-players")),
    Option("pet_order", ()),
    Option("optional_specials", False, first_values=()),
    MAX_ROUNDS,
)


class Options(NamedTuple):
    specials: bool
    short: bool
    scare: str
    pet_order: tuple[str, ...]
    optional_specials: bool
    max_rounds: int
