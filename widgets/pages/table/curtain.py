"""The curtain of a shared screen, behind which one player at a time sees their secrets."""

from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import SharedScreen
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import token


def invitation(ui: Ui, role: SharedScreen, view: View[Any], seat: int, moves: Child) -> Child:
    """Asks the player who is to move to come to the screen. `moves` are those that need no look."""
    name = view.players[seat]
    lift = ui.button(
        tr("I am {name}: show my secrets", name=name), partial(role.lift, seat), id=f"lift {seat}",
        emblem="eye", cls="primary", once=True, focus=True,
    )  # fmt: skip
    warning = tag("p", tr("Everyone but {name}: please look away.", name=name), cls="hk-curtain")
    return [warning, lift, moves]


def more_moves(ui: Ui, role: SharedScreen, view: View[Any], seat: int) -> Markup:
    """The way to a player's secrets and secret moves. Whether there are any is itself secret."""
    label = tr("{name}'s secrets", name=view.players[seat])
    return ui.button(label, partial(role.lift, seat), id=f"lift {seat}", emblem="eye", cls="quiet")


def hide_button(ui: Ui, table: Interaction, view: View[Any], **looks: Any) -> Markup:
    label = tr("Hide {name}'s secrets", name=view.viewer)
    hide = partial(table.session.drop_curtain, table.role)
    return ui.button(label, hide, id="hide", emblem="eye-off", **looks)


def secrets(ui: Ui, table: Interaction, view: View[Any]) -> Markup | None:
    """Anyone may look at their own secrets while the others look away."""
    role = table.role
    if not isinstance(role, SharedScreen):
        return None
    if role.lifted is not None:
        return None if "hide" in ui.handlers else hide_button(ui, table, view)
    if view.over:
        return None
    buttons = (
        ui.button(
            tr("Show {name}'s secrets", name=name), partial(role.lift, seat), id=f"look {seat}",
            content=[token(view.setup, name), name],
        )
        for seat, name in enumerate(view.players)
        if seat in role.seats
    )  # fmt: skip
    heading = tag("h4", tr("Secrets: the others look away"))
    return div("hk-box hk-stack", heading, div("hk-row", buttons))
