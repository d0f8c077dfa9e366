"""A newcomer's way into a game: the quick start, a first game and the quiz."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import icon, span, tag
from huntkit.widgets.toolkit.page import Ui


class Step(NamedTuple):
    id: str
    label: str
    remark: str
    is_done: bool
    take: Callable[[], object]


def quick_start(passed: int, count: int, take: Callable[[], object]) -> Step:
    if not passed:
        label = tr("Begin the quick start")
        remark = tr("New here? Learn it in {count} short lessons.", count=count)
    else:
        label = tr("Go on with the quick start") if passed < count else tr("Repeat the quick start")
        remark = tr("Lessons passed: {number} of {count}.", number=passed, count=count)
    return Step("learn", label, remark, passed == count, take)


def steps(ui: Ui, way: Sequence[Step]) -> Markup:
    """Any step can be taken. The first that is not done stands out."""
    following = next((step for step in way if not step.is_done), None)

    def button(number: int, step: Step) -> Markup:
        mark = icon("check") if step.is_done else number
        content = span("hk-mark", mark), span("", tag("b", step.label), span("", step.remark))
        return ui.button(
            tr("{step} (done)", step=step.label) if step.is_done else step.label, step.take,
            id=step.id, content=content, answers=step.id, focus=step is following,
            cls="primary" if step is following else "passed" * step.is_done,
        )  # fmt: skip

    return tag("ol", (tag("li", button(n, step)) for n, step in enumerate(way, 1)), cls="hk-way")
