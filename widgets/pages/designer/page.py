"""The designer: make a design, try it, playtest it, print it, save it and play with it."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.design import (
    design_text,
    house_rules,
    is_design,
    read_design,
)
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.edition import edition_text
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.exports.cards import printable_cards
from huntkit.widgets.pages.designer import editor
from huntkit.widgets.pages.designer.design import Design
from huntkit.widgets.pages.designer.playtest import Playtest
from huntkit.widgets.pages.designer.trying import try_out
from huntkit.widgets.pages.opening import PassesFilesOn, Uploads, read_upload
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit.form import STYLES as FORM_STYLES
from huntkit.widgets.toolkit.form import cause_of
from huntkit.widgets.toolkit.html import Child, div, icon, tag
from huntkit.widgets.toolkit.options import in_words
from huntkit.widgets.toolkit.page import Download, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.storage import Resumable
from huntkit.widgets.toolkit.workshop import Mistake, Piece, Workshop

STYLES = Path(__file__).with_name("designer.css")
DESIGNER = "designer"
"""Its part of an address."""
_PIECES, _RULES, _TRY, _PLAYTEST = "pieces", "rules", "try", "playtest"
_STEPS = {
    _PIECES: tr_noop("Cards"),
    _RULES: tr_noop("House rules"),
    _TRY: tr_noop("Try it"),
    _PLAYTEST: tr_noop("Playtest"),
}
_PRINTED = tr_noop(
    "The cards are among your downloads. Open the file, and print it at its actual size."
)


class Designer(Resumable, PassesFilesOn):
    """All that is typed belongs to the design at once, so nothing is submitted."""

    def __init__(self, workshop: Workshop, setup: Setup, play: Callable[[Setup], object]) -> None:
        self.design, self._play = Design(workshop, setup), play
        self._spec = GAMES[setup.rulebook.id]
        self._uploads, self._playtest = Uploads(self._upload), Playtest(self._spec)
        self._step, self._remark = _PIECES, ""
        self._table: TablePage | None = None
        self._tried: Piece | None = None
        self._hint = ""

    def subject(self) -> Setup:
        return self.design.setup

    def snapshot(self) -> dict[str, Any] | None:
        return self.design.snapshot()

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Damage in what was typed shows only when its fields are written."""
        found = self.design.restored(snapshot)
        for piece in found.pieces if found.refusal else ():
            found.chosen = piece
            editor.pieces(Ui(), found, None)
        editor.house_rules(Ui(), found, None)
        self.design.take_over(found)
        self._go_to(_PIECES)

    def close(self) -> None:
        if self._table:
            self._table.close()
        self._table = None

    def _go_to(self, step: str) -> None:
        if step == _TRY:
            self._try(None if self._step == _RULES else self.design.chosen)
        else:
            self.close()
        self._step, self._remark = step, ""

    def _try(self, piece: Piece | None) -> None:
        table, self._hint = try_out(self.design, piece)
        self.close()
        self._table, self._tried = table, piece

    def _upload(self, name: str, content: bytes) -> None:
        design, found = self.design, read_upload(name, content)
        options, players = design.options.values, design.players
        if isinstance(found, Mapping) and is_design(found):
            with naming(name):
                setup = read_design(found, find_rulebook)
            found, options, players = setup.edition, house_rules(setup), len(setup.players)
        if not isinstance(found, Mapping) and found.game == design.rulebook.id:
            opened = design.workshop.keys_of(found)
            design.replace(design.workshop.joined(design.keys, opened), options, players)
            self._go_to(_PIECES if design.pieces or not options else _RULES)
        elif self.pass_on:
            self.pass_on(name, content)
        else:
            title = design.rulebook.title
            raise SetupError(tr("{file}: this is no design for {title}.", file=name, title=title))

    def _save(self) -> Download:
        setup = self.design.setup
        if not house_rules(setup):
            return self._save_edition()
        return Download(f"my-{setup.rulebook.id}-design.toml", design_text(setup))

    def _save_edition(self) -> Download:
        edition, rulebook = self.design.setup.edition, self.design.rulebook
        return Download(f"my-{rulebook.id}.toml", edition_text(edition, rulebook))

    def _print(self) -> Download:
        design = self.design
        printed = partial(design.workshop.printed, design.setup, design.keys)
        if not (faces := [face for piece in design.pieces for face in printed(piece)]):
            raise SetupError(tr("There is nothing to print yet. Make a card, or give one a copy."))
        self._remark = _PRINTED
        page = printable_cards(design.rulebook.title, faces)
        return Download(f"my-{design.rulebook.id}-cards.html", page)

    def _undo(self) -> None:
        self.design.undo()
        self._go_to(_RULES if self._step == _RULES else _PIECES)

    def render(self, ui: Ui) -> Markup:
        ui.stylesheets += [FORM_STYLES, STYLES]
        refusal = self.design.refusal
        mistake = Mistake(refusal) if refusal else None
        title = tag("h2", icon(renderer_of(self._spec).emblem), " ", tr("Designer"))
        head = bar(ui, title), self._steps(ui)
        body = div("hk-stack", self._body(ui, mistake))
        remark = note("good", "check", tr(self._remark)) if self._remark else None
        return div(
            "hk-stack hk-designer" + " hk-trying" * bool(self._table),
            head,
            body,
            div("hk-offer", self._pointer(ui, mistake) if mistake else None),
            self._actions(ui),
            div("hk-offer", remark, role="status", data_notice=bool(remark)),
            self._uploads.remarks(),
        )

    def _steps(self, ui: Ui) -> Markup:
        def step(name: str) -> Markup:
            must_wait = self.design.refusal and name in (_TRY, _PLAYTEST)
            go = None if must_wait else partial(self._go_to, name)
            return ui.button(tr(_STEPS[name]), go, id=name, pressed=name == self._step)

        steps = [name for name in _STEPS if name != _PLAYTEST or self._spec.has("metrics")]
        return div("hk-choice hk-steps-row", map(step, steps), role="group", aria_label=tr("Steps"))

    def _body(self, ui: Ui, mistake: Mistake | None) -> Child:
        if self._table:
            again = partial(self._try, self._tried)
            button = ui.button(tr("Start over"), again, id="again", emblem="undo", cls="quiet")
            hint = note("accent", "bulb", div("hk-row spread", tag("p", self._hint), button))
            table, ui.fills = self._table.render(ui), None
            return [hint, table]
        if self._step == _PLAYTEST:
            players = editor.players(ui, self.design)
            setup = None if mistake else self.design.setup
            return div("hk-box hk-stack", players, self._playtest.render(ui, setup))
        return (editor.pieces if self._step == _PIECES else editor.house_rules)(
            ui, self.design, mistake
        )

    def _pointer(self, ui: Ui, mistake: Mistake) -> Child:
        """A mistake whose field is not on the page, and the way to it."""
        if mistake.is_shown:
            return None
        design, blamed = self.design, self.design.blamed

        def show() -> None:
            design.chosen = blamed or design.chosen
            self._go_to(_PIECES if blamed else _RULES)

        name = design.workshop.name(design.setup, design.keys, blamed) if blamed else None
        words = (
            tr("{name} needs mending.", name=name)
            if name
            else tr("Not yet: {cause}", cause=in_words(design.setup, cause_of(mistake.refusal)))
        )
        has_field = blamed or mistake.refusal.partition(":")[0] not in design.workshop.tables
        button = ui.button(tr("Show me"), show, id="show-mistake") if has_field else None
        ui.announce(words)
        return note("bad", "cross", div("hk-row spread", tag("p", words), button))

    def _actions(self, ui: Ui) -> Markup:
        design = self.design

        def button(label: str, act: Callable[[], object], id_: str, **looks: Any) -> Markup:
            return ui.button(label, None if design.refusal else act, id=id_, **looks)

        play = partial(self._play, design.setup)
        has_both = house_rules(design.setup) and design.setup.edition != design.rulebook.edition
        undo = self._undo if design.can_undo else None
        return div(
            "hk-row hk-finish",
            button(tr("Play with it"), play, "play", emblem="play", cls="primary"),
            ui.button(tr("Undo"), undo, id="undo", emblem="undo"),
            button(tr("Print"), self._print, "print", emblem="card"),
            button(tr("Save"), self._save, "save", emblem="download"),
            self._uploads.button(ui, tr("Open"), id="open"),
            button(tr("Save only the cards"), self._save_edition, "save-edition", cls="quiet")
            if has_both
            else None,
        )
