"""Reading the arguments of a question that only one of the games can answer."""

from collections.abc import Mapping
from typing import Any

from huntkit._editions import as_edition
from huntkit._game import as_view
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr


def view_for(question: str, game: object, viewer: Viewer) -> View[Any]:
    view = as_view(game, viewer)
    find_game(view.game).must_answer(question)
    return view


def setup_or_view_for(
    question: str,
    game: object,
    viewer: Viewer,
    edition: Edition | PathLike | None,
    options: Mapping[str, Any] | None = None,
) -> Setup | View[Any]:
    """For a question about the game in general, given its id, or about a game in progress."""
    if not isinstance(game, str):
        if edition is not None:
            raise SetupError(tr("edition: a game already has its own. Leave out one of the two."))
        if options:
            raise SetupError(
                tr(
                    "{option}: a game already has its own options. Leave this out.",
                    option=next(iter(options)),
                )
            )
        return view_for(question, game, viewer)
    try:
        spec = find_game(game)
    except SetupError as error:
        raise SetupError(
            tr("{error} The game comes first; give the rest by keyword.", error=error)
        ) from None
    spec.must_answer(question)
    if viewer is not None:
        raise SetupError(
            tr("viewer: only a game in progress has one. Pass the game, or leave it out.")
        )
    return read_setup(spec.rulebook, options=options, edition=as_edition(edition))
