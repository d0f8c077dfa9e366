"""The table as a page: prompt, board, moves, spotlight, story, stepper and tabs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.games.registry import spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Role, Teacher, Turn
from huntkit.kernel.session.session import Session
from huntkit.widgets.pages.table.choices import choices
from huntkit.widgets.pages.table.curtain import secrets
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.pages.table.stepper import stepper
from huntkit.widgets.pages.table.story import RULE_SPOT, story
from huntkit.widgets.pages.table.tabs import Tabs
from huntkit.widgets.pages.table.toolbar import branch_name, settings, toolbar
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import Child, div, spoken, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import note, provenance
from huntkit.widgets.toolkit.table import STYLES, layout, prompt

_STORY_LINES = 12
_ANNOUNCED = 8


@dataclass
class _Opened:
    """What has been opened around the board."""

    tabs: Tabs
    whole_story: bool = False


class TablePage(Page):
    """One role's page on a session, which it joins until it is closed.

    `notes` stand beside the board, `tabs` makes the panels below it, and `menu` adds buttons to
    the toolbar.
    """

    def __init__(
        self,
        session: Session,
        role: Role,
        *,
        step: int | None = None,
        tabs: Callable[[], Sequence[Panel]] = tuple,
        notes: Sequence[Panel] = (),
        menu: Callable[[Ui], Child] = lambda ui: None,
        with_controls: bool = True,
    ) -> None:
        session.join(role, step)
        self.session, self.role = session, role
        self.interaction = Interaction(spec_of(session.match), session, role)
        self._make_tabs, self._notes, self._menu = tabs, notes, menu
        self._with_controls = with_controls
        self._in_the_open = _Opened(Tabs(tabs()))
        self._behind_the_curtain: dict[int, _Opened] = {}
        self._visit: int | None = None
        self._announced: tuple[int, object] | None = None

    def close(self) -> None:
        self.session.leave(self.role)

    def still(self) -> str:
        return picture.as_image(self.interaction.renderer, self.interaction.match.view())

    @property
    def _opened(self) -> _Opened:
        """Each look behind the curtain starts afresh, and leaves no trace on the open table."""
        if not self.interaction.is_behind_a_curtain:
            self._behind_the_curtain.clear()
            return self._in_the_open
        look = self.interaction.curtain_moves
        if look not in self._behind_the_curtain:
            self._behind_the_curtain = {look: _Opened(Tabs(self._make_tabs()))}
        return self._behind_the_curtain[look]

    @property
    def tabs(self) -> Tabs:
        return self._opened.tabs

    def render(self, ui: Ui) -> Markup:
        table, renderer = self.interaction, self.interaction.renderer
        self._keep_up(ui)
        view, turn = table.view(), self.session.turn(self.role)
        clicks = table.clicks(view, turn, table.chosen) if turn else None
        scene = self._scene(view, turn)
        self._announce(ui, view)

        acting = renderer.ending(view) if view.over else choices(ui, table, view, turn, clicks)
        board = picture.board(renderer, view, clicks.lights() if clicks else {})
        answer = self._answer(ui, view)
        answer = answer and div("hk-stack", answer, data_notice=not table.chosen)
        notes = (panel.render(ui, scene) for panel in self._notes)
        aside = [
            div("hk-stack hk-act", acting, answer),
            div("hk-stack hk-now", renderer.spotlight(view)),
            div("hk-stack hk-own", secrets(ui, table, view), renderer.hand(view), notes),
        ]
        board = ui.spots("board", table.click, board, answers=table.asked)
        felt = layout(aside, board, self._story(ui, view))
        teaching, controls = isinstance(self.role, Teacher), self._with_controls
        steps = stepper(ui, table) if controls else None
        return div(
            "hk-stack hk-table",
            toolbar(ui, table, view, self._menu(ui)) if controls else None,
            steps if teaching else None,
            prompt(view, asking=turn is not None),
            tag("p", _latest(view), cls="hk-latest hk-soft", aria_hidden="true"),
            felt,
            None if teaching else steps,
            settings(ui, table) if controls else None,
            self.tabs.render(ui, scene),
        )

    def _keep_up(self, ui: Ui) -> None:
        table = self.interaction
        if self._visit != ui.visit and table.is_behind_a_curtain:
            self.session.drop_curtain(self.role)
        self._visit = ui.visit
        table.catch_up()
        ui.style(STYLES)
        ui.stylesheets += table.renderer.stylesheets
        ui.watch(self.session)
        ui.scope += f" curtain {table.curtain_moves}"
        ui.is_private |= table.is_behind_a_curtain
        if self.session.runs_by_itself(self.role):
            ui.after(table.pace, table.tick)

    def _scene(self, view: View[Any], turn: Turn | None) -> Scene:
        table, session, role = self.interaction, self.session, self.role
        match, seat = table.match, turn.decision.seat if turn and turn.private else None

        def branches() -> list[tuple[str, int, View[Any]]]:
            return [(branch_name(i), fork, end) for i, fork, end in session.other_branches(role)]

        mover_view = None
        if seat is not None:
            mover_view = view if seat == view.seat else match.view(view.players[seat])
        return Scene(
            spec=table.spec,
            view=view,
            key=repr((table.cursor.jumps, view.step, view.viewer, table.curtain_moves)),
            mover_view=mover_view,
            moves=[] if seat is None else match.legal_moves(seat),
            play=lambda move: table.attempt(match.read(move)),
            branches=branches,
            rig=partial(session.alter, role) if view.viewer is EVERYTHING else None,
        )

    def _answer(self, ui: Ui, view: View[Any]) -> Child:
        """Why the last click was refused, and the card or rule that is being read."""
        table, rules = self.interaction, view.setup.narrator.rules
        refused = None
        if refusal := table.refusal:
            ui.announce(refusal.text)
            label = tr("Rule: {title}", title=rules[refusal.rule].title)
            read_it = partial(table.click, RULE_SPOT + refusal.rule)
            cite = ui.button(label, read_it, id="refusing-rule", emblem="book", cls="quiet")
            refused = note("bad hk-refusal", "cross", tag("p", refusal.text), cite)
        card = table.read(view)
        if card is None:
            return refused
        ui.announce(spoken(card))
        rule = rules.get((table.reading or "").rpartition(":")[2])
        put_away = partial(setattr, table, "reading", None)
        close = ui.button(tr("Close"), put_away, id="close-card", emblem="cross", cls="quiet bare")
        return [refused, div("hk-reading", card, close, provenance(rule) if rule else None)]

    def _story(self, ui: Ui, view: View[Any]) -> Markup:
        opened = self._opened
        events = view.log if opened.whole_story else view.log[-_STORY_LINES:]
        toggle = None
        if len(view.log) > _STORY_LINES:
            switch = partial(setattr, opened, "whole_story", not opened.whole_story)
            label = tr("Show less") if opened.whole_story else tr("Show all")
            toggle = ui.button(label, switch, id="whole story", cls="quiet")
        head = div("hk-row spread", tag("h4", tr("The story so far")), toggle)
        return ui.spots("story", self.interaction.click, head, story(events), cls="hk-box hk-tale")

    def _announce(self, ui: Ui, view: View[Any]) -> None:
        before, self._announced = self._announced, (view.step, view.viewer)
        if before is not None and before != self._announced:
            news = [event.text for event in view.log[-_ANNOUNCED:] if event.step > before[0]]
            ui.announce(" ".join([*news, view.prompt]))


def _latest(view: View[Any]) -> str:
    """For narrow screens, where the spotlight and the story are out of sight below the board."""
    last = view.log[-1].step if view.log else 0
    return " ".join(event.text for event in view.log[-3:] if event.step == last)
