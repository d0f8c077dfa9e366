"""The buttons for the pending step: moves, the curtain, or the luck that a teacher chooses."""

from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.steps import Action, Chance, Together
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.widgets.pages.table.clicks import Clicks
from huntkit.widgets.pages.table.desk import Desk
from huntkit.widgets.pages.table.modes import Playing, Teaching, Turn
from huntkit.widgets.toolkit.html import Child, div, join, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import token
from huntkit.widgets.toolkit.renderer import renderer_of

_MOST_BUTTONS = 8
"""Past this, moves of two clicks are offered as two rounds of buttons."""


def choices(ui: Ui, desk: Desk, view: View[Any], turn: Turn | None, clicks: Clicks | None) -> Child:
    mode = desk.mode
    if isinstance(mode, Playing) and (callers := mode.may_interrupt(desk.match)):
        return _interruptions(ui, desk, mode, callers)
    moves = _moves(ui, desk, view, turn, clicks) if turn and clicks else None
    if isinstance(mode, Teaching):
        return _teachers(ui, desk, mode, view, turn, moves)
    if turn is None:
        return _waiting(ui, desk)
    if turn.private:
        return moves
    if clicks and clicks.missing and not mode.must_look(turn.decision):
        name = view.players[turn.decision.seat]
        return [moves, tag("p", f"{name} may have more moves under “Secrets”.", cls="hk-soft")]
    return _curtain(ui, mode, view, turn, moves)


def _moves(ui: Ui, desk: Desk, view: View[Any], turn: Turn, clicks: Clicks) -> Markup:
    renderer, decision = renderer_of(desk.spec), turn.decision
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
            renderer.spot_name(view, spot) + " …", partial(desk.click, spot), cls="move", once=True,
            focus=True,
        )
        for spot in first_spots
    ]  # fmt: skip
    for action in actions:
        aside = action[0] in renderer.confirmed_verbs and not clicks.chosen
        buttons.append(
            ui.button(
                view.setup.narrator.label(action, decision.kind),
                partial(desk.attempt, (decision.seat, action)),
                cls="move aside" if aside else "move",
                once=True,
                focus=True,
            )
        )
    if clicks.chosen:
        buttons.append(ui.button("Cancel", desk.clear, emblem="undo", cls="quiet"))
    reminder = renderer.reminder(view, actions)
    return join(
        div("hk-row hk-moves", buttons, role="group", aria_label="Moves"),
        tag("p", reminder, cls="hk-soft hk-reminder") if reminder else None,
    )


def _waiting(ui: Ui, desk: Desk) -> Markup:
    if desk.cursor.at_end:
        return div(
            "hk-row", ui.button("Skip ahead", desk.skip, emblem="next-turn", cls="quiet", once=True)
        )
    back = partial(desk.cursor.go_to, desk.cursor.last)
    return div("hk-row", ui.button("Back to the present", back, emblem="last"))


def _curtain(ui: Ui, mode: Playing, view: View[Any], turn: Turn, moves: Child) -> Markup:
    seat = turn.decision.seat
    name = view.players[seat]
    label = f"I am {name}: show my secrets"
    lift = ui.button(
        label, partial(mode.lift, seat), emblem="eye", cls="primary", once=True, focus=True
    )
    warning = tag("p", f"Everyone but {name}: please look away.")
    return div("hk-curtain hk-stack", warning, div("hk-row", lift), moves)


def _interruptions(ui: Ui, desk: Desk, mode: Playing, callers: list[int]) -> Markup:
    match = desk.match
    assert isinstance(match.step, Together)
    action = match.step.interruption or ()
    label = match.setup.narrator.label(action)
    buttons = [
        ui.button(
            f"{match.setup.players[seat]}: {label}",
            partial(desk.attempt, (seat, action)),
            cls="move",
            once=True,
        )
        for seat in callers
    ]
    go_on = ui.button(
        "Nobody: go on", partial(mode.waive, match), cls="primary", once=True, focus=True
    )
    return div("hk-row hk-moves", go_on, buttons, role="group", aria_label="Moves")


def _teachers(
    ui: Ui, desk: Desk, mode: Teaching, view: View[Any], turn: Turn | None, moves: Child
) -> Child:
    step = desk.match.step
    if isinstance(step, Chance):
        roll = ui.button("Leave it to luck", desk.let_it_play, cls="move", once=True, focus=True)
        return [div("hk-row", roll), _outcomes(ui, desk, mode, step)]
    if turn is None:
        return None
    name = view.players[turn.decision.seat]
    extras = [ui.button("Let a bot move", desk.let_it_play, emblem="bot", cls="quiet", once=True)]
    if not turn.private:
        show = partial(setattr, mode, "chosen_viewer", name)
        extras.append(ui.button(f"See as {name}", show, emblem="eye", cls="quiet"))
    return [_pickers(ui, mode, view, name), moves, div("hk-row", extras)]


def _pickers(ui: Ui, mode: Teaching, view: View[Any], picker: str) -> Markup | None:
    if len(view.to_move) < 2 or view.viewer is not EVERYTHING:
        return None
    buttons = (
        ui.button(
            f"Move for {name}", partial(setattr, mode, "picker", view.players.index(name)),
            content=[token(view.setup, name), name], pressed=name == picker,
        )
        for name in view.to_move
    )  # fmt: skip
    return div("hk-choice", buttons, role="group", aria_label="Move for")


def _outcomes(ui: Ui, desk: Desk, mode: Teaching, chance: Chance) -> Markup:
    if not mode.may_choose_luck(chance):
        return tag("p", "To choose this secret card yourself, see everything.", cls="hk-soft")
    names = desk.match.setup.names

    def button(outcome: Action) -> Markup:
        words = [names.get(part, str(part)) for part in outcome[1:]]
        choose = partial(desk.attempt, (None, outcome))
        label = f"Choose {' and '.join(words)}"
        return ui.button(label, choose, content=" · ".join(words), cls="outcome", once=True)

    outcomes = list(chance.chances())
    grid = div("hk-outcomes" if len(outcomes[0]) > 2 else "hk-row", map(button, outcomes))
    return tag(
        "details",
        tag("summary", "Choose the result"),
        grid,
        open=mode.choose_luck,
        data_key=str(mode.choose_luck),
    )
