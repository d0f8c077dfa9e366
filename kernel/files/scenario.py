"""Scenario files: a position, the lines played from it, and what should then be true."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError, SetupError, quoted
from huntkit.kernel.core.fields import fold, read_flag, read_keys, read_list, read_table, read_text
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import POSITION_KEYS, position_of, stage
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.edition import FindRulebook, changes, read_edition, rulebook_of
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.layout import dumps
from huntkit.kernel.files.script import play_script
from huntkit.kernel.files.seal import sealed
from huntkit.kernel.files.text import check_size, parse_toml
from huntkit.kernel.i18n import tr

__all__ = [
    "FindRulebook",
    "Scenario",
    "parse_scenario",
    "read_own_edition",
    "read_scenario",
    "saved_game",
    "scenario_keys",
]

_KEYS = ("format", "game", "title", "about", "exact", "edition", "moves", "expect", "played_by")
_FORMAT_OF_SEATS = 2


@dataclass(frozen=True)
class Scenario:
    title: str
    about: str
    start: Match
    """The position, before any line. Copy it before playing."""
    moves: tuple[str, ...]
    exact: bool
    expect: Mapping[str, Any]
    played_by: Mapping[int, str]
    """By seat, `person` or the name of a bot. Empty where the file does not say."""

    def play(self) -> Match:
        """The match after the scenario's moves. Raises `IllegalMove`."""
        match = self.start.copy()
        play_script(match, self.moves, exact=self.exact)
        return match


def parse_scenario(content: bytes, source: str, find: FindRulebook) -> Scenario:
    """A scenario from a file's bytes. `source` names the file in messages."""
    with naming(source):
        return read_scenario(parse_toml(content, source), find)


def read_scenario(data: Mapping[str, Any], find: FindRulebook) -> Scenario:
    """A scenario from a file's keys. Raises `SetupError`."""
    rulebook = rulebook_of(data, find)
    keys = scenario_keys(data, rulebook)
    position = {key: value for key, value in keys.items() if key not in _KEYS}
    moves = _read_moves(keys.get("moves", ()))
    start = stage(rulebook, position, read_own_edition(keys.get("edition", {}), rulebook))
    scenario = Scenario(
        title=read_text(keys.get("title", ""), "title"),
        about=read_text(keys.get("about", ""), "about"),
        moves=moves,
        start=start,
        exact=read_flag(keys.get("exact", False), "exact"),
        expect=keys.get("expect", {}),
        played_by=_read_played_by(keys.get("played_by", {}), start.setup.players),
    )
    failures(scenario.start, scenario.expect)  # Only for its refusal of unknown keys.
    return scenario


def scenario_keys(data: Mapping[str, Any], rulebook: Rulebook[Any]) -> dict[str, Any]:
    """A file's values under the proper spelling of their keys."""
    known = (*_KEYS, *POSITION_KEYS, *rulebook.table_keys)
    for option in rulebook.options:
        if any(fold(str(key)) == fold(option.id) for key in data):
            raise SetupError(
                tr("{option}: this is an option. Put it under [options].", option=option.id)
            )
    keys = read_keys(data, known, tr("the scenario"))
    for table, entries in keys.items():
        strays = map(fold, known if table == "players" else ("moves", "title", "about", "seed"))
        if isinstance(entries, Mapping) and table != "played_by":
            _check_for_strays(table, entries, set(strays))
    return keys


def _check_for_strays(table: str, entries: Mapping[str, Any], strays: set[str]) -> None:
    """In TOML, a key that is typed at the end of a file lands in the file's last table."""
    for key, value in entries.items():
        if fold(str(key)) in strays and not isinstance(value, Mapping):
            raise SetupError(
                tr(
                    "{table}.{key}: this key stands under [{table}], so it belongs to that table. "
                    "Move it above the first [table].",
                    table=table,
                    key=key,
                )
            )


def _read_moves(typed: object) -> tuple[str, ...]:
    lines = read_list(typed, "moves")
    if len(lines) > limits.MOVES:
        raise SetupError(
            tr(
                "moves: {count:,} are too many. The most is {most:,}.",
                count=len(lines),
                most=limits.MOVES,
            )
        )
    return tuple(
        read_text(line, tr("moves, entry {number}", number=n)) for n, line in enumerate(lines, 1)
    )


def _read_played_by(typed: object, players: Sequence[str]) -> dict[int, str]:
    return {
        find_seat(players, name, "played_by"): read_text(who, f"played_by.{name}").casefold()
        for name, who in read_table(typed, "played_by").items()
    }


def read_own_edition(typed: object, rulebook: Rulebook[Any]) -> Edition | None:
    """A file's `[edition]` table."""
    if not isinstance(typed, Mapping):
        raise SetupError(
            tr(
                "edition: {value} is not a table, and a file never opens another. "
                "Copy the edition's keys in under [edition].",
                value=quoted(typed),
            )
        )
    try:
        return read_edition(typed, rulebook) if typed else None
    except SetupError as error:
        raise SetupError(f"edition.{error}".replace(f".{tr('the edition')}:", ":", 1)) from None


def saved_game(match: Match, played_by: Sequence[str] = ()) -> str:
    """The text of a scenario file that holds this very game, its secrets and edition included."""
    setup = match.setup
    if len(match.lines) > limits.MOVES:
        raise FileError(
            tr(
                "This game is too long to save: a file holds at most {most:,} moves. "
                "Save an earlier step.",
                most=limits.MOVES,
            )
        )
    keys = {"format": setup.format, "game": setup.rulebook.id, "exact": True}
    keys |= position_of(match.start, match.luck.seed)
    if edition := changes(setup.edition, setup.rulebook):
        keys["edition"] = edition
    if played_by:
        seats = dict(zip(setup.players, played_by, strict=True))
        keys |= {"format": max(setup.format, _FORMAT_OF_SEATS), "played_by": seats}
    text = sealed(dumps({**keys, "moves": match.written()}))
    check_size(len(text.encode()), tr("The saved game"))
    return text
