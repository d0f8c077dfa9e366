"""One offline HTML file in which a game can be stepped through as one viewer saw it."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import current_language, tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.charts.history import history_chart
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import Child, div, icon, join, span, tag
from huntkit.widgets.toolkit.picture import panel_svg
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.table import STYLES, prompt

_BUTTONS = {
    "first": tr_noop("First step"),
    "back-turn": tr_noop("Back a turn"),
    "back": tr_noop("Back a step"),
    "play": tr_noop("Autoplay"),
    "next": tr_noop("Next step"),
    "next-turn": tr_noop("Next turn"),
    "last": tr_noop("Last step"),
}
_NOTHING_FROM_OUTSIDE = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'unsafe-inline'; img-src data: blob:"
)


class _Pool:
    """Most pieces stay the same from one step to the next, so each is stored once."""

    def __init__(self) -> None:
        self.indices: dict[str, int] = {}

    def add(self, pieces: Iterable[str]) -> list[int]:
        return [self.indices.setdefault(str(piece), len(self.indices)) for piece in pieces]

    def add_markup(self, markup: str | None) -> list[int]:
        first, *rest = str(markup or "").split("<g>")
        return self.add([first, *(f"<g>{piece}" for piece in rest)])

    def add_figure(self, figure: charts.Figure) -> list[int]:
        layout = {key: value for key, value in figure["layout"].items() if key != "template"}
        return self.add(json.dumps(part) for part in (layout, *figure["data"]))


def replay_html(spec: GameSpec, views: Iterable[View[Any]], turn_starts: Sequence[int]) -> str:
    """`views` are one viewer's, at every step."""
    pool, frames = _Pool(), []
    for view in views:
        frames.append(_frame(spec, view, pool))
    data = {
        "frames": frames,
        "pool": list(pool.indices),
        "turns": list(turn_starts),
        "templates": [charts.template(dark=False), charts.template(dark=True)],
        "words": {"count": tr("Step {step} of {last}", step="{step}", last=view.step)},
    }
    body = _body(view, charts_count=len(frames[0]["charts"]))
    styles = (
        theme.base_styles()
        + theme.stylesheet(STYLES)
        + "".join(map(theme.stylesheet, renderer_of(spec).stylesheets))
        + theme.stylesheet(Path(__file__).with_name("replay.css"))
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_NOTHING_FROM_OUTSIDE),
        tag("title", tr("{game}: a replay", game=view.setup.rulebook.title)),
        tag("style", Markup(styles)),
    )
    scripts = [
        tag(
            "script",
            Markup(json.dumps(data).replace("<", "\\u003c")),
            type="application/json",
            id="replay",
        ),
        tag("script", Markup(charts.plotly_script())),
        tag("script", Markup(Path(__file__).with_name("replay.js").read_text("utf-8"))),
    ]
    sprite = tag("svg", theme.emblems(), cls="hk-unseen", aria_hidden="true")
    return "<!doctype html>" + str(
        tag(
            "html",
            head,
            tag("body", sprite, body, scripts, cls="hk"),
            lang=current_language().code.replace("_", "-"),
        )
    )


def _frame(spec: GameSpec, view: View[Any], pool: _Pool) -> dict[str, Any]:
    renderer = renderer_of(spec)
    figures = [history_chart(spec, view)] if spec.has("measure") else []
    figures += [figure for tab in renderer.tabs() if (figure := tab.figure(view))]
    parts = {
        "prompt": prompt(view, asking=False),
        "board": join(map(panel_svg, renderer.panels(view, None))),
        "ending": renderer.ending(view) if view.over else renderer.hand(view),
        "side": renderer.spotlight(view),
    }
    return {
        "parts": {name: pool.add_markup(markup) for name, markup in parts.items()},
        "charts": [pool.add_figure(figure) for figure in figures],
    }


def _whose(view: View[Any]) -> str:
    if view.viewer is EVERYTHING:
        return tr("This replay shows everything.")
    if view.viewer is None:
        return tr("This replay shows what the public saw.")
    return tr("This replay shows what {player} saw.", player=view.viewer)


def _layout(aside: Child, board: Child, tale: Child) -> Markup:
    return div("hk-felt", div("hk-aside", aside), div("hk-main", div("hk-board", board), tale))


def _body(last: View[Any], charts_count: int) -> Markup:
    buttons = (
        tag(
            "button",
            icon(emblem),
            id=emblem,
            cls="hk-button bare",
            title=tr(label),
            aria_label=tr(label),
        )
        for emblem, label in _BUTTONS.items()
    )
    slider = tag(
        "input", type="range", id="step", min=0, max=last.step, value=0, aria_label=tr("Step")
    )
    rules = last.setup.narrator.rules
    lines = (
        tag(
            "li",
            event.text,
            " ",
            span("hk-cite", rules[event.rule].title, title=rules[event.rule].text),
            data_step=event.step,
        )
        for event in reversed(last.log)
    )
    story = tag(
        "ol", lines, cls="hk-story", tabindex=0, aria_label=tr("The story so far, newest first")
    )
    page = div(
        "hk-page hk-stack",
        div(
            "hk-row spread",
            tag("h2", last.setup.rulebook.title),
            span("hk-soft", _whose(last)),
        ),
        div("hk-stepper", div("hk-row", buttons), slider, span("hk-soft hk-count", id="count")),
        div("", id="prompt", aria_live="polite"),
        _layout(
            [div("hk-now hk-stack", id="side"), div("hk-own hk-stack", id="ending")],
            div("hk-panels", id="board"),
            div("hk-box hk-tale", tag("h4", tr("The story so far")), story),
        ),
        (div("chart") for _ in range(charts_count)),
    )
    return tag("main", page, cls="hk-surface")
