"""The table's controls that are not moves: the viewer, the pace, branches and saving."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import EVERYTHING, View, Viewer
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Teacher
from huntkit.widgets.exports import game as exports
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.pages.table.share import Share
from huntkit.widgets.toolkit.html import Child, div, span
from huntkit.widgets.toolkit.page import Download, Ui


def viewer_switch(ui: Ui, role: Teacher, view: View[Any]) -> Markup:
    viewers: dict[Viewer, str] = {None: tr("The public")}
    viewers |= {name: name for name in view.players}
    viewers[EVERYTHING] = tr("Everything")
    see_as = partial(setattr, role, "chosen_viewer")
    return ui.select(
        tr("See as"), viewers, view.viewer, see_as, id="viewer", cls="inline hk-viewer"
    )


def branch_name(index: int) -> str:
    return tr("Branch {number}", number=index + 1)


def what_ifs(ui: Ui, table: Interaction) -> Markup:
    """The controls for trying another line of play."""
    session, role, timeline = table.session, table.role, table.session.timeline
    controls = []
    if isinstance(role, Teacher) and table.spec.rulebook.grammar.chances:
        label, switch = tr("I choose dice and cards"), partial(setattr, role, "chooses_luck")
        controls.append(ui.checkbox(label, role.chooses_luck, switch, id="choose-luck"))
    if len(timeline.branches) > 1 and session.may_go_back(role):
        names = {index: branch_name(index) for index in range(len(timeline.branches))}
        switch_to = partial(session.switch_to, role)
        controls.append(ui.choice(tr("Branches"), names, timeline.branch, switch_to, id="branch"))
    return div("hk-row hk-what-ifs", controls)


def settings(ui: Ui, table: Interaction, share: Share, *more: Child) -> Child:
    """What the menu holds for every table, with `more` beside its first button."""
    session, role = table.session, table.role

    def save() -> Download:
        return Download(f"{table.spec.rulebook.id}.toml", session.saved(role))

    saving = (
        ui.button(tr("Save"), save, id="save", emblem="download")
        if session.may_save(role)
        else None
    )
    pace = None
    if not session.is_hosted or isinstance(role, Teacher):
        pace = div("hk-row", pace_switch(ui, table.pace, partial(setattr, table, "pace")))
    return [
        div("hk-row", saving, share.button(ui), more),
        div("hk-offer", share.render(ui)),
        pace,
        _exports(ui, table),
    ]


def pace_switch(ui: Ui, milliseconds: int, on_change: Callable[[int], object]) -> Markup:
    paces = {2400: tr("Slow"), 1200: tr("Normal"), 400: tr("Fast"), 0: tr("Instant")}
    return ui.select(tr("Pace"), paces, milliseconds, on_change, id="pace", cls="inline")


def _exports(ui: Ui, table: Interaction) -> Markup:
    spec = table.spec

    def download(suffix: str) -> Download | None:
        viewer = table.role.viewer(table.match)
        match = table.session.match if suffix == ".html" else table.match
        make = partial(exports.export, spec, match.copy(), viewer, suffix)
        return table.deliver(spec.rulebook.id + suffix, make)

    buttons = (
        ui.button(
            label, partial(download, suffix), id=f"export {suffix}", emblem="download", cls="quiet"
        )
        for suffix, label in exports.kinds(spec).items()
    )
    return div(
        "hk-row", span("hk-soft", tr("Download")), buttons, role="group", aria_label=tr("Download")
    )
