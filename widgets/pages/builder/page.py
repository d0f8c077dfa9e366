"""The scenario builder: set a position up, play on from it, run it out, and save it."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import IllegalMove
from huntkit.kernel.core.fields import peek
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.draft import Draft
from huntkit.kernel.files.edition import changes
from huntkit.kernel.files.gallery import Ruling, rulings
from huntkit.kernel.files.link import pack_link, read_link
from huntkit.kernel.files.scenario import saved_game
from huntkit.kernel.games import registry
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import tr, tr_noop, tr_plural
from huntkit.kernel.session.roles import Teacher
from huntkit.kernel.session.session import Session
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.lesson import is_lesson, without_lesson
from huntkit.widgets.pages.builder.position import Renaming, controls, fields_of
from huntkit.widgets.pages.builder.readings import switch
from huntkit.widgets.pages.builder.run_out import RunOut
from huntkit.widgets.pages.opening import Uploads, read_upload
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.pages.table.share import offer_link, share_button
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.address import Address
from huntkit.widgets.toolkit.form import Fault
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Download, Ui
from huntkit.widgets.toolkit.panel import Panel
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.storage import Resumable

STYLES = Path(__file__).with_name("builder.css")
BUILDER = "builder"
"""Its part of an address."""
SET_UP, PLAY, GALLERY = "set-up", "play", "gallery"
_FILE_NAME_LENGTH = 50
_FROM_A_LESSON = tr_noop(
    "This is the lesson's position and solution. A saved scenario has none of its hints or texts."
)
_FROM_AN_EDITION = tr_noop("The position now uses the cards of your file.")


def blank(spec: GameSpec) -> dict[str, Any]:
    """The keys of the scenario with which the builder opens."""
    return {
        "game": spec.rulebook.id,
        "players": spec.rulebook.usual_players,
        **renderer_of(spec).form.blank(),
    }


class Builder(Resumable):
    """It shows every secret. The moves made at its table become the scenario's moves."""

    def __init__(self, keys: Mapping[str, Any], step: str = SET_UP) -> None:
        self._galleries: dict[str, dict[str, Ruling]] = {}
        self._tables: dict[str, TablePage] = {}
        """By position, each with its branches."""
        self._latest: TablePage | None = None
        self._names, self._uploads = Renaming(), Uploads(self._upload)
        self._remark = _FROM_A_LESSON if is_lesson(keys) else ""
        """What there is to say about the file that was opened last."""
        self.draft = Draft(without_lesson(keys), find_rulebook)
        self._allowed_keys = self.draft.keys
        self._is_sharing = False
        self._go_to(step)

    def snapshot(self) -> dict[str, Any]:
        """The latest draft that was not refused, since only such a one can be opened."""
        return self._allowed_keys

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        self._open(snapshot, SET_UP)

    def visit(self, address: Address, ui: Ui) -> None:
        if address:
            with naming(tr("The link")):
                self._open(read_link(address), PLAY)

    @property
    def _spec(self) -> GameSpec:
        return GAMES[self.draft.keys["game"]]

    def _go_to(self, step: str) -> None:
        self._names.refused = {}
        self._step = SET_UP if step == PLAY and self.draft.refusal else step
        self._table = self._table_for_the_draft() if self._step == PLAY else None

    def _table_for_the_draft(self) -> TablePage:
        played, position = self.draft.played, saved_game(self.draft.allowed.start)
        table = self._tables[position] = self._tables.get(position) or self._new_table()
        if table.session.match.lines != played.lines:
            table.session.replace(played.copy())
        if self._latest:
            self._latest.session.hand_over(table.session)
        self._latest = table
        return table

    def _new_table(self) -> TablePage:
        spec, session = self._spec, Session.of(self.draft.played.copy())
        session.seating.assign({}, spec, len(self.draft.setup.players))

        def run_out() -> list[Panel]:
            return [RunOut(spec.usual_bot)] if spec.has("determinize") else []

        return full_table(session, Teacher(EVERYTHING), first_tabs=run_out)

    def _open(self, keys: Mapping[str, Any], step: str) -> None:
        self.draft.open(without_lesson(keys))
        self._remark = _FROM_A_LESSON if is_lesson(keys) else ""
        self._go_to(step)

    def _upload(self, name: str, content: bytes) -> None:
        found = read_upload(name, content)
        with naming(name):
            if isinstance(found, Mapping):
                self._open(found, SET_UP)
            else:
                self._use_edition(found)

    def _use_edition(self, edition: Edition) -> None:
        """An edition of another game opens that game's first position."""
        spec = GAMES[edition.game]
        if spec is not self._spec:
            self.draft.open(blank(spec))
        with self.draft.changing() as keys:
            keys.pop("edition", None)
            if own := changes(edition, spec.rulebook):
                keys["edition"] = own
        self._remark = _FROM_AN_EDITION
        self._go_to(SET_UP)

    def _undo(self) -> None:
        self.draft.undo()
        self._remark = ""
        self._go_to(self._step)

    def _clear_moves(self) -> None:
        self.draft.forget("moves", "exact")
        self._go_to(self._step)

    def _save(self) -> Download:
        words = re.findall(r"\w+", self.draft.allowed.title.lower()[:_FILE_NAME_LENGTH])
        return Download(f"{'-'.join(words) or 'scenario'}.toml", self.draft.text())

    def subject(self) -> Setup:
        return self.draft.setup

    def still(self) -> str:
        return picture.as_image(renderer_of(self._spec), self.draft.played.view())

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        if self._table:
            self.draft.record(self._table.session.match)
        if not self.draft.refusal:
            self._allowed_keys = self.draft.keys
        title = tag("h2", icon(renderer_of(self._spec).emblem), " ", tr("Scenario builder"))
        head = bar(ui, title), self._head(ui), div("hk-offer", self._sharing(ui))
        if self._table:
            body: Child = [self._script(ui), self._table.render(ui)]
            ui.fills = None
        else:
            body = self._set_up(ui) if self._step == SET_UP else self._gallery(ui)
        return div("hk-stack hk-builder", head, body)

    def _head(self, ui: Ui) -> Markup:
        draft, spec = self.draft, self._spec

        labels = {SET_UP: tr("Set up"), PLAY: tr("Play on"), GALLERY: tr("Gallery")}

        def step(name: str) -> Markup:
            go = None if name == PLAY and draft.refusal else partial(self._go_to, name)
            return ui.button(labels[name], go, id=name, pressed=name == self._step)

        steps = [SET_UP, PLAY, *([GALLERY] if renderer_of(spec).form.gallery else [])]
        save = None if draft.refusal or draft.illegal else self._save
        share = partial(setattr, self, "_is_sharing", not self._is_sharing)
        return div(
            "hk-row spread",
            div("hk-choice", map(step, steps), role="group", aria_label=tr("Steps")),
            div(
                "hk-row",
                ui.button(
                    tr("Undo"),
                    self._undo if draft.can_undo else None,
                    id="undo",
                    emblem="undo",
                    cls="bare",
                ),
                self._uploads.button(ui, tr("Open"), id="open"),
                ui.button(tr("Save scenario"), save, id="save-scenario", emblem="download"),
                share_button(ui, save and share, pressed=self._is_sharing) if ui.base_url else None,
            ),
        )

    def _sharing(self, ui: Ui) -> Child:
        if not self._is_sharing or self.draft.refusal or self.draft.illegal:
            return None
        address = self._spec.rulebook.id, BUILDER, *pack_link(self.draft.text())
        warning = tr("This link opens the scenario in the builder, and tells all its secrets.")
        return div("hk-stack hk-box", note("yellow", "eye", warning), offer_link(ui, address))

    def _game(self, ui: Ui) -> Markup:
        def switch(game: str) -> None:
            self._open(blank(GAMES[game]), self._step)

        titles = registry.titles()
        return ui.select(tr("Game"), titles, self._spec.rulebook.id, switch, id="game")

    def _set_up(self, ui: Ui) -> Child:
        draft, form = self.draft, renderer_of(self._spec).form
        fields = fields_of(ui, draft, form)
        board = picture.board(renderer_of(self._spec), draft.allowed.start.view(EVERYTHING))
        words = [fields.text("title", tr("Title")), fields.text("about", tr("About"))]
        position = controls(fields, form, self._uploads, self._names)
        return [
            div("hk-offer", note("accent", "upload", tr(self._remark)) if self._remark else None),
            self._uploads.remarks(),
            div("hk-row hk-words", self._game(ui), words),
            div("hk-verdict", self._verdict(ui, fields.fault)),
            div("hk-bench", position, div("hk-preview", board)),
        ]

    def _verdict(self, ui: Ui, fault: Fault | None) -> Markup:
        draft = self.draft
        if fault:
            text = _pointer(fault)
            undo = ui.button(tr("Undo that"), self._undo, id="undo-that", emblem="undo", once=True)
            return _remark("bad hk-refusal", "cross", [_lead(tr("Refused.")), text], undo)
        if draft.illegal:
            return self._illegal(ui)
        words = [_lead(tr("This position is allowed.")), draft.allowed.start.view().prompt]
        buttons = [
            ui.button(
                tr("Play from here"), partial(self._go_to, PLAY), id="play-from-here", emblem="play"
            )
        ]
        if moves := len(draft.allowed.moves):
            words[1] = tr_plural("One move follows.", "{count} moves follow.", moves)
            buttons.insert(
                0,
                ui.button(tr("Clear the moves"), self._clear_moves, id="clear-moves", cls="quiet"),
            )
        return _remark("good", "check", words, buttons)

    def _illegal(self, ui: Ui) -> Markup:
        why = ""
        try:
            self.draft.allowed.play()
        except IllegalMove as error:
            why = error.text
        ui.announce(why)
        clear = ui.button(tr("Clear the moves"), self._clear_moves, id="clear-moves")
        return _remark("yellow", "question", [_lead(tr("The moves no longer fit.")), why], clear)

    def _script(self, ui: Ui) -> Child:
        """What the scenario says, and whether it holds."""
        draft = self.draft
        title, about, moves = draft.allowed.title, draft.allowed.about, draft.allowed.moves
        expected = draft.keys.get("expect")
        buttons = [
            ui.button(label, on_click, id=id_, cls="quiet")
            for id_, label, on_click, fitting in (
                ("expect", tr("Expect this outcome"), draft.expect_the_outcome, moves),
                ("expect-nothing", tr("Expect nothing"), partial(draft.forget, "expect"), expected),
                ("start-over", tr("Start over"), self._clear_moves, moves),
            )
            if fitting
        ]
        if draft.illegal:
            state = self._illegal(ui)
        elif unmet := draft.unmet():
            differs = tr("The table is not as the scenario expects it after its moves.")
            details = tag("summary", tr("What differs, in the file's own terms")), " ".join(unmet)
            state = _remark(
                "yellow", "question", [_lead(tr("Not as expected.")), differs], buttons
            ) + tag("details", details)
        elif expected:
            state = _remark(
                "good",
                "check",
                [tr("All that the scenario expects holds."), self._refusals()],
                buttons,
            )
        else:
            state = _remark(
                "accent", "bulb", tr("The moves made here are saved with the scenario."), buttons
            )
        words = div("", tag("h3", title) if title else None, tag("p", about) if about else None)
        readings = switch(ui, draft, self._rulings(), partial(self._go_to, PLAY)) if title else None
        return [words, div("hk-offer", readings), state]

    def _refusals(self) -> Child:
        """The moves that the scenario expects to be refused, which the story cannot show."""
        played = self.draft.played
        return [
            [tag("br"), _lead(_refused(played, line)), refusal.text]
            for line in peek(self.draft.keys["expect"], "refused", {})
            if (refusal := played.why_not(line))
        ]

    def _rulings(self) -> Iterable[Ruling]:
        game = self._spec.rulebook.id
        if game not in self._galleries:
            self._galleries[game] = rulings(renderer_of(self._spec).form.gallery, find_rulebook)
        return self._galleries[game].values()

    def _gallery(self, ui: Ui) -> Child:
        hint = tr("Disputed and surprising rulings. Open one, then change it under Set up.")
        cards = (self._ruling(ui, ruling) for ruling in self._rulings())
        return [
            div("hk-row hk-words", self._game(ui), tag("p", hint)),
            div("hk-columns hk-gallery", cards),
        ]

    def _ruling(self, ui: Ui, ruling: Ruling) -> Markup:
        rule, scenario = ruling.rule, ruling.scenario
        open_it = partial(self._open, ruling.keys, PLAY)
        tags = span(
            "hk-row",
            span("hk-tag accent", rule.title),
            span("hk-tag red", tr("disputed")) if rule.disputed else None,
            span("hk-tag green", tr("two readings")) if ruling.other else None,
        )
        return div(
            "hk-box hk-stack",
            tag("h3", scenario.title),
            tag("p", scenario.about),
            div(
                "hk-row spread",
                tags,
                ui.button(
                    tr("Open: {title}", title=scenario.title),
                    open_it,
                    id=f"ruling {rule.id}",
                    emblem="play",
                    content=tr("Open"),
                ),
            ),
        )


def _refused(match: Match, line: str) -> str:
    seat, action = match.read(line)
    if seat is None:
        return tr("“{line}” is refused.", line=line)
    player, move = match.setup.players[seat], match.setup.narrator.label(action)
    return tr("{player} cannot choose “{move}”.", player=player, move=move)


def _pointer(fault: Fault) -> str:
    """Where the page says what is wrong."""
    match fault.path:
        case ("players", player, _) if fault.label:
            return tr("Look at “{field}” for {player}.", field=fault.label, player=player)
    return tr("Look at “{field}”.", field=fault.label) if fault.label else fault.cause


def _lead(sentence: str) -> Markup:
    return tag("b", sentence, " ")


def _remark(kind: str, emblem: str, words: Child, buttons: Child) -> Markup:
    return note(kind, emblem, div("hk-row spread", tag("p", words), div("hk-row", buttons)))
