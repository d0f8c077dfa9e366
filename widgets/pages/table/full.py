"""A table with all its tabs and its coach, as users get it."""

from collections.abc import Callable

from huntkit.kernel.core.live import Live
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.pages.table.coach import Coach
from huntkit.widgets.pages.table.lookup import Lookup
from huntkit.widgets.pages.table.modes import Playing, Teaching
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.pages.table.tabs import HistoryTab
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel
from huntkit.widgets.toolkit.renderer import renderer_of


def full_table(
    spec: GameSpec,
    live: Live,
    mode: Teaching | Playing,
    step: int | None,
    menu: Callable[[Ui], Child],
) -> TablePage:
    tabs: list[Panel] = [HistoryTab(spec.measure.title)] if spec.has("measure") else []
    tabs += [
        tab
        for tab in renderer_of(spec).tabs()
        if isinstance(mode, Teaching) or not tab.teaching_only
    ]
    if spec.has("reference"):
        tabs.append(Lookup())
    notes = [Coach(on=isinstance(mode, Playing))]
    return TablePage(spec, live, mode, step=step, tabs=tabs, notes=notes, menu=menu)
