"""Long work without threads. It is done in slices, and the page answers taps between them."""

from collections.abc import Callable, Iterable
from time import monotonic
from typing import Generic, TypeVar

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import div, span, tag
from huntkit.widgets.toolkit.page import Ui

T = TypeVar("T")

SLICE_SECONDS = 0.1


class Job(Generic[T]):
    """Collects what `steps` yields, for as long as a page renders it. No step should take long.

    `on_end` is called when the steps are used up or the job is stopped, but not after an error.
    """

    def __init__(
        self,
        steps: Iterable[T],
        total: int | None = None,
        *,
        on_end: Callable[[], object] = lambda: None,
    ) -> None:
        self.results: list[T] = []
        self.total = total
        self.running = True
        self.finished = False
        """No step is left, or one has failed."""
        self._steps, self._on_end = iter(steps), on_end

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._on_end()

    def resume(self) -> None:
        self.running = not self.finished

    def keep_going(self, ui: Ui) -> None:
        if self.running:
            ui.work.append(self._slice)

    def render(self, ui: Ui, label: str, *, id: str, share: float | None = None) -> Markup | None:
        """Keeps it going, with its progress and a Stop button. None while it is not running.

        `share` is how much is done, for work whose number of steps is not known.
        """
        self.keep_going(ui)
        if not self.running:
            return None
        done, total = len(self.results) if self.total else None, self.total
        if share is not None:
            done, total = round(100 * share), 100
        progress = tag("progress", value=done, max=total, aria_label=label)
        stop = ui.button(tr("Stop"), self.stop, id=f"{id}:stop")
        return div("hk-row hk-job", span("hk-soft", label), progress, stop)

    def _slice(self) -> None:
        if not self.running:
            return
        self.running, self.finished = False, True  # So it stays if a step raises.
        if self._take(SLICE_SECONDS):
            self.running, self.finished = True, False
        else:
            self._on_end()

    def _take(self, seconds: float) -> bool:
        """Take steps for so long. False if none is left."""
        until = monotonic() + seconds
        for result in self._steps:
            self.results.append(result)
            if monotonic() >= until:
                return True
        return False
