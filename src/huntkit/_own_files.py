"""Arguments that name either a game or a teacher's own file."""

import os
from pathlib import Path

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.files.edition import SUFFIXES
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr


def own_path(game: object, neither: str) -> Path | None:
    """None for a game's name, even where a folder has the same.

    `neither` is the message for what is no game and no path, with a place for the `{error}`.
    """
    if not isinstance(game, os.PathLike):
        try:
            find_game(game)
        except SetupError as error:
            if not (isinstance(game, str) and _looks_like_a_path(game)):
                raise SetupError(tr(neither, error=error)) from None
        else:
            return None
    return Path(os.path.expanduser(game))  # noqa: PTH111 - Path's own can raise


def _looks_like_a_path(text: str) -> bool:
    return text.lower().endswith(SUFFIXES) or "/" in text or os.path.lexists(text)
