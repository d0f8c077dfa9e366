"""The buttons for the pending step: moves, the curtain, or the luck that a teacher chooses."""

from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.steps import Action, Chance, Line, Together
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import listed, tr
from huntkit.kernel.session.roles import Players, SharedScreen, Teacher, Turn
from huntkit.widgets.pages.table.clicks import Clicks
from huntkit.widgets.pages.table.curtain import hide_button, invitation
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.toolkit.html import Child, div, join, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import token

_MOST_BUTTONS = 8
"""Past this, moves of two clicks are offered as two rounds of buttons."""


def choices(
    ui: Ui, table: Interaction, view: View[Any], turn: Turn | None, clicks: Clicks | None
) -> Child:
    role = table.role
    if isinstance(role, SharedScreen) and turn and role.callers(table.match):
        return _interruptions(ui, table, role)
    moves = _moves(ui, table, view, turn, clicks) if turn and clicks else None
    if isinstance(role, Teacher):
        return _teachers(ui, table, role, view, turn, moves)
    if turn is None:
        return _waiting(ui, table, view) if isinstance(role, Players) else None
    if turn.private or not isinstance(role, SharedScreen):
        return moves
    if clicks and clicks.missing and not role.must_look(turn.decision):
        name = view.players[turn.decision.seat]
        more = tr("{name} may have more moves under “Secrets”.", name=name)
        return [moves, tag("p", more, cls="hk-soft")]
    return invitation(ui, role, view, turn.decision.seat, moves)


def _line_button(ui: Ui, table: Interaction, label: str, line: Line, **looks: Any) -> Markup:
    answers = table.session.decision(table.role, line[0])
    id_ = " ".join(map(str, ["line", line[0], *line[1]]))
    return ui.button(label, partial(table.attempt, line, answers), id=id_, answers=answers, **looks)


def _moves(ui: Ui, table: Interaction, view: View[Any], turn: Turn, clicks: Clicks) -> Markup:
    renderer, decision = table.renderer, turn.decision
    actions = list(clicks.missing)
    first_spots = clicks.first_spots() if len(actions) > _MOST_BUTTONS else []
    if first_spots:
        actions = [action for action in actions if len(clicks.missing[action]) < 2]
    actions.sort(
        key=lambda action: (
            not renderer.is_open(view, decision.seat, action),
            action[0] in renderer.confirmed_verbs,
        )
    )
    buttons = [
        ui.button(
            renderer.spot_name(view, spot) + " …", partial(table.click, spot),
            id=f"spot {len(clicks.chosen)} {spot}", cls="move", answers=table.asked, focus=True,
        )
        for spot in first_spots
    ]  # fmt: skip
    for action in actions:
        aside = action[0] in renderer.confirmed_verbs and not clicks.chosen
        label, cls = view.setup.narrator.label(action, decision.kind), "move" + " aside" * aside
        buttons.append(_line_button(ui, table, label, (decision.seat, action), cls=cls, focus=True))
    if clicks.chosen:
        buttons.append(
            ui.button(tr("Cancel"), table.clear, id="cancel", emblem="undo", cls="quiet")
        )
    reminder = renderer.reminder(view, actions)
    return join(
        div("hk-row hk-moves", buttons, role="group", aria_label=tr("Moves")),
        tag("p", reminder, cls="hk-soft hk-reminder") if reminder else None,
    )


def _waiting(ui: Ui, table: Interaction, view: View[Any]) -> Child:
    role, runs = table.role, table.session.runs_by_itself(table.role)
    if isinstance(role, SharedScreen) and role.lifted is not None and not runs:
        waits = tag("p", tr("The game waits while you look."), cls="hk-soft")
        return div("hk-row", hide_button(ui, table, view, cls="primary", focus=True), waits)
    if not table.cursor.at_end:
        back = partial(table.go_to, None)
        return div(
            "hk-row", ui.button(tr("Back to the present"), back, id="present", emblem="last")
        )
    if not runs:
        return None
    skip = ui.button(tr("Skip ahead"), table.skip, id="skip", emblem="next-turn", cls="quiet")
    return div("hk-row", skip)


def _interruptions(ui: Ui, table: Interaction, role: SharedScreen) -> Markup:
    match = table.match
    assert isinstance(match.step, Together)
    action = match.step.interruption or ()
    label = match.setup.narrator.label(action)
    buttons = [
        _line_button(ui, table, f"{match.setup.players[seat]}: {label}", (seat, action), cls="move")
        for seat in role.callers(match)
    ]
    go_on = ui.button(
        tr("Nobody: go on"), partial(role.waive, match), id="waive", cls="primary", once=True,
        focus=True,
    )  # fmt: skip
    return div("hk-row hk-moves", go_on, buttons, role="group", aria_label=tr("Moves"))


def _teachers(
    ui: Ui, table: Interaction, role: Teacher, view: View[Any], turn: Turn | None, moves: Child
) -> Child:
    step = table.match.step
    let_it_play = partial(ui.button, on_click=table.let_it_play, id="let-it-play", once=True)
    if isinstance(step, Chance):
        roll = let_it_play(tr("Leave it to luck"), cls="move", focus=True)
        return [div("hk-row", roll), _outcomes(ui, table, role, step)]
    if turn is None:
        return None
    name = view.players[turn.decision.seat]
    extras = [let_it_play(tr("Let a bot move"), emblem="bot", cls="quiet")]
    if not turn.private:
        show, label = partial(setattr, role, "chosen_viewer", name), tr("See as {name}", name=name)
        extras.append(ui.button(label, show, id="see-as-mover", emblem="eye", cls="quiet"))
    return [_pickers(ui, role, view, name), moves, div("hk-row", extras)]


def _pickers(ui: Ui, role: Teacher, view: View[Any], picker: str) -> Markup | None:
    if len(view.to_move) < 2 or view.viewer is not EVERYTHING:
        return None
    buttons = (
        ui.button(
            tr("Move for {name}", name=name), partial(setattr, role, "picker", seat),
            id=f"picker {seat}", content=[token(view.setup, name), name], pressed=name == picker,
        )
        for seat, name in enumerate(view.players)
        if name in view.to_move
    )  # fmt: skip
    return div("hk-choice", buttons, role="group", aria_label=tr("Move for"))


def _outcomes(ui: Ui, table: Interaction, role: Teacher, chance: Chance) -> Markup:
    if not role.may_move(table.match, None):
        hint = tr("To choose this secret card yourself, see everything.")
        return tag("p", hint, cls="hk-soft")
    names = table.match.setup.names

    def button(outcome: Action) -> Markup:
        words = [names.get(part, str(part)) for part in outcome[1:]]
        label, content = tr("Choose {outcome}", outcome=listed(words)), " · ".join(words)
        return _line_button(ui, table, label, (None, outcome), content=content, cls="outcome")

    outcomes = list(chance.chances())
    grid = div("hk-outcomes" if len(outcomes[0]) > 2 else "hk-row", map(button, outcomes))
    return tag(
        "details",
        tag("summary", tr("Choose the result")),
        grid,
        open=role.chooses_luck,
        data_key=str(role.chooses_luck),
    )
