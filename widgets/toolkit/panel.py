"""What the table hands to the panels that plug into it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.view import View
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.toolkit.page import Ui


@dataclass(frozen=True)
class Scene:
    spec: GameSpec
    view: View[Any]
    """What is on screen. A panel may show nothing that this does not hold."""
    key: str
    """Changes whenever `view` or `branches` does."""
    mover_view: View[Any] | None
    """The view of the player who is to move, if all that it holds may be shown."""
    moves: Sequence[Move]
    """That player's legal moves."""
    play: Callable[[Move], object]
    branches: Callable[[], Sequence[tuple[str, int, View[Any]]]]
    """The other lines of play: a name, the step at which it parts, and its end."""
    rig: Callable[[Callable[[Match], Match]], None] | None
    """For a teacher who sees everything: replaces the game with an altered one, as a new branch."""


class Panel(ABC):
    """A sheet that opens beside or over the board."""

    id = ""
    title = ""
    """A message that is marked with `tr_noop`."""
    short_title = ""
    """For its button, where the title is too long."""
    emblem = "book"
    is_a_strip = False
    """It is nothing but a chart that fits any height, so it leaves room for the news."""
    teaching_only = False

    @abstractmethod
    def render(self, ui: Ui, scene: Scene) -> Markup: ...

    def figure(self, view: View[Any]) -> dict[str, Any] | None:
        """A plotly figure that stands for this panel in an offline replay."""
        return None
