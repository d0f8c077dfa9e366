"""The page that `hk.table` shows: the start page, and whatever has been started from it."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.edition import parse_edition
from huntkit.kernel.files.scenario import parse_scenario
from huntkit.kernel.games.registry import GAMES, find_rulebook, spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Role, Teacher, players
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.session.store import Store, entry_of
from huntkit.kernel.teaching.quiz import quiz_setups
from huntkit.widgets.pages.home.kept import KeptGames
from huntkit.widgets.pages.home.start import STYLES, StartPanel
from huntkit.widgets.pages.lesson.course import LearnPage
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.pages.shell import subject_of
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import Extra, renderer_of
from huntkit.widgets.toolkit.storage import Resumable, Resuming, unpack

_GAMES_IN_SIGHT = 2


class Home(Page):
    def __init__(self, store: Store, game: str) -> None:
        self._kept = KeptGames(store, self._go_on)
        self._panels = {id_: StartPanel(spec) for id_, spec in GAMES.items()}
        self._panel = self._panels[game]
        self.table: TablePage | None = None
        self._shown: Page | None = None
        self._pages_shown = 0

    def sit_down(self, session: Session, role: Role, step: int | None = None) -> None:
        """Put a game on the table. A projector on the one before follows."""
        before, self.table = self.table, full_table(session, role, step=step, menu=self._menu)
        self.table.interaction.on_move = partial(self._kept.store.keep, session)
        if before:
            before.close()
            before.session.hand_over(session)
        self._show(self.table)

    def close(self) -> None:
        self._show(None)
        if self.table:
            self.table.close()

    def subject(self) -> Setup | None:
        return subject_of(self._shown) if self._shown else self._panel.setup

    def still(self) -> str:
        return self.table.still() if self.table else super().still()

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        ui.scope += f"page {self._pages_shown}"
        page, table = self._shown, self.table
        warning = self._kept.note_down(ui, table.session) if table else None
        if page is None:
            return self._start_page(ui)
        if table and page is table:
            return div(
                "hk-stack", div("hk-offer", warning or self._offer(ui, table)), page.render(ui)
            )
        go_back = partial(self._show, None)
        ui.bar["home"] = ui.button(tr("Start page"), go_back, id="home", emblem="back", cls="quiet")
        return page.render(ui)

    def _show(self, page: Page | None) -> None:
        if self._shown is not self.table and self._shown:
            self._shown.close()
        if self.table and page is not self.table:
            self.table.session.look_away(self.table.role)
        self._shown = page
        self._pages_shown += 1

    # Games

    def _menu(self, ui: Ui) -> Child:
        new = ui.button(tr("New game"), self._leave_the_table, id="new-game", emblem="plus")
        return [ui.upload(tr("Open"), ".toml", self._open, id="open"), new]

    def _offer(self, ui: Ui, table: TablePage) -> Child:
        """A table that was made in code is dealt anew when its kernel restarts."""
        if entry_of(table.session) or not (found := self._kept.like(ui, table.session)):
            return None
        return self._kept.button(ui, *found, id="go-on")

    def _go_on(self, session: Session) -> None:
        if session.is_taught:
            self.sit_down(session, Teacher(), session.cursor.step)
        else:
            self.sit_down(session, players(session.seating.people))

    def _leave_the_table(self) -> None:
        """Even a game that was made in code is kept, since the next one will take its place."""
        if self.table and self.table.session.match.lines:
            self._kept.store.keep(self.table.session)
        self._show(None)

    def _open(self, name: str, content: bytes) -> None:
        if name.lower().endswith((".html", ".htm")):
            message = tr(
                "{file}: a replay opens in a browser. Open the saved .toml game here.", file=name
            )
            raise FileError(message)
        scenario = parse_scenario(content, name, find_rulebook)
        match = scenario.play()
        with naming(name):
            seating = Seating.read(scenario.played_by, spec_of(match), len(match.setup.players))
        self._panel = StartPanel(spec_of(match), match, seating.played_by)
        self._leave_the_table()

    def _begin(self, *, teaching: bool) -> None:
        session = self._panel.begin()
        match = session.match
        if not teaching:
            self.sit_down(session, players(session.seating.people))
        elif self._panel.opened:
            self.sit_down(session, Teacher(), 0 if match.step is None else None)
        else:
            match.run_on()
            session.seating.people = frozenset()
            self.sit_down(session, Teacher())
        self._kept.store.keep(session)
        self._panel = self._panels[match.setup.rulebook.id]

    # The start page

    def _start_page(self, ui: Ui) -> Markup:
        panel = self._panel
        play = tr("Continue the saved game") if panel.opened else tr("Play")
        begin, teach = (partial(self._begin, teaching=teaching) for teaching in (False, True))
        actions = [
            ui.button(play, begin, id="play", emblem="play", cls="primary big", focus=True),
            self._learn(ui),
            ui.button(tr("Show it to a group"), teach, id="teach", emblem="eye"),
        ]
        games = (self._game(ui, id_) for id_ in GAMES)
        open_saved = ui.upload(tr("Open a saved game"), ".toml", self._open, id="open")
        credit = tr(
            "An unofficial teaching aid. The games belong to their designers and publishers."
        )
        return div(
            "hk-stack hk-home",
            div("hk-stack hk-offer", self._unfinished(ui)),
            tag("h2", tr("Choose a game")),
            div("hk-games", games, role="group", aria_label=tr("Game")),
            div("hk-row", actions),
            self._remark(ui),
            panel.render(ui),
            div("hk-row", open_saved, self._extras(ui)),
            tag("p", credit, cls="hk-soft"),
        )

    def _unfinished(self, ui: Ui) -> Child:
        """All that this browser can go on with."""
        kept = self._kept.others(ui, self.table.session if self.table else None)
        latest = [key for key in kept if not kept[key].over][:_GAMES_IN_SIGHT] or list(kept)[:1]
        buttons = {
            key: self._kept.button(ui, key, summary, id=f"go-on {key}")
            for key, summary in kept.items()
        }
        offers = [*(buttons.pop(key) for key in latest), *self._unfinished_work(ui)]
        if self.table:
            back = partial(self._show, self.table)
            offers.insert(0, ui.button(tr("Back to the game"), back, id="back", emblem="undo"))
        earlier = tag("summary", tr("Earlier games")), div("hk-row", buttons.values())
        return [
            [tag("h2", tr("Where you left off")), div("hk-row", offers)] if offers else None,
            tag("details", earlier) if buttons else None,
        ]

    def _unfinished_work(self, ui: Ui) -> Iterator[Markup]:
        for game, panel in self._panels.items():
            for extra in self._extras_of(panel):
                key = f"{game} {extra.id}"
                if unpack((ui.stored or {}).get(key, "")):
                    title, of = tr("Go on: {page}", page=extra.label), panel.spec.rulebook.title
                    yield ui.button(
                        f"{title}. {of}", partial(self._open_extra, game, extra, at_once=True),
                        id=f"go-on {key}", emblem=renderer_of(panel.spec).emblem, cls="hk-kept",
                        content=span("", tag("b", title), of),
                    )  # fmt: skip

    def _game(self, ui: Ui, game: str) -> Markup:
        spec = GAMES[game]
        rulebook, chosen = spec.rulebook, spec is self._panel.spec
        mark = span("hk-tag accent", icon("check"), tr("chosen")) if chosen else None
        words = span("", mark, tag("b", rulebook.title), rulebook.catalogue["about"].get("pitch"))
        return ui.button(
            rulebook.title, partial(setattr, self, "_panel", self._panels[game]), id=f"game {game}",
            emblem=renderer_of(spec).emblem, content=words, pressed=chosen,
        )  # fmt: skip

    def _learn(self, ui: Ui) -> Child:
        spec = self._panel.spec
        if self._panel.opened or not spec.has("course"):
            return None
        label = tr("New here? Learn it first")
        return ui.button(
            label, lambda: self._show(LearnPage(spec)), id="learn", emblem="bulb", cls="big"
        )

    def _extras_of(self, panel: StartPanel) -> list[Extra]:
        spec, edition = panel.spec, panel.edition

        def quiz() -> Page:
            return QuizPage(spec, quiz_setups(spec.rulebook, None, {}, edition))

        extras = renderer_of(spec).extras(edition, self.use_edition)
        return (
            [*extras, Extra("quiz", tr("Take a quiz"), quiz)] if spec.has("questions") else extras
        )

    def _extras(self, ui: Ui) -> Child:
        game, kinds = self._panel.spec.rulebook.id, ".toml,.csv,.tsv,.txt,.xlsx"
        return [
            ui.upload(tr("Use my own cards"), kinds, self._open_edition, id="own-cards"),
            (
                ui.button(extra.label, partial(self._open_extra, game, extra), id=extra.id)
                for extra in self._extras_of(self._panel)
            ),
        ]

    def _open_extra(self, game: str, extra: Extra, *, at_once: bool = False) -> None:
        page = extra.make()
        if isinstance(page, Resumable):
            page = Resuming(page, f"{game} {extra.id}", at_once=at_once)
        self._show(page)

    def _open_edition(self, name: str, content: bytes) -> None:
        rulebooks = [spec.rulebook for spec in GAMES.values()]
        self.use_edition(parse_edition(content, name, find_rulebook, rulebooks))

    def use_edition(self, edition: Edition) -> None:
        self._panel = self._panels[edition.game]
        self._panel.edition = edition
        self._show(None)

    def _remark(self, ui: Ui) -> Markup | None:
        usual = self._panel.spec.rulebook.edition
        if self._panel.opened:
            return note("accent", "upload", tr("The file is open. Check who plays each seat."))
        if self._panel.edition == usual:
            return None
        use_usual = partial(self.use_edition, usual)
        reset = ui.button(tr("Use the standard cards"), use_usual, id="usual-cards", cls="quiet")
        return note(
            "accent", "card", tr("The next game is played with your own cards."), " ", reset
        )
