"""The table's controls that are not moves: viewer, pace, branches, secrets and saving."""

from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View, Viewer
from huntkit.kernel.files.scenario import saved_game
from huntkit.widgets.exports import game as exports
from huntkit.widgets.pages.table.desk import PACES, Desk
from huntkit.widgets.pages.table.modes import Playing, Teaching
from huntkit.widgets.toolkit.html import Child, div, icon, tag
from huntkit.widgets.toolkit.page import Download, Ui
from huntkit.widgets.toolkit.pieces import token
from huntkit.widgets.toolkit.renderer import renderer_of


def toolbar(ui: Ui, desk: Desk, view: View[Any], menu: Child) -> Markup:
    def save() -> Download:
        return Download(f"{view.game}.toml", saved_game(desk.cursor.live.match))

    title = tag("h2", icon(renderer_of(desk.spec).emblem), " ", view.setup.rulebook.title)
    viewers = _viewers(ui, desk, view) if isinstance(desk.mode, Teaching) else None
    buttons = [ui.button("Save", save, emblem="download"), menu]
    return div("hk-row spread", title, div("hk-row hk-menu", viewers, buttons))


def _viewers(ui: Ui, desk: Desk, view: View[Any]) -> Markup:
    def see_as(viewer: Viewer) -> None:
        assert isinstance(desk.mode, Teaching)
        desk.mode.chosen_viewer = viewer
        desk.clear()

    viewers: dict[Viewer, str] = {None: "The public"}
    viewers |= {name: name for name in view.players}
    viewers[EVERYTHING] = "Everything"
    return ui.select("See as", viewers, view.viewer, see_as, cls="inline hk-viewer")


def autoplay_button(ui: Ui, desk: Desk) -> Markup | None:
    if not isinstance(desk.mode, Teaching):
        return None
    toggle = partial(setattr, desk, "autoplaying", not desk.autoplaying)
    label, emblem = ("Pause", "pause") if desk.autoplaying else ("Autoplay", "play")
    possible = desk.match.step is not None
    return ui.button(
        label, toggle if possible else None, emblem=emblem, cls="bare primary", id="Autoplay"
    )


def settings(ui: Ui, desk: Desk) -> Markup:
    mode, cursor = desk.mode, desk.cursor
    controls = [ui.select("Pace", PACES, desk.pace, partial(setattr, desk, "pace"), cls="inline")]
    if isinstance(mode, Teaching):
        if desk.match.setup.rulebook.grammar.chances:
            switch = partial(setattr, mode, "choose_luck")
            controls.append(ui.checkbox("I choose dice and cards", mode.choose_luck, switch))
        if len(cursor.branches) > 1:
            names = {i: f"Branch {i + 1}" for i in range(len(cursor.branches))}
            controls.append(ui.choice("Branches", names, cursor.branch, cursor.switch_to))
    return div("hk-row spread", div("hk-row hk-layers", controls), _exports(ui, desk))


def _exports(ui: Ui, desk: Desk) -> Markup:
    def download(suffix: str) -> Download:
        viewer = desk.mode.viewer(desk.match)
        match = desk.cursor.live.match if suffix == ".html" else desk.match
        return Download(
            desk.spec.rulebook.id + suffix, exports.export(desk.spec, match, viewer, suffix)
        )

    buttons = (
        ui.button(label, partial(download, suffix), emblem="download", cls="quiet")
        for suffix, label in exports.kinds(desk.spec).items()
    )
    return div("hk-row", buttons, role="group", aria_label="Download")


def secrets(ui: Ui, desk: Desk, view: View[Any]) -> Markup | None:
    """At a shared screen, anyone may look at their own secrets while the others look away."""
    mode = desk.mode
    if not isinstance(mode, Playing) or not mode.shared or view.over:
        return None

    def hide() -> None:
        mode.drop()
        desk.clear()

    if view.viewer is not None:
        return ui.button(
            f"Hide {view.viewer}'s secrets", hide, emblem="eye-off", id="Hide", once=True
        )
    buttons = (
        ui.button(
            f"Show {name}'s secrets", partial(mode.lift, seat), once=True,
            content=[token(view.setup, name), name],
        )
        for seat, name in enumerate(view.players)
        if seat in mode.people
    )  # fmt: skip
    return div(
        "hk-box hk-stack", tag("h4", "Secrets: the others look away"), div("hk-row", buttons)
    )
