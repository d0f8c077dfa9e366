"""Who sits at the table: names, colours, and whose secrets each sees."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.kernel.core.fields import fold_name, read_list, read_number, read_table, read_text
from huntkit.kernel.i18n import tr

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
COLOURS = {
    "red": "#cf3f33",
    "blue": "#2472c8",
    "green": "#1f834a",
    "yellow": "#b38600",
    "purple": "#8d55c9",
    "teal": "#0c7f8a",
    "pink": "#c63c88",
    "grey": "#6c7382",
}
"""By seat. Each keeps a contrast of 3:1 on both the light and the dark page."""

_OTHER_COLOURS = {
    "orange": "#d96c0f",
    "brown": "#a4704a",
    "gray": COLOURS["grey"],
    "white": "#f4f4f4",
    "black": "#1a1a1a",
}
_HEX_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")


class Sight(NamedTuple):
    """Whose secrets a viewer sees."""

    seat: int | None = None
    everything: bool = False

    def includes(self, seat: int) -> bool:
        return self.everything or seat == self.seat


def read_players(given: object, counts: range) -> dict[str, Mapping[str, Any]]:
    """Each player's entry by name, from a number, a list of names or a table."""
    if isinstance(given, Mapping):
        entries = list(given.items())
    elif isinstance(given, str) and any(map(str.isalpha, given)):
        raise SetupError(
            tr(
                'players: {given} is not a number or a list such as ["Ana", "Ben"].',
                given=quoted(given),
            )
        )
    elif isinstance(given, list | tuple):
        if any(isinstance(name, Mapping) for name in given):
            raise SetupError(
                tr(
                    "players: write one [players] table, with a line `{example}` for each.",
                    example="Ana = { … }",
                )
            )
        entries = [(name, {}) for name in read_list(given, "players")]
    else:
        count = read_number(given, "players", counts[0], counts[-1])
        entries = [(name, {}) for name in NAMES[:count]]
    if len(entries) not in counts:
        raise SetupError(
            tr(
                "players: this game is for {fewest} to {most} players, not {count}.",
                fewest=counts[0],
                most=counts[-1],
                count=len(entries),
            )
        )
    players: dict[str, Mapping[str, Any]] = {}
    for typed, entry in entries:
        name = read_name(typed, "players")
        if fold_name(name) in map(fold_name, players):
            raise SetupError(
                tr(
                    "players: two players are called {name!r} (letter case does not count). "
                    "Rename one.",
                    name=name,
                )
            )
        players[name] = read_table(entry, f"players.{name}")
    return players


def read_name(value: object, where: str) -> str:
    name = unicodedata.normalize("NFC", read_text(value, where))
    if not name:
        raise SetupError(tr("{where}: a name is empty. Type at least one letter.", where=where))
    if len(name) > limits.NAME_LENGTH:
        raise SetupError(
            tr(
                "{where}: {name} is too long. Use at most {most} characters.",
                where=where,
                name=quoted(name),
                most=limits.NAME_LENGTH,
            )
        )
    if any(unicodedata.category(c) in _UNPRINTABLE or c in "\ufffe\uffff" for c in name):
        raise SetupError(
            tr("{where}: {name!r} holds a control character. Take it out.", where=where, name=name)
        )
    return name


def read_colour(value: object, where: str) -> str:
    """A colour's name or `#rrggbb`. Nothing else is let through, since it is written into SVG."""
    colour = read_text(value, where).casefold()
    if colour not in COLOURS and colour not in _OTHER_COLOURS and not _HEX_COLOUR.fullmatch(colour):
        raise SetupError(
            tr(
                "{where}: {value} is not a colour. {hint} A code such as #2f7fd6 works too.",
                where=where,
                value=quoted(value),
                hint=suggestion(colour, COLOURS),
            )
        )
    return colour


def colour_code(colour: str) -> str:
    """A colour as `#rrggbb`."""
    code = COLOURS.get(colour) or _OTHER_COLOURS.get(colour, colour)
    return code if len(code) == len("#rrggbb") else "#" + "".join(2 * c for c in code[1:])


def fill_colours(chosen: Sequence[str | None]) -> tuple[str, ...]:
    """Each seat's own colour where none is chosen, or a spare one if another player took it."""
    by_seat = list(COLOURS)
    kept = [c or (None if by_seat[i] in chosen else by_seat[i]) for i, c in enumerate(chosen)]
    spare = (colour for colour in by_seat if colour not in kept)
    return tuple(colour or next(spare) for colour in kept)


def find_seat(players: Sequence[str], name: object, where: str = "player") -> int:
    if isinstance(name, str):
        if name in players:
            return players.index(name)
        for seat, player in enumerate(players):
            if fold_name(player) == fold_name(name):
                return seat
    raise SetupError(
        tr(
            "{where}: {name} is not in this game. {hint}",
            where=where,
            name=quoted(name),
            hint=suggestion(name, players),
        )
    )
