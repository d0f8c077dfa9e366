"""A session written down: its branches as saved games, who plays, and the teacher's cursor."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from huntkit.kernel.core.errors import FileError, HuntkitError
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.files.scenario import parse_scenario, saved_game
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.seating import Roster, Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.session.timeline import Timeline

FORMAT = 1


class KnownGame(Roster, Protocol):
    @property
    def rulebook(self) -> Rulebook[Any]: ...


class Summary(NamedTuple):
    """What anyone may know of a kept game, and can be told without replaying it."""

    game: str
    players: list[str]
    people: list[str]
    taught: bool
    at_several_tables: bool
    round: int
    step: int
    over: bool

    @classmethod
    def of(cls, session: Session) -> "Summary":
        """A teacher's game is summed up at the cursor, so that no ending is spoilt."""
        match = session.cursor.shown if session.is_taught else session.match
        players = list(match.setup.players)
        people = [players[seat] for seat in sorted(session.seating.people)]
        game, over = match.setup.rulebook.id, match.step is None
        how = session.is_taught, session.is_at_several_tables
        return cls(game, players, people, *how, match.state.round, len(match.lines), over)

    @classmethod
    def read(cls, record: Any) -> "Summary | None":
        try:
            return cls(**record["summary"]) if record["format"] == FORMAT else None
        except (LookupError, TypeError):
            return None


class Recorder:
    """Writes one session down again and again. Only a branch that has changed is written anew."""

    def __init__(self) -> None:
        self._texts: dict[tuple[Match, int], str] = {}

    def record(self, session: Session) -> dict[str, Any]:
        branches = [(match, len(match.lines)) for match in session.timeline.branches]
        self._texts = {b: self._texts.get(b) or saved_game(b[0]) for b in branches}
        return {
            "format": FORMAT,
            "summary": Summary.of(session)._asdict(),
            "played_by": session.seating.played_by,
            "branch": session.timeline.branch,
            "cursor": None if session.cursor.at_end else session.cursor.step,
            "branches": list(self._texts.values()),
        }


def read_record(
    record: Mapping[str, Any], source: str, find: Callable[[object], KnownGame]
) -> Session:
    try:
        if record["format"] == FORMAT:
            return _session(record, source, find)
        message = tr("{file}: a newer huntkit kept this game. Upgrade to go on.", file=source)
    except (HuntkitError, LookupError, TypeError, AttributeError):
        message = tr("{file}: this kept game is damaged. Open a saved one instead.", file=source)
    raise FileError(message)


def _session(
    record: Mapping[str, Any], source: str, find: Callable[[object], KnownGame]
) -> Session:
    branches = [
        parse_scenario(text.encode(), source, lambda game: find(game).rulebook).play()
        for text in record["branches"]
    ]
    timeline = Timeline(branches, record["branch"])
    setup = timeline.match.setup
    played_by = dict(enumerate(record["played_by"]))
    session = Session(
        timeline, Seating.read(played_by, find(setup.rulebook.id), len(setup.players))
    )
    session.is_taught = record["summary"]["taught"]
    session.is_at_several_tables = record["summary"]["at_several_tables"]
    session.cursor.go_to(record["cursor"])
    return session
