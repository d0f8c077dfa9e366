"""Scenario files: a position, the lines played from it, and what should then be true."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import tomli_w

from huntkit.kernel.core.errors import FileError, SetupError
from huntkit.kernel.core.fields import read_flag, read_keys, read_list, read_number, read_text
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.core.start import POSITION_KEYS, position_of, stage
from huntkit.kernel.files.disk import parse_toml
from huntkit.kernel.files.script import play_script

FORMAT = 1
_KEYS = ("format", "game", "title", "about", "exact", "moves", "expect")

FindRulebook: TypeAlias = Callable[[object], Rulebook[Any]]
"""Gives the rulebook for a game's id, or raises `SetupError`."""


@dataclass(frozen=True)
class Scenario:
    title: str
    about: str
    start: Match
    """The position, before any line. Copy it before playing."""
    moves: tuple[str, ...]
    exact: bool
    expect: Mapping[str, Any]

    def play(self) -> Match:
        """The match after the scenario's moves. Raises `IllegalMove`."""
        match = self.start.copy()
        play_script(match, self.moves, exact=self.exact)
        return match


def parse_scenario(content: bytes, source: str, find: FindRulebook) -> Scenario:
    """A scenario from a file's bytes. `source` names the file in messages."""
    try:
        return read_scenario(parse_toml(content, source), find)
    except SetupError as error:
        raise FileError(f"{source}: {error}") from None


def read_scenario(data: Mapping[str, Any], find: FindRulebook) -> Scenario:
    """A scenario from a file's keys. Raises `SetupError`."""
    read_number(data.get("format", FORMAT), "format", 1, FORMAT)
    rulebook = find(data.get("game"))
    keys = read_keys(data, (*_KEYS, *POSITION_KEYS, *rulebook.table_keys), "the scenario")
    return Scenario(
        title=read_text(keys.get("title", ""), "title"),
        about=read_text(keys.get("about", ""), "about"),
        start=stage(rulebook, {key: value for key, value in keys.items() if key not in _KEYS}),
        moves=tuple(read_text(line, "moves") for line in read_list(keys.get("moves", ()), "moves")),
        exact=read_flag(keys.get("exact", False), "exact"),
        expect=keys.get("expect", {}),
    )


def saved_game(match: Match) -> str:
    """The text of a scenario file that holds this very game, secrets included."""
    head = {"format": FORMAT, "game": match.setup.rulebook.id, "exact": True}
    position = position_of(match.start, match.luck.seed)
    return tomli_w.dumps({**head, **position, "moves": match.written()})
