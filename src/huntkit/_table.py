"""The table widget, and a game as a file for others to look at."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from huntkit._editions import as_edition
from huntkit._game import Game, as_game
from huntkit.kernel.analysis.bots import Bot, read_bots
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_list, read_number
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.core.view import Viewer
from huntkit.kernel.files.disk import PathLike, write_text
from huntkit.kernel.games.registry import GAMES, find_game, find_rulebook
from huntkit.widgets.exports import game as exports
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.home.page import Home
from huntkit.widgets.pages.table.modes import Playing, Teaching


class TableWidget(PageWidget):
    def __init__(self, home: Home, game: Game | None) -> None:
        self._home, self._game = home, game
        super().__init__(home)

    @property
    def game(self) -> Game | None:
        """The game on the table, which may have been started or opened in the widget."""
        live = self._home.table.desk.cursor.live if self._home.table else None
        if live and (self._game is None or self._game._live is not live):
            self._game = Game(live.match)
            self._game._live = live
        return self._game


def table(
    game: Game | str | None = None,
    *,
    seat: str | Sequence[str] | None = None,
    viewer: Viewer = None,
    bots: str | Bot | Mapping[str, str | Bot] | None = None,
    step: int | None = None,
    edition: Edition | PathLike | None = None,
) -> TableWidget:
    """A game as a widget. Without a game, or with a game's id, it shows the start panel, whose
    games use `edition`.

    With `seat`, one name or several, people play those seats and see only their own secrets, while
    `bots` (casual ones by default) play the rest. Otherwise the table is for teaching: it opens as
    `viewer` sees it, and any view can be chosen and any move made. `step` is where the stepper
    starts; by default, at the latest line. The widget's `game` is the game that it shows.
    """
    if game is None or isinstance(game, str):
        if (seat, viewer, bots, step) != (None, None, None, None):
            raise SetupError(
                "The start panel asks who plays. To say so in code, pass a new_game()."
            )
        own = as_edition(edition)
        rulebook = find_game(game or (own.game if own else next(iter(GAMES)))).rulebook
        home = Home(GAMES, find_rulebook, rulebook.id)
        home.use_edition(read_setup(rulebook, edition=own).edition)
        return TableWidget(home, None)
    if edition is not None:
        raise SetupError("edition: a game already has its own. Pass it to new_game() instead.")
    spec, match = as_game(game)._spec, game._match
    players = match.setup.players
    seated = read_bots(spec.usual_bot, players, spec.bots) | read_bots(
        bots or {}, players, spec.bots
    )
    if seat is None:
        mode: Teaching | Playing = Teaching(match.view(viewer).viewer, seated)
    elif viewer is not None:
        raise SetupError("Those who play see only their own secrets. Leave out viewer= or seat=.")
    else:
        names = [seat] if isinstance(seat, str) else read_list(seat, "seat")
        mode = Playing(sorted({find_seat(players, name, "seat") for name in names}), seated)
    home = Home(GAMES, find_rulebook, spec.rulebook.id)
    start = None if step is None else read_number(step, "step", 0, len(match.lines))
    home.sit_down(spec, game._live, mode, start)
    return TableWidget(home, game)


def export(game: Game, path: PathLike, *, viewer: Viewer = None) -> None:
    """Write what a viewer may see of a game. The file's ending says as what: `.html` is an offline
    replay, `.svg` a picture of the board, and `.csv` the history."""
    spec, match = as_game(game)._spec, game._match
    write_text(path, exports.export(spec, match, viewer, Path(path).suffix))
