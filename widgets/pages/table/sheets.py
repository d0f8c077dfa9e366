"""The sheets of a table: all that is one tap away from the turn, and the bar that opens them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene


class Sheet(NamedTuple):
    id: str
    title: str
    emblem: str
    short_title: str = ""
    is_a_strip: bool = False


def sheet_of(panel: Panel) -> Sheet:
    short = tr(panel.short_title) if panel.short_title else ""
    return Sheet(panel.id, tr(panel.title), panel.emblem, short, panel.is_a_strip)


class Sheets:
    """At most one is open. Until someone chooses, it is the table's `usual` one."""

    def __init__(self, panels: Sequence[Panel]) -> None:
        self.panels = panels
        self.usual: str | None = None
        self.whole_story = False
        self._has_chosen = False
        self._chosen: str | None = None

    @property
    def open(self) -> str | None:
        return self._chosen if self._has_chosen else self.usual

    def choose(self, id_: str | None) -> None:
        self._has_chosen, self._chosen = True, id_

    def button(self, ui: Ui, sheet: Sheet) -> Markup:
        is_open = sheet.id == self.open
        return ui.button(
            sheet.title,
            partial(self.choose, None if is_open else sheet.id),
            id=f"tab:{sheet.id}",
            emblem=sheet.emblem,
            content=span("", sheet.short_title or sheet.title),
            pressed=is_open,
        )

    def frame(self, ui: Ui, sheet: Sheet, *content: Child) -> Markup:
        """A sheet around its content. A closed one is there too, but hidden."""
        is_open = sheet.id == self.open
        label, put_away = tr("Close {sheet}", sheet=sheet.title), partial(self.choose, None)
        close = is_open and ui.button(
            label, put_away, id="close-sheet", emblem="cross", cls="quiet bare"
        )
        return tag(
            "section",
            div("hk-row spread", tag("h3", sheet.title), close or None, data_escape=is_open),
            div(
                "hk-stack hk-sheet-body", content, tabindex=0, role="group", aria_label=sheet.title
            ),
            cls="hk-sheet strip" if sheet.is_a_strip else "hk-sheet",
            hidden=not is_open,
            data_key=sheet.id,
        )

    def open_panel(self, ui: Ui, scene: Scene) -> Markup | None:
        panel = next((panel for panel in self.panels if panel.id == self.open), None)
        if panel is None:
            return None
        content = panel.render(ui, scene)
        return self.frame(ui, sheet_of(panel), content, ui.chart_slot(fill=panel.is_a_strip))
