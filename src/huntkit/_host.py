"""Hosting a class: `host`, and the rooms that it opens."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from huntkit._game import Game, as_game, new_game
from huntkit.kernel.analysis.bots import Bot, read_bots
from huntkit.kernel.classroom import room as rooms
from huntkit.kernel.classroom.assignments import answers
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import read_flag, read_list, read_number
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.widgets.hosts.lock import ONE_AT_A_TIME
from huntkit.widgets.hosts.server.reach import read_reach
from huntkit.widgets.hosts.server.server import Server
from huntkit.widgets.pages.classroom.printed import printed_class, printed_room

if TYPE_CHECKING:
    import pandas as pd

_LAST_PORT = 65535

F = TypeVar("F", bound=Callable[..., Any])
Bots = Sequence[str] | Mapping[str, str | Bot]


def _in_turn(method: F) -> F:
    @wraps(method)
    def locked(*args: Any, **keywords: Any) -> Any:
        with ONE_AT_A_TIME:
            return method(*args, **keywords)

    return cast(F, locked)


class HostedGame(Game):
    """A room's game. It is read from a copy, since phones may move at any moment."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def _match(self) -> Match:
        with ONE_AT_A_TIME:
            return self._session.match.copy()

    play = _in_turn(Game.play)
    roll = _in_turn(Game.roll)
    autoplay = _in_turn(Game.autoplay)
    rewind = _in_turn(Game.rewind)
    save = _in_turn(Game.save)


class Room:
    """A table that phones join. In a notebook it shows as its QR code and its seats."""

    def __init__(self, room: rooms.Room, host_url: str) -> None:
        self._room, self._host_url = room, host_url

    @property
    def code(self) -> str:
        """What pupils type at the host's address."""
        return self._room.code

    @property
    def url(self) -> str:
        """The link in its QR code."""
        return self._host_url + self.code

    @property
    def game(self) -> Game:
        """The game that is being played. A move that you play in it reaches the phones."""
        with ONE_AT_A_TIME:
            return HostedGame(self._room.session)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Room) and other._room is self._room

    def __hash__(self) -> int:
        return hash(self._room)

    def __repr__(self) -> str:
        return f"<{self._room.title}, {self._room.spec.rulebook.title}: {self.url}>"

    def _repr_html_(self) -> str:
        with ONE_AT_A_TIME:
            return printed_room(self._room, self._host_url)


class Host:
    """A running server for a class. Make one with `host`."""

    def __init__(self, server: Server) -> None:
        self._server, self._classroom = server, server.classroom

    @property
    def url(self) -> str:
        """Where pupils type a code."""
        return self._server.url

    @property
    def code(self) -> str:
        """The code by which pupils join the class, and wait to be seated."""
        return self._classroom.code

    @property
    def teacher_url(self) -> str:
        """The teacher's page. It holds the teacher's key, so show it to nobody."""
        return self._server.teacher_url

    @property
    def rooms(self) -> dict[str, Room]:
        """The rooms by their codes, with those of earlier runs in this folder."""
        with ONE_AT_A_TIME:
            return {code: Room(room, self.url) for code, room in self._classroom.rooms.items()}

    def open_room(
        self,
        game: Game | str,
        players: int | Sequence[str] | None = None,
        *,
        seed: int | None = None,
        bots: Bots | None = None,
        edition: Edition | PathLike | None = None,
        **options: Any,
    ) -> Room:
        """Open a room with a new game, as `new_game` deals it, or with a copy of a `Game`.

        `bots` are the players whom bots play: a list of names, or a bot for each name. Pupils
        take the other seats. Where `players` is a number, the players go by their pupils' names.
        """
        is_new = isinstance(game, str)
        if isinstance(game, str):
            game = new_game(game, players, seed=seed, edition=edition, **options)
        elif options or (players, seed, edition) != (None, None, None):
            raise SetupError(
                tr("A game already has its players, seed and rules. Pass them to new_game().")
            )
        takes_names = is_new and not isinstance(players, list | tuple | Mapping)
        with ONE_AT_A_TIME:
            self._check_running()
            session = Session.of(as_game(game)._match.copy(), _seating(game, bots))
            return Room(self._classroom.open_room(session, takes_names=takes_names), self.url)

    def results(self) -> "pd.DataFrame":
        """A row for each answer that a pupil has given to a lesson or a quiz in this folder."""
        import pandas as pd

        with ONE_AT_A_TIME:
            rows = answers.results(self._classroom.store)
        return pd.DataFrame(rows, columns=answers.Result._fields).astype(
            answers.Result.__annotations__
        )

    def _check_running(self) -> None:
        if not self._server.is_running:
            raise SetupError(tr("This host is closed. Start another with host()."))

    def close(self) -> None:
        """Stop the server. The class stays in its folder."""
        self._server.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<huntkit host: {self.url}>"

    def _repr_html_(self) -> str:
        server = self._server
        return printed_class(self.url, self.code, server.reach.who_can_reach(server.port))


def _seating(game: Game, bots: Bots | None) -> Seating:
    """Unless `bots` says otherwise, a saved game's bots keep their seats."""
    players, spec, before = game.players, game._spec, game._session.seating
    if bots is None:
        chosen = {
            s: bot for s, bot in before.bots.items() if before.people and s not in before.people
        }
    elif isinstance(bots, Mapping):
        chosen = read_bots(bots, players, spec.bots)
    else:
        names = [bots] if isinstance(bots, str) else read_list(bots, "bots")
        chosen = {find_seat(players, name, "bots"): spec.bots[spec.usual_bot] for name in names}
    seating = Seating(set(range(len(players))) - set(chosen))
    seating.assign(chosen, spec, len(players))
    return seating


def host(
    folder: PathLike = "class",
    port: int | None = None,
    *,
    lan: bool = False,
    ip: str | None = None,
    public_url: str | None = None,
) -> Host:
    """Start a server on which a class plays by phone. It runs beside your code until it is closed.

    Rooms, seats and results are kept in `folder`. Without a `port` it takes the one that this
    folder had last, or else 8765, or else a free one; 0 does the same without trying 8765.

    Only this computer can reach it, unless you say `lan=True` or give one of its addresses as
    `ip`. Behind a proxy, `public_url` is the address at which pupils reach it.
    """
    if not isinstance(folder, str | Path) or not str(folder).strip() or "\0" in str(folder):
        raise SetupError(tr("folder: {value} is not a folder's name.", value=quoted(folder)))
    reach = read_reach(lan=read_flag(lan, "lan"), ip=ip, public_url=public_url)
    port = None if port is None else read_number(port, "port", 0, _LAST_PORT)
    server = Server(Path(folder).expanduser(), reach, port)
    if not reach.ip.is_loopback:
        print(reach.who_can_reach(server.port), flush=True)
    return Host(server)
