"""The courses, and lessons of one's own."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from huntkit._editions import as_edition
from huntkit._language import speaks
from huntkit._own_files import own_path
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_game, find_rulebook
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.session.store import users_store
from huntkit.kernel.teaching.course import Entry, own_entries
from huntkit.kernel.teaching.lesson import Lesson

if TYPE_CHECKING:
    from huntkit.widgets.hosts.notebook import PageWidget

__all__ = ["Lesson", "learn", "lessons"]


@speaks
def lessons(
    game: PathLike, *, edition: Edition | PathLike | None = None, language: str | None = None
) -> list[Lesson]:
    """A game's lessons in teaching order, or those in a lesson file or a folder of them.

    An edition lends its names. Its numbers would change the answers, so they are not used.
    """
    return [entry.lesson for entry in _entries(game, as_edition(edition))]


@speaks
def learn(
    game: PathLike,
    *,
    lesson: str | Lesson | None = None,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
) -> "PageWidget":
    """The widget for what `lessons` lists. The browser keeps the progress.

    It opens at `lesson`, an id or a title, or else at the first lesson that is not passed yet.
    A game's quick start ends in a coached game against bots.
    """
    from huntkit.widgets.hosts.notebook import PageWidget
    from huntkit.widgets.pages.home.page import Home
    from huntkit.widgets.pages.lesson.course import LearnPage

    cards = as_edition(edition)
    entries = _entries(game, cards)
    spec = find_game(entries[0].lesson.game)
    id_ = lesson.id if isinstance(lesson, Lesson) else lesson
    if _own_path(game):
        return PageWidget(LearnPage(spec, entries, name=entries[0].chapter, lesson=id_))
    home = Home(users_store(find_game), spec.rulebook.id)
    home.use_edition(cards or spec.rulebook.edition)
    home.learn(id_, entries=entries)
    return PageWidget(home)


def _entries(game: PathLike, edition: Edition | None) -> list[Entry]:
    names: Mapping[str, str] = edition.typed_names if edition else {}
    if path := _own_path(game):
        entries = own_entries(path, find_rulebook, names)
    else:
        entries = list(find_game(game).course.entries(find_rulebook, names))
    if edition and edition.game != (id_ := entries[0].lesson.game):
        raise SetupError(
            tr(
                "edition: it is for the game {other!r}. Use one for {game!r}.",
                other=edition.game,
                game=id_,
            )
        )
    return entries


def _own_path(game: object) -> Path | None:
    return own_path(game, tr_noop("{error} Or give the path of a lesson file or folder."))
