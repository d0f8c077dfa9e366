"""The designer, as a widget."""

from os import PathLike as _OsPath
from pathlib import PurePath

from huntkit._editions import as_edition, edition_from
from huntkit._language import speaks
from huntkit._table import TableWidget
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.design import is_design, read_design
from huntkit.kernel.files.disk import PathLike, naming, parse_toml, read_bytes
from huntkit.kernel.files.edition import is_sheet
from huntkit.kernel.games.registry import GAMES, find_game, find_rulebook
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.store import users_store
from huntkit.widgets.pages.home.page import Home


@speaks
def designer(
    game: str | PathLike | None = None,
    *,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
) -> TableWidget:
    """A widget to make cards, characters, sets and house rules, and to try, test and print them.

    `game` is a game's id, or the path of a saved design or an edition. With an id, the work starts
    from `edition`. Once a game is played with the design, it is the widget's `game`.
    """
    if isinstance(game, _OsPath) or (isinstance(game, str) and PurePath(game).suffix):
        if edition is not None:
            raise SetupError(tr("edition= goes with a game's id. Leave it out here."))
        setup = _from_file(game)
    else:
        own = as_edition(edition)
        rulebook = find_rulebook(game or (own.game if own else next(iter(GAMES))))
        setup = read_setup(rulebook, edition=own)
    home = Home(users_store(find_game), setup.rulebook.id)
    home.design(setup)
    return TableWidget(home, None)


def _from_file(path: PathLike) -> Setup:
    content = read_bytes(path)
    with naming(path):
        if not is_sheet(content, str(path)) and is_design(keys := parse_toml(content, str(path))):
            return read_design(keys, find_rulebook)
    edition = edition_from(content, str(path))
    return read_setup(find_rulebook(edition.game), edition=edition)
