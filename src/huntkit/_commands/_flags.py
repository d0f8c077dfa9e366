"""Flags that several commands share."""

from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core.errors import SetupError, quoted

_ARGUMENTS = (
    "game",
    "games",
    "players",
    "bots",
    "seed",
    "viewer",
    "workers",
    "executor",
    "edition",
)


def read_pairs(words: Sequence[str], flag: str) -> dict[str, str]:
    pairs = {}
    for word in words:
        key, equals, value = (part.strip() for part in word.rpartition("="))
        if not (key and equals):
            raise SetupError(f"{flag}: {quoted(word)} cannot be read. Write it as KEY=VALUE.")
        pairs[key] = value
    return pairs


def read_option_flags(words: Sequence[str]) -> dict[str, Any]:
    """Every `--option KEY=VALUE`. A value with commas is a list."""
    options = read_pairs(words, "--option")
    if mistaken := [key for key in options if key in _ARGUMENTS]:
        raise SetupError(f"--option: {mistaken[0]} is not a rule option. See --help for its flag.")
    return {key: value.split(",") if "," in value else value for key, value in options.items()}
