"""The coach beside the board: rules as they come up, and a suggested move on request."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.analysis.bots import Advice
from huntkit.kernel.core.view import Viewer
from huntkit.kernel.i18n import current_language, tr, tr_noop
from huntkit.kernel.teaching import coach
from huntkit.widgets.toolkit.html import div, join, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import move_label

STYLES = Path(__file__).with_name("coach.css")
_AT_ONCE = 2


class Coach(Panel):
    """Each viewer has a coach of their own, so that none passes on what another has seen."""

    id = "coach"
    title = tr_noop("Coach")
    emblem = "bulb"

    def __init__(self, *, on: bool = True) -> None:
        self.on = on
        self._coaches: dict[tuple[Viewer, str], coach.Coach] = {}
        """By viewer and language, since a coach keeps its notes in words."""
        self._advice: tuple[str, Advice] | None = None
        """With the key of the scene that it is for."""

    def render(self, ui: Ui, scene: Scene) -> Markup:
        spec, view = scene.spec, scene.view
        if not (spec.has("course") and spec.has("adviser")):
            return Markup()
        ui.style(STYLES)
        switch = ui.checkbox(tr("Coach"), self.on, partial(setattr, self, "on"), id="coach")
        if not self.on:
            return div("hk-coach", switch)
        reader = view.viewer, current_language().code
        own = self._coaches.setdefault(reader, coach.Coach(spec.course.at_stake, spec.adviser))
        own.follow(view)
        ask = partial(self._ask, own, scene) if scene.mover_view and scene.moves else None
        suggest = ui.button(
            tr("Suggest a move"), ask, id="coach:suggest", emblem="bulb", cls="quiet"
        )
        return div(
            "hk-box hk-stack hk-coach",
            self._suggestion(ui, scene),
            _news(own.news),
            div("hk-row spread", switch, suggest),
            _folded("earlier", tr("Explained earlier"), own.earlier[::-1]),
        )

    def _ask(self, own: coach.Coach, scene: Scene) -> None:
        assert scene.mover_view is not None
        self._advice = _key(scene), own.suggest(scene.mover_view, scene.moves)

    def _suggestion(self, ui: Ui, scene: Scene) -> Markup | None:
        if self._advice is None or self._advice[0] != _key(scene):
            return None
        move, reason = self._advice[1]
        label = move_label(scene.spec, scene.view, move)
        ui.announce(f"{label}. {reason}")
        play = ui.button(tr("Play it"), partial(scene.play, move), id="coach:play", once=True)
        return note("accent hk-advice", "bulb", tag("p", tag("b", f"{label}. "), reason), play)


def _key(scene: Scene) -> str:
    return f"{scene.key} {scene.mover_view.viewer if scene.mover_view else None}"


def _news(notes: Sequence[coach.Note]) -> Markup:
    """The most pressing in full, and the rest a click away."""
    first, rest = notes[:_AT_ONCE], notes[_AT_ONCE:]
    shown = (
        tag("ul", map(_tip, first), cls="hk-tips", aria_label=tr("New rules")) if first else None
    )
    return join(shown, _folded("more", tr("More new rules"), rest))


@lru_cache(maxsize=4096)
def _tip(tip: coach.Note) -> Markup:
    rule, occasion = tip
    when = span("hk-soft", occasion) if occasion else None
    return tag("li", tag("b", f"{rule.title}. "), rule.text, when, data_key=rule.id)


def _folded(key: str, title: str, notes: Sequence[coach.Note]) -> Markup | None:
    listing = tag("ul", map(_tip, notes), cls="hk-tips", tabindex=0, aria_label=title)
    summary = tag("summary", f"{title} ({len(notes)})", cls="hk-soft")
    return tag("details", summary, listing, data_key=key) if notes else None
