"""Large targets for a thumb, and a chart, which the tasks of every game share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.i18n import tr
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.fitting import Box, shortened_apart
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import token


def keypad(label: str, *buttons: Child, cls: str = "") -> Markup:
    """A heading, and buttons in even columns. `cls` may be `narrow` or `wide`."""
    keys = div(f"hk-keys {cls}".strip(), *buttons, role="group", aria_label=label)
    return div("hk-keypad", tag("h4", label), keys)


def player_keys(
    ui: Ui, label: str, setup: Setup, chosen: int | None, choose: Callable[[int], object], *,
    id: str, seats: Sequence[int] | None = None, once: bool = False,
) -> Markup:  # fmt: skip
    """A button for each of `seats`, or for everyone."""
    buttons = (
        ui.button(
            name, partial(choose, seat), id=f"{id} {seat}", pressed=seat == chosen, once=once,
            content=span("hk-who", token(setup, name), span("", name)),
        )
        for seat, name in enumerate(setup.players)
        if seats is None or seat in seats
    )  # fmt: skip
    return keypad(label, buttons)


def within_reach(*children: Child) -> Markup:
    """Stands just above the tabs. It is for what does not change its height while it is tapped."""
    return div("hk-stack hk-within-reach", *children)


def back_button(ui: Ui, go_back: Callable[[], object]) -> Markup:
    return ui.button(tr("Back"), go_back, id="step-back", emblem="back", cls="quiet")


def lines_chart(
    setup: Setup, values: Mapping[int, Sequence[int]], title: str, across: str, up: str
) -> charts.Figure:
    """By seat, a number at the start and after each step. The titles are translated already."""
    last = max([5, *(len(line) - 1 for line in values.values())])
    every = [0, 5, *(value for line in values.values() for value in line)]

    def draw(box: Box) -> charts.Figure:
        names = shortened_apart(setup.players, charts.legend_room(box), box.font)
        lines = [
            {
                "type": "scatter", "mode": "lines+markers", "marker": {"size": 5},
                "name": charts.label(names[setup.players[seat]]),
                "x": list(range(len(line))), "y": list(line),
                "line": {
                    "color": colour_code(setup.colours[seat]), "shape": "hv", "width": 2.5,
                    "dash": charts.DASHES[seat % len(charts.DASHES)],
                },
            }
            for seat, line in values.items()
        ]  # fmt: skip
        xaxis = {"title": charts.titled(across), "range": [0, last + 0.2]}
        yaxis = {"title": charts.titled(up), "range": [min(every) - 0.5, max(every) + 0.5]}
        return charts.figure(lines, title, box, xaxis=xaxis, yaxis=yaxis, height=box.height_or(320))

    return charts.Fitted(draw)
