"""The scenario builder: set a position up, play on from it, run it out, and save it."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.fields import Vocabulary, peek
from huntkit.kernel.core.live import Live
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.files.disk import naming, parse_toml
from huntkit.kernel.files.draft import Draft
from huntkit.kernel.files.gallery import Ruling, rulings
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.pages.builder.position import controls
from huntkit.widgets.pages.builder.run_out import RunOut
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.modes import Teaching
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.pages.table.tabs import Tabs
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.form import Fields
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Download, Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of

STYLES = Path(__file__).with_name("builder.css")
SET_UP, PLAY, GALLERY = "Set up", "Play on", "Gallery"
_FILE_NAME_LENGTH = 50


def blank(spec: GameSpec) -> dict[str, Any]:
    """The keys of the scenario with which the builder opens."""
    return {
        "game": spec.rulebook.id,
        "players": spec.rulebook.usual_players,
        **renderer_of(spec).form.blank(),
    }


class Builder(Page):
    """It shows every secret. The moves made at its table become the scenario's moves."""

    def __init__(
        self, specs: Mapping[str, GameSpec], keys: Mapping[str, Any], step: str = SET_UP
    ) -> None:
        self._specs = specs
        self._titles = {id_: spec.rulebook.title for id_, spec in specs.items()}
        self._galleries: dict[str, dict[str, Ruling]] = {}
        self.draft = Draft(keys, self._find)
        self._go_to(step)

    def _find(self, game: object) -> Rulebook[Any]:
        return self._specs[
            Vocabulary("game", self._specs, self._titles).read(game, "game")
        ].rulebook

    @property
    def _spec(self) -> GameSpec:
        return self._specs[self.draft.keys["game"]]

    def _go_to(self, step: str) -> None:
        self._step = SET_UP if step == PLAY and self.draft.refusal else step
        self._table = self._new_table() if self._step == PLAY else None

    def _new_table(self) -> TablePage:
        spec, match = self._spec, self.draft.played.copy()
        bots = dict.fromkeys(range(len(match.setup.players)), spec.bots[spec.usual_bot])
        table = full_table(spec, Live(match), Teaching(EVERYTHING, bots), None, lambda _: None)
        if spec.has("determinize"):
            table.tabs = Tabs([RunOut(spec.usual_bot), *table.tabs.panels])
        return table

    def _open(self, keys: Mapping[str, Any], step: str) -> None:
        self.draft.open(keys)
        self._go_to(step)

    def _upload(self, name: str, content: bytes) -> None:
        with naming(name):
            self._open(parse_toml(content, name), SET_UP)

    def _undo(self) -> None:
        self.draft.undo()
        self._go_to(self._step)

    def _clear_moves(self) -> None:
        self.draft.forget("moves", "exact")
        self._go_to(self._step)

    def _save(self) -> Download:
        words = re.findall(r"\w+", self.draft.allowed.title.lower()[:_FILE_NAME_LENGTH])
        return Download(f"{'-'.join(words) or 'scenario'}.toml", self.draft.text())

    def still(self) -> str:
        return picture.as_image(renderer_of(self._spec), self.draft.played.view())

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        if self._table:
            self.draft.record(self._table.desk.cursor.live.match)
        head = self._head(ui)
        if self._table:
            body: Child = [self._script(ui), self._table.render(ui)]
        else:
            body = self._set_up(ui) if self._step == SET_UP else self._gallery(ui)
        return div("hk-stack hk-builder", head, body)

    def _head(self, ui: Ui) -> Markup:
        draft, spec = self.draft, self._spec

        def step(name: str) -> Markup:
            go = None if name == PLAY and draft.refusal else partial(self._go_to, name)
            return ui.button(name, go, pressed=name == self._step)

        steps = [SET_UP, PLAY, *([GALLERY] if renderer_of(spec).form.gallery else [])]
        save = None if draft.refusal or draft.illegal else self._save
        return div(
            "hk-row spread",
            tag("h2", icon(renderer_of(spec).emblem), " Scenario builder"),
            div("hk-choice", map(step, steps), role="group", aria_label="Steps"),
            div(
                "hk-row",
                ui.button(
                    "Undo", self._undo if draft.can_undo else None, emblem="undo", cls="bare"
                ),
                ui.upload("Open", ".toml", self._upload),
                ui.button("Save scenario", save, emblem="download"),
            ),
        )

    def _game(self, ui: Ui) -> Markup:
        def switch(game: str) -> None:
            self._open(blank(self._specs[game]), self._step)

        return ui.select("Game", self._titles, self._spec.rulebook.id, switch)

    def _set_up(self, ui: Ui) -> Child:
        draft, fields = self.draft, Fields(ui, self.draft)
        board = picture.board(renderer_of(self._spec), draft.allowed.start.view(EVERYTHING))
        words = [fields.text("title", "Title"), fields.text("about", "About")]
        return [
            div("hk-row hk-words", self._game(ui), words),
            div("hk-verdict", self._verdict(ui)),
            div(
                "hk-bench", controls(fields, renderer_of(self._spec).form), div("hk-preview", board)
            ),
        ]

    def _verdict(self, ui: Ui) -> Markup:
        draft = self.draft
        if draft.refusal:
            where, _, cause = draft.refusal.removeprefix("players.").partition(": ")
            where = where.replace(".", ", ").replace("_", " ")
            text = f"{where[:1].upper()}{where[1:]}: {cause}"
            ui.announce(f"Refused. {text}")
            undo = ui.button("Undo that", self._undo, emblem="undo", once=True)
            return _remark("bad hk-refusal", "cross", [tag("b", "Refused. "), text], undo)
        if draft.illegal:
            return self._illegal(ui, draft.illegal)
        words = [tag("b", "This position is allowed. "), draft.allowed.start.view().prompt]
        buttons = [ui.button("Play from here", partial(self._go_to, PLAY), emblem="play")]
        if moves := len(draft.allowed.moves):
            words[1] = "One move follows." if moves == 1 else f"{moves} moves follow."
            buttons.insert(0, ui.button("Clear the moves", self._clear_moves, cls="quiet"))
        return _remark("good", "check", words, buttons)

    def _illegal(self, ui: Ui, why: str) -> Markup:
        ui.announce(why)
        clear = ui.button("Clear the moves", self._clear_moves)
        return _remark("yellow", "question", [tag("b", "The moves no longer fit. "), why], clear)

    def _script(self, ui: Ui) -> Child:
        """What the scenario says, and whether it holds."""
        draft = self.draft
        title, about, moves = draft.allowed.title, draft.allowed.about, draft.allowed.moves
        expected = draft.keys.get("expect")
        buttons = [
            ui.button(label, on_click, cls="quiet")
            for label, on_click, fitting in (
                ("Expect this outcome", draft.expect_the_outcome, moves),
                ("Expect nothing", partial(draft.forget, "expect"), expected),
                ("Start over", self._clear_moves, moves),
            )
            if fitting
        ]
        if draft.illegal:
            state = self._illegal(ui, draft.illegal)
        elif unmet := draft.unmet():
            state = _remark(
                "yellow", "question", [tag("b", "Not as expected. "), " ".join(unmet)], buttons
            )
        elif expected:
            state = _remark(
                "good", "check", ["All that the scenario expects holds.", self._refusals()], buttons
            )
        else:
            state = _remark(
                "accent", "bulb", "The moves made here are saved with the scenario.", buttons
            )
        words = div("", tag("h3", title) if title else None, tag("p", about) if about else None)
        return [words, state]

    def _refusals(self) -> Child:
        """The moves that the scenario expects to be refused, which the story cannot show."""
        played = self.draft.played
        return [
            [tag("br"), tag("b", f"“{line}” is refused. "), refusal.text]
            for line in peek(self.draft.keys["expect"], "refused", {})
            if (refusal := played.why_not(line))
        ]

    def _gallery(self, ui: Ui) -> Child:
        game = self._spec.rulebook.id
        if game not in self._galleries:
            self._galleries[game] = rulings(renderer_of(self._spec).form.gallery, self._find)
        hint = "Disputed and surprising rulings. Open one, then change it under Set up."
        cards = (self._ruling(ui, ruling) for ruling in self._galleries[game].values())
        return [
            div("hk-row hk-words", self._game(ui), tag("p", hint)),
            div("hk-columns hk-gallery", cards),
        ]

    def _ruling(self, ui: Ui, ruling: Ruling) -> Markup:
        rule, scenario, keys = ruling
        open_it = partial(self._open, keys, PLAY)
        tags = span(
            "hk-row",
            span("hk-tag accent", rule.title),
            span("hk-tag red", "disputed") if rule.disputed else None,
        )
        return div(
            "hk-box hk-stack",
            tag("h3", scenario.title),
            tag("p", scenario.about),
            div(
                "hk-row spread",
                tags,
                ui.button(f"Open: {scenario.title}", open_it, emblem="play", content="Open"),
            ),
        )


def _remark(kind: str, emblem: str, words: Child, buttons: Child) -> Markup:
    return note(kind, emblem, div("hk-row spread", tag("p", words), div("hk-row", buttons)))
