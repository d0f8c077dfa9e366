"""The one gate for secrets: all that one viewer may know of a game, and nothing else."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from huntkit.kernel.core.events import Event, plain
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.steps import Action
from huntkit.kernel.i18n import listed, tr

S = TypeVar("S")


class Everything(Enum):
    """The viewer who sees every secret but the seed."""

    EVERYTHING = "everything"

    def __repr__(self) -> str:
        return "huntkit.EVERYTHING"


EVERYTHING = Everything.EVERYTHING

Viewer: TypeAlias = str | Everything | None
"""A player's name, `EVERYTHING`, or None for the public."""


class Question(NamedTuple):
    """What the game is waiting for. Everyone knows this much."""

    kind: str
    rule: str
    about: str | None = None
    secret: bool = False
    chance: bool = False


@dataclass(frozen=True, repr=False)
class View(Generic[S]):
    """A game as one viewer knows it."""

    setup: Setup
    viewer: Viewer
    step: int
    round: int
    to_move: tuple[str, ...]
    question: Question | None
    over: bool
    stalled: bool
    winners: tuple[str, ...]
    table: S
    """What lies on the table, in the game's own terms."""
    log: tuple[Event, ...]
    first_table: S
    """The table as the game began."""
    turn_table: S
    """The table as this turn began."""
    turn_lines: tuple[tuple[int | None, Action | None], ...]
    """The lines since `turn_table`, with None for an action that the viewer did not see."""

    @property
    def game(self) -> str:
        return self.setup.rulebook.id

    @property
    def players(self) -> tuple[str, ...]:
        return self.setup.players

    @property
    def seat(self) -> int | None:
        """The viewer's seat, if the viewer is a player."""
        return self.players.index(self.viewer) if isinstance(self.viewer, str) else None

    @property
    def prompt(self) -> str:
        """One line that says whose move it is and what is asked, or how the game ended."""
        if self.question is None:
            return tr("The game is over. Won by {winners}.", winners=listed(self.winners))
        facts = {"who": self.to_move, "about": self.question.about, "rule": self.question.rule}
        return self.setup.narrator.say("prompts", self.question.kind, facts)

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON's types."""
        return {
            "game": self.game,
            "viewer": self.viewer if isinstance(self.viewer, str) else None,
            "everything": self.viewer is EVERYTHING,
            "players": list(self.players),
            "colours": list(self.setup.colours),
            "options": plain(self.setup.options),
            "step": self.step,
            "round": self.round,
            "to_move": list(self.to_move),
            "prompt": self.prompt,
            "over": self.over,
            "stalled": self.stalled,
            "winners": list(self.winners),
            "table": plain(self.table),
            "log": [event.to_dict() for event in self.log],
        }

    def __repr__(self) -> str:
        head = tr(
            "{title}, round {round}, step {step}. {prompt}",
            title=self.setup.rulebook.title,
            round=self.round,
            step=self.step,
            prompt=self.prompt,
        )
        return "\n".join([head, *self.setup.rulebook.describe(self)])
