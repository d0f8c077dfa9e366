"""Who plays each seat, and the moves that nobody has to be asked for."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from huntkit.kernel.analysis.bots import Bot, choose, interruption
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Line
from huntkit.kernel.i18n import tr_noop

PERSON = "person"


class Roster(Protocol):
    """A game's bots by name. A `GameSpec` is one."""

    @property
    def bots(self) -> Mapping[str, Bot]: ...
    @property
    def usual_bot(self) -> str: ...


class Seating:
    def __init__(self, people: Iterable[int] = ()) -> None:
        self.people = frozenset(people)
        self.reserved = frozenset[int]()
        """People's seats in a game that has been resumed. They wait for their people to return."""
        self.bots: dict[int, Bot] = {}
        """People's seats have one too, for when a teacher lets a bot move."""
        self._names: dict[int, str] = {}

    @classmethod
    def read(cls, played_by: Mapping[int, str], roster: Roster, seats: int) -> "Seating":
        """From `PERSON` or a bot's name by seat. A seat that is left out is a person's."""
        if not played_by:
            return cls()
        kinds = Vocabulary(tr_noop("kind of player"), [PERSON, *roster.bots])
        names = [kinds.read(played_by.get(seat, PERSON), "played_by") for seat in range(seats)]
        seating = cls(seat for seat, name in enumerate(names) if name == PERSON)
        chosen = {seat: roster.bots[name] for seat, name in enumerate(names) if name != PERSON}
        seating.assign(chosen, roster, seats)
        return seating

    def assign(self, chosen: Mapping[int, Bot], roster: Roster, seats: int) -> None:
        """Seat these bots, and the usual one wherever there is none yet."""
        usual = roster.bots[roster.usual_bot]
        self.bots = {**dict.fromkeys(range(seats), usual), **self.bots, **chosen}
        names = {id(bot): name for name, bot in roster.bots.items()}
        self._names = {s: names.get(id(bot), roster.usual_bot) for s, bot in self.bots.items()}

    @property
    def played_by(self) -> list[str]:
        """`PERSON` or a bot's name for each seat. A user's own bot goes down as the usual one."""
        return [
            PERSON if seat in self.people else self._names[seat] for seat in sorted(self._names)
        ]

    def runs_by_itself(self, match: Match) -> bool:
        """Whether the next line needs no person.

        One person among bots is not asked where they have only one move, unless it answers a
        secret, which they should get to read. Among other people they are always asked, because a
        move that made itself would show that there was no choice.
        """
        if match.step is None:
            return False
        waiting = [d for seat, d in match.decisions.items() if seat in self.people]
        if not waiting or self._interruption(match):
            return True
        return len(self.people) == 1 and len(waiting[0].actions) == 1 and not waiting[0].secret

    def advance(self, match: Match) -> None:
        """Play one line, while `runs_by_itself`."""
        if line := self._interruption(match) or self._next_move(match):
            match.apply(*line)
        else:
            match.roll()

    def _interruption(self, match: Match) -> Line | None:
        playing = {seat: bot for seat, bot in self.bots.items() if seat not in self.people}
        return interruption(match, playing)

    def _next_move(self, match: Match) -> Line | None:
        for seat, decision in match.decisions.items():
            if seat in self.people:
                return seat, decision.actions[0]
        for seat, decision in match.decisions.items():
            return seat, choose(match, decision, self.bots[seat])
        return None
