"""The page that `hk.table` shows: the start panel, and whatever has been started from it."""

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.live import Live
from huntkit.kernel.files.scenario import FindRulebook, parse_scenario
from huntkit.widgets.html import Child, div, icon, span, tag
from huntkit.widgets.kit import Kit
from huntkit.widgets.page import Page, Ui
from huntkit.widgets.table.full import full_table
from huntkit.widgets.table.modes import Playing, Teaching
from huntkit.widgets.table.page import TablePage
from huntkit.widgets.table.start import StartPanel


class Home(Page):
    def __init__(self, kits: Mapping[str, Kit], find: FindRulebook, game: str) -> None:
        self._kits, self._find = kits, find
        self._panels = {id_: StartPanel(kit) for id_, kit in kits.items()}
        self._panel = self._panels[game]
        self.table: TablePage | None = None
        self._shown: Page | None = None

    def sit_down(
        self, kit: Kit, live: Live, mode: Teaching | Playing, step: int | None = None
    ) -> None:
        self._shown = self.table = full_table(kit, live, mode, step, self._menu)

    def still(self) -> str:
        return self.table.still() if self.table else super().still()

    def render(self, ui: Ui) -> Markup:
        if self._shown is None:
            return self._start_page(ui)
        if self._shown is self.table:
            return self._shown.render(ui)
        back = ui.button("Start page", partial(self._show, None), emblem="back", cls="quiet")
        return div("hk-stack", div("hk-row", back), self._shown.render(ui))

    def _show(self, page: Page | None) -> None:
        self._shown = page

    def _menu(self, ui: Ui) -> Child:
        new = ui.button("New game", partial(self._show, None), emblem="plus")
        return [ui.upload("Open", ".toml", self._open), new]

    def _open(self, name: str, content: bytes) -> None:
        match = parse_scenario(content, name, self._find).play()
        self._panel = StartPanel(self._kits[match.setup.rulebook.id], match)
        self._shown = None

    def _begin(self, *, teaching: bool) -> None:
        match, people, bots = self._panel.begin()
        if teaching and not self._panel.resumed:
            match.run_on()
        mode = Teaching(None, bots) if teaching else Playing(people, bots)
        self.sit_down(self._panel.kit, Live(match), mode)
        self._panel = self._panels[match.setup.rulebook.id]

    def _start_page(self, ui: Ui) -> Markup:
        resumed = self._panel.resumed
        play = "Continue the saved game" if resumed else "Play"
        actions = [
            ui.button(
                play,
                partial(self._begin, teaching=False),
                emblem="play",
                cls="primary big",
                focus=True,
            ),
            None if resumed else self._activities(ui),
            ui.button("Teach with it", partial(self._begin, teaching=True), emblem="eye"),
            ui.upload("Open a saved game", ".toml", self._open),
            ui.button("Back to the game", partial(self._show, self.table), emblem="undo")
            if self.table
            else None,
        ]
        games = div(
            "hk-games", (self._game(ui, id_) for id_ in self._kits), role="group", aria_label="Game"
        )
        return div(
            "hk-stack hk-home",
            tag("h2", "Choose a game"),
            games,
            div("hk-row", actions),
            self._panel.render(ui),
            None if resumed else self._own_cards(ui),
        )

    def _game(self, ui: Ui, game: str) -> Markup:
        kit = self._kits[game]
        rulebook, chosen = kit.rulebook, kit is self._panel.kit
        mark = span("hk-tag accent", icon("check"), "chosen") if chosen else None
        words = span("", mark, tag("b", rulebook.title), rulebook.catalogue["about"].get("pitch"))
        choose = partial(setattr, self, "_panel", self._panels[game])
        return ui.button(
            rulebook.title, choose, emblem=kit.look.emblem, content=words, pressed=chosen
        )

    def _activities(self, ui: Ui) -> Child:
        return None

    def _own_cards(self, ui: Ui) -> Child:
        return None

    def _use_edition(self, edition: Edition) -> None:
        self._panel = self._panels[edition.game]
        self._panel.edition = edition
        self._shown = None
