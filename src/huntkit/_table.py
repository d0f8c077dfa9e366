"""The table widget, and a game as a file for others to look at."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from huntkit._editions import as_edition
from huntkit._game import Game, as_game, game_of
from huntkit._language import speaks
from huntkit._outputs import check_not_the_edition, check_report_path
from huntkit.kernel.analysis.bots import Bot, read_bots
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_flag, read_list, read_number
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.core.view import Viewer
from huntkit.kernel.files.disk import PathLike, check_writable, write_text
from huntkit.kernel.games.registry import GAMES, find_game
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Role, Teacher, players
from huntkit.kernel.session.store import users_store
from huntkit.widgets.exports import game as exports
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.home.page import Home
from huntkit.widgets.pages.table.full import Projector

if TYPE_CHECKING:
    from huntkit._comparison import Comparison
    from huntkit._results import Study


class TableWidget(PageWidget):
    def __init__(self, page: Home | Projector, game: Game | None) -> None:
        self._holder, self._game = page, game
        super().__init__(page)

    @property
    def game(self) -> Game | None:
        """The game on the table, which may have been started or opened in the widget."""
        shown = self._holder.table
        if shown and (self._game is None or self._game._session is not shown.session):
            self._game = game_of(shown.session)
        return self._game


@speaks
def table(
    game: Game | str | None = None,
    *,
    seat: str | Sequence[str] | None = None,
    viewer: Viewer = None,
    bots: str | Bot | Mapping[str, str | Bot] | None = None,
    step: int | None = None,
    edition: Edition | PathLike | None = None,
    audience: bool = False,
    language: str | None = None,
) -> TableWidget:
    """A game as a widget. Without a game, or with a game's id, it shows the start page, whose
    games use `edition`.

    With `seat`, one name or several, people play those seats and see only their own secrets.
    `bots`, casual ones by default, play every seat that no table of this game has. In a resumed
    game, a person's seat waits for them unless `bots` names it. Otherwise the
    table is for teaching: it opens as `viewer` sees it, and any view can be chosen and any move
    made. `step` is where the stepper starts; by default, at the latest line.

    With `audience`, it is for a projector: it shows the public view, and follows the teacher's
    table of that game. The widget's `game` is the game that it shows.
    """
    if read_flag(audience, "audience"):
        if any(given is not None for given in (seat, viewer, bots, step, edition)):
            raise SetupError(
                tr("audience: this table only follows the teacher's. Give it nothing but the game.")
            )
        return TableWidget(Projector(as_game(game)._session), as_game(game))
    if game is None or isinstance(game, str):
        if (seat, viewer, bots, step) != (None, None, None, None):
            raise SetupError(
                tr("The start page asks who plays. To say so in code, pass a new_game().")
            )
        return TableWidget(_start_page(game, as_edition(edition)), None)
    if edition is not None:
        raise SetupError(tr("edition: a game already has its own. Pass it to new_game() instead."))

    spec, match = as_game(game)._spec, game._match
    role, names = _role(game, seat, viewer), match.setup.players
    start = None if step is None else read_number(step, "step", 0, len(match.lines))
    seating, chosen = game._session.seating, read_bots(bots or {}, names, spec.bots)
    seating.assign(chosen, spec, len(names))
    if isinstance(bots, Mapping):
        seating.reserved = seating.reserved.difference(chosen)
    home = Home(users_store(find_game), spec.rulebook.id)
    home.sit_down(game._session, role, start)
    return TableWidget(home, game)


def _start_page(game: str | None, edition: Edition | None) -> Home:
    rulebook = find_game(game or (edition.game if edition else next(iter(GAMES)))).rulebook
    home = Home(users_store(find_game), rulebook.id)
    home.use_edition(read_setup(rulebook, edition=edition).edition)
    return home


def _role(game: Game, seat: str | Sequence[str] | None, viewer: Viewer) -> Role:
    if seat is None:
        return Teacher(game.view(viewer).viewer)
    if viewer is not None:
        raise SetupError(
            tr("Those who play see only their own secrets. Leave out viewer= or seat=.")
        )
    names = [seat] if isinstance(seat, str) else read_list(seat, "seat")
    return players({find_seat(game.players, name, "seat") for name in names})


@speaks
def export(
    game: "Game | Study | Comparison",
    path: PathLike,
    *,
    viewer: Viewer = None,
    language: str | None = None,
) -> None:
    """Write what a viewer may see of a game. The file's ending says as what: `.html` is an offline
    replay, `.svg` a picture of the board, and `.csv` the history.

    A study or a comparison is written as an offline `.html` report, with its `findings`.
    """
    if not isinstance(game, Game) and hasattr(game, "_report"):
        if viewer is not None:
            raise SetupError(tr("viewer: a report is the same for every reader. Leave it out."))
        check_report_path(path)
        write_text(path, game._report(game.findings()))
        return
    spec, match = as_game(game)._spec, as_game(game)._match
    check_writable(path)
    check_not_the_edition(path, match.setup.edition)
    write_text(path, exports.export(spec, match, viewer, Path(path).suffix))
