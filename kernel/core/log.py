"""All that has happened in a match, and the events that each viewer makes of it."""

from bisect import bisect_right
from collections.abc import Iterator

from huntkit.kernel.core.events import Event, Fact
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.state import Entry


class Log:
    """The match fills its lists as it goes. Events are made only when somebody reads them."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.facts: list[Entry] = []
        self.facts_before_line: list[int] = []
        self.facts_before_turn: list[int] = []
        self.rounds: list[int] = []
        """The round that each turn is in."""
        self._events: list[Event] = []
        """One for each of the first facts, secrets included. Viewers share the public ones."""
        self._read: dict[Sight, tuple[int, tuple[Event, ...]]] = {}

    def cut(self, turns: int, lines: int, facts: int, count: int) -> "Log":
        """A log of so many turns, lines and facts, that will be played on to `count` lines."""
        twin = Log(self._setup)
        twin.facts, twin.facts_before_line = self.facts[:facts], self.facts_before_line[:lines]
        twin.facts_before_turn, twin.rounds = self.facts_before_turn[:turns], self.rounds[:turns]
        marks = self.facts_before_line
        told = marks[count] if count < len(marks) else len(self.facts)
        twin._events = self._events[:told]
        for sight, (done, events) in self._read.items():
            earlier = events[: bisect_right(events, count, key=lambda event: event.step)]
            twin._read[sight] = min(done, told), earlier
        return twin

    def read(self, sight: Sight) -> tuple[Event, ...]:
        done, events = self._read.get(sight, (0, ()))
        if done < len(self.facts):
            events += tuple(self._seen(done, sight))
            self._read[sight] = len(self.facts), events
        return events

    def read_from(self, turn: int, sight: Sight) -> tuple[Event, ...]:
        return tuple(self._seen(self.facts_before_turn[turn], sight))

    def _seen(self, first: int, sight: Sight) -> Iterator[Event]:
        self._make_events()
        for entry, event in zip(self.facts[first:], self._events[first:], strict=True):
            _, _, _, only, _ = entry
            if only is None or sight.everything:
                yield event
            elif seen := Fact(*entry).seen_from(sight.seat):
                facts = Frozen(seen.facts)
                yield Event(event.step, event.round, seen.kind, seen.rule, facts, event.narrator)

    def _make_events(self) -> None:
        events, narrator = self._events, self._setup.narrator
        for index in range(len(events), len(self.facts)):
            kind, rule, facts, _, _ = self.facts[index]
            step = bisect_right(self.facts_before_line, index)
            round_ = self.rounds[bisect_right(self.facts_before_turn, index) - 1]
            events.append(Event(step, round_, kind, rule, Frozen(facts), narrator))
