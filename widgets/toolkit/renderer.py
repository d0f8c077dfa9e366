"""How a game appears on the table. Each game overrides what it can draw better than plain text."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import listed, tr
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.form import Form
from huntkit.widgets.toolkit.html import join, tag
from huntkit.widgets.toolkit.page import Page
from huntkit.widgets.toolkit.panel import Panel
from huntkit.widgets.toolkit.pieces import face
from huntkit.widgets.toolkit.recap import RECAP_STYLES, Phrase, recap_list, table_line
from huntkit.widgets.toolkit.workshop import Workshop


class Extra(NamedTuple):
    """A page of one game alone, which the start page offers."""

    id: str
    """With the game's id, it is the key under which the browser keeps the page's work."""
    label: str
    """In the reader's language."""
    make: Callable[[], Page]
    former_id: str = ""
    """That of a page which it has replaced, whose address and stored work it keeps."""


class Mark(NamedTuple):
    """How the history chart points out one kind of moment."""

    name: str
    """A message that is marked with `tr_noop`."""
    symbol: str
    """One of plotly's marker symbols."""
    ends_line: bool = False
    """Whether the player's line stops there."""


class OddsChart(NamedTuple):
    """How one kind of table of odds is drawn. Its words are marked with `tr_noop`."""

    title: str
    rows: str
    """What the rows are."""
    chances: Mapping[str, str] = {}
    """The title of each column that holds chances."""
    amounts: Mapping[str, str] = {}
    """The title of each other column."""
    main: str | None = "chance"
    """The column that is drawn unless another is asked for."""
    by_player: str = ""
    """Where the columns are players, what their numbers are. All are drawn, without `main`."""


class Renderer:
    """A *spot* is the id of something on the board that can be clicked, such as `player:2`."""

    emblem = "card"
    form = Form()
    """The game's controls in the scenario builder."""
    workshop: Workshop | None = None
    """The game's part of the designer."""
    stylesheet: Path | None = None
    """For the markup that this game alone puts on the table and in a replay."""
    confirmed_verbs: frozenset[str] = frozenset()
    """Moves that a click on the board only proposes, since it may have been meant to read."""
    rare_verbs: frozenset[str] = frozenset()
    """Moves that are seldom wanted. On a phone, several of them share one button."""
    marks: Mapping[str, Mark] = Frozen()
    """By the `mark` of a change in the game's history. Other marks are not drawn."""
    odds_charts: Mapping[str, OddsChart] = Frozen()
    """By the kind of table, for those that this game alone has."""
    win_rate_titles: Mapping[str, str] = Frozen()
    """By a role of the game's metrics, the title of its chart, marked with `tr_noop`."""

    @property
    def stylesheets(self) -> list[Path]:
        """All that a page needs to show what this renderer makes."""
        return [RECAP_STYLES, self.stylesheet] if self.stylesheet else [RECAP_STYLES]

    def panels(self, view: View[Any], lights: svg.Lights | None) -> list[svg.Panel]:
        lines = view.setup.rulebook.describe(view)
        rows = (svg.text(line, 12, 20 + 22 * row, room=336) for row, line in enumerate(lines))
        height = 20 + 22 * len(lines)
        ground = svg.box(svg.Area(1, 1, svg.WIDTH - 2, height - 2), "card", "line")
        return [svg.Panel(". ".join(lines), height, join(ground, rows))]

    def compact_panels(self, view: View[Any], lights: svg.Lights | None) -> list[svg.Panel]:
        """The board for a phone: the same spots, in panels that are 310 high together at most."""
        return self.panels(view, lights)

    def spots(self, view: View[Any], seat: int, action: Action) -> tuple[str, ...]:
        """What is clicked to make a move. Nothing, for a move that is only a button."""
        return ()

    def attempt(self, view: View[Any], seat: int, spots: Sequence[str]) -> Action | None:
        """The move that clicks were probably meant as, when they fit no legal one."""
        return None

    def spot_name(self, view: View[Any], spot: str) -> str:
        """For a spot that begins a move of two clicks, the words on its button."""
        return spot

    def read(self, view: View[Any], spot: str) -> Markup | None:
        """The card or rule that a spot stands for."""
        return None

    def rule_face(self, setup: Setup, rule_id: str) -> Markup:
        rule = setup.narrator.rules[rule_id]
        return face("accent", "book", rule.section, rule.title, rule.text)

    def is_open(self, view: View[Any], seat: int, action: Action) -> bool:
        """Whether onlookers with this view learn nothing from seeing the move offered."""
        return False

    def reminder(self, view: View[Any], offered: Sequence[Action]) -> str | None:
        """What a player must know to choose among these moves, where their hand is out of sight."""
        return None

    def order(self, view: View[Any], seat: int, actions: Sequence[Action]) -> list[Action]:
        """The moves as they are offered, with those last that a player is unlikely to want."""
        return list(actions)

    def label(self, view: View[Any], seat: int, action: Action) -> str:
        """The words on the button for one of the moves that `seat` is asked for."""
        return view.setup.narrator.label(action, view.question.kind if view.question else "")

    def warning(self, view: View[Any], seat: int, action: Action) -> str | None:
        """Says that a move would reveal its player or do nothing. The table then asks again."""
        return None

    def recap(self, view: View[Any], events: Sequence[Event]) -> Markup:
        """The latest `events` of the view's log, oldest first, short enough to be seen at once."""
        return recap_list(table_line([Phrase(event.text)]) for event in events)

    def spotlight(self, view: View[Any]) -> Markup | None:
        """What a player must see to decide now, such as the card in play or the latest dice."""
        return None

    def hand(self, view: View[Any]) -> Markup | None:
        """What the viewing player always needs at hand."""
        return None

    def ending(self, view: View[Any]) -> Markup:
        """Why the game ended, and why each player won or lost."""
        return tag("p", tr("Won by {winners}.", winners=listed(view.winners)))

    def limits(self, view: View[Any]) -> Mapping[str, int]:
        """By player, a line to draw on the history chart."""
        return {}

    def tabs(self) -> list[Panel]:
        """Fresh panels for the tabs below the board, besides the history and the look-up."""
        return []

    def extras(self, edition: Edition) -> list[Extra]:
        """The game's own pages for the start panel, such as a score pad."""
        return []


PLAIN = Renderer()


def renderer_of(spec: GameSpec) -> Renderer:
    renderer: Renderer = resolve_name(spec.renderer) if spec.renderer else PLAIN
    return renderer


def move_label(spec: GameSpec, view: View[Any], move: Move) -> str:
    """A legal move in the words of its button."""
    return renderer_of(spec).label(view, view.players.index(move.player), move.action)
