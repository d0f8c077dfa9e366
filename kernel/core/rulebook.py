"""What a game must supply for the shared code to run it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import Edition, EditionFile
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.notation import Grammar
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.setup import Setup
from huntkit.kernel.core.steps import Flow, Line, Step
from huntkit.kernel.core.table import Table
from huntkit.kernel.core.view import Sight, View

T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Position:
    """A start position as it was typed. Its keys are known ones; its values are unchecked."""

    round: int
    table: Mapping[str, Any]
    players: Sequence[Mapping[str, Any]]


class Objection(NamedTuple):
    """Why a line is illegal: a rule, and a sentence under `[refusals]` with its facts."""

    rule: str
    sentence: str
    facts: Mapping[str, Any] = {}


class Rulebook(ABC, Generic[T]):
    id: str
    title: str
    player_counts: range
    usual_players: int
    options: tuple[Option, ...]
    edition: Edition
    """The built-in edition."""
    catalogue: Catalogue
    """It must hold the rule `end`, which refuses every move once the game is over."""
    grammar: Grammar
    table_keys: tuple[str, ...]
    """The game's own keys in a scenario file."""
    player_keys: tuple[str, ...]
    """The game's own keys in a player's entry."""

    @abstractmethod
    def deal(self, setup: Setup, rng: Random) -> T:
        """The table for a new game."""

    @abstractmethod
    def stage(self, setup: Setup, position: Position, rng: Random) -> T:
        """The table for a typed position, with `rng` dealing the rest. Raises `SetupError`."""

    @abstractmethod
    def position(self, table: T) -> Position:
        """The inverse of `stage`, for a table between turns."""

    @abstractmethod
    def play_turn(self, table: T) -> Flow:
        """Play on to the next point at which the table alone says how the game stands."""

    @abstractmethod
    def see(self, table: T, sight: Sight) -> Any:
        """What a viewer sees of the table, as named tuples built from what may be seen."""

    @abstractmethod
    def object_to(self, table: T, step: Step, line: Line) -> Objection:
        """Why a line that `step` does not list is illegal."""

    @abstractmethod
    def describe(self, view: View[Any]) -> list[str]:
        """The table in lines of text, for printing and for screen readers."""

    @abstractmethod
    def vocabularies(self, setup: Setup) -> Mapping[str, Vocabulary]:
        """The ids that can fill each slot of the grammar."""

    def names(self, options: Mapping[str, Any], edition: Edition) -> Mapping[str, str]:
        """Display names by id, before the edition's own replace them."""
        return self.catalogue["names"]

    def figures(self, edition: Edition) -> Mapping[str, object]:
        """The edition's numbers that the catalogue's sentences mention."""
        return {}

    @property
    def edition_file(self) -> EditionFile[Any]:
        """Reads and writes editions. Unless a game has its own, they change only names."""
        return EditionFile(self.edition, self.catalogue)

    def facts(self, table: T) -> Position:
        """What a scenario's `[expect]` can ask about: the position, and what follows from it."""
        return self.position(table)

    def __deepcopy__(self, memo: object) -> "Rulebook[T]":
        return self

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.id)
