"""The quiz."""

from collections.abc import Mapping, Sequence
from typing import Any

from huntkit._editions import as_edition
from huntkit._language import speaks
from huntkit._own_files import own_path
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_seed
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game, find_rulebook
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.quiz import Selection, quiz_setups, select
from huntkit.kernel.teaching.quiz_file import load_quiz
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.toolkit.storage import Resuming


@speaks
def quiz(
    game: PathLike,
    players: int | Sequence[str] | None = None,
    *,
    topics: str | Sequence[str] | None = None,
    questions: int | None = None,
    seed: int | None = None,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
    **options: Any,
) -> PageWidget:
    """Questions from real positions of a game, or those in a quiz file or a sheet.

    It keeps to `topics`, and ends after so many `questions`. A game's quiz is otherwise endless,
    and rules that were missed come back. The same arguments and seed give the same numbered
    questions, whatever is answered. Without `players`, tables of every size come up.
    """
    spec, setups, selection = read_quiz_arguments(
        game, players, topics, questions, edition, options
    )
    page = QuizPage(spec, setups, None if seed is None else read_seed(seed), selection)
    return PageWidget(Resuming(page, page.store_key))


def read_quiz_arguments(
    game: PathLike,
    players: object,
    topics: object,
    questions: object,
    edition: Edition | PathLike | None,
    options: Mapping[str, Any],
) -> tuple[GameSpec, list[Setup], Selection]:
    path = own_path(game, tr_noop("{error} Or give the path of a quiz file or sheet."))
    if path is None:
        spec = find_game(game)
        setups = quiz_setups(spec.rulebook, players, options, as_edition(edition))
        return spec, setups, select(spec.questions, topics, questions)
    for name, value in {"players": players, "edition": edition, **options}.items():
        if value is not None:
            raise SetupError(
                tr("{name}: a quiz file brings its own. Write it into the file.", name=name)
            )
    own = load_quiz(path, find_rulebook)
    return find_game(own.game), [own.setup], select(own, topics, questions)
