"""What a printed box may change without changing the rules."""

from dataclasses import dataclass

from huntkit.kernel.core.frozen import Frozen


@dataclass(frozen=True)
class Edition:
    """Names and numbers for one game. Each game adds its own numbers in a subclass."""

    game: str
    names: Frozen[str]
    """Display names by id, where they differ from the game's own."""
