"""What is fixed, and known to all, for a whole game."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.narrator import Narrator
from huntkit.kernel.core.notation import Notation

if TYPE_CHECKING:
    from huntkit.kernel.core.rulebook import Rulebook


@dataclass(frozen=True)
class Setup:
    """The game, players, options and edition. It holds no secret, so views share it."""

    rulebook: "Rulebook[Any]"
    players: tuple[str, ...]
    colours: tuple[str, ...]
    options: Frozen[Any]
    edition: Edition

    @cached_property
    def names(self) -> dict[str, str]:
        """The display name of every id."""
        return {**self.rulebook.names(self.options, self.edition), **self.edition.names}

    @cached_property
    def narrator(self) -> Narrator:
        facts = self.rulebook.figures(self.edition)
        return Narrator(self.rulebook.catalogue, self.players, self.names, facts)

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.rulebook.grammar, self.rulebook.vocabularies(self), self.players)

    def __getstate__(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in self.__dataclass_fields__}
