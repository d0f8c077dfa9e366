"""Help beside a real box."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from huntkit._editions import as_edition
from huntkit._language import speaks
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import PathLike, naming, read_bytes
from huntkit.kernel.files.notes import Notes
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.registry import find_game, notes_from
from huntkit.kernel.i18n import tr

if TYPE_CHECKING:
    from huntkit.widgets.hosts.companion import CompanionWidget


@speaks
def companion(
    game: str = "night",
    players: int | Sequence[str] | None = None,
    *,
    notes: PathLike | Mapping[str, Any] | None = None,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
    **options: Any,
) -> "CompanionWidget":
    """Help with a game that is played with the real box, made for a phone.

    `notes` is a file that it has saved, or that file's keys. The widget's own `notes` are such
    keys, which `deduce` takes too.
    """
    from huntkit.widgets.hosts.companion import CompanionWidget

    rulebook = find_game(game).rulebook
    is_set_up = players is not None or edition is not None or bool(options)
    if notes is None:
        blank = Notes[Any](read_setup(rulebook, players, options, as_edition(edition)))
        return CompanionWidget(blank, goes_on=not is_set_up)
    if is_set_up:
        raise SetupError(
            tr("notes: they have their own players, options and edition. Leave those out.")
        )
    return CompanionWidget(as_notes(notes, rulebook.id), goes_on=False)


def as_notes(notes: PathLike | Mapping[str, Any], game: str | None = None) -> Notes[Any]:
    if isinstance(notes, Mapping):
        return notes_from(notes, game)
    with naming(str(notes)):
        return notes_from(parse_toml(read_bytes(notes), str(notes)), game)
