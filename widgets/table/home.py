"""The page that `hk.table` shows: the start panel, and whatever has been started from it."""

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.live import Live
from huntkit.kernel.files.edition import parse_edition
from huntkit.kernel.files.scenario import FindRulebook, parse_scenario
from huntkit.kernel.teaching.quiz import quiz_setups
from huntkit.widgets.html import Child, div, icon, span, tag
from huntkit.widgets.kit import Kit
from huntkit.widgets.learn import LearnPage
from huntkit.widgets.page import Page, Ui
from huntkit.widgets.pieces import note
from huntkit.widgets.quiz import QuizPage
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
        page = self._shown
        if page is None:
            return self._start_page(ui)
        back = ui.button("Start page", partial(self._show, None), emblem="back", cls="quiet")
        return div("hk-stack", None if page is self.table else div("hk-row", back), page.render(ui))

    def _show(self, page: Page | None) -> None:
        self._shown = page

    def _menu(self, ui: Ui) -> Child:
        new = ui.button("New game", partial(self._show, None), emblem="plus")
        return [ui.upload("Open", ".toml", self._open), new]

    def _open(self, name: str, content: bytes) -> None:
        if name.lower().endswith((".html", ".htm")):
            raise FileError(f"{name}: a replay opens in a browser. Open the saved .toml game here.")
        match = parse_scenario(content, name, self._find).play()
        self._panel = StartPanel(self._kits[match.setup.rulebook.id], match)
        self._shown = None

    def _begin(self, *, teaching: bool) -> None:
        match, people, bots = self._panel.begin()
        if teaching and not self._panel.resumed:
            match.run_on()
        mode = Teaching(None, bots) if teaching else Playing(people, bots)
        unspoilt = 0 if teaching and match.step is None else None
        self.sit_down(self._panel.kit, Live(match), mode, unspoilt)
        self._panel = self._panels[match.setup.rulebook.id]

    def _start_page(self, ui: Ui) -> Markup:
        panel = self._panel
        play = "Continue the saved game" if panel.resumed else "Play"
        back = partial(self._show, self.table)
        actions = [
            ui.button(
                play,
                partial(self._begin, teaching=False),
                emblem="play",
                cls="primary big",
                focus=True,
            ),
            self._learn(ui),
            ui.button("Show it to a group", partial(self._begin, teaching=True), emblem="eye"),
            ui.button("Back to the game", back, emblem="undo") if self.table else None,
        ]
        games = (self._game(ui, id_) for id_ in self._kits)
        return div(
            "hk-stack hk-home",
            tag("h2", "Choose a game"),
            div("hk-games", games, role="group", aria_label="Game"),
            div("hk-row", actions),
            self._remark(ui),
            panel.render(ui),
            div("hk-row", ui.upload("Open a saved game", ".toml", self._open), self._extras(ui)),
            tag(
                "p",
                "An unofficial teaching aid. The games belong to their designers and publishers.",
                cls="hk-soft",
            ),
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

    def _learn(self, ui: Ui) -> Child:
        kit = self._panel.kit
        if self._panel.resumed or not kit.has("course"):
            return None
        return ui.button(
            "New here? Learn it first", lambda: self._show(LearnPage(kit)), emblem="bulb", cls="big"
        )

    def _extras(self, ui: Ui) -> Child:
        kit, edition = self._panel.kit, self._panel.edition
        pages = dict(kit.look.extras(edition, self.use_edition))
        if kit.has("questions"):
            pages["Take a quiz"] = lambda: QuizPage(
                kit, quiz_setups(kit.rulebook, None, {}, edition)
            )
        own_cards = ui.upload("Use my own cards", ".toml,.csv,.tsv,.txt,.xlsx", self._open_edition)
        return [
            own_cards,
            (ui.button(label, partial(self._make, make)) for label, make in pages.items()),
        ]

    def _make(self, make: Callable[[], Page]) -> None:
        self._show(make())

    def _open_edition(self, name: str, content: bytes) -> None:
        rulebooks = [kit.rulebook for kit in self._kits.values()]
        self.use_edition(parse_edition(content, name, self._find, rulebooks))

    def use_edition(self, edition: Edition) -> None:
        self._panel = self._panels[edition.game]
        self._panel.edition = edition
        self._shown = None

    def _remark(self, ui: Ui) -> Markup | None:
        usual = self._panel.kit.rulebook.edition
        if self._panel.resumed:
            return note(
                "accent", "upload", "The file opens on this table only, as a game of its own."
            )
        if self._panel.edition == usual:
            return None
        reset = ui.button("Use the standard cards", partial(self.use_edition, usual), cls="quiet")
        return note("accent", "card", "The next game is played with your own cards. ", reset)
