"""The page that `hk.table` shows: the start page, and whatever has been started from it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import PurePath
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.design import is_design, read_design
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.link import read_link
from huntkit.kernel.files.notes import Notes, is_notes
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.games.registry import GAMES, find_rulebook, notes_from, spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Role, Teacher, players
from huntkit.kernel.session.seating import Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.session.store import Store, entry_of
from huntkit.kernel.teaching.course import Entry
from huntkit.kernel.teaching.lesson import is_lesson, problems, read_lesson
from huntkit.widgets.pages.companion.page import COMPANION, Companion
from huntkit.widgets.pages.designer.page import DESIGNER
from huntkit.widgets.pages.home.kept import KeptGames, name_of
from huntkit.widgets.pages.home.start import STYLES, StartPanel
from huntkit.widgets.pages.home.start_page import StartPage, Ways
from huntkit.widgets.pages.lesson.course import LearnPage
from huntkit.widgets.pages.opening import Uploads, read_upload
from huntkit.widgets.pages.shell import subject_of
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.pages.table.share import SHARED
from huntkit.widgets.toolkit.address import Address, UnknownAddress
from huntkit.widgets.toolkit.html import Child, div, span
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.renderer import Extra
from huntkit.widgets.toolkit.storage import Resuming

_LEARN, _LESSONS, _PLAY, _TABLE, _FILE = "learn", "lessons", "play", "table", "file"
_OWN_LESSONS, _OWN_QUIZ = "our-lessons", "our-quiz"


class Home(Page):
    """A teacher's own site has a `title`, and `courses` and `quizzes` by the game's id."""

    def __init__(
        self,
        store: Store,
        game: str,
        *,
        title: str = "",
        courses: Mapping[str, Sequence[Entry]] | None = None,
        quizzes: Mapping[str, Callable[[], Page]] | None = None,
    ) -> None:
        self._courses, self._quizzes = courses or {}, quizzes or {}
        self._kept = KeptGames(store, self._go_on)
        self.table: TablePage | None = None
        self.shown: Page | None = None
        """None for the start page itself."""
        self._place: Address = ()
        """Stands before the address of the page that is shown, or names what has been opened."""
        self._uploads = Uploads(self._open)
        ways = Ways(self._show, self.learn, self._first_game, self._begin, self._open)
        self._start = StartPage(game, ways, self._kept, self._uploads, self._own_pages, title)
        self._pages_shown = self._pages_rendered = 0

    def _own_pages(self, game: str) -> list[Extra]:
        pages = []
        if entries := self._courses.get(game):
            course = partial(LearnPage, GAMES[game], entries, name=_OWN_LESSONS)
            pages.append(Extra(_OWN_LESSONS, tr("Our lessons"), course))
        if quiz := self._quizzes.get(game):
            pages.append(Extra(_OWN_QUIZ, tr("Our quiz"), quiz))
        return pages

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
        return subject_of(self.shown) if self.shown else self._start.panel.setup

    def still(self) -> str:
        page = self.shown or self.table
        return page.still() if page else super().still()

    def address(self) -> Address:
        if self.table and self.shown is self.table:
            within = self.table.address() if name_of(self.table.session) else ()
            return (*_address_of(self.table), *within)
        if self.shown:
            return (*self._place, *self.shown.address())
        panel = self._start.panel
        game = panel.spec.rulebook.id
        return (self._place or (game, _FILE)) if panel.opened else (game,)

    def visit(self, address: Address, ui: Ui) -> None:
        game, *rest = address or (self._start.panel.spec.rulebook.id,)
        if game == SHARED:
            with naming(tr("The link")):
                self._open_game(read_link(rest))
            self._place = address
        elif self.table and address[:3] == _address_of(self.table):
            self._show(self.table)
            self.table.visit(address[3:], ui)
        elif game not in GAMES:
            raise UnknownAddress
        else:
            if self.shown is None or address[:2] != self._place or not rest:
                self._go_to(game, rest, ui)
            if self.shown and address[:2] == self._place:
                self.shown.visit(address[2:], ui)

    def _go_to(self, game: str, rest: Sequence[str], ui: Ui) -> None:
        """A file that was opened is not kept, so its address leads to the start page."""
        self._start.choose(game)
        self._show(None)
        place = rest[0] if rest else _FILE
        if place in (_LEARN, _LESSONS) and GAMES[game].has("course"):
            self.learn()
        elif place == _PLAY:
            self._first_game()
        elif place == _TABLE:
            self._kept.open_by_name(ui, "/".join(rest[1:2]))
            if self.table:
                self.table.visit(tuple(rest[2:]), ui)
        elif place != _FILE:
            self._start.open_by_id(place)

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
            return self._start.render(ui, table)
        if table and page is table:
            return div(
                "hk-stack", div("hk-offer", warning or self._offer(ui, table)), page.render(ui)
            )
        go_back = partial(self._show, None)
        ui.bar["home"] = ui.button(tr("Start page"), go_back, id="home", emblem="back", cls="quiet")
        return page.render(ui)

    def _show(self, page: Page | None, place: Address = ()) -> None:
        if self.shown is not self.table and self.shown:
            self.shown.close()
        if self.table and page is not self.table:
            self.table.session.look_away(self.table.role)
        self.shown, self._place = page, place
        self._pages_shown += 1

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
            elif is_notes(found):
                self._open_notes(notes_from(found))
            elif is_design(found):
                design = read_design(found, find_rulebook)
                self._leave_the_table()
                self._start.use_design(design)
            elif is_lesson(found):
                self._open_lesson(found, PurePath(name).stem)
            else:
                self._open_game(found)

    def _open_game(self, keys: Mapping[str, Any]) -> None:
        scenario = read_scenario(keys, find_rulebook)
        match = scenario.play()
        seating = Seating.read(scenario.played_by, spec_of(match), len(match.setup.players))
        self._start.panel = StartPanel(spec_of(match), match, seating.played_by)
        self._leave_the_table()

    def _open_notes(self, notes: Notes[Any]) -> None:
        """They take the place of the browser's own notes only once they are changed."""
        game = notes.setup.rulebook.id
        self._leave_the_table()
        self._show(Resuming(Companion(notes), f"{game} {COMPANION}"), (game, COMPANION))

    def _open_lesson(self, keys: Mapping[str, Any], name: str) -> None:
        entry = Entry(name, partial(read_lesson, keys, find_rulebook, name), lambda: name)
        if faults := problems(lesson := entry.lesson):
            raise SetupError(" ".join(faults))
        self._leave_the_table()
        page = LearnPage(GAMES[lesson.game], [entry], name=name)
        self._show(page, (lesson.game, _FILE))

    def learn(
        self, lesson: str | None = None, *, entries: Sequence[Entry] = (), listing: bool = False
    ) -> None:
        """Show the chosen game's course, whose quick start leads into a first game."""
        spec = self._start.panel.spec
        entries = entries or list(
            spec.course.entries(find_rulebook, self._start.panel.edition.typed_names)
        )
        page = LearnPage(spec, entries, lesson=lesson, first_game=self._first_game)
        page.is_listing = listing
        self._show(page, (spec.rulebook.id, _LESSONS))

    def _first_game(self) -> None:
        self._begin(self._start.first_game(), teaching=False)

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
        self._start.panel = self._start.panels[match.setup.rulebook.id]

    def design(self, setup: Setup) -> None:
        """Show the designer, at work on this set-up."""
        self._start.use_design(setup)
        self._start.open_by_id(DESIGNER)

    def use_edition(self, edition: Edition) -> None:
        self._start.use_edition(edition)


def _address_of(table: TablePage) -> Address:
    game, name = table.session.match.setup.rulebook.id, name_of(table.session)
    return (game, _TABLE, name) if name else (game, _TABLE)
