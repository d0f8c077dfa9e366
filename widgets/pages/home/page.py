"""The page that `hk.table` shows: the start page, and whatever has been started from it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import PurePath
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.games.registry import GAMES, find_rulebook, spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Role, Teacher, players
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.session.store import Store, entry_of
from huntkit.kernel.teaching.course import Entry
from huntkit.kernel.teaching.lesson import is_lesson, problems, read_lesson
from huntkit.kernel.teaching.quiz import quiz_setups
from huntkit.widgets.exports.aid import printable
from huntkit.widgets.pages.home.about import box, game_card
from huntkit.widgets.pages.home.kept import KeptGames
from huntkit.widgets.pages.home.start import STYLES, StartPanel
from huntkit.widgets.pages.home.steps import Step, quick_start, steps
from huntkit.widgets.pages.lesson.course import LearnPage, lessons_by_chapter, meter, passed_lessons
from huntkit.widgets.pages.opening import PassesFilesOn, Uploads, read_upload
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.pages.shell import bar, subject_of
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Download, Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import Extra, renderer_of
from huntkit.widgets.toolkit.storage import Resumable, Resuming, unpack

_QUIZ = "quiz"
_GAMES_IN_SIGHT = 2


class Home(Page):
    def __init__(self, store: Store, game: str) -> None:
        self._kept = KeptGames(store, self._go_on)
        self._panels = {id_: StartPanel(spec) for id_, spec in GAMES.items()}
        self._panel = self._panels[game]
        self.table: TablePage | None = None
        self.shown: Page | None = None
        """None for the start page itself."""
        self._aid_saved = False
        self._uploads = Uploads(self._open)
        self._pages_shown = self._pages_rendered = 0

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
        return subject_of(self.shown) if self.shown else self._panel.setup

    def still(self) -> str:
        page = self.shown or self.table
        return page.still() if page else super().still()

    def render(self, ui: Ui) -> Markup:
        """A page that a click has just opened is scrolled to its top."""
        ui.style(STYLES)
        ui.scope += f"page {self._pages_shown}"
        has_turned = ui.stored is not None and self._pages_rendered != self._pages_shown
        self._pages_rendered = self._pages_shown
        differs = " " * (self._pages_shown % 2)  # The browser scrolls only to a notice that is new.
        return span("hk-unseen", differs, data_notice=has_turned) + self._page(ui)

    def _page(self, ui: Ui) -> Markup:
        page, table = self.shown, self.table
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
        if self.shown is not self.table and self.shown:
            self.shown.close()
        if self.table and page is not self.table:
            self.table.session.look_away(self.table.role)
        self.shown = page
        self._pages_shown += 1

    # Games

    def _menu(self, ui: Ui) -> Child:
        new = ui.button(tr("New game"), self._leave_the_table, id="new-game", emblem="plus")
        return [self._uploads.button(ui, tr("Open"), id="open"), new]

    def _offer(self, ui: Ui, table: TablePage) -> Child:
        """A table that was made in code is dealt anew when its kernel restarts."""
        if entry_of(table.session) or not (found := self._kept.like(ui, table.session, table.role)):
            return None
        return self._kept.button(ui, *found, id="go-on")

    def _go_on(self, session: Session) -> None:
        """A table that offers its own earlier game keeps its seats."""
        if session.is_taught:
            self.sit_down(session, Teacher(), session.cursor.step)
        elif self.table and self.shown is self.table:
            self.sit_down(session, players(self.table.role.seats))
        else:
            self.sit_down(session, players(session.seating.people))

    def _leave_the_table(self) -> None:
        """Even a game that was made in code is kept, since the next one will take its place."""
        if self.table and self.table.session.match.lines:
            self._kept.store.keep(self.table.session)
        self._show(None)

    def _open(self, name: str, content: bytes) -> None:
        """Any of the kit's files, whichever button it was given to."""
        found = read_upload(name, content)
        with naming(name):
            if not isinstance(found, Mapping):
                self._leave_the_table()
                self.use_edition(found)
            elif is_lesson(found):
                self._open_lesson(found, PurePath(name).stem)
            else:
                self._open_game(found)

    def _open_game(self, keys: Mapping[str, Any]) -> None:
        scenario = read_scenario(keys, find_rulebook)
        match = scenario.play()
        seating = Seating.read(scenario.played_by, spec_of(match), len(match.setup.players))
        self._panel = StartPanel(spec_of(match), match, seating.played_by)
        self._leave_the_table()

    def _open_lesson(self, keys: Mapping[str, Any], name: str) -> None:
        lesson = read_lesson(keys, find_rulebook, name)
        if faults := problems(lesson):
            raise SetupError(" ".join(faults))
        self._leave_the_table()
        self._show(LearnPage(GAMES[lesson.game], [Entry(name, "", lesson)], name=name))

    def learn(
        self, lesson: str | None = None, *, entries: Sequence[Entry] = (), listing: bool = False
    ) -> None:
        """Show the chosen game's course, whose quick start leads into a first game."""
        spec = self._panel.spec
        entries = entries or list(spec.course.entries(find_rulebook, self._panel.edition.names))
        page = LearnPage(spec, entries, lesson=lesson, first_game=self._first_game)
        page.is_listing = listing
        self._show(page)

    def _first_game(self) -> None:
        """One person among bots at the usual table, whatever the start panel has been set to."""
        panel = StartPanel(self._panel.spec)
        panel.edition = self._panel.edition
        self._begin(panel, teaching=False)

    def _begin(self, panel: StartPanel, *, teaching: bool) -> None:
        if not panel.check():
            return
        session = panel.begin()
        match = session.match
        if not teaching:
            self.sit_down(session, players(session.seating.people))
        elif panel.opened:
            self.sit_down(session, Teacher(), 0 if match.step is None else None)
        else:
            match.run_on()
            session.seating.people = frozenset()
            self.sit_down(session, Teacher())
        self._kept.store.keep(session)
        self._panel = self._panels[match.setup.rulebook.id]

    # The start page

    def _start_page(self, ui: Ui) -> Markup:
        spec = self._panel.spec
        if self._panel.opened:
            back = ui.button(
                tr("Start page"), partial(self._choose, spec.rulebook.id), id="home",
                emblem="back", cls="quiet",
            )  # fmt: skip
            ui.bar["home"] = back
            head = bar(ui, tag("h2", spec.rulebook.title))
            return div("hk-stack hk-home", head, self._remark(ui), self._playing(ui))
        games = (
            game_card(ui, other, partial(self._choose, id_), chosen=other is spec)
            for id_, other in GAMES.items()
        )
        credit = tr(
            "An unofficial teaching aid. The games belong to their designers and publishers."
        )
        return div(
            "hk-stack hk-home",
            bar(ui, tag("h2", tr("Choose a game")), roomy=True),
            div("hk-stack hk-offer", self._unfinished(ui)),
            div("hk-games", games, role="group", aria_label=tr("Game")),
            div("hk-offer", self._remark(ui), data_notice=self._has_own_cards()),
            self._uploads.remarks(),
            div("hk-columns", self._learning(ui), self._playing(ui)),
            self._more(ui),
            box(spec),
            tag("p", credit, cls="hk-soft"),
        )

    def _choose(self, game: str) -> None:
        self._panel, self._aid_saved = self._panels[game], False

    def _learning(self, ui: Ui) -> Child:
        spec, game = self._panel.spec, self._panel.spec.rulebook.id
        if not spec.has("course"):
            return None
        chapters, passed = lessons_by_chapter(spec), passed_lessons(ui, spec)
        first, every = chapters[0], [id_ for chapter in chapters for id_ in chapter]
        begin = partial(self.learn, first[0] if passed.issuperset(first) else None)
        has_played = any(kept.game == game for kept in self._kept.others(ui, None).values())
        way = [
            quick_start(len(passed.intersection(first)), len(first), begin),
            Step(
                "first-game", tr("Play a first game"),
                tr("Against bots, with a coach at your side."), has_played, self._first_game,
            ),
        ]  # fmt: skip
        way += [
            Step(
                quiz.id, quiz.label, tr("See how well you know the rules."),
                _has_work(ui, game, quiz), partial(self._open_extra, game, quiz),
            )
            for quiz in self._extras_of(self._panel) if quiz.id == _QUIZ
        ]  # fmt: skip
        contents = ui.button(
            tr("All lessons"), partial(self.learn, listing=True), id="lessons", emblem="book",
            cls="quiet",
        )  # fmt: skip
        progress = meter(tr("All lessons"), len(passed.intersection(every)), len(every))
        return div(
            "hk-box hk-stack",
            tag("h3", tr("Learn it")),
            steps(ui, way),
            div("hk-row spread", contents, progress),
        )

    def _playing(self, ui: Ui) -> Markup:
        panel = self._panel
        play = tr("Continue the saved game") if panel.opened else tr("Play")
        begin, teach = (partial(self._begin, panel, teaching=flag) for flag in (False, True))
        leads = bool(panel.opened) or not panel.spec.has("course")
        actions = div(
            "hk-row hk-begin",
            ui.button(play, begin, id="play", emblem="play", cls="primary" * leads, focus=leads),
            ui.button(tr("Show it to a group"), teach, id="teach", emblem="eye"),
        )
        return panel.render(ui, actions)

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
                if _has_work(ui, game, extra):
                    title, of = tr("Go on: {page}", page=extra.label), panel.spec.rulebook.title
                    yield ui.button(
                        f"{title}. {of}", partial(self._open_extra, game, extra, at_once=True),
                        id=f"go-on {key}", emblem=renderer_of(panel.spec).emblem, cls="hk-kept",
                        content=span("", tag("b", title), of),
                    )  # fmt: skip

    def _extras_of(self, panel: StartPanel) -> list[Extra]:
        spec, edition = panel.spec, panel.edition

        def quiz() -> Page:
            return QuizPage(spec, quiz_setups(spec.rulebook, None, {}, edition))

        extras = renderer_of(spec).extras(edition, self.use_edition)
        return [*extras, Extra(_QUIZ, tr("Take a quiz"), quiz)] if spec.has("questions") else extras

    def _more(self, ui: Ui) -> Child:
        spec, game = self._panel.spec, self._panel.spec.rulebook.id
        extras = (
            ui.button(extra.label, partial(self._open_extra, game, extra), id=extra.id)
            for extra in self._extras_of(self._panel)
            if extra.id != _QUIZ or not spec.has("course")
        )
        aid = spec.has("reference") and ui.button(
            tr("Print a player aid"), self._aid, id="aid", emblem="download"
        )
        saved = tr("The aid is among your downloads. Open it there, and print it from the browser.")
        return [
            div(
                "hk-more",
                self._uploads.button(ui, tr("Open a saved game"), id="open"),
                self._uploads.button(ui, tr("Use my own cards"), id="own-cards"),
                aid or None,
                extras,
            ),
            div(
                "hk-offer", note("good", "check", saved) if self._aid_saved else None, role="status"
            ),
        ]

    def _aid(self) -> Download:
        spec, self._aid_saved = self._panel.spec, True
        sheet = spec.reference.player_aid(self._panel.setup)
        page = printable([sheet], renderer_of(spec).emblem)
        return Download(f"{spec.rulebook.id}-player.html", page)

    def _open_extra(self, game: str, extra: Extra, *, at_once: bool = False) -> None:
        page = extra.make()
        if isinstance(page, PassesFilesOn):
            page.pass_on = self._open
        if isinstance(page, Resumable):
            page = Resuming(page, f"{game} {extra.id}", at_once=at_once)
        self._show(page)

    def use_edition(self, edition: Edition) -> None:
        self._panel = self._panels[edition.game]
        self._panel.edition = edition
        self._show(None)

    def _has_own_cards(self) -> bool:
        return self._panel.edition != self._panel.spec.rulebook.edition

    def _remark(self, ui: Ui) -> Markup | None:
        usual = self._panel.spec.rulebook.edition
        if self._panel.opened:
            return note("accent", "upload", tr("The file is open. Check who plays each seat."))
        if not self._has_own_cards():
            return None
        use_usual = partial(self.use_edition, usual)
        reset = ui.button(tr("Use the standard cards"), use_usual, id="usual-cards", cls="quiet")
        return note(
            "accent", "card", tr("The next game is played with your own cards."), " ", reset
        )


def _has_work(ui: Ui, game: str, extra: Extra) -> bool:
    return bool(unpack((ui.stored or {}).get(f"{game} {extra.id}", "")))
