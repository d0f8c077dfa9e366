"""A table with all its tabs and its coach, as users get it."""

from collections.abc import Callable

from huntkit.kernel.core.live import Live
from huntkit.widgets.html import Child
from huntkit.widgets.kit import Kit
from huntkit.widgets.page import Ui
from huntkit.widgets.table.coach import Coach
from huntkit.widgets.table.lookup import Lookup
from huntkit.widgets.table.modes import Playing, Teaching
from huntkit.widgets.table.page import TablePage
from huntkit.widgets.table.scene import Panel
from huntkit.widgets.table.tabs import HistoryTab


def full_table(
    kit: Kit, live: Live, mode: Teaching | Playing, step: int | None, menu: Callable[[Ui], Child]
) -> TablePage:
    tabs: list[Panel] = [HistoryTab(kit.measure.column)] if kit.has("measure") else []
    tabs += [tab for tab in kit.look.tabs() if isinstance(mode, Teaching) or not tab.teaching_only]
    if kit.has("reference"):
        tabs.append(Lookup())
    notes = [Coach(on=isinstance(mode, Playing))]
    return TablePage(kit, live, mode, step=step, tabs=tabs, notes=notes, menu=menu)
