"""One offline HTML file in which a game can be stepped through as one viewer saw it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import current_language, tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.charts import figures as charts
from huntkit.widgets.exports.recording import Recording, parts_of
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.table import STYLES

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


def replay_html(spec: GameSpec, views: Iterable[View[Any]], turn_starts: Sequence[int]) -> str:
    """`views` are one viewer's, at every step."""
    views = iter(views)
    first = view = next(views)
    recording = Recording(spec, first)
    for view in views:
        recording.add(view)
    data = {
        **recording.to_dict(),
        "turns": list(turn_starts),
        "templates": [charts.template(dark=False), charts.template(dark=True)],
        "words": {"count": tr("Step {step} of {last}", step="{step}", last=view.step)},
    }
    body = _body(parts_of(spec, first), view)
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
            Markup(_as_script(data)),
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


def _as_script(data: object) -> str:
    """JSON in which nothing can end its `<script>` or begin a comment."""
    text = json.dumps(data, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")


def _whose(view: View[Any]) -> str:
    if view.viewer is EVERYTHING:
        return tr("This replay shows everything.")
    if view.viewer is None:
        return tr("This replay shows what the public saw.")
    return tr("This replay shows what {player} saw.", player=view.viewer)


def _layout(aside: Child, board: Child, tale: Child) -> Markup:
    return div("hk-felt", div("hk-aside", aside), div("hk-main", div("hk-board", board), tale))


def _body(parts: Mapping[str, Markup], last: View[Any]) -> Markup:
    """The page at its first step, which is all that shows where scripts may not run."""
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
            hidden=event.step > 0,
        )
        for event in reversed(last.log)
    )
    story = tag(
        "ol", lines, cls="hk-story", tabindex=0, aria_label=tr("The story so far, newest first")
    )
    advice = tr(
        "This is the start of the game. To step through it in JupyterLab, press Trust HTML above. "
        "Anywhere else, save this file and open it in a browser."
    )
    page = div(
        "hk-page hk-stack",
        div(
            "hk-row spread",
            tag("h2", last.setup.rulebook.title),
            span("hk-soft", _whose(last)),
        ),
        div("hk-note", icon("play"), div("", advice), id="no-script"),
        div(
            "hk-stepper",
            div("hk-row", buttons),
            slider,
            span("hk-soft hk-count", id="count"),
            id="stepper",
            hidden=True,
        ),
        div("", parts["prompt"], id="prompt", aria_live="polite"),
        _layout(
            [
                div("hk-now hk-stack", parts["side"], id="side"),
                div("hk-own hk-stack", parts["ending"], id="ending"),
            ],
            div("hk-panels", parts["board"], id="board"),
            div("hk-box hk-tale", tag("h4", tr("The story so far")), story),
        ),
        div("hk-stack", id="charts"),
    )
    return tag("main", page, cls="hk-surface")
