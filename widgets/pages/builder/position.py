"""The builder's first step: the controls for a position, beside its board."""

from contextlib import suppress
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.seats import COLOURS
from huntkit.kernel.files.draft import Draft
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.opening import Uploads
from huntkit.widgets.toolkit.form import Fault, Fields, Form, cause_of, folded, group, mend
from huntkit.widgets.toolkit.html import Child, div
from huntkit.widgets.toolkit.options import in_words, option_control, option_label
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import colour_name, token


def fields_of(ui: Ui, draft: Draft, form: Form) -> Fields:
    """A draft's fields, with its refusal in the page's words."""
    fields = Fields(ui, draft, fault := Fault.of(draft))
    if fault:
        match fault.path:
            case ("players", name):
                within, key = fields.within("players", name), ""
            case _:
                within, key = fields.within(*fault.path[:-1]), fault.path[-1]
        if fault.path[0] == "options":
            fault.cause = in_words(fields.setup, fault.cause)
        fault.cause = form.explain(within, key, fault) or fault.cause
    return fields


def controls(fields: Fields, form: Form, uploads: Uploads, names: "Renaming") -> Markup:
    draft, counts = fields.draft, fields.setup.rulebook.player_counts
    add = draft.add_player if len(fields.players) < counts[-1] else None
    round_ = fields.number("round", tr("Round"), 1, limits.ROUNDS, usual=1)
    return div(
        "hk-stack",
        div(
            "hk-box hk-row hk-turn",
            round_,
            form.turn(fields),
            role="group",
            aria_label=tr("The turn"),
        ),
        div("hk-offer", fields.mend(tr("Players"), "players")),
        (_player(fields.within("players", name), form, name, names) for name in fields.players),
        div("", fields.ui.button(tr("Add a player"), add, id="add-player", emblem="plus")),
        folded(tr("Board and cards"), form.table(fields), cls="hk-box"),
        folded(tr("Rules, edition and seed"), _rules(fields, uploads), cls="hk-box"),
    )


class Renaming:
    """A name that cannot be used never reaches the draft, so its refusal is kept here."""

    def __init__(self) -> None:
        self.refused: dict[str, str] = {}

    def rename(self, draft: Draft, form: Form, old: str, typed: str) -> None:
        self.refused = {}
        try:
            draft.rename_player(old, typed, form.name_keys)
        except SetupError as error:
            self.refused = {old: cause_of(error)}


def _player(fields: Fields, form: Form, name: str, names: Renaming) -> Markup:
    ui, draft, setup = fields.ui, fields.draft, fields.setup
    rename = partial(names.rename, draft, form, name)
    remove = partial(draft.remove_player, name, form.name_keys)
    spare = len(fields.players) > setup.rulebook.player_counts[0]
    head = div(
        "hk-row hk-name-row",
        token(setup, name) if name in setup.players else None,
        ui.text(tr("Name"), name, rename, id=fields.id("name"), cls="unlabelled wide"),
        ui.button(
            tr("Remove {player}", player=name),
            remove if spare else None,
            id=fields.id("remove"),
            emblem="cross",
            cls="quiet bare",
            once=True,
        ),
    )
    colour = fields.pick(
        "colour", tr("Colour"), {colour: colour_name(colour) for colour in COLOURS}
    )
    blamed = fields.fault is not None and fields.fault.path[:2] == ("players", name)
    misnamed = names.refused.get(name)
    return div(
        f"hk-box hk-stack{' hk-blamed' * blamed}",
        head,
        div("hk-offer", misnamed and mend(ui, tr("Name"), misnamed), fields.mend(name)),
        form.player(fields, name),
        folded(tr("More about {player}", player=name), form.rarely(fields, name), div("", colour)),
        role="group",
        aria_label=name,
    )


def _rules(fields: Fields, uploads: Uploads) -> Child:
    rulebook, ui = fields.setup.rulebook, fields.ui

    built_in = partial(fields.draft.forget, "edition") if fields.given("edition") else None
    return [
        (div("", _option(fields.within("options"), option)) for option in rulebook.options),
        div("", fields.number("seed", tr("Seed"), 0, limits.SEED, usual=0)),
        group(
            tr("Your own edition") if built_in else tr("The built-in edition"),
            uploads.button(ui, tr("Open an edition"), id="open-edition"),
            ui.button(tr("Back to the built-in one"), built_in, id="built-in-edition", cls="quiet")
            if built_in
            else None,
        ),
    ]


def _option(fields: Fields, option: Option) -> Child:
    id_, label = option.id, option_label(fields.setup, option.id)

    def change(value: object) -> None:
        with suppress(SetupError):  # The draft's refusal explains it.
            value = plain(option.read(value, list(fields.players), fields.setup.edition))
        fields.set(id_, value, usual=option.default if option.first_values == () else None)

    if not isinstance(option.default, tuple):
        value = fields.value(id_, option.default if option.first_values == () else None)
        value = option.default if value is None else value
        control = option_control(fields.ui, fields.setup, option, value, change, id=fields.id(id_))
        return control + fields.mend(label, id_)
    order = fields.given(id_) or list(fields.players)

    def place(number: int) -> str:
        return tr("{order} {place}", order=label, place=number)

    return group(label, fields.order(id_, place, fields.players, order, partial(fields.set, id_)))
