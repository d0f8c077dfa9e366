"""What a bot keeps in mind of its seat's log, so that it reads each event once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View


class Memory(ABC):
    """It must follow from the log and the first table alone, since it may be made anew."""

    kinds: ClassVar[frozenset[str]]
    """The kinds of event that are worth a note."""

    @abstractmethod
    def __init__(self, view: View[Any]) -> None: ...

    @abstractmethod
    def note(self, kind: str, rule: str, facts: Mapping[str, Any]) -> None: ...

    def read(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind in self.kinds:
                self.note(event.kind, event.rule, event.facts)
