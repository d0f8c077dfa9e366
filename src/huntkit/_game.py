"""`Game`: the public front on a session, which ties in files, bots and display."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Self

from huntkit._editions import as_edition
from huntkit._language import speaks
from huntkit._outputs import check_not_the_edition, foreign_suffix
from huntkit.kernel.analysis import history
from huntkit.kernel.analysis.bots import Bot, autoplay, read_bots
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError, IllegalMove, Refusal, SetupError, quoted
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.narrator import OneLanguage
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import deal, read_setup, seed_or_fresh
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.files.disk import PathLike, naming, read_bytes, write_text
from huntkit.kernel.files.scenario import parse_scenario
from huntkit.kernel.games.registry import find_game, find_rulebook, spec_of
from huntkit.kernel.i18n import current_language, tr
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.spec import GameSpec

if TYPE_CHECKING:
    import pandas as pd


class Game:
    """A start position and the lines played from it. Make one with `new_game` or `load`.

    `moves`, `legal_moves`, `why_not`, `chance` and `save` are for whoever holds the game, and tell
    secrets. Whatever takes a `viewer` shows only what that viewer may know: a player's name,
    `EVERYTHING`, or by default the public.
    """

    def __init__(self, match: Match) -> None:
        self._session = Session.of(match)

    @property
    def _match(self) -> Match:
        return self._session.match

    @property
    def _spec(self) -> GameSpec:
        return spec_of(self._match)

    @property
    def players(self) -> list[str]:
        """The players' names, in seat order."""
        return list(self._match.setup.players)

    @property
    def round(self) -> int:
        """The number of the round being played, from 1."""
        return int(self._match.state.round)

    @property
    def to_move(self) -> list[str]:
        """Those who must choose now. Nobody, at a chance step or after the end."""
        return self._match.to_move

    @property
    def chance(self) -> dict[str, Fraction] | None:
        """At a chance step, the line of each outcome with its chance. Otherwise None."""
        return self._match.chances()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._match.step is None

    @property
    def stalled(self) -> bool:
        """Whether the round limit ended it."""
        return bool(self._match.state.stalled)

    @property
    def winners(self) -> list[str]:
        """Those who won, in seat order."""
        return list(self._match.state.winners)

    @property
    def moves(self) -> list[str]:
        """Every line so far, moves and chance results alike."""
        return self._match.written()

    def legal_moves(self, player: str) -> list[Move]:
        """What a player may do now. `str(move)` is its line."""
        return self._match.legal_moves(find_seat(self._match.setup.players, player))

    @speaks
    def why_not(self, move: str | Move, *, language: str | None = None) -> Refusal | None:
        """None for a legal line, else the refusal with its `rule` and `text`."""
        return self._match.why_not(move)

    def play(self, move: str | Move, *, roll: bool = True) -> None:
        """Play a line, and let chance run on to the next decision unless `roll` is false.

        Raises `IllegalMove`, and then leaves the game as it was.
        """
        with self._session.changing() as match:
            match.play(move)
            if roll:
                match.run_on()

    def roll(self, *, once: bool = False) -> None:
        """Let the seed settle chance up to the next decision, or with `once` just this step."""
        with self._session.changing() as match:
            match.roll()
            if not once:
                match.run_on()

    def autoplay(self, bots: str | Bot | Mapping[str, str | Bot] = "casual") -> Self:
        """Let a bot, or a dict of them by player, play to the end or until a person is to move.

        An interrupt leaves the game after a whole step, from which it can go on.
        """
        with self._session.changing() as match:
            autoplay(match, read_bots(bots, match.setup.players, self._spec.bots))
        return self

    def at(self, step: int) -> "Game":
        """A new game with the first `step` lines."""
        return Game(self._match.at(step))

    def rewind(self, step: int) -> None:
        """Take back all but the first `step` lines."""
        self._session.replace(self._match.at(step))

    def view(self, viewer: Viewer = None) -> View[Any]:
        """The game as one viewer knows it."""
        return self._match.view(viewer)

    @speaks
    def log(self, viewer: Viewer = None, *, language: str | None = None) -> list[Event]:
        """What has happened, as one viewer saw it. Each event has its `rule` and `text`."""
        events = self.view(viewer).log
        if language is None:
            return list(events)
        narrator = OneLanguage(self._match.setup, current_language())
        return [replace(event, narrator=narrator) for event in events]

    def history(self, viewer: Viewer = None) -> "pd.DataFrame":
        """A row for each player at each step: step, round, player, and damage or score."""
        import pandas as pd

        measure = self._spec.measure
        rows = list(history.rows(self.view(viewer), measure))
        return pd.DataFrame(rows, columns=["step", "round", "player", measure.column])

    def save(self, path: PathLike) -> None:
        """Write the game, secrets included, as a scenario file that `load` reads."""
        if suffix := foreign_suffix(path, [".toml"]):
            raise FileError(
                tr(
                    "{path}: a saved game is no {suffix} file. End the name in .toml, "
                    "or use export() for a replay, a picture or a history.",
                    path=path,
                    suffix=suffix,
                )
            )
        check_not_the_edition(path, self._match.setup.edition)
        write_text(path, self._session.saved())

    def __copy__(self) -> "Game":
        return Game(self._match.copy())

    def __repr__(self) -> str:
        return repr(self.view())

    def _repr_html_(self) -> str:
        from huntkit.widgets.toolkit.picture import as_image
        from huntkit.widgets.toolkit.renderer import renderer_of

        return as_image(renderer_of(self._spec), self.view())


def new_game(
    game: str,
    players: int | Sequence[str] | None = None,
    *,
    seed: int | None = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> Game:
    """Deal a game of `"night"` or `"creatures"` for a number of players or a list of names.

    The game's options are keywords. Without a seed, one is drawn at random.
    """
    setup = read_setup(find_rulebook(game), players, options, as_edition(edition))
    match = deal(setup, seed_or_fresh(seed))
    match.run_on()
    return Game(match)


def load(path: PathLike) -> Game:
    """Open a saved game or any other scenario file, and play its moves."""
    if PurePath(str(path)).suffix.lower() in (".csv", ".tsv", ".xlsx"):
        raise FileError(
            tr("{path}: a sheet holds an edition, not a game. Pass it as edition=.", path=path)
        )
    scenario = parse_scenario(read_bytes(path), str(path), find_rulebook)
    try:
        match = scenario.play()
    except IllegalMove as error:
        refusal = Refusal(error.rule, tr("It is in {path}. {reason}", path=path, reason=error.text))
        raise type(error)(error.line, refusal) from None
    with naming(path):
        seating = Seating.read(scenario.played_by, spec_of(match), len(match.setup.players))
    return game_of(Session.of(match, seating))


def resume() -> Game:
    """The last game that was played by clicks on this computer, with its seats and branches."""
    from huntkit.kernel.session.store import users_store

    session = users_store(find_game).latest()
    if session is None:
        raise FileError(tr("No game has been played by clicks yet. Start one with table()."))
    return game_of(session)


def game_of(session: Session) -> Game:
    game = Game(session.match)
    game._session = session
    return game


def as_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise SetupError(
            tr("{value} is not a game. Make one with new_game() or load().", value=quoted(game))
        )
    return game


def as_view(game: object, viewer: Viewer = None) -> View[Any]:
    """What a user passed where a game or a view will do."""
    if not isinstance(game, View):
        return as_game(game).view(viewer)
    if viewer is not None and viewer != game.viewer:
        raise SetupError(tr("A view already has its viewer. Leave out viewer=, or pass the game."))
    return game
