"""What each game is: who can play it, how long it takes, and what its box holds."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel import games
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.i18n import tr
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.renderer import renderer_of


def game_card(ui: Ui, spec: GameSpec, choose: Callable[[], object], *, chosen: bool) -> Markup:
    rulebook, about = spec.rulebook, _about(spec)
    counts = rulebook.player_counts
    players = tr("{fewest} to {most} players", fewest=counts[0], most=counts[-1])
    facts = filter(None, (players, about.get("age"), about.get("length")))
    content = [
        tag("b", rulebook.title),
        span("hk-chosen", icon("check") if chosen else None),
        span("hk-pitch", rulebook.catalogue["about"].get("pitch")),
        span("hk-facts", (span("", fact) for fact in facts)),
    ]
    return ui.button(
        rulebook.title, choose, id=f"game {rulebook.id}", emblem=renderer_of(spec).emblem,
        content=content, pressed=chosen,
    )  # fmt: skip


def box(spec: GameSpec) -> Child:
    about = _about(spec)
    if "box" not in about:
        return None
    contents = tag("ul", (tag("li", entry) for entry in about["box"]))
    makers = tag("p", about["makers"]) if "makers" in about else None
    return tag(
        "details", tag("summary", tr("What is in the box")), div("hk-stack", contents, makers)
    )


def _about(spec: GameSpec) -> Mapping[str, Any]:
    catalogue = _catalogue(spec.rulebook.id)
    return catalogue["about"] if catalogue else {}


@cache
def _catalogue(game: str) -> Catalogue | None:
    locales = Path(games.__file__).with_name(game) / "locales"
    return Catalogue(locales, "about") if (locales / "en" / "about.toml").exists() else None
