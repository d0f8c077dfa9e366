"""Notes on a game that is played with the box: who plays, by which rules, and what was seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import peek, read_keys, read_list
from huntkit.kernel.core.options import read_options
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import FindRulebook, changes, rulebook_of
from huntkit.kernel.files.layout import dumps
from huntkit.kernel.files.scenario import read_own_edition
from huntkit.kernel.files.seal import sealed
from huntkit.kernel.i18n import tr

FORMAT = 1
MOST_NOTES = 1000

N = TypeVar("N")
"""A game's own kind of note. It is immutable, and knows players by their seats."""


class NoteFormat(NamedTuple):
    """How a game reads one note from a file's table, with `where` for messages, and writes it."""

    read: Callable[[object, Setup, str], Any]
    write: Callable[[Any, Setup], dict[str, Any]]


@dataclass(frozen=True)
class Notes(Generic[N]):
    setup: Setup
    entries: tuple[N, ...] = ()

    def __post_init__(self) -> None:
        if len(self.entries) > MOST_NOTES:
            raise SetupError(
                tr("notes: a game can have at most {most:,} notes. Remove some.", most=MOST_NOTES)
            )


def is_notes(data: Mapping[str, Any]) -> bool:
    return peek(data, "notes") is not None


def read_notes(
    data: Mapping[str, Any], find: FindRulebook, format_of: Callable[[str], NoteFormat]
) -> Notes[Any]:
    """Notes from a file's keys. `format_of` takes a game's id. Raises `SetupError`."""
    rulebook = rulebook_of(data, find, FORMAT)
    if not is_notes(data) or peek(data, "players") is None:
        raise SetupError(
            tr(
                "notes: the notes of a real table need the keys `players` and `notes`, above the "
                "first [table]. Add them, or use a file that the companion has saved."
            )
        )
    known = ("format", "game", "players", "notes", "options", "edition")
    keys = read_keys(data, known, tr("the notes"))
    edition = read_own_edition(keys.get("edition", {}), rulebook)
    setup = read_setup(rulebook, keys["players"], keys.get("options", {}), edition)
    read, typed = format_of(rulebook.id).read, enumerate(read_list(keys["notes"], "notes"), 1)
    return Notes(setup, tuple(read(one, setup, tr("note {number}", number=n)) for n, one in typed))


def required(keys: dict[str, Any], key: str, where: str) -> Any:
    if key not in keys:
        raise SetupError(tr("{where}: the key `{key}` is missing. Add it.", where=where, key=key))
    return keys[key]


def chosen_options(setup: Setup) -> dict[str, Any]:
    """The rule set, and the options that differ from it."""
    options = setup.rulebook.options
    rule_sets = {option.id: setup.options[option.id] for option in options if option.implies}
    usual = read_options(options, rule_sets, setup.players, setup.edition)
    return rule_sets | {id_: value for id_, value in setup.options.items() if value != usual[id_]}


def notes_keys(notes: Notes[Any], format_: NoteFormat) -> dict[str, Any]:
    """The keys that `read_notes` reads back, in JSON's types."""
    setup = notes.setup
    keys = {
        "format": FORMAT,
        "game": setup.rulebook.id,
        "players": setup.players,
        "notes": [format_.write(note, setup) for note in notes.entries],
    }
    tables = {"options": chosen_options(setup), "edition": changes(setup.edition, setup.rulebook)}
    written: dict[str, Any] = plain(keys | {key: table for key, table in tables.items() if table})
    return written


def saved_notes(notes: Notes[Any], format_: NoteFormat) -> str:
    return sealed(dumps(notes_keys(notes, format_)))
