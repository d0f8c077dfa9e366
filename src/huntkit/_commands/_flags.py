"""Flags that several commands share."""

from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.i18n import tr

LAST_PORT = 65535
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
    "language",
)


def read_pairs(words: Sequence[str], flag: str) -> dict[str, str]:
    pairs = {}
    for word in words:
        key, equals, value = (part.strip() for part in word.rpartition("="))
        if not (key and equals):
            raise SetupError(
                tr(
                    "{flag}: {word} cannot be read. Write it as KEY=VALUE.",
                    flag=flag,
                    word=quoted(word),
                )
            )
        pairs[key] = value
    return pairs


def read_option_flags(words: Sequence[str]) -> dict[str, Any]:
    """Every `--option KEY=VALUE`. A value with commas is a list."""
    options = read_pairs(words, "--option")
    if mistaken := [key for key in options if key in _ARGUMENTS]:
        raise SetupError(
            tr("--option: {key} is not a rule option. See --help for its flag.", key=mistaken[0])
        )
    return {key: value.split(",") if "," in value else value for key, value in options.items()}


def read_port(word: str) -> int:
    try:
        if 1 <= (port := int(word)) <= LAST_PORT:
            return port
    except ValueError:
        pass
    raise SetupError(
        tr(
            "--port: {word} is not a port. Give a whole number from 1 to {last}, such as 9000.",
            word=quoted(word),
            last=LAST_PORT,
        )
    )
