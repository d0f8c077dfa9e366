"""The builder's first step: the controls for a position, beside its board."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.seats import COLOURS
from huntkit.kernel.files.edition import SUFFIXES, changes, parse_edition
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.form import Fields, Form, group
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.pieces import colour_name, token


def controls(fields: Fields, form: Form) -> Markup:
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
        (_player(fields.within("players", name), form, name) for name in fields.players),
        div("", fields.ui.button(tr("Add a player"), add, id="add-player", emblem="plus")),
        _folded(tr("Board and cards"), form.table(fields), cls="hk-box"),
        _folded(tr("Rules, edition and seed"), _rules(fields), cls="hk-box"),
    )


def _folded(title: str, *children: Child, cls: str | None = None) -> Markup:
    return tag("details", tag("summary", title), div("hk-stack", *children), cls=cls)


def _player(fields: Fields, form: Form, name: str) -> Markup:
    ui, draft, setup = fields.ui, fields.draft, fields.setup
    rename = partial(draft.rename_player, name, name_keys=form.name_keys)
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
    blamed = (draft.refusal or "").startswith((f"players.{name}.", f"players.{name}:"))
    return div(
        f"hk-box hk-stack{' hk-blamed' * blamed}",
        head,
        form.player(fields, name),
        _folded(tr("More about {player}", player=name), form.rarely(fields, name), div("", colour)),
        role="group",
        aria_label=name,
    )


def _rules(fields: Fields) -> Child:
    rulebook, ui = fields.setup.rulebook, fields.ui

    def use_edition(name: str, content: bytes) -> None:
        edition = parse_edition(content, name, lambda _: rulebook, [rulebook])
        fields.set("edition", changes(edition, rulebook), usual={})

    built_in = partial(fields.draft.forget, "edition") if fields.given("edition") else None
    return [
        (div("", _option(fields.within("options"), option)) for option in rulebook.options),
        div("", fields.number("seed", tr("Seed"), 0, limits.SEED, usual=0)),
        group(
            tr("Your own edition") if built_in else tr("The built-in edition"),
            ui.upload(tr("Open an edition"), ",".join(SUFFIXES), use_edition, id="open-edition"),
            ui.button(tr("Back to the built-in one"), built_in, id="built-in-edition", cls="quiet")
            if built_in
            else None,
        ),
    ]


def _option(fields: Fields, option: Option) -> Child:
    def say(key: str) -> str:
        wording = fields.setup.rulebook.catalogue["options"].get(key)
        return fields.setup.narrator.fill(wording) if wording else key.rpartition(".")[2]

    id_, label = option.id, say(option.id)
    if isinstance(option.default, bool):
        return fields.flag(id_, label, usual=None)
    if isinstance(option.default, int):
        return fields.number(id_, label, 1, limits.ROUNDS, usual=option.default)
    if isinstance(option.default, str):
        return fields.pick(
            id_, label, {choice: say(f"{id_}.{choice}") for choice in option.choices}
        )
    order = fields.given(id_) or list(fields.players)

    def place(number: int) -> str:
        return tr("{order} {place}", order=label, place=number)

    return group(label, fields.order(id_, place, fields.players, order, partial(fields.set, id_)))
