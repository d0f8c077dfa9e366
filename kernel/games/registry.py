"""The list of games. A new game is one more entry in it."""

from collections.abc import Mapping
from typing import Any

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.files.notes import Notes, read_notes
from huntkit.kernel.games import creatures, night
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.spec import GameSpec

GAMES = {
    "night": night.SPEC,
    "creatures": creatures.SPEC,
}


def find_game(game: object) -> GameSpec:
    """The spec for a game's id or title."""
    return GAMES[Vocabulary(tr_noop("game"), GAMES, titles).read(game, "game")]


def titles() -> dict[str, str]:
    return {id_: spec.rulebook.title for id_, spec in GAMES.items()}


def spec_of(match: Match) -> GameSpec:
    return GAMES[match.setup.rulebook.id]


def find_rulebook(game: object) -> Rulebook[Any]:
    return find_game(game).rulebook


def notes_from(keys: Mapping[str, Any], game: str | None = None) -> Notes[Any]:
    """The notes of a real table from their file's keys. They must be for `game`, if it is given."""
    notes = read_notes(keys, find_rulebook, lambda id_: GAMES[id_].note_format)
    if game not in (None, notes.setup.rulebook.id):
        raise SetupError(
            tr(
                "game: these notes are for {title}. Open them in that game's companion.",
                title=notes.setup.rulebook.title,
            )
        )
    return notes
