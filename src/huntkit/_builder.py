"""The scenario builder, and the gallery of rulings that it opens."""

from collections.abc import Mapping
from os import PathLike as _OsPath
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, overload

from huntkit._editions import as_edition
from huntkit._game import Game
from huntkit._language import speaks
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import PathLike, naming, parse_toml, read_bytes
from huntkit.kernel.files.edition import changes
from huntkit.kernel.files.gallery import Ruling, rulings
from huntkit.kernel.files.scenario import saved_game
from huntkit.kernel.games.registry import GAMES, find_game, find_rulebook
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.builder.page import PLAY, SET_UP, Builder, blank
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.storage import Resuming

if TYPE_CHECKING:
    import pandas as pd


@speaks
def scenario_builder(
    start: str | Game | PathLike | None = None,
    ruling: str | None = None,
    *,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
) -> PageWidget:
    """A widget to set up any position, play on from it, run each move out, and save it.

    `start` is a game's id, the path of a scenario file, or a game, which is copied. With a game's
    id, `ruling` opens that entry of its `gallery`. The builder shows every secret.
    """
    start = next(iter(GAMES)) if start is None else start
    is_file = isinstance(start, _OsPath) or (isinstance(start, str) and PurePath(start).suffix)
    if not is_file and not isinstance(start, Game):
        keys = blank(find_game(start)) if ruling is None else _ruling(start, ruling).keys
        keys = _with_edition(keys, as_edition(edition))
        return _widget(keys, SET_UP if ruling is None else PLAY)
    if ruling is not None or edition is not None:
        raise SetupError(tr("ruling= and edition= go with a game's id. Leave them out here."))
    if isinstance(start, Game):
        keys = parse_toml(saved_game(start._match).encode(), tr("The game"))
        return _widget(keys, PLAY)
    with naming(start):
        return _widget(parse_toml(read_bytes(start), str(start)), SET_UP)


def _widget(keys: Mapping[str, Any], step: str) -> PageWidget:
    return PageWidget(Resuming(Builder(keys, step), "builder"))


@overload
def gallery(game: str, *, language: str | None = None) -> "pd.DataFrame": ...
@overload
def gallery(game: str, ruling: str, *, language: str | None = None) -> Game: ...
@speaks
def gallery(
    game: str, ruling: str | None = None, *, language: str | None = None
) -> "pd.DataFrame | Game":
    """A game's disputed and surprising rulings by rule id: title, about, grade and disputed.

    With the id of one `ruling`, the game that shows it, played up to its point.
    """
    if ruling is not None:
        return Game(_ruling(game, ruling).scenario.play())
    import pandas as pd

    rows = [
        (rule.id, scenario.title, scenario.about, rule.grade, rule.disputed)
        for rule, scenario, *_ in _rulings(game).values()
    ]
    return pd.DataFrame(rows, columns=["id", "title", "about", "grade", "disputed"]).set_index("id")


def _rulings(game: object) -> dict[str, Ruling]:
    return rulings(renderer_of(find_game(game)).form.gallery, find_rulebook)


def _ruling(game: object, id_: object) -> Ruling:
    found = _rulings(game)
    titles = {key: ruling.rule.title for key, ruling in found.items()}
    return found[Vocabulary(tr_noop("ruling"), found, titles).read(id_, "ruling")]


def _with_edition(keys: Mapping[str, Any], edition: Edition | None) -> Mapping[str, Any]:
    if edition is None:
        return keys
    setup = read_setup(find_rulebook(keys["game"]), edition=edition)
    return {**keys, "edition": changes(setup.edition, setup.rulebook)}
