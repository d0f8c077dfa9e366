"""The buttons for the pending step: moves, the curtain, or the luck that a teacher chooses."""

from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.steps import Action, Chance, Line, Together
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import listed, tr
from huntkit.kernel.session.roles import Players, SharedScreen, Teacher, Turn
from huntkit.widgets.pages.table.clicks import Clicks
from huntkit.widgets.pages.table.curtain import hide_button, invitation, more_moves
from huntkit.widgets.pages.table.interaction import TWO_COLUMNS_FROM, Interaction
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note, token

_MOST_BUTTONS = 8
"""Past this, moves of two clicks are offered as two rounds of buttons."""


class Choices(NamedTuple):
    buttons: Child = None
    """For the bar of moves."""
    aside: Child = None
    """What needs more room than the bar has."""


def choices(
    ui: Ui, table: Interaction, view: View[Any], turn: Turn | None, clicks: Clicks | None
) -> Choices:
    role = table.role
    if table.warned and turn:
        return _second_yes(ui, table, view, turn, *table.warned)
    if isinstance(role, SharedScreen) and turn and role.callers(table.match):
        return Choices(_interruptions(ui, table, role))
    moves = _moves(ui, table, view, turn, clicks) if turn and clicks else Choices()
    if isinstance(role, Teacher):
        return _teachers(ui, table, role, view, turn, moves)
    if not isinstance(role, Players):
        return Choices()
    if turn is None:
        return Choices(_waiting(ui, table, view))
    if not isinstance(role, SharedScreen):
        return moves._replace(buttons=[moves.buttons, _present(ui, table)])
    if turn.private:
        return moves._replace(buttons=[moves.buttons, hide_button(ui, table, view, cls="quiet")])
    if clicks and clicks.missing and not role.must_look(turn.decision):
        return moves._replace(
            buttons=[moves.buttons, more_moves(ui, role, view, turn.decision.seat)]
        )
    return Choices(invitation(ui, role, view, turn.decision.seat, moves.buttons))


def _second_yes(
    ui: Ui, table: Interaction, view: View[Any], turn: Turn, line: Line, warning: str
) -> Choices:
    ui.announce(warning)
    label = table.renderer.label(view, turn.decision.seat, line[1])
    cancel = ui.button(tr("Cancel"), table.clear, id="cancel", emblem="undo", focus=True)
    confirm = ui.button(
        tr("Yes: {move}", move=label), partial(table.attempt, line, table.asked), id="confirm",
        cls="move", answers=table.asked,
    )  # fmt: skip
    return Choices([cancel, confirm], note("yellow hk-warning", "question", warning))


def _line_button(ui: Ui, table: Interaction, label: str, line: Line, **looks: Any) -> Markup:
    answers = table.session.decision(table.role, line[0])
    id_ = " ".join(map(str, ["line", line[0], *line[1]]))
    return ui.button(label, partial(table.attempt, line, answers), id=id_, answers=answers, **looks)


def _moves(ui: Ui, table: Interaction, view: View[Any], turn: Turn, clicks: Clicks) -> Choices:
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
    rare = [action for action in actions if action[0] in renderer.rare_verbs]
    is_folded = len(rare) > 1 and ui.width < TWO_COLUMNS_FROM and not clicks.chosen
    if is_folded:
        actions = [action for action in actions if (action in rare) == table.shows_more]
    for action in actions:
        aside = action[0] in renderer.confirmed_verbs and not clicks.chosen
        label, cls = renderer.label(view, decision.seat, action), "move" + " aside" * aside
        buttons.append(_line_button(ui, table, label, (decision.seat, action), cls=cls, focus=True))
    if is_folded and not table.shows_more:
        unfold = partial(setattr, table, "shows_more", True)
        buttons.append(ui.button(tr("More moves …"), unfold, id="more", cls="move aside"))
    if clicks.chosen or table.shows_more:
        buttons.append(
            ui.button(tr("Cancel"), table.clear, id="cancel", emblem="undo", cls="quiet")
        )
    reminder = renderer.reminder(view, actions)
    return Choices(buttons, tag("p", reminder, cls="hk-soft hk-reminder") if reminder else None)


def _present(ui: Ui, table: Interaction) -> Markup | None:
    if table.cursor.at_end:
        return None
    back = partial(table.go_to, None)
    return ui.button(tr("Back to the present"), back, id="present", emblem="last")


def _waiting(ui: Ui, table: Interaction, view: View[Any]) -> Child:
    runs = table.session.runs_by_itself(table.role)
    if table.is_behind_a_curtain and not runs:
        waits = tag("p", tr("The game waits while you look."), cls="hk-soft")
        return [waits, hide_button(ui, table, view, cls="primary", focus=True)]
    if not runs:
        return _present(ui, table) or tag("p", table.waiting(), cls="hk-soft")
    return ui.button(tr("Skip ahead"), table.skip, id="skip", emblem="next-turn", cls="quiet")


def _interruptions(ui: Ui, table: Interaction, role: SharedScreen) -> Child:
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
    return [go_on, buttons]


def _teachers(
    ui: Ui, table: Interaction, role: Teacher, view: View[Any], turn: Turn | None, moves: Choices
) -> Choices:
    step = table.match.step
    let_it_play = partial(ui.button, on_click=table.let_it_play, id="let-it-play", once=True)
    if isinstance(step, Chance):
        roll = let_it_play(tr("Leave it to luck"), cls="move", focus=True)
        is_shown = role.chooses_luck or table.shows_more
        outcomes = div("hk-luck", _outcomes(ui, table, role, step), hidden=not is_shown)
        show = partial(setattr, table, "shows_more", not table.shows_more)
        choose = ui.button(tr("Choose the result"), show, id="outcomes", pressed=table.shows_more)
        return Choices([roll, None if role.chooses_luck else choose], outcomes)
    if turn is None:
        return Choices()
    name = view.players[turn.decision.seat]
    extras = [let_it_play(tr("Let a bot move"), emblem="bot", cls="quiet")]
    if not turn.private:
        show, label = partial(setattr, role, "chosen_viewer", name), tr("See as {name}", name=name)
        extras.append(ui.button(label, show, id="see-as-mover", emblem="eye", cls="quiet"))
    return Choices([moves.buttons, extras], [_pickers(ui, role, view, name), moves.aside])


def _pickers(ui: Ui, role: Teacher, view: View[Any], picker: str) -> Markup | None:
    if len(view.to_move) < 2 or view.viewer is not EVERYTHING:
        return None
    buttons = (
        ui.button(
            tr("Move for {name}", name=name), partial(setattr, role, "picker", seat),
            id=f"picker {seat}", content=token(view.setup, name), pressed=name == picker,
        )
        for seat, name in enumerate(view.players)
        if name in view.to_move
    )  # fmt: skip
    row = div("hk-choice", buttons, role="group", aria_label=tr("Move for"))
    return div("hk-row", span("hk-soft", tr("Move for")), row)


def _outcomes(ui: Ui, table: Interaction, role: Teacher, chance: Chance) -> Markup:
    if not role.may_move(table.match, None):
        return tag("p", tr("To choose this secret card yourself, see everything."), cls="hk-soft")
    names = table.match.setup.names

    def button(outcome: Action) -> Markup:
        words = [names.get(part, str(part)) for part in outcome[1:]]
        label, content = tr("Choose {outcome}", outcome=listed(words)), " · ".join(words)
        return _line_button(ui, table, label, (None, outcome), content=content, cls="outcome")

    outcomes = list(chance.chances())
    return div("hk-outcomes" if len(outcomes[0]) > 2 else "hk-row", map(button, outcomes))
