"""The page that `hk.table` shows: the start panel, and whatever has been started from it."""

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.live import Live
from huntkit.kernel.files.edition import parse_edition
from huntkit.kernel.files.scenario import FindRulebook, parse_scenario
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.quiz import quiz_setups
from huntkit.widgets.pages.home.start import StartPanel
from huntkit.widgets.pages.lesson.course import LearnPage
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.modes import Playing, Teaching
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of


class Home(Page):
    def __init__(self, specs: Mapping[str, GameSpec], find: FindRulebook, game: str) -> None:
        self._specs, self._find = specs, find
        self._panels = {id_: StartPanel(spec) for id_, spec in specs.items()}
        self._panel = self._panels[game]
        self.table: TablePage | None = None
        self._shown: Page | None = None

    def sit_down(
        self, spec: GameSpec, live: Live, mode: Teaching | Playing, step: int | None = None
    ) -> None:
        self._shown = self.table = full_table(spec, live, mode, step, self._menu)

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
        self._panel = StartPanel(self._specs[match.setup.rulebook.id], match)
        self._shown = None

    def _begin(self, *, teaching: bool) -> None:
        match, people, bots = self._panel.begin()
        if teaching and not self._panel.resumed:
            match.run_on()
        mode = Teaching(None, bots) if teaching else Playing(people, bots)
        unspoilt = 0 if teaching and match.step is None else None
        self.sit_down(self._panel.spec, Live(match), mode, unspoilt)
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
        games = (self._game(ui, id_) for id_ in self._specs)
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
        spec = self._specs[game]
        rulebook, chosen = spec.rulebook, spec is self._panel.spec
        mark = span("hk-tag accent", icon("check"), "chosen") if chosen else None
        words = span("", mark, tag("b", rulebook.title), rulebook.catalogue["about"].get("pitch"))
        choose = partial(setattr, self, "_panel", self._panels[game])
        return ui.button(
            rulebook.title, choose, emblem=renderer_of(spec).emblem, content=words, pressed=chosen
        )

    def _learn(self, ui: Ui) -> Child:
        spec = self._panel.spec
        if self._panel.resumed or not spec.has("course"):
            return None
        return ui.button(
            "New here? Learn it first",
            lambda: self._show(LearnPage(spec)),
            emblem="bulb",
            cls="big",
        )

    def _extras(self, ui: Ui) -> Child:
        spec, edition = self._panel.spec, self._panel.edition
        pages = {e.label: e.make for e in renderer_of(spec).extras(edition, self.use_edition)}
        if spec.has("questions"):
            pages["Take a quiz"] = lambda: QuizPage(
                spec, quiz_setups(spec.rulebook, None, {}, edition)
            )
        own_cards = ui.upload("Use my own cards", ".toml,.csv,.tsv,.txt,.xlsx", self._open_edition)
        return [
            own_cards,
            (ui.button(label, partial(self._make, make)) for label, make in pages.items()),
        ]

    def _make(self, make: Callable[[], Page]) -> None:
        self._show(make())

    def _open_edition(self, name: str, content: bytes) -> None:
        rulebooks = [spec.rulebook for spec in self._specs.values()]
        self.use_edition(parse_edition(content, name, self._find, rulebooks))

    def use_edition(self, edition: Edition) -> None:
        self._panel = self._panels[edition.game]
        self._panel.edition = edition
        self._shown = None

    def _remark(self, ui: Ui) -> Markup | None:
        usual = self._panel.spec.rulebook.edition
        if self._panel.resumed:
            return note(
                "accent", "upload", "The file opens on this table only, as a game of its own."
            )
        if self._panel.edition == usual:
            return None
        reset = ui.button("Use the standard cards", partial(self.use_edition, usual), cls="quiet")
        return note("accent", "card", "The next game is played with your own cards. ", reset)
