"""Asking once more before something is deleted."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Ui


class Confirmation:
    """A page's delete buttons, of which one at a time is asking."""

    def __init__(self) -> None:
        self._asking: str | None = None

    def button(
        self, ui: Ui, label: str, question: str, delete: Callable[[], object], *, id: str
    ) -> Markup:
        if self._asking != id:
            return ui.button(label, partial(self._ask, id), id=id, emblem="cross", cls="quiet")

        def confirm() -> None:
            self._ask(None)
            delete()

        ui.announce(question)
        return div(
            "hk-row hk-note bad",
            tag("p", question),
            ui.button(tr("Cancel"), partial(self._ask, None), id=f"{id}:no", focus=True),
            ui.button(tr("Yes, delete"), confirm, id=f"{id}:yes"),
        )

    def _ask(self, id_: str | None) -> None:
        self._asking = id_
