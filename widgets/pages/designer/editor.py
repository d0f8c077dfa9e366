"""The designer's first two steps: the pieces with their fields, and the house rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.options import Option
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.designer.design import Design, pieces_of
from huntkit.widgets.toolkit.form import cause_of, mend
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.workshop import Entry, Mistake, Piece


def pieces(ui: Ui, design: Design, mistake: Mistake | None) -> Child:
    """What has been made, the ways to make more, and the chosen piece."""
    hint = tr("Make something new, or change what is in the box. It is drawn as you type.")
    made = [_chip(ui, design, piece) for piece in design.pieces]
    return [
        div("hk-row", made or tag("p", hint), role="group", aria_label=tr("Your design")),
        div("hk-row hk-adding", _adding(ui, design)),
        div("hk-offer", _easel(ui, design, design.chosen, mistake) if design.chosen else None),
    ]


def _chip(ui: Ui, design: Design, piece: Piece) -> Markup:
    return ui.button(
        design.workshop.name(design.setup, design.keys, piece),
        partial(setattr, design, "chosen", piece),
        id=f"piece {piece.table} {piece.key}",
        emblem="cross" if design.refusal and piece == design.blamed else "card",
        pressed=piece == design.chosen,
    )


def _adding(ui: Ui, design: Design) -> Child:
    workshop = design.workshop
    new = (
        ui.button(
            tr(label), partial(design.add, table), id=f"add {table}", emblem="plus", once=True,
            cls="quiet" if design.pieces else "",
        )
        for table, label in workshop.tables.items()
    )  # fmt: skip
    label = tr("Change a built-in one…")
    names: dict[Piece | None, str] = {None: label}
    names |= sorted(
        workshop.built_in(design.setup, design.keys).items(), key=lambda entry: entry[1]
    )
    old = ui.select(
        label, names, None, lambda piece: design.take_up(piece) if piece else None, id="built-in",
        cls="unlabelled",
    )  # fmt: skip
    return [*new, old]


def _easel(ui: Ui, design: Design, piece: Piece, mistake: Mistake | None) -> Markup:
    workshop, top = design.workshop, _top(ui, design, mistake)
    entry = replace(top, keys=design.keys[piece.table][piece.key], where=workshop.where(piece))
    fields = div("hk-stack", workshop.fields(entry, piece, top))
    stray = None
    if mistake and not mistake.is_shown and design.blamed == piece:
        name, mistake.is_shown = workshop.name(design.setup, design.keys, piece), True
        stray = mend(ui, name, cause_of(mistake.refusal))
    is_drawn = piece in pieces_of(workshop, design.right_keys)
    face = workshop.face(design.setup, design.right_keys, piece) if is_drawn else None
    is_built_in = piece in workshop.built_in(design.setup, design.keys)
    remove = ui.button(
        tr("Put the built-in one back") if is_built_in else tr("Remove this one"),
        partial(design.remove, piece), id="remove", emblem="cross", cls="quiet", once=True,
    )  # fmt: skip
    return div(
        "hk-box hk-easel",
        div("hk-proof", face),
        div("hk-stack", fields, div("hk-offer", stray), div("", remove)),
        data_key=f"{piece.table} {piece.key}",
    )


def house_rules(ui: Ui, design: Design, mistake: Mistake | None) -> Child:
    def change(option: Option, value: Any) -> None:
        design.edit(partial(design.options.set, option, value))

    options = sorted(design.rulebook.options, key=_place)
    controls = design.options.controls(ui, design.setup, options, design.refusal, change)
    if mistake and mistake.refusal.startswith("options."):
        mistake.is_shown = True
    numbers = design.workshop.numbers(_top(ui, design, mistake))
    return div("hk-box hk-stack", players(ui, design), div("hk-columns", numbers, controls))


def _place(option: Option) -> int:
    """Who takes part, then the house rules, then what the rule sets differ in."""
    return 0 if option.picks or option.shares else 1 if option.first_values == () else 2


def players(ui: Ui, design: Design) -> Markup:
    def change(count: int) -> None:
        design.edit(partial(setattr, design, "players", count))

    counts = {count: str(count) for count in design.rulebook.player_counts}
    choice = ui.choice(tr("Players"), counts, design.players, change, id="players")
    return div("hk-row hk-count", span("hk-soft", tr("Players")), choice)


def _top(ui: Ui, design: Design, mistake: Mistake | None) -> Entry:
    return Entry(ui, design.setup, design.keys, design.edit, mistake)
