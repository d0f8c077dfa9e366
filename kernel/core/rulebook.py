"""A rulebook, which a game supplies to the shared code, and the set-up that it is played under."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import Edition, EditionFile
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.narrator import Narrator
from huntkit.kernel.core.notation import Grammar, Notation
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.steps import Flow, Line, Step
from huntkit.kernel.i18n import ENGLISH, cached_per_language, speaking

T = TypeVar("T")
"""The game's own subclass of `State`."""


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

    def __init_subclass__(cls) -> None:
        """Lines and files mean the same to every reader, so vocabularies begin in English."""
        super().__init_subclass__()
        if "vocabularies" in vars(cls):
            cls.vocabularies = speaking(ENGLISH)(cls.vocabularies)  # type: ignore[method-assign]

    @property
    @abstractmethod
    def title(self) -> str:
        """What the game is called. A plain attribute will do where every language calls it so."""

    @abstractmethod
    def deal(self, setup: Setup, rng: Random) -> T:
        """The table for a new game."""

    @abstractmethod
    def stage(self, setup: Setup, position: Position, rng: Random) -> T:
        """The table for a typed position, with `rng` dealing the rest. Raises `SetupError`."""

    @abstractmethod
    def position(self, state: T) -> Position:
        """The inverse of `stage`, for a table between turns."""

    @abstractmethod
    def play_turn(self, state: T) -> Flow:
        """Play on to the next point at which the table alone says how the game stands."""

    @abstractmethod
    def see(self, state: T, sight: Sight) -> Any:
        """What a viewer sees of the table, as named tuples built from what may be seen."""

    @abstractmethod
    def explain_illegal(self, state: T, step: Step, line: Line) -> Objection:
        """Why a line that `step` does not list is illegal."""

    @abstractmethod
    def describe(self, view: Any) -> list[str]:
        """A `View` in lines of text, for printing and for screen readers."""

    @abstractmethod
    def vocabularies(self, setup: Setup) -> Mapping[str, Vocabulary]:
        """The ids that can fill each slot of the grammar."""

    def names(self, options: Mapping[str, Any], edition: Edition) -> Mapping[str, str]:
        """Display names by id, before the edition's own replace them."""
        return self.catalogue["names"]

    def numbers(self, setup: Setup) -> Mapping[str, object]:
        """The numbers in force that the catalogue's sentences mention."""
        return {}

    def words(self, setup: Setup) -> Mapping[str, Any]:
        """Templates to lay over the catalogue's: those made from definitions and house rules."""
        return {}

    def variant(self, setup: Setup) -> Any:
        """What the rules work out once from the players, options and edition, if anything."""

    def check(self, setup: Setup) -> None:
        """Raise `SetupError` if the players, the options and the edition do not fit together."""

    @property
    def edition_file(self) -> EditionFile[Any]:
        """Reads and writes editions. Unless a game has its own, they change only names."""
        return EditionFile(self.edition, self.catalogue)

    def facts(self, state: T) -> Position:
        """What a scenario's `[expect]` can ask about: the position, and what follows from it."""
        return self.position(state)

    def __deepcopy__(self, memo: object) -> Rulebook[T]:
        return self

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True)
class Setup:
    """The game, players, options and edition. It holds no secret, so views share it."""

    rulebook: Rulebook[Any]
    players: tuple[str, ...]
    colours: tuple[str, ...]
    options: Frozen[Any]
    edition: Edition

    @cached_property
    def catalogue(self) -> Catalogue:
        """The game's words, as this edition and these options have them."""
        return self.rulebook.catalogue.extended(lambda: self.rulebook.words(self))

    @cached_property
    def variant(self) -> Any:
        return self.rulebook.variant(self)

    @property
    def numbers(self) -> Mapping[str, object]:
        return self.rulebook.numbers(self)

    @property
    def format(self) -> int:
        """The oldest format of file that can hold these options and this edition."""
        formats = [o.format_of(self.options[o.id]) for o in self.rulebook.options]
        return max([self.edition.format, *formats])

    @cached_per_language
    def names(self) -> dict[str, str]:
        """The display name of every id, in the reader's language."""
        return {**self.rulebook.names(self.options, self.edition), **self.edition.shown_names}

    def shown_names(self) -> dict[str, str]:
        """`names`, for a vocabulary that asks for them in each language."""
        return self.names

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self)

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.rulebook.grammar, self.rulebook.vocabularies(self), self.players)

    def __getstate__(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in self.__dataclass_fields__}
