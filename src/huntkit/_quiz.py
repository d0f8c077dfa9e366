"""The quiz."""

from collections.abc import Sequence
from typing import Any

from huntkit._editions import as_edition
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.start import read_seed
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.teaching.quiz import quiz_setups
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.toolkit.storage import Resuming


def quiz(
    game: str,
    players: int | Sequence[str] | None = None,
    *,
    seed: int | None = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> PageWidget:
    """Endless questions from real positions, with a result after every ten.

    The same arguments and seed give the same numbered questions, whatever is answered. Rules that
    were missed come back between them. Without `players`, tables of every size come up.
    """
    spec = find_game(game)
    setups = quiz_setups(spec.rulebook, players, options, as_edition(edition))
    page = QuizPage(spec, setups, None if seed is None else read_seed(seed))
    return PageWidget(Resuming(page, f"{spec.rulebook.id} quiz"))
