"""A table with all its tabs and its coach, as users get it, and the projector that follows it."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup

from huntkit.kernel.games.registry import spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Audience, Role, Teacher
from huntkit.kernel.session.session import Session
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.pages.table.coach import Coach
from huntkit.widgets.pages.table.lookup import Lookup
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.pages.table.tabs import HistoryTab
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.panel import Panel
from huntkit.widgets.toolkit.renderer import renderer_of


def full_table(
    session: Session,
    role: Role,
    *,
    step: int | None = None,
    menu: Callable[[Ui], Child] = lambda ui: None,
    first_tabs: Callable[[], Sequence[Panel]] = tuple,
) -> TablePage:
    teaching = isinstance(role, Teacher)

    def tabs() -> list[Panel]:
        return [*first_tabs(), *_tabs(spec_of(session.match), teaching=teaching)]

    def projector(ui: Ui) -> Child:
        make = partial(Projector, session)
        return (
            ui.window(tr("Projector"), make, id="projector", emblem="screen") if teaching else None
        )

    coach = Coach(on=not teaching)
    return TablePage(
        session, role, step=step, tabs=tabs, coach=coach, menu=menu, tools=projector,
        practice=practice_table,
    )  # fmt: skip


def practice_table(session: Session, role: Role) -> TablePage:
    """For trying a move of a review again."""
    tabs = partial(_tabs, spec_of(session.match), teaching=False)
    return TablePage(session, role, tabs=tabs, coach=Coach())


def _tabs(spec: GameSpec, *, teaching: bool) -> list[Panel]:
    tabs: list[Panel] = [HistoryTab(spec.measure)] if spec.has("measure") else []
    tabs += [tab for tab in renderer_of(spec).tabs() if teaching or not tab.teaching_only]
    return [*tabs, Lookup()] if spec.has("reference") else tabs


class Projector(Page):
    """The public view at the teacher's cursor, in this game and in those that come after it."""

    def __init__(self, session: Session) -> None:
        self._games = 0
        self._join(session)

    def _join(self, session: Session) -> None:
        tabs = partial(_tabs, spec_of(session.match), teaching=False)
        self.table = TablePage(session, Audience(), tabs=tabs, with_controls=False)
        self._games += 1

    def still(self) -> str:
        return self.table.still()

    def close(self) -> None:
        self.table.close()

    def render(self, ui: Ui) -> Markup:
        while next_game := self.table.session.next_game:
            self.table.close()
            self._join(next_game)
        ui.scope += f"game {self._games}"
        return self.table.render(ui)
