"""The table as a page: prompt, board, moves, spotlight, story, stepper and tabs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.live import Live
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.pages.table.choices import choices
from huntkit.widgets.pages.table.desk import Desk
from huntkit.widgets.pages.table.modes import Playing, Teaching, Turn
from huntkit.widgets.pages.table.stepper import stepper
from huntkit.widgets.pages.table.story import RULE_SPOT, story
from huntkit.widgets.pages.table.tabs import Tabs
from huntkit.widgets.pages.table.toolbar import autoplay_button, secrets, settings, toolbar
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import Child, div, spoken, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import note, provenance
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.table import STYLES, layout, prompt

_STORY_LINES = 12
_ANNOUNCED = 8


class TablePage(Page):
    """`notes` stand beside the board, `tabs` below it, and `menu` adds buttons to the toolbar."""

    def __init__(
        self,
        spec: GameSpec,
        live: Live,
        mode: Teaching | Playing,
        *,
        step: int | None = None,
        tabs: Sequence[Panel] = (),
        notes: Sequence[Panel] = (),
        menu: Callable[[Ui], Child] | None = None,
        with_toolbar: bool = True,
        with_stepper: bool = True,
    ) -> None:
        self.desk = Desk(spec, live, mode, step)
        self.tabs = Tabs(tabs)
        self._notes = notes
        self._menu = menu
        self._with_toolbar, self._with_stepper = with_toolbar, with_stepper
        self._whole_story = False
        self._announced: tuple[int, object] | None = None

    def still(self) -> str:
        return picture.as_image(renderer_of(self.desk.spec), self.desk.match.view())

    def render(self, ui: Ui) -> Markup:
        desk = self.desk
        desk.catch_up()
        ui.style(STYLES)
        ui.watch(desk.cursor.live)
        if desk.runs_by_itself():
            ui.after(desk.pace, desk.tick)
        view, turn, renderer = desk.view(), desk.mode.turn(desk.match), renderer_of(desk.spec)
        clicks = desk.clicks(view, turn, desk.chosen) if turn else None
        scene = self._scene(view, turn)
        self._announce(ui, view)

        acting = renderer.ending(view) if view.over else choices(ui, desk, view, turn, clicks)
        board = picture.board(renderer, view, clicks.lights() if clicks else {})
        answer = self._answer(ui, view)
        answer = answer and div("hk-stack", answer, data_notice=not desk.chosen)
        notes = (panel.render(ui, scene) for panel in self._notes)
        aside = [
            div("hk-stack hk-act", acting, answer),
            div("hk-stack hk-now", renderer.spotlight(view)),
            div("hk-stack hk-own", secrets(ui, desk, view), renderer.hand(view), notes),
        ]
        felt = layout(aside, ui.spots("board", desk.click, board), self._story(ui, view))
        teaching = isinstance(desk.mode, Teaching)
        steps = self._stepper(ui) if self._with_stepper else None
        return div(
            "hk-stack hk-table",
            toolbar(ui, desk, view, self._menu(ui) if self._menu else None)
            if self._with_toolbar
            else None,
            steps if teaching else None,
            prompt(view, asking=turn is not None),
            tag("p", _latest(view), cls="hk-latest hk-soft", aria_hidden="true"),
            felt,
            None if teaching else steps,
            settings(ui, desk) if self._with_toolbar else None,
            self.tabs.render(ui, scene),
        )

    def _stepper(self, ui: Ui) -> Markup:
        return stepper(ui, self.desk.cursor, self.desk.stepped, autoplay_button(ui, self.desk))

    def _scene(self, view: View[Any], turn: Turn | None) -> Scene:
        desk, cursor, match = self.desk, self.desk.cursor, self.desk.match
        teaching = isinstance(desk.mode, Teaching)
        seat = turn.decision.seat if turn and turn.private else None

        def play(move: Move) -> None:
            desk.attempt(match.read(move))

        def branches() -> list[tuple[str, int, View[Any]]]:
            forks = cursor.forks() if teaching else ()
            return [
                (f"Branch {i + 1}", at, cursor.branches[i].view(view.viewer)) for i, at in forks
            ]

        return Scene(
            spec=desk.spec,
            view=view,
            key=f"{cursor.changes} {match.sight(view.viewer)}",
            mover_view=None
            if seat is None
            else view
            if seat == view.seat
            else match.view(view.players[seat]),
            moves=[] if seat is None else match.legal_moves(seat),
            play=play,
            branches=branches,
            rig=cursor.alter if view.viewer is EVERYTHING else None,
        )

    def _answer(self, ui: Ui, view: View[Any]) -> Child:
        """Why the last click was refused, and the card or rule that is being read."""
        desk, rules = self.desk, view.setup.narrator.rules
        refused = None
        if refusal := desk.refusal:
            ui.announce(refusal.text)
            read_it = partial(desk.click, RULE_SPOT + refusal.rule)
            cite = ui.button(
                f"Rule: {rules[refusal.rule].title}", read_it, emblem="book", cls="quiet"
            )
            refused = note("bad hk-refusal", "cross", tag("p", refusal.text), cite)
        card = desk.read(view)
        if card is None:
            return refused
        ui.announce(spoken(card))
        rule = rules.get((desk.reading or "").rpartition(":")[2])
        close = ui.button(
            "Close", partial(setattr, desk, "reading", None), emblem="cross", cls="quiet bare"
        )
        return [refused, div("hk-reading", card, close, provenance(rule) if rule else None)]

    def _story(self, ui: Ui, view: View[Any]) -> Markup:
        events = view.log if self._whole_story else view.log[-_STORY_LINES:]
        toggle = None
        if len(view.log) > _STORY_LINES:
            switch = partial(setattr, self, "_whole_story", not self._whole_story)
            label = "Show less" if self._whole_story else "Show all"
            toggle = ui.button(label, switch, cls="quiet", id="whole story")
        head = div("hk-row spread", tag("h4", "The story so far"), toggle)
        return ui.spots("story", self.desk.click, head, story(events), cls="hk-box hk-tale")

    def _announce(self, ui: Ui, view: View[Any]) -> None:
        before, self._announced = self._announced, (view.step, view.viewer)
        if before is not None and before != self._announced:
            news = [event.text for event in view.log[-_ANNOUNCED:] if event.step > before[0]]
            ui.announce(" ".join([*news, view.prompt]))


def _latest(view: View[Any]) -> str:
    """For narrow screens, where the spotlight and the story are out of sight below the board."""
    last = view.log[-1].step if view.log else 0
    return " ".join(event.text for event in view.log[-3:] if event.step == last)
