"""The way in: a code, unless the link had one, and a name."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note


class JoinPage(Page):
    def __init__(self, visit: Visit, token: str, code: str) -> None:
        self._visit, self._token = visit, token
        self._code, self._name, self._fault = code, "", ""
        self._asks_for_code = not code
        if code:
            try:
                visit.classroom.find(code, visit.address)
            except SetupError as error:
                self._asks_for_code, self._fault = True, str(error)

    def render(self, ui: Ui) -> Markup:
        def field(label: str, id_: str, value: str) -> Markup:
            return ui.text(label, value, partial(setattr, self, f"_{id_}"), id=id_, cls="wide")

        return div(
            "hk-box hk-stack hk-join",
            tag("h2", tr("Join your class")),
            field(tr("Code"), "code", self._code) if self._asks_for_code else None,
            field(tr("Your name"), "name", self._name),
            div("hk-offer", self._fault and note("bad", "cross", self._fault), role="alert"),
            ui.button(tr("Join"), self._join, id="join", cls="primary big"),
            tag("p", tr("Your teacher and your class will see this name."), cls="hk-soft"),
            data_enter="join",
        )

    def _join(self) -> None:
        classroom = self._visit.classroom
        try:
            room = classroom.find(self._code, self._visit.address)
            classroom.join(self._token, self._name, room)
        except SetupError as error:
            self._fault = str(error)
